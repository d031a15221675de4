"""The draws that fall by themselves, and the counts of plies that lead to them."""

from dvorik_engines.shashki.rules.board import MAIN_ROAD, Squares
from dvorik_engines.shashki.rules.state import Move, Position, State

KING_MOVES_LIMIT = 30
LONE_KING_LIMIT = 30
SIEGE_LIMIT = 10
BALANCE_LIMITS = {4: 60, 5: 60, 6: 120, 7: 120}
"""By the number of pieces on the board."""


def counted(state: State, move: Move, after: Position) -> State:
    """The state in which this move leaves `after` on the board."""
    before, rules = state.position, state.rules
    by_king = move.route[0] & before.kings
    earlier = (*state.earlier, before) if by_king and not move.victims else ()
    if rules.poddavki:
        return State(after, earlier, rules=rules)
    hunted = _is_lone_king_hunt(before) and _is_lone_king_hunt(after)
    lone_king_plies = state.lone_king_plies + 1 if hunted else 0
    if not rules.federation_draws or move.victims:
        return State(after, earlier, lone_king_plies, rules=rules)
    besieged = _siege(before) and _siege(after)
    balanced = _balance_limit(before) and (by_king or not move.as_king)
    return State(
        after,
        earlier,
        lone_king_plies,
        siege_plies=state.siege_plies + 1 if besieged else 0,
        balance_plies=state.balance_plies + 1 if balanced else 0,
        rules=rules,
    )


def by_count(state: State) -> str | None:
    """The reason for a draw that falls whatever could be captured."""
    if state.earlier.count(state.position) >= 2:
        return "repetition"
    if len(state.earlier) >= KING_MOVES_LIMIT:
        return "king_moves"
    if state.lone_king_plies >= LONE_KING_LIMIT:
        return "lone_king"
    return None


def by_federation(state: State) -> str | None:
    """The reason for a draw that falls unless the side to move has a capture."""
    if state.siege_plies >= SIEGE_LIMIT:
        return _siege(state.position)
    if state.balance_plies and state.balance_plies >= _balance_limit(state.position):
        return "balance"
    return None


def is_king_each(position: Position) -> bool:
    white, black = position.pieces
    return position.kings == white | black and white.bit_count() == black.bit_count() == 1


def _lone_king(position: Position) -> Squares:
    """A king that is all its side has left, if there is one."""
    white, black = position.pieces
    lone = white if white.bit_count() == 1 else black
    return lone & position.kings if lone.bit_count() == 1 else 0


def _is_lone_king_hunt(position: Position) -> bool:
    """Whether three or more kings face a king that is alone."""
    return position.kings.bit_count() >= 4 and bool(_lone_king(position))


def _siege(position: Position) -> str | None:
    """The federation's draw that a lone king earns by holding out as it stands."""
    lone = _lone_king(position)
    if not lone or position.kings == lone:
        return None
    besiegers = sum(position.pieces).bit_count() - 1
    if besiegers == 3 and lone & MAIN_ROAD:
        return "main_road"
    return "few_pieces" if besiegers == 2 else None


def _balance_limit(position: Position) -> int:
    """How many plies may pass with nothing captured or crowned; 0 where none are counted."""
    white, black = position.pieces
    if not (white & position.kings and black & position.kings):
        return 0
    return BALANCE_LIMITS.get((white | black).bit_count(), 0)
