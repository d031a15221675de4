"""Installing a program from conda-forge. Run as a module, it takes a folder and a package.

It runs as a process of its own, so that the installer's memory and threads stay out of the server.
"""

import asyncio
import os
import sys
from pathlib import Path

import platformdirs
import rattler


async def install(prefix: Path, specs: list[str]) -> None:
    cache = platformdirs.user_cache_path("dvorik") / "packages"
    records = await rattler.solve(
        ["conda-forge"],
        specs,
        gateway=rattler.Gateway(cache_dir=cache),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=cache, show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(install(Path(sys.argv[1]).absolute(), sys.argv[2:]))
    except Exception as error:  # The installer's errors share no narrower base.
        sys.exit(str(error))
    # The installer's threads can crash an interpreter that is shutting down, so skip that.
    os._exit(0)
