"""Running `dvorik` commands that end by themselves."""

import asyncio
import sys
from asyncio.subprocess import PIPE, STDOUT


async def dvorik(*arguments, fails=False):
    command = (sys.executable, "-m", "dvorik", *map(str, arguments))
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=STDOUT)
    output = (await process.communicate())[0].decode()
    assert bool(process.returncode) == fails, output
    assert "Traceback" not in output, output
    return output
