"""Matches between two players, in pairs of games that differ only in who sits where."""

import json
import math
import random
import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm  # type: ignore[import-untyped]

from bench.matches import release_1
from dvorik_engines import AnyGame, AnyPlaythrough, Level, Luck, Playthrough, Setup

Player = Callable[[AnyPlaythrough, int, int | None], str]
"""Given a game, a seed and perhaps milliseconds to think: a move."""

Scores = tuple[float, float]
"""What the first player scored in one game, and what the others did on average."""


def at_random(play: AnyPlaythrough, seed: int, _ms: int | None) -> str:
    return random.Random(seed).choice(play.legal)


def _level(level: Level) -> Player:
    return lambda play, seed, ms: play.best(level, seed, ms)


COMMON_PLAYERS: Mapping[str, Player] = {
    "random": at_random,
    "release-1": release_1.master,
    **{level.value: _level(level) for level in Level},
}


@dataclass(frozen=True)
class Match:
    game: AnyGame
    setup: Setup
    first: Player
    second: Player
    ms: int | None
    opening: Callable[[AnyPlaythrough, int], AnyPlaythrough]
    """Plays the moves, if any, that both games of a pair begin with."""

    def play_pair(self, seed: int) -> list[Scores]:
        """One deal or opening, with the first player once in each seat, or as each team."""
        start = self.opening(Playthrough.start(self.game, self.setup, Luck.from_seed(seed)), seed)
        sides = len(self.game.teams(start.state)) or self.setup.seats
        return [self._play(start, seat, seed) for seat in range(sides)]

    def _play(self, play: AnyPlaythrough, seat: int, seed: int) -> Scores:
        team = next((team for team in self.game.teams(play.state) if seat in team), (seat,))
        while play.outcome is None:
            player = self.first if play.turn in team else self.second
            play = play.after(player(play, seed * 10_000 + len(play.moves), self.ms))
        scores = play.outcome.scores
        return scores[seat], statistics.mean(v for s, v in enumerate(scores) if s not in team)

    def run(self, seeds: range, checkpoint: Path | None) -> list[list[Scores]]:
        """With a checkpoint file, pairs already in it are not played again."""
        done: dict[int, list[Scores]] = {}
        if checkpoint and checkpoint.exists():
            done = dict(map(json.loads, checkpoint.read_text().splitlines()))
        for seed in (bar := tqdm(seeds, unit="pair", mininterval=2)):
            if seed not in done:
                done[seed] = self.play_pair(seed)
                bar.set_postfix_str(summary(list(done.values())), refresh=False)
                if checkpoint:
                    with checkpoint.open("a") as file:
                        print(json.dumps([seed, done[seed]]), file=file)
        return [done[seed] for seed in seeds]


def share(scores: Scores) -> float:
    """1 for a win, 0.5 for a draw, 0 for a loss."""
    mine, theirs = scores
    return 0.5 if mine == theirs else float(mine > theirs)


def interval(pairs: list[list[Scores]]) -> tuple[float, float, float]:
    """The first player's share, and its 95% Wilson interval.

    The games of a pair are not independent, so the sample's size is taken from the spread of whole
    pairs, and never as more than the number of games.
    """
    means = [statistics.mean(map(share, pair)) for pair in pairs]
    p, n, z = statistics.mean(means), float(sum(map(len, pairs))), 1.96
    if len(means) > 1 and (variance := statistics.variance(means) / len(means)):
        n = min(n, p * (1 - p) / variance)
    centre, half = p + z * z / (2 * n), z * math.sqrt(p * (1 - p) / n + z * z / (4 * n * n))
    return p, (centre - half) / (1 + z * z / n), (centre + half) / (1 + z * z / n)


def summary(pairs: list[list[Scores]]) -> str:
    games = [scores for pair in pairs for scores in pair]
    won, drawn, lost = (sum(share(scores) == s for scores in games) for s in (1, 0.5, 0))
    p, low, high = interval(pairs)
    text = f"{p:.1%} ({low:.1%}–{high:.1%}) in {len(games)} games: +{won} ={drawn} -{lost}"
    if all(max(scores) <= 1 for scores in games):
        return text
    leads = [statistics.mean(mine - theirs for mine, theirs in pair) for pair in pairs]
    error = 1.96 * statistics.stdev(leads) / math.sqrt(len(leads)) if len(leads) > 1 else math.inf
    return f"{text}, {statistics.mean(leads):+.3f} ± {error:.3f} points a game"
