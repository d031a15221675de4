import asyncio
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from dvorik.offload.child import Child, cause_of
from tests.support.processes import eventually


@pytest.fixture
async def child():
    yield (made := Child(seconds=30))
    await made.stop()


async def test_a_child_outlives_a_call_that_raises_and_one_that_kills_it(child):
    with pytest.raises(ZeroDivisionError) as raised:
        await child.run(divmod, 1, 0)
    assert "Traceback" in cause_of(raised.value)
    with pytest.raises(ChildProcessError, match="died with status 7"):
        await child.run(os._exit, 7)
    assert await child.run(divmod, 7, 2) == (3, 1)


async def test_a_child_killed_while_idle_is_replaced(child):
    os.kill(first := await child.run(os.getpid), signal.SIGKILL)
    await eventually(lambda: asyncio.sleep(0, not child.is_running))
    assert await child.run(os.getpid) != first


async def test_a_call_that_hangs_is_ended():
    child = Child(seconds=0.05)
    with pytest.raises(TimeoutError):
        await child.run(time.sleep, 600)
    await child.stop()


PARENT = """
import asyncio, os
from dvorik.offload.child import Child
work = "import os, time; print(os.getpid(), flush=True); time.sleep(600)"
asyncio.run(Child(600).run(exec, work))
"""


def test_a_busy_child_ends_when_its_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        assert psutil.pid_exists(int(parent.stdout.readline()))
        parent.kill()
        parent.communicate(timeout=30)  # The child holds the pipe open for as long as it lives.
