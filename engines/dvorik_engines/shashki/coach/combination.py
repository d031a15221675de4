"""What a line of play does to the pieces. This needs only the rules, and no search."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct, structs

from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.board import RANKS, WHITE, Square, Squares, each
from dvorik_engines.shashki.rules.state import Move, Position

KING_WORTH = 3
_GAME_WORTH = 100


class Piece(Struct, frozen=True):
    square: Square
    is_king: bool


class Combination(Struct, frozen=True, kw_only=True):
    """A line as told by the attacker, who makes its first move."""

    side: int
    moves: tuple[Move, ...]
    given: tuple[Piece, ...]
    """The attacker's losses, in order, each on the square where it fell."""
    taken: tuple[Piece, ...]
    crowned: Square | None
    """Where a move ended that made a king, if that king is still on the board."""
    turkish_stop: Square | None
    """Where a defender was stranded by its own unlifted victims, and taken."""
    is_backward: bool
    """Whether the attacker's first capture starts with a man jumping backwards."""
    is_forcing: bool
    """Whether all of the defender's moves are compulsory captures."""
    wins_game: bool

    @property
    def is_shot(self) -> bool:
        """A sacrifice that has to be accepted, and is answered by a capture."""
        return self.is_forcing and not self.moves[0].victims and bool(self.given and self.taken)

    @property
    def is_breakthrough(self) -> bool:
        """Whether the gain is a king that a man walks to."""
        walks = any(m.route[-1] == self.crowned and not m.victims for m in self.moves[::2])
        return walks and len(self.taken) <= len(self.given)

    @property
    def length(self) -> int:
        """In the attacker's moves."""
        return len(self.moves[::2])


def describe(position: Position, moves: Sequence[Move]) -> Combination:
    """Tell what any legal line from `position` gives up, takes and crowns."""
    side, boards = position.turn, positions(position, moves)
    fallen: tuple[list[Piece], list[Piece]] = ([], [])
    new_kings: dict[Square, Square] = {}
    turkish_stop = None
    for ply, (before, move) in enumerate(zip(boards, moves, strict=False)):
        start, end = move.route[0], move.route[-1]
        fallen[ply % 2].extend(pieces(before, move.victims))
        new_kings = {now: first for now, first in new_kings.items() if not now & move.victims}
        if start in new_kings:
            new_kings[end] = new_kings.pop(start)
        elif before.turn == side and move.as_king and not start & before.kings:
            new_kings[end] = end
        if ply % 2 and is_turkish_strike(before, moves[ply:]):
            turkish_stop = end
    strike = next((ply for ply in range(0, len(moves), 2) if moves[ply].victims), None)
    return Combination(
        side=side,
        moves=tuple(moves),
        given=tuple(fallen[1]),
        taken=tuple(fallen[0]),
        crowned=next(iter(new_kings.values()), None),
        turkish_stop=turkish_stop,
        is_backward=strike is not None and _jumps_backward(boards[strike], moves[strike]),
        is_forcing=all(move.victims for move in moves[1::2]),
        wins_game=boards[-1].turn != side and not referee.legal_moves(boards[-1]),
    )


def winning_part(position: Position, line: Sequence[Move]) -> Combination | None:
    """The shortest start of `line` that leaves the mover with a gain that the rest keeps."""
    boards, side = positions(position, line), position.turn
    start = _material(position, side)
    gains = {
        plies: _standing(board, side) - start
        for plies, board in enumerate(boards)
        if plies and not referee.captures(board)
    }
    if not gains or gains[max(gains)] <= 0:
        return None
    plies = next(plies for plies, gain in gains.items() if gain > 0)
    # A shot may go on after its first profit, for as long as the defender has no free move.
    for more, gain in gains.items():
        if more > plies and gain > gains[plies] and all(m.victims for m in line[1:more:2]):
            plies = more
    return describe(position, line[:plies])


def gain(position: Position, line: Sequence[Move]) -> int:
    """What the mover has won by the end of `line`, in men."""
    side = position.turn
    return _standing(positions(position, line)[-1], side) - _material(position, side)


def lead(position: Position) -> int:
    """How many men the mover is ahead."""
    return _material(position, position.turn)


def until_quiet(line: Sequence[Move], plies: int = 1) -> tuple[Move, ...]:
    """The first `plies` of a line, and the captures that follow them at once."""
    while plies < len(line) and line[plies].victims:
        plies += 1
    return tuple(line[:plies])


def is_turkish_strike(position: Position, line: Sequence[Move]) -> bool:
    """Whether the first move would go on if its victims were lifted, and its piece is taken."""
    end = line[0].route[-1]
    if not (line[0].victims and len(line) > 1 and line[1].victims & end):
        return False
    return any(move.route[0] == end for move in threats(referee.moved(position, line[0])))


def threats(position: Position) -> list[Move]:
    """The captures that the side which has just moved would have, if it could move again."""
    return referee.captures(structs.replace(position, turn=1 - position.turn))


def positions(position: Position, line: Sequence[Move]) -> list[Position]:
    return list(accumulate(line, referee.moved, initial=position))


def pieces(position: Position, squares: Squares) -> tuple[Piece, ...]:
    return tuple(Piece(square, bool(square & position.kings)) for square in each(squares))


def row(square: Square, side: int) -> int:
    """Counted from 0 on the side's own back row."""
    rank = next(rank for rank, squares in enumerate(RANKS) if squares & square)
    return rank if side == WHITE else 7 - rank


def _jumps_backward(position: Position, move: Move) -> bool:
    start, landing = move.route[:2]
    return not start & position.kings and row(landing, position.turn) < row(start, position.turn)


def _material(position: Position, side: int) -> int:
    own, foe = (
        squares.bit_count() + (KING_WORTH - 1) * (squares & position.kings).bit_count()
        for squares in (position.pieces[side], position.pieces[1 - side])
    )
    return own - foe


def _standing(position: Position, side: int) -> int:
    if referee.legal_moves(position):
        return _material(position, side)
    return -_GAME_WORTH if position.turn == side else _GAME_WORTH
