"""Redis with replicas: behind Sentinel, and as a cluster. All real processes, with short fuses."""

import asyncio

from tests.support.processes import RedisServer, eventually, free_port

REPLICATING = ("--repl-diskless-sync-delay", 0)


class Sentinel(RedisServer):
    def __init__(self, folder, master):
        super().__init__(folder)
        config = folder / "sentinel.conf"
        config.write_text(
            f"bind 127.0.0.1\nport {self.port}\n"
            f"sentinel monitor dvorik 127.0.0.1 {master.port} 2\n"
            "sentinel down-after-milliseconds dvorik 1000\n"
            "sentinel failover-timeout dvorik 2000\n"
        )
        self.command = [self.command[0], str(config), "--sentinel"]


class Replicated:
    def __init__(self, url, masters, replicas):
        self.url, self.masters, self.replicas = url, masters, replicas

    async def caught_up(self):
        """Wait until every replica has all that its master has now."""
        for master, replica in zip(self.masters, self.replicas, strict=True):
            offset = (await master.ask("INFO", "replication"))["master_repl_offset"]

            async def has_it(replica=replica, offset=offset):
                info = await replica.ask("INFO", "replication")
                return (
                    info.get("master_link_status") == "up" and info["slave_repl_offset"] >= offset
                )

            await eventually(has_it)


def hosts(servers):
    return ",".join(f"127.0.0.1:{server.port}" for server in servers)


async def behind_sentinel(spawn):
    master = await spawn(RedisServer, *REPLICATING)
    replica = await spawn(RedisServer, "--replicaof", "127.0.0.1", master.port)
    await Replicated("", [master], [replica]).caught_up()
    sentinels = [await spawn(Sentinel, master) for _ in range(3)]

    async def acquainted():
        infos = [(await sentinel.ask("INFO", "sentinel"))["master0"] for sentinel in sentinels]
        return all((info["slaves"], info["sentinels"]) == (1, 3) for info in infos)

    await eventually(acquainted)
    return Replicated(f"redis://{hosts(sentinels)}?master=dvorik", [master], [replica])


async def cluster(spawn):
    buses = [free_port() for _ in range(6)]
    options = ("--cluster-enabled", "yes", "--cluster-node-timeout", 1500, *REPLICATING)
    members = [await spawn(RedisServer, *options, "--cluster-port", bus) for bus in buses]
    masters, replicas = members[:3], members[3:]
    for index, master in enumerate(masters):
        slots = (index * 16384 // 3, (index + 1) * 16384 // 3 - 1)
        await master.ask("CLUSTER", "ADDSLOTSRANGE", *slots)
    for member in members:
        for other, bus in zip(members, buses, strict=True):
            if other.port > member.port:
                await member.ask("CLUSTER", "MEET", "127.0.0.1", other.port, bus)

    async def all_say(wanted, *command, times=1):
        said = await asyncio.gather(*(member.ask(*command) for member in members))
        return all(text.count(wanted) == times for text in said)

    await eventually(lambda: all_say(b" master ", "CLUSTER", "NODES", times=5))
    for master, replica in zip(masters, replicas, strict=True):
        await replica.ask("CLUSTER", "REPLICATE", await master.ask("CLUSTER", "MYID"))
    await eventually(lambda: all_say(b"slave ", "CLUSTER", "NODES", times=3))
    await eventually(lambda: all_say(b"cluster_state:ok", "CLUSTER", "INFO"))
    return Replicated(f"redis://{hosts(masters[:1])}", masters, replicas)
