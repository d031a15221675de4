import asyncio
import random
import re
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import msgspec
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from dvorik import metrics
from dvorik.settings import ServeSettings
from tests.support.deployment import ROOT, compose_file, compose_services, deploy, read_compose_file
from tests.support.processes import eventually

MANUAL = (ROOT / "docs/operations.md").read_text()


def volumes_of(service):
    return [mount["target"] for mount in service["volumes"] if mount["type"] == "volume"]


async def follow_the_manual(title, worker, folder):
    """Run one of its blocks, with local commands and folders in the place of the worker's."""
    block = re.search(rf"^# {title}\n(.*?)```", MANUAL, re.M | re.S)[1]
    for theirs, ours in {
        "docker compose exec -T worker ": "",
        "docker compose cp worker:": "cp ",
        "docker compose run --rm -T --entrypoint sh worker ": "sh ",
        "docker compose stop node1 node2 worker": "",
        "docker compose up --detach --wait": "",
        "/backups": str(worker.folder),
    }.items():
        block = block.replace(theirs, ours)
    assert "docker" not in block
    env = worker.env | {"PATH": f"{Path(sys.executable).parent}:{worker.env['PATH']}"}
    await asyncio.to_thread(subprocess.run, ["sh", "-ec", block], cwd=folder, env=env, check=True)


def test_compose_has_no_default_password():
    done = read_compose_file(DOMAIN="localhost")
    assert done.returncode
    assert "DATABASE_PASSWORD in .env" in done.stderr


def test_compose_publishes_only_caddy_and_believes_only_caddy():
    services = compose_services()
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert all("healthcheck" in service for service in services.values())
    caddy = services["caddy"]
    for name, files in (("redis", "/data"), ("postgres", "/var/lib/postgresql/data")):
        store = services[name]
        assert not caddy["networks"].keys() & store["networks"].keys()
        assert all(compose_file()["networks"][each]["internal"] for each in store["networks"])
        assert files in volumes_of(store)
    assert services["worker"]["environment"]["DVORIK_DATA"] in volumes_of(services["worker"])
    for upstream in caddy["environment"]["NODES"].split():
        name, port = upstream.split(":")
        settings = services[name]["environment"]
        assert settings["DVORIK_PORT"] == port
        assert settings["DVORIK_TRUSTED_PROXIES"] == caddy["networks"]["front"]["ipv4_address"]


def test_visitors_reach_caddy_through_a_network_that_has_ipv6():
    networks = [
        compose_file()["networks"][name] for name in compose_services()["caddy"]["networks"]
    ]
    assert [network.get("enable_ipv6") for network in networks if not network.get("internal")] == [
        True
    ]


def test_the_files_let_into_the_image_build_the_whole_package(tmp_path):
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M):
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, tmp_path / name)
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=tmp_path, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        packed = set(wheel.namelist())
    assert {"dvorik/cli.py", "dvorik/client/index.html", "dvorik_engines/__init__.py"} <= packed
    migrations = (ROOT / "server").glob("dvorik/storage/sql/migrations/**/*.py")
    assert set() < {str(path.relative_to(ROOT / "server")) for path in migrations} <= packed


@pytest.mark.long
async def test_a_game_over_tls_outlives_a_node_and_a_restore(spawn, clients, monkeypatch, tmp_path):
    site = await deploy(spawn, "node1", "node2", "worker")
    caddy, nodes = site["caddy"], [site["node1"], site["node2"]]
    monkeypatch.setenv("SSL_CERT_FILE", str(caddy.authority))
    await clients.http.aclose()
    clients.http = caddy.http_client()

    sockets = psutil.Process(caddy.popen.pid).net_connections("tcp")
    listening = {tuple(socket.laddr) for socket in sockets if socket.status == "LISTEN"}
    assert listening == {("127.0.0.1", caddy.port), ("127.0.0.1", caddy.http_port)}
    plain = await clients.http.get(f"http://localhost:{caddy.http_port}/")
    assert plain.headers["location"].startswith("https://localhost")
    stranger = clients.stranger(caddy)
    welcome = await stranger.request("POST", "/api/guests", {"origin": caddy.url}, json={})
    assert "Secure" in welcome.headers["set-cookie"]
    assert "dvorik_redis_up" not in (await stranger.request("GET", "/metrics")).text
    durable = await site["redis"].ask("CONFIG GET", "appendonly", "appendfsync", "maxmemory-policy")
    assert set(durable.values()) == {"yes", "always", "noeviction"}

    host = await clients.guest(caddy)
    code = await host.create_room(fill_after=0, level="easy")
    player, rng = await host.sit(code), random.Random(0)
    await player.play_out(rng, plies=6)
    seen = await player.until(lambda state: state["legal"])
    await follow_the_manual("Back up under Compose", site["worker"], tmp_path)

    counts = [await node.metric("dvorik_sockets") for node in nodes]
    assert await nodes.pop(counts.index(1)).stop() == 0
    with pytest.raises(ConnectionClosed):
        await player.until(status="over")
    player = await host.open(code)
    assert (player.state["step"], player.state["view"]) == (seen["step"], seen["view"])
    assert (await player.play_out(rng))["result"]

    survivors = (*nodes, site["worker"])
    await asyncio.gather(*(service.stop() for service in survivors))
    await follow_the_manual("Restore under Compose", site["worker"], tmp_path)
    assert len(list(site["worker"].folder.glob("replaced-*.backup"))) == 1
    await asyncio.gather(*(service.start() for service in survivors))
    await eventually(caddy.is_ready)
    player = await host.open(code)
    assert (player.state["status"], player.state["view"]) == ("playing", seen["view"])

    assert site["postgres"].passes_health_check()
    await site["postgres"].stop(signal.SIGINT)
    assert not site["postgres"].passes_health_check()

    # Without Redis the checks fail, yet Caddy still lets the node explain.
    await site["redis"].kill()

    async def both_unhealthy():
        checks = (service.passes_health_check() for service in survivors)
        return not any(await asyncio.gather(*checks))

    await eventually(both_unhealthy)
    refusal = await stranger.request("GET", "/api/rooms")
    assert refusal.json()["error"]["code"] == "unavailable"


def test_the_manual_names_exactly_the_settings():
    flags = {field.name.replace("_", "-") for field in msgspec.structs.fields(ServeSettings)}
    assert set(re.findall(r"^\| `--([\w-]+)` \|", MANUAL, re.M)) == flags


def test_the_manual_names_exactly_the_metrics():
    made = [value for name, value in vars(metrics).items() if name.isupper()]
    names = {family.name for metric in made for family in metric.describe()}
    assert set(re.findall(r"^\| `(dvorik_\w+?)(?:_total)?` \|", MANUAL, re.M)) == names
