"""python -m bench.matches.adapting GAME PLAYER: how a steady player fares against `adaptive`."""

import argparse
import importlib
import statistics
from collections.abc import Iterator

from bench.matches.runner import COMMON_PLAYERS, Player, share
from dvorik_engines import GAMES, AnyGame, Luck, Playthrough
from dvorik_engines.core.adapting import Skill

SETTLING_GAMES = 10
MASTER_MS = 15


def career(game: AnyGame, player: Player, games: int, first_seed: int) -> Iterator[float]:
    """The player's share of each game, from their first against it."""
    skill = Skill()
    for number in range(first_seed, first_seed + games):
        play, seat = Playthrough.start(game, luck=Luck.from_seed(number)), number % 2
        while play.outcome is None:
            seed = number * 10_000 + len(play.moves)
            level = skill.level(seed)
            play = play.after(
                player(play, seed, None)
                if play.turn == seat
                else play.best(level, seed, MASTER_MS if level == "master" else None)
            )
        scores = play.outcome.scores
        skill = skill.after(scores, seat)
        yield share((scores[seat], scores[1 - seat]))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("player")
    parser.add_argument("--careers", type=int, default=30)
    parser.add_argument("--games", type=int, default=20, help="in each; the first ten do not count")
    given = parser.parse_args()
    game = GAMES[given.game]
    player = {**COMMON_PLAYERS, **importlib.import_module(f"bench.matches.{game.name}").PLAYERS}[
        given.player
    ]
    game.warm_up()
    means = [
        statistics.mean(list(career(game, player, given.games, 1000 * number))[SETTLING_GAMES:])
        for number in range(1, given.careers + 1)
    ]
    error = 1.96 * statistics.stdev(means) / len(means) ** 0.5
    print(f"{game.name} {given.player}: {statistics.mean(means):.1%} ± {error:.1%}")


if __name__ == "__main__":
    main()
