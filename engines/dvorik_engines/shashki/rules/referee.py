"""How pieces move, and how a game ends."""

from dvorik_engines.core.referee import Outcome
from dvorik_engines.shashki.rules import draws
from dvorik_engines.shashki.rules.board import (
    BLACK,
    BOARD,
    CROWNING_RANK,
    RANKS,
    RAYS,
    WHITE,
    Square,
    Squares,
    ahead,
    each,
)
from dvorik_engines.shashki.rules.state import Move, Position, State

MEN_A_SIDE = 12
OPENING = Position((sum(RANKS[:3]), sum(RANKS[5:])), kings=0, turn=WHITE)

# Every move that captures nothing is made once, here, beside the square that it needs free.
_STEPS = tuple(
    {
        start: tuple(
            (end, Move((start, end), as_king=bool(end & CROWNING_RANK[side])))
            for end in each(ahead(start, side))
        )
        for start in RAYS
    }
    for side in (WHITE, BLACK)
)
_SLIDES = {
    start: tuple(tuple((end, Move((start, end), as_king=True)) for end in ray) for ray in rays)
    for start, rays in RAYS.items()
}


def legal_moves(position: Position) -> list[Move]:
    """Every route open to the side to move. Capturing is compulsory."""
    return captures(position) or quiet_moves(position, BOARD)


def captures(position: Position) -> list[Move]:
    side, kings = position.turn, position.kings
    own, prey = position.pieces[side], position.pieces[1 - side]
    empty = BOARD ^ own ^ prey
    short_jumpers = (
        (prey >> 4 & empty >> 8)
        | (prey >> 5 & empty >> 10)
        | (prey << 4 & empty << 8)
        | (prey << 5 & empty << 10)
    )
    moves: list[Move] = []
    if hunters := own & (short_jumpers | kings):
        for start in each(hunters):
            begun = Move((start,), as_king=bool(start & kings))
            moves += _go_on_capturing(begun, prey, empty | start, CROWNING_RANK[side])
    return moves


def _go_on_capturing(so_far: Move, prey: Squares, empty: Squares, crowning: Squares) -> list[Move]:
    """Every way to finish a capture with at least one more hop.

    A victim leaves `prey` but never joins `empty`: that is the Turkish strike.
    """
    moves: list[Move] = []
    for ray in RAYS[so_far.route[-1]]:
        near = 0
        if so_far.as_king:
            while near < len(ray) - 1 and ray[near] & empty:
                near += 1
        victim = ray[near]
        if not victim & prey:
            continue
        stopping: list[Move] = []
        going_on: list[Move] = []
        for landing in ray[near + 1 :] if so_far.as_king else ray[1:2]:
            if not landing & empty:
                break
            as_king = so_far.as_king or bool(landing & crowning)
            hop = Move((*so_far.route, landing), so_far.victims | victim, as_king)
            stopping.append(hop)
            going_on += _go_on_capturing(hop, prey ^ victim, empty, crowning)
        # If some landing square behind this victim leads to another, one of those must be used.
        moves += going_on or stopping
    return moves


def quiet_moves(position: Position, starts: Squares) -> list[Move]:
    """The moves from these squares that capture nothing: legal only if there is no capture."""
    side = position.turn
    own = position.pieces[side]
    empty = BOARD ^ own ^ position.pieces[1 - side]
    steps, kings = _STEPS[side], own & starts & position.kings
    free_men = (own & starts ^ kings) & ahead(empty, 1 - side)
    moves = [move for man in each(free_men) for end, move in steps[man] if end & empty]
    if kings:
        for king in each(kings):
            for ray in _SLIDES[king]:
                for end, move in ray:
                    if not end & empty:
                        break
                    moves.append(move)
    return moves


def moved(position: Position, move: Move) -> Position:
    start: Square = move.route[0]
    end: Square = move.route[-1]
    kings = position.kings & ~(start | move.victims)
    if move.as_king:
        kings |= end
    white, black = position.pieces
    if position.turn == WHITE:
        return Position((white ^ start | end, black ^ move.victims), kings, BLACK)
    return Position((white ^ move.victims, black ^ start | end), kings, WHITE)


def apply(state: State, move: Move) -> State:
    after = moved(state.position, move)
    if not state.position.kings:
        return State(after, rules=state.rules)
    return draws.counted(state, move, after)


def outcome(state: State) -> Outcome | None:
    position = state.position
    white, black = position.pieces
    if not (white and black):
        return _stopped(state, BLACK if white else WHITE, "no_pieces")
    if not _can_move(position):
        return _stopped(state, position.turn, "no_moves")
    reason = draw_reason(state)
    return Outcome((0.5, 0.5), reason) if reason else None


def draw_reason(state: State) -> str | None:
    """The rule that draws this game, unless it is won."""
    position = state.position
    if not position.kings:
        return None
    if draws.is_king_each(position) and not state.rules.poddavki and not captures(position):
        return "king_each"
    if reason := draws.by_count(state):
        return reason
    reason = draws.by_federation(state)
    return None if reason and captures(position) else reason


def _stopped(state: State, side: int, reason: str) -> Outcome:
    """A side that cannot go on has lost, or in poddavki has won."""
    winner = side if state.rules.poddavki else 1 - side
    return Outcome((1, 0) if winner == WHITE else (0, 1), reason)


def _can_move(position: Position) -> bool:
    white, black = position.pieces
    # Nearly always some piece can step forward, and no list of moves is needed.
    can_step = ahead(position.pieces[position.turn], position.turn) & ~(white | black)
    return bool(can_step or legal_moves(position))
