"""python -m bench.shashki_speed: nodes a second, and how closely `ms` is kept."""

import statistics
import time
from collections.abc import Callable

from bench.matches.shashki import ask_simple_engine, opening
from dvorik_engines import GAMES, Level, Playthrough
from dvorik_engines.shashki.player.analysis import Effort, analyse
from dvorik_engines.shashki.rules.state import State


def main() -> None:
    game, plays = GAMES["shashki"], []
    game.warm_up()
    for seed in range(3):
        play = opening(Playthrough.start(game), seed)
        while play.legal and len(play.moves) < 40:
            if len(play.moves) % 5 == 0 and len(play.legal) > 1:
                plays.append(play)
            play = play.after(play.best(Level.HARD, seed))

    ask_simple_engine(plays[0].state.position, 1)
    searches: dict[str, Callable[[State], int]] = {
        "master": lambda state: analyse(state, Effort(), 200, margin=0, line_plies=1).nodes,
        "SimpleEngine": lambda state: ask_simple_engine(state.position, 200)[1],
    }
    for name, search in searches.items():
        began = time.thread_time()
        nodes = sum(search(play.state) for play in plays)
        speed = nodes / (time.thread_time() - began)
        print(f"{name}: {speed:,.0f} nodes a second of CPU, over {len(plays)} positions")

    for ms in (5, 30, 100):
        taken = []
        for play in plays:
            seen, began = play.recollection(game.turn(play.state)), time.perf_counter()
            game.player.choose(seen, Level.MASTER, 0, ms)
            taken.append(1000 * (time.perf_counter() - began))
        print(f"given {ms} ms: median {statistics.median(taken):.1f}, longest {max(taken):.1f}")


if __name__ == "__main__":
    main()
