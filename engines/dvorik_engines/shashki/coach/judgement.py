"""How good each move is, and the play that follows it, at a fixed amount of work."""

from msgspec import Struct, structs

from dvorik_engines.coaching.effort import allowed
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.shashki.coach import THRESHOLDS
from dvorik_engines.shashki.player.analysis import (
    EVERY_MOVE,
    Candidate,
    Effort,
    analyse,
    is_in_tables,
)
from dvorik_engines.shashki.player.drawn_endings import hardest_draw, is_table_draw, pieces_won
from dvorik_engines.shashki.player.kernels.memory import KNOWN_WIN, WIN
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.state import Move, State

NODES = 700_000
_REPLY_NODES = 120_000
_LINE_NODES = 20_000
_LINE_PLIES = 12
_CLEAR_GAP = 60
"""A difference of scores that matters even when the game is too one-sided for chances to move."""
_TABLE_GAP = 2


class Judgement(Struct, frozen=True):
    state: State
    candidates: tuple[Candidate, ...]
    """Best first."""

    @property
    def best(self) -> Candidate:
        return self.candidates[0]

    def of(self, move: Move) -> Candidate:
        return next(candidate for candidate in self.candidates if candidate.move == move)

    def loss(self, move: Move) -> float:
        return self.best.chances - self.of(move).chances

    def verdict(self, move: Move) -> Verdict:
        verdict = THRESHOLDS.verdict(self.loss(move))
        is_weaker = self.best.score - self.of(move).score > self._tolerance
        if verdict is Verdict.BEST and (is_weaker or self.is_give_away(move)):
            return Verdict.GOOD
        return verdict

    def is_give_away(self, move: Move) -> bool:
        """Whether the move holds a drawn ending at the price of a piece that the best keeps."""
        position, best = self.state.position, self.best.move
        return (
            is_table_draw(self.state, self.best)
            and self.of(move).is_level
            and pieces_won(position, move) < 0
            and not referee.captures(referee.moved(position, best))
        )

    def runner_up(self, move: Move) -> Move:
        return next(each.move for each in self.candidates if each.move != move)

    def is_slight(self, move: Move) -> bool:
        """Whether the move falls short by too little for any reason to be trusted."""
        gap = self.best.score - self.of(move).score
        return self.loss(move) < THRESHOLDS.inaccuracy and gap <= _CLEAR_GAP

    def errors(self) -> int:
        """How many of the moves are an inaccuracy or worse."""
        return sum(self.loss(each.move) >= THRESHOLDS.inaccuracy for each in self.candidates)

    @property
    def _tolerance(self) -> int:
        if moves_to_win(self.best):
            return 0
        return _TABLE_GAP if self.best.is_decided and self.best.score > 0 else _CLEAR_GAP


def judge(state: State, nodes: int = NODES) -> Judgement:
    if len(referee.legal_moves(state.position)) == 1:
        nodes = min(nodes, _REPLY_NODES)
    candidates = _search(state, nodes, EVERY_MOVE)
    if is_in_tables(state):
        # The search prefers some draws to others, but no draw is a loss of chances.
        candidates = tuple(structs.replace(c, score=0) if c.is_level else c for c in candidates)
    return Judgement(state, candidates)


def line_after(state: State, move: Move) -> tuple[Move, ...]:
    """The move and the best play after it, to a position with no capture pending."""
    line = [move]
    while not referee.outcome(state := referee.apply(state, line[-1])):
        moves = referee.legal_moves(state.position)
        if len(line) >= _LINE_PLIES and not moves[0].victims:
            break
        nodes = _REPLY_NODES if len(line) == 1 else _LINE_NODES
        line.append(moves[0] if len(moves) == 1 else _search(state, nodes, margin=0)[0].move)
    return tuple(line)


def moves_to_win(candidate: Candidate) -> int | None:
    """If the search has seen the game won to its very end."""
    return (WIN - candidate.score + 1) // 2 if candidate.score > KNOWN_WIN else None


def _search(state: State, nodes: int, margin: int) -> tuple[Candidate, ...]:
    nodes = allowed(nodes)
    width = EVERY_MOVE if is_in_tables(state) else margin
    found = analyse(state, Effort(nodes=nodes), margin=width, line_plies=1).candidates
    if is_table_draw(state, found[0]):
        hardest = hardest_draw(state, found)
        return hardest, *(candidate for candidate in found if candidate is not hardest)
    if state.rules.variants or not (found[0].is_decided and found[0].score > 0):
        return found
    # Under the ordinary rules the tables know that a move wins, but not how soon the game ends.
    sprint = Effort(nodes=nodes // 4, uses_endgames=False)
    quick = {
        candidate.move: candidate
        for candidate in analyse(state, sprint, margin=margin, line_plies=1).candidates
        if moves_to_win(candidate)
    }
    merged = {candidate.move: candidate for candidate in found} | quick
    return tuple(sorted(merged.values(), key=lambda candidate: -candidate.score))
