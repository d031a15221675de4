import json

from tests.support.processes import eventually, free_port


async def test_metrics_have_their_own_port_and_logs_are_json(start_server, redis, clients):
    port = free_port()
    server = await start_server("--redis", redis.url, "--metrics-port", port, "--thinkers", 0)
    white, _ = await clients.pair(server)
    assert (await white.client.request("GET", "/metrics")).status_code == 404
    lines = (await clients.http.get(f"http://127.0.0.1:{port}/metrics")).text.splitlines()
    assert {"dvorik_sockets 2.0", "dvorik_rooms 1.0", "dvorik_commits_total 3.0"} <= set(lines)

    await redis.kill()

    async def logged():
        return server.output.splitlines()[1:]

    event = json.loads((await eventually(logged))[0])
    assert (event["level"], event["message"]) == ("error", "Redis is unavailable")
    assert str(redis.port) in event["cause"]
