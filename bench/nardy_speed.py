"""python -m bench.nardy_speed: how long `master` takes, in games and in the widest positions."""

import heapq
import statistics
import time
from itertools import islice

from bench.nardy_turns import with_legal_moves
from dvorik_engines import GAMES, Playthrough
from dvorik_engines.nardy.rules.state import Position

SAMPLED = 20_000
ORDINARY = 100
WIDEST = 20


def seconds_for(position: Position) -> float:
    play, began = Playthrough(GAMES["nardy"], position, None), time.perf_counter()
    play.best("master", seed=1)
    return time.perf_counter() - began


def main() -> None:
    GAMES["nardy"].warm_up()
    cases = list(islice(with_legal_moves(seed=1), SAMPLED))
    from_games = cases[::2][:: SAMPLED // 2 // ORDINARY]
    widest = heapq.nlargest(WIDEST, cases, key=lambda case: len(case[1]))
    for name, chosen in (("From random games", from_games), ("The widest", widest)):
        times = [seconds_for(position) for position, _ in chosen]
        print(
            f"{name}: {len(times)} positions of up to {max(len(m) for _, m in chosen)} turns; "
            f"mean {statistics.mean(times):.2f} s, longest {max(times):.2f} s"
        )


if __name__ == "__main__":
    main()
