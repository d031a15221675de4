"""An install, which builds the wheel, runs away from the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def copy_working_tree(folder):
    """What a clone would hold if every change were committed now."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


async def test_an_installed_dvorik_serves_its_client_and_plays(tmp_path, start_server, clients):
    target = tmp_path / "installed"
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation")
    run(*pip, "--target", target, copy_working_tree(tmp_path / "source"))
    env = {"PYTHONPATH": str(target)}
    where = "import dvorik, dvorik_engines as e; print(dvorik.__file__, e.__file__)"
    assert run(sys.executable, "-c", where, env=env, cwd=tmp_path).count(str(target)) == 2

    server = await start_server(env=env, program=(target / "bin" / "dvorik",))
    host = await clients.guest(server)
    files = re.findall(r'"(/static/[^"]+)"', (await host.request("GET", "/")).text)
    assert files
    for path in files:
        assert (await host.request("GET", path)).status_code == 200
    socket = await host.sit(await host.create_room(fill_after=0, seat=1))
    assert (await socket.until(turn=1))["last"]["seat"] == 0
