"""A whole game in one file: take one to three matches, and whoever takes the last wins.

`python -m tests.system.matches serve` is Dvorik with this game added.
"""

from dvorik_engines import GAMES, Game, IllegalMoveError, InvalidPositionError, Outcome, Phrase

TOO_MANY = Phrase(en="Take one, two or three matches", ru="Возьмите одну, две или три спички")
NOT_A_PILE = Phrase(en="A position has matches and turn", ru="В позиции нужны matches и turn")


class PerfectPlayer:
    def choose(self, seen, level, seed, ms=None):
        return seen.view % 4 or 1


class Matches(Game[tuple[int, int], int, int]):
    """A state is the pile and the seat to move, a view is the pile, and a move is a number."""

    name = "matches"
    title = Phrase(en="Matches", ru="Спички")
    player = PerfectPlayer()

    def start(self, setup, chance):
        return 13, 0

    def turn(self, state):
        return state[1]

    def legal_moves(self, state):
        return range(1, min(3, state[0]) + 1)

    def apply(self, state, move):
        return state[0] - move, 1 - state[1]

    def outcome(self, state):
        return None if state[0] else Outcome((state[1], 1 - state[1]), "last_match")

    def view(self, state, seat):
        return state[0]

    def parse_move(self, state, text):
        if text not in map(str, self.legal_moves(state)):
            raise IllegalMoveError(TOO_MANY)
        return int(text)

    def format_move(self, move):
        return str(move)

    def parse_position(self, position, variants=()):
        match position:
            case {"matches": int(pile), "turn": 0 | 1 as seat} if pile >= 0:
                return pile, seat
        raise InvalidPositionError(NOT_A_PILE)

    def format_position(self, state):
        return {"matches": state[0], "turn": state[1]}

    def format_view(self, view):
        return {"matches": view}


GAMES["matches"] = Matches()  # Child processes run this too, as they import the main module.

if __name__ == "__main__":
    from dvorik.cli import main

    main()
