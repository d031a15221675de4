"""`dvorik` with one more game, whose engine has each fault for which a file lies in its folder."""

import os
import time
from pathlib import Path

from dvorik_engines import GAMES
from dvorik_engines.shashki.game import Shashki


def fail_if_told(part):
    """A file's text says how: `die once`, `die`, `hang` until it is deleted, or `raise`."""
    fault = Path(part)
    with Path("calls").open("a") as calls:
        print(part, file=calls)
    how = fault.read_text() if fault.exists() else ""
    if how == "die once":
        fault.unlink()
    if how.startswith("die"):
        os._exit(9)
    if how == "raise":
        raise ArithmeticError(f"a fault in the {part}")
    while how == "hang" and fault.exists():
        time.sleep(0.02)


class FaultyPlayer:
    def __init__(self, part):
        self.part = part

    def choose(self, seen, level, seed, ms=None):
        fail_if_told(self.part)
        return Shashki().simple_player.choose(seen, level, seed)


class FaultyCoach:
    def explain(self, seen, move):
        fail_if_told("coach")
        return Shashki().coach.explain(seen, move)

    def hint(self, seen):
        return Shashki().coach.hint(seen)


class Faulty(Shashki):
    name = f"faulty{os.environ['FAULTY_ID']}"
    player = FaultyPlayer("player")
    simple_player = FaultyPlayer("plain player")
    coach = FaultyCoach()

    def warm_up(self):
        fail_if_told("compiler")


GAMES[Faulty.name] = Faulty()

if __name__ == "__main__":
    from dvorik.cli import main

    main()
