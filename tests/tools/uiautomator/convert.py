"""Convert some classes of a dex archive for a JVM: convert.py ARCHIVE OUT.jar PREFIX...

The `enjarify` command would convert all of the archive, most of which is not needed.
"""

import sys
from zipfile import ZipFile

# Where Debian installs it. It needs only the standard library, so any Python will do.
sys.path.append("/usr/lib/python3/dist-packages")

from enjarify import flags, parsedex
from enjarify.jvm import writeclass
from enjarify.jvm.optimization import options

prefixes = tuple(prefix.encode() for prefix in sys.argv[3:])
with ZipFile(sys.argv[1]) as archive, ZipFile(sys.argv[2], "w") as jar:
    for member in (name for name in archive.namelist() if name.endswith(".dex")):
        for each in parsedex.DexFile(archive.read(member)).classes:
            if each.name == b"androidx/test/uiautomator/UiDevice":
                each.parseData()
                # uiautomator2's dumper calls this, in a copy of its own where it is public.
                for method in each.data.methods:
                    method.access |= flags.ACC_PUBLIC * (method.id.name == b"getUiAutomation")
            if each.name.startswith(prefixes):
                each.access |= flags.ACC_PUBLIC * each.name.startswith(b"com/wetest/")
                converted = writeclass.toClassFile(each, options.NONE)
                jar.writestr(f"{each.name.decode()}.class", converted)
