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


class Faulty(Shashki):
    name = f"faulty{os.environ['FAULTY_ID']}"

    def warm_up(self):
        fail_if_told("compiler")

    def choose(self, seen, level, seed, ms):
        fail_if_told("player")
        return super().improvise(seen, level, seed)

    def improvise(self, seen, level, seed):
        fail_if_told("plain player")
        return super().improvise(seen, level, seed)

    def explain(self, seen, move):
        fail_if_told("coach")
        return super().explain(seen, move)


GAMES[Faulty.name] = Faulty()

if __name__ == "__main__":
    from dvorik.cli import main

    main()
