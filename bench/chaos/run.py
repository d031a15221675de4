"""One chaos run, and what it found."""

import asyncio
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import httpx

from bench.chaos import deadlines, tournaments
from bench.chaos.checker import KINDS, Finding, check
from bench.chaos.evidence import Match
from bench.chaos.faults import RECOVERY_TARGET, Fault, Saboteur
from bench.chaos.games import STUCK_AFTER, Games
from bench.chaos.recovery import recovery_times
from bench.chaos.stage import Stage
from bench.chaos.stored import Stored, read_stored, settle


@dataclass
class Report:
    seconds: float
    matches: list[Match]
    faults: Counter[Fault]
    mischief: Counter[str]
    recoveries: list[list[float]]
    """For each death of a node, each game's time to move again."""
    outages: list[tuple[float, float]]
    refusal: str
    """How the database refused writes when it was full."""
    stored: Stored
    laid: deadlines.Laid
    held: list[tournaments.Held]
    findings: list[Finding]

    def in_outages(self) -> tuple[int, int]:
        """How many moves and how many results were first seen while the database was in trouble."""
        moves = [at for m in self.matches for at, state in m.first_seen.values() if state.last]
        ends = [match.ended for match in self.matches if match.ended]

        def count(times: list[float]) -> int:
            return sum(began < at < ended for at in times for began, ended in self.outages)

        return count(moves), count(ends)

    def lines(self) -> Iterator[str]:
        matches, times = self.matches, [t for death in self.recoveries for t in death]
        moves = sum(max(match.first_seen, default=0) for match in matches)
        states = sum(len(witness.states) for match in matches for witness in match.witnesses)
        games = Counter(match.game for match in matches)
        yield f"{len(matches)} games in {self.seconds:.0f} s: {_list(games)}"
        yield f"  {_list(Counter(match.kind.name for match in matches))}"
        yield f"{moves} moves: {_list(self.mischief)}"
        yield f"Across days: {_list({fate: len(codes) for fate, codes in self.laid.items()})}"
        rounds = sum(len(each.tables[-1].rounds) for each in self.held)
        yield f"{len(self.held)} tournaments, of {rounds} rounds"
        yield f"{self.faults.total()} faults:"
        yield from (f"  {self.faults[fault]} {fault}" for fault in Fault)
        yield f'  when full, it said "{self.refusal}"'
        yield "{} moves and {} results while PostgreSQL was in trouble".format(*self.in_outages())
        filed, rated = (sum(map(len, by.values())) for by in (self.stored.filed, self.stored.rated))
        in_redis = sum(match.code in self.stored.live for match in matches)
        yield f"{filed} games filed, {rated} rated, {in_redis} left in Redis"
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
    laid = await deadlines.lay(stage)
    started = time.monotonic()
    saboteur = Saboteur(stage, seed)
    async with httpx.AsyncClient(timeout=3, trust_env=False) as http, asyncio.TaskGroup() as group:
        tables = Games(http, [node.url for node in stage.nodes], seed, resigning)
        sabotage = group.create_task(saboteur.run(faults))
        holding = group.create_task(tournaments.run(tables, seed, lambda: not sabotage.done()))
        await tables.run(games, go_on=lambda: not sabotage.done())
    seconds, matches = time.monotonic() - started, tables.matches
    recoveries = [recovery_times(matches, death) for death in saboteur.node_deaths]
    await settle(stage.redis.port, STUCK_AFTER)
    stored = await read_stored(stage.redis.port, stage.database.url())
    return Report(
        seconds,
        matches,
        saboteur.done,
        tables.tally,
        recoveries,
        saboteur.outages,
        stage.database.refusal,
        stored,
        laid,
        held := holding.result(),
        [*check(matches, stored), *deadlines.check(laid, stored), *tournaments.check(held, stored)],
    )
