"""Yardsticks for shashki, and the openings that its matches start from."""

import functools
import random
import sys
import time
from pathlib import Path
from typing import Any

from msgspec import structs

from bench.matches.runner import Player
from dvorik_engines import AnyPlaythrough, Level
from dvorik_engines.shashki.player import strong_player
from dvorik_engines.shashki.player.analysis import Effort, analyse
from dvorik_engines.shashki.rules import notation, referee
from dvorik_engines.shashki.rules.board import NAMED, each
from dvorik_engines.shashki.rules.state import Move, Position

_PY_DRAUGHTS = Path(__file__).parents[1] / "out" / "py-draughts"
_NUMBERED = [NAMED[n] for rank in "87654321" for file in "abcdefgh" if (n := file + rank) in NAMED]
_OPENING_PLIES = 4
_CARELESSNESS = 0.25


def opening(play: AnyPlaythrough, seed: int) -> AnyPlaythrough:
    """Two random moves each, drawn again if they lose a man by force."""
    rng = random.Random(seed)
    referee = Effort(depth=10, is_handwritten=True)
    while True:
        opened = play
        for _ in range(_OPENING_PLIES):
            opened = opened.after(rng.choice(opened.legal))
        if abs(analyse(opened.state, referee, margin=0).candidates[0].score) < 100:
            return opened


def beginner(play: AnyPlaythrough, seed: int, _ms: int | None) -> str:
    """A model of a beginner, who takes the most, likes a king, and has no plan.

    Three times in four it also looks at what the opponent could take straight away.
    """
    rng, position = random.Random(seed), play.state.position
    is_careful = rng.random() >= _CARELESSNESS

    def appeal(move: Move) -> float:
        replies = referee.captures(referee.moved(position, move)) if is_careful else []
        lost = max((_haul(reply, position) for reply in replies), default=0)
        crowns = move.as_king and not move.route[0] & position.kings
        return _haul(move, position) + crowns - lost + rng.random() / 2

    return notation.format_move(max(referee.legal_moves(position), key=appeal))


def _haul(move: Move, position: Position) -> int:
    return move.victims.bit_count() + 2 * (move.victims & position.kings).bit_count()


def handwritten(play: AnyPlaythrough, seed: int, ms: int | None) -> str:
    """`master` in everything but its evaluation."""
    master = strong_player.STRENGTHS[Level.MASTER]
    strength = structs.replace(master, effort=structs.replace(master.effort, is_handwritten=True))
    return notation.format_move(strong_player.choose_with(play.state, strength, seed, ms))


def simple_engine(play: AnyPlaythrough, _seed: int, ms: int | None) -> str:
    """py-draughts' SimpleEngine. Our rules referee: its choice is matched to a legal move."""
    if len(play.legal) == 1:
        return play.legal[0]
    chosen, _nodes = ask_simple_engine(play.state.position, ms or 1000)
    squares = [_NUMBERED[number] for number in chosen.square_list]
    wanted = squares[0], squares[-1], sum(_NUMBERED[number] for number in chosen.captured_list)
    for move in referee.legal_moves(play.state.position):
        if (move.route[0], move.route[-1], move.victims) == wanted:
            return notation.format_move(move)
    raise SystemExit(f"SimpleEngine's {chosen} is not legal in {play.position}")


def ask_simple_engine(position: Position, ms: int) -> tuple[Any, int]:
    """Its move, and how many nodes it searched."""
    board_class, engine = _py_draughts()
    white, black = (
        ",".join(f"{'K' * bool(s & position.kings)}{_NUMBERED.index(s) + 1}" for s in each(side))
        for side in position.pieces
    )
    board = board_class.from_fen(f"{'WB'[position.turn]}:W{white}:B{black}")
    engine.time_limit = ms / 1000
    return engine.get_best_move(board), engine.nodes


@functools.cache
def _py_draughts() -> tuple[Any, Any]:
    if not _PY_DRAUGHTS.exists():
        raise SystemExit("First: pip install --target bench/out/py-draughts py-draughts==1.10.1")
    sys.path.insert(0, str(_PY_DRAUGHTS))
    import draughts  # type: ignore[import-untyped]
    import loguru  # type: ignore[import-not-found]

    loguru.logger.disable("draughts")

    class Punctual(draughts.SimpleEngine):  # type: ignore[misc]
        """Left alone it reads the clock every 2,048 nodes, and overruns a short budget."""

        def negamax(self, *arguments: Any) -> Any:
            if time.time() - self.start_time > self.time_limit:
                self.stop_search = True
            return super().negamax(*arguments)

    return draughts.RussianBoard, Punctual(depth_limit=60)


PLAYERS: dict[str, Player] = {
    "beginner": beginner,
    "handwritten": handwritten,
    "simple-engine": simple_engine,
}
