"""One chaos run, and what it found."""

import asyncio
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bench.chaos.checker import KINDS, Finding, check, read_records
from bench.chaos.evidence import Match
from bench.chaos.faults import RECOVERY_TARGET, Fault, Saboteur
from bench.chaos.games import Games
from bench.chaos.recovery import recovery_times
from bench.chaos.stage import Stage


@dataclass
class Report:
    seconds: float
    matches: list[Match]
    faults: Counter[Fault]
    mischief: Counter[str]
    recoveries: list[list[float]]
    """For each death of a node, each game's time to move again."""
    findings: list[Finding]

    def lines(self) -> Iterator[str]:
        matches, times = self.matches, [t for death in self.recoveries for t in death]
        moves = sum(max(match.first_seen, default=0) for match in matches)
        states = sum(len(witness.states) for match in matches for witness in match.witnesses)
        games = Counter(match.game for match in matches)
        yield f"{len(matches)} games in {self.seconds:.0f} s: {_list(games)}"
        yield f"  {sum(match.people == 1 for match in matches)} against the computer"
        yield f"{moves} moves: {_list(self.mischief)}"
        yield f"{self.faults.total()} faults:"
        yield from (f"  {self.faults[fault]} {fault}" for fault in Fault)
        found = Counter(finding.kind for finding in self.findings)
        yield f"{states} states checked: {_list({kind: found[kind] for kind in KINDS})}"
        yield from (f"  {each.code} {each.kind}: {each.detail}" for each in self.findings)
        if times:
            yield (
                f"Moving again after a node's death: median {statistics.median(times):.1f} s, "
                f"longest {max(times):.1f} s, {sum(t > RECOVERY_TARGET for t in times)} "
                f"of {len(times)} over {RECOVERY_TARGET:.0f} s"
            )
            longest = (f"{max(death, default=0):.1f}" for death in self.recoveries)
            yield f"  longest after each death: {' '.join(longest)}"


def _list(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items())


async def run(stage: Stage, seed: int, games: int, faults: int, resigning: float = 0) -> Report:
    """Play at least so many games through at least so many faults, and check them all."""
    started = time.monotonic()
    saboteur = Saboteur(stage, seed)
    tables = Games([node.url for node in stage.nodes], seed, resigning)
    async with asyncio.TaskGroup() as group:
        sabotage = group.create_task(saboteur.run(faults))
        await tables.run(games, go_on=lambda: not sabotage.done())
    seconds, matches = time.monotonic() - started, tables.matches
    recoveries = [recovery_times(matches, death) for death in saboteur.node_deaths]
    findings = check(matches, await read_records(stage.redis.port))
    return Report(seconds, matches, saboteur.done, tables.tally, recoveries, findings)
