"""Install conda-forge's OpenJDK 21: install_jdk.py FOLDER"""

import asyncio
import sys

from rattler import VirtualPackage, install, solve


async def main():
    machine = VirtualPackage.detect()
    records = await solve(["conda-forge"], ["openjdk 21.*"], virtual_packages=machine)
    await install(records, sys.argv[1], show_progress=False)


asyncio.run(main())
