"""Convert the androidx.test classes in a dex archive for a JVM: convert.py ARCHIVE OUT.jar

The `enjarify` command would convert all of the archive, most of which is not needed.
"""

import sys
from zipfile import ZipFile

# Where Debian installs it. It needs only the standard library, so any Python will do.
sys.path.append("/usr/lib/python3/dist-packages")

from enjarify import parsedex
from enjarify.jvm import writeclass
from enjarify.jvm.optimization import options

with ZipFile(sys.argv[1]) as archive, ZipFile(sys.argv[2], "w") as jar:
    for member in archive.namelist():
        for each in (
            parsedex.DexFile(archive.read(member)).classes if member.endswith(".dex") else ()
        ):
            if each.name.startswith((b"androidx/test/", b"androidx/tracing/")):
                jar.writestr(
                    f"{each.name.decode()}.class", writeclass.toClassFile(each, options.NONE)
                )
