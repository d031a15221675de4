"""Choosing the fact that best accounts for one turn being better than another."""

from collections.abc import Iterator

from dvorik_engines.nardy.coach import board
from dvorik_engines.nardy.coach.facts import Fact, Motif
from dvorik_engines.nardy.coach.weighing import Weighed, share
from dvorik_engines.nardy.player.analysis import before_the_roll
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import CHECKERS, HEAD, OFF, Move, Position, Side, opposite

_SHORTEST_BLOCK = 3
_CROWDED_HEAD = 3
_OBSTACLES = 2
_STEPS_IN_A_TURN = 4
_REAL_RISK = 0.005


def reason(position: Position, better: Weighed, worse: Weighed) -> Fact | None:
    return next(_Contrast(position, better, worse).facts(), None)


class _Contrast:
    """Two turns of one roll. Its methods yield what tells them apart, the weightiest first."""

    def __init__(self, position: Position, better: Weighed, worse: Weighed) -> None:
        self.before, self.theirs, self.dice = position.mover, position.opponent, position.dice
        self.better, self.worse = better.side, worse.side
        self.better_move, self.worse_move = better.move, worse.move
        self.loss = better.worth - worse.worth
        self.finishing_wins = position.last_roller is None or (
            position.last_roller == position.turn and self.theirs[OFF] < CHECKERS
        )
        self.added_risk = worse.chances.mars_against - better.chances.mars_against

    def facts(self) -> Iterator[Fact]:
        yield from self._first_and_last_checker()
        bearing_off = board.all_home(self.better) and board.all_home(self.worse)
        contact = board.in_contact(self.before, self.theirs)
        if bearing_off:
            yield from self._bear_off()
        # Once the opponent is home, holding a point gains less than getting round.
        if contact and not board.all_home(self.theirs):
            yield from self._struggle()
        yield from self._way_home()
        if contact and board.all_home(self.theirs):
            yield from self._struggle()
        if bearing_off:
            yield from self._gap()

    def _first_and_last_checker(self) -> Iterator[Fact]:
        better, worse = self.better, self.worse
        if better[OFF] == CHECKERS and self.finishing_wins:
            yield Fact(Motif.FINISH, board.held(self.before))
        if not worse[OFF] and self.added_risk > _REAL_RISK:
            if better[OFF]:
                yield Fact(Motif.MARS, _borne_off(self.better_move)[:1])
            if board.outside_home(better) < _STEPS_IN_A_TURN and board.all_home(self.theirs):
                many, few = (
                    board.throws_that(lambda side: side[OFF] > 0, mine, self.theirs)
                    for mine in (better, worse)
                )
                if many > few:
                    yield Fact(Motif.MARS_THROWS, board.held(worse)[:1], many, few)
        if better[OFF] > worse[OFF]:
            could, did = (side[OFF] - self.before[OFF] for side in (better, worse))
            yield Fact(Motif.BEAR_OFF, _borne_off(self.better_move), could, did)

    def _bear_off(self) -> Iterator[Fact]:
        better, worse = self.better, self.worse
        wasted = board.pips(worse) - board.pips(better)
        if wasted > 0 and (points := _overpaid(self.worse_move, self.dice)):
            yield Fact(Motif.WASTED_PIPS, points[:1], wasted)
        if CHECKERS - better[OFF] <= _STEPS_IN_A_TURN:
            many, few = (
                board.throws_that(lambda side: side[OFF] == CHECKERS, mine, self.theirs)
                for mine in (better, worse)
            )
            if many > few:
                yield Fact(Motif.LAST_THROWS, board.held(worse), many, few)

    def _gap(self) -> Iterator[Fact]:
        better, worse = self.better, self.worse
        if len(board.held(better)) > len(board.held(worse)):
            for point in board.held(better):
                if not worse[point] and point < board.held(worse)[0]:
                    yield Fact(Motif.GAP, (point,), die=point)

    def _way_home(self) -> Iterator[Fact]:
        given_up = (p for p in board.held(self.before) if self.better[p] and not self.worse[p])
        fighting = self.worse[HEAD] or any(board.still_to_pass(p, self.theirs) for p in given_up)
        if fighting and not board.all_home(self.theirs):
            return
        waiting = board.stragglers(self.worse)
        wasted = board.pips_to_home(self.worse) - board.pips_to_home(self.better)
        if wasted > 0 and board.pips(self.worse) == board.pips(self.better):
            yield Fact(Motif.DEEP_IN_HOME, waiting[:1], wasted)
        few, many = board.outside_home(self.better), board.outside_home(self.worse)
        if few < many:
            yield Fact(Motif.STRAGGLERS, waiting, few, many)

    def _struggle(self) -> Iterator[Fact]:
        worth, point = self._dearest(self.better, self.worse)
        accounts_for_loss = worth > max(self.loss / 2, 0)
        stays = self.before[HEAD] == self.worse[HEAD] > self.better[HEAD]
        head = Fact(Motif.HEAD, (HEAD,), instead=self.worse[HEAD])
        costly_gift = accounts_for_loss and self.before[point]
        if stays and self.worse[HEAD] >= _CROWDED_HEAD and not costly_gift:
            yield head
        if costly_gift or worth > self._dearest(self.worse, self.better)[0]:
            yield from self._uses_of(point)
        yield from self._dead_die()
        yield from self._left_behind()
        if accounts_for_loss:
            yield from self._uses_of(point)
        if stays:
            yield head

    def _dearest(self, side: Side, other: Side) -> tuple[float, int]:
        """The worth and number of the most valuable point that only `side` holds."""
        own = [(self._worth(side, p), p) for p in board.held(side) if not other[p]]
        return max([(0.0, OFF), *own], key=lambda dear: dear[0])

    def _worth(self, side: Side, point: int) -> float:
        """What is lost if the point's checkers join the nearest held point behind or ahead."""
        behind = [p for p in board.held(side) if p > point][-1:]
        ahead = [p for p in board.held(side) if p < point][:1]
        values, opposing = [], referee.held_points(self.theirs)
        for neighbour in behind + ahead:
            joined = bytearray(side)
            joined[neighbour], joined[point] = side[neighbour] + side[point], 0
            # Taking back the only checker past an opposing block would make that block illegal.
            if not referee.forms_forbidden_block(opposing, referee.held_points(bytes(joined))):
                values.append(self._value(bytes(joined)))
        return self._value(side) - sum(values) / len(values) if values else 0.0

    def _value(self, side: Side) -> float:
        return 1 - share(before_the_roll(Position((side, self.theirs), 1), 1))

    def _uses_of(self, point: int) -> Iterator[Fact]:
        theirs, had = self.theirs, bool(self.before[point])
        longest = max(map(len, board.blocks(self.worse, theirs)), default=0)
        for row in board.blocks(self.better, theirs):
            if point in row and len(row) >= _SHORTEST_BLOCK and len(row) > longest:
                stood = all(self.before[p] for p in row)
                behind = board.still_to_pass(row[0], theirs)
                yield Fact(Motif.BLOCK, row, behind, source=point, had=stood)
        landings = [
            (die, origin)
            for die in board.DIE_FACES
            if (origin := opposite(point) + die) in board.origins(theirs, self.worse, die)
        ]
        for die, _ in landings:
            if not board.origins(theirs, self.better, die):
                yield Fact(Motif.SHUT_OUT, (point,), die=die, had=had)
        rear = board.held(self.better)[0]
        passing = board.still_to_pass(point, theirs)
        if passing and rear - point in board.DIE_FACES and self.worse[rear] and not landings:
            yield Fact(Motif.FOOTHOLD, (point,), die=rear - point, source=rear, had=had)
        if landings:
            die, origin = max(landings, key=lambda landing: theirs[landing[1]])
            yield Fact(Motif.POINT, (point,), die=die, source=opposite(origin), had=had)
        if passing:
            yield Fact(Motif.OUTPOST, (point,), passing, had=had)

    def _dead_die(self) -> Iterator[Fact]:
        dead, still_dead = (
            [die for die in board.DIE_FACES if not board.origins(side, self.theirs, die)]
            for side in (self.worse, self.better)
        )
        if dead and set(still_dead) < set(dead) and (points := board.stragglers(self.worse)):
            yield Fact(Motif.DEAD_DIE, points, die=max(set(dead) - set(still_dead)))

    def _left_behind(self) -> Iterator[Fact]:
        rear = board.held(self.worse)[0]
        ahead = range(rear - 1, max(rear - 7, OFF), -1)
        obstacles = tuple(point for point in ahead if self.theirs[opposite(point)])
        moves_on = self.better[rear] < min(self.worse[rear], self.before[rear])
        if moves_on and rear == board.held(self.before)[0] and len(obstacles) >= _OBSTACLES:
            yield Fact(Motif.LEFT_BEHIND, obstacles, source=rear)


def _overpaid(move: Move, roll: tuple[int, ...]) -> tuple[int, ...]:
    """The points from which a larger die than needed bore off."""
    left, points = referee.dice_to_play(roll), []
    for step in sorted(move, key=lambda step: step.target == OFF):
        if step.origin - step.target in left:
            left = referee.without(left, step.origin - step.target)
        else:
            points.append(step.origin)
    return tuple(points)


def _borne_off(move: Move) -> tuple[int, ...]:
    return tuple(sorted({step.origin for step in move if step.target == OFF}, reverse=True))
