"""python -m bench.matches GAME FIRST SECOND: how the first player scores against the second."""

import argparse
import importlib
from pathlib import Path

from bench.matches.runner import COMMON_PLAYERS, Match, summary
from dvorik_engines import GAMES, Setup


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", nargs=2, help="a level, random, or one of the game's yardsticks")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--ms", type=int, help="time for a move; by default each level's own work")
    parser.add_argument("--seed", type=int, default=1, help="of the first pair")
    parser.add_argument("--seats", type=int, default=2, help="the second player fills the rest")
    parser.add_argument("--variant", action="append", default=[])
    parser.add_argument("--checkpoint", type=Path, help="file in which to keep finished pairs")
    arguments = parser.parse_args()

    game = GAMES[arguments.game]
    yardsticks = importlib.import_module(f"bench.matches.{game.name}")
    players = {**COMMON_PLAYERS, **yardsticks.PLAYERS}
    if unknown := set(arguments.players) - players.keys():
        parser.error(f"no player {unknown.pop()}; choose from {', '.join(players)}")
    first, second = (players[name] for name in arguments.players)
    opening = getattr(yardsticks, "opening", lambda play, _seed: play)
    setup = Setup(arguments.seats, tuple(arguments.variant))

    game.warm_up()
    match = Match(game, setup, first, second, arguments.ms, opening)
    pairs = match.run(range(arguments.seed, arguments.seed + arguments.pairs), arguments.checkpoint)
    print(" against ".join(arguments.players), summary(pairs), sep=": ")


if __name__ == "__main__":
    main()
