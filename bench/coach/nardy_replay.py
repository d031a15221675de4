"""Checking what the nardy coach says, by the rules alone.

The English text is read back, sentence by sentence, and each claim is played out on the board.
The Russian must name the same numbers. Nothing here comes from the coach's own package.
"""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise, product

from dvorik_engines.core.verdicts import Explanation
from dvorik_engines.errors import RulesError
from dvorik_engines.nardy.player.analysis import before_the_roll
from dvorik_engines.nardy.rules import notation, referee
from dvorik_engines.nardy.rules.refusals import check_move
from dvorik_engines.nardy.rules.state import (
    HEAD,
    HOME,
    OFF,
    POINTS,
    Move,
    Position,
    Side,
    Step,
    opposite,
)

RUSSIAN_DICE = ("единиц", "двойк", "тройк", "четвёрк", "пятёрк", "шестёрк")
ROLLS = list(product(range(1, 7), repeat=2))


def held(side: Side, above: int = OFF) -> list[int]:
    return [point for point in POINTS if side[point] and point > above]


def pips(side: Side, goal: int = OFF) -> int:
    return sum((point - goal) * side[point] for point in held(side, goal))


def outside(side: Side) -> int:
    return sum(side[HOME + 1 :])


def can_step(mine: Side, theirs: Side, origin: int, die: int) -> bool:
    target = max(origin - die, OFF)
    if not mine[origin] or (target and theirs[opposite(target)]):
        return False
    if not target:
        return not outside(mine) and (origin == die or origin == held(mine)[0])
    after = referee.moved(mine, (Step(origin, target),))
    return not referee.forms_forbidden_block(
        referee.held_points(after), referee.held_points(theirs)
    )


def can_play(mine: Side, theirs: Side, die: int) -> bool:
    return any(can_step(mine, theirs, origin, die) for origin in POINTS)


class Replay:
    """The mover's checkers before the turn, after the one played and after the better one."""

    def __init__(self, position: Position, played: Move, better: Move) -> None:
        self.dice, self.played_move, self.better_move = position.dice, played, better
        self.before, self.theirs = position.mover, position.opponent
        self.played, self.better = (referee.moved(self.before, move) for move in (played, better))

    def taken_off(self, side: Side) -> int:
        return side[OFF] - self.before[OFF]

    def off_from(self, points: list[int], move: Move) -> bool:
        return set(points) <= {step.origin for step in move if step.target == OFF}

    def throws(self, side: Side, off: int) -> int:
        def reaches(dice: tuple[int, ...]) -> bool:
            moves = referee.legal_moves(Position((side, self.theirs), 0, dice))
            return any(referee.moved(side, move)[OFF] >= off for move in moves)

        return sum(map(reaches, ROLLS))

    def behind(self, point: int) -> int:
        return sum(self.theirs[own] for own in POINTS if own > opposite(point))

    def point(self, verb: str, point: int) -> bool:
        """The better turn holds it, as `verb` says; a reproach needs the played one not to."""
        had, reproach = verb in ("gave up", "keeps"), verb in ("gave up", "could have taken")
        lacks = not reproach or not self.played[point]
        return bool(self.better[point]) and bool(self.before[point]) == had and lacks

    def block(self, verb: str, key: int, points: list[int], behind: int) -> bool:
        in_a_row = all(opposite(a) - opposite(b) == 1 for a, b in pairwise(points))
        stood, stays = (all(side[point] for point in points) for side in (self.before, self.better))
        had, reproach = verb in ("By giving up", "Staying on"), verb in ("Holding", "By giving up")
        counted = behind == self.behind(points[0]) > 0
        named = key in points and bool(self.played[key]) != reproach
        return in_a_row and stays and stood == had and named and counted

    def lands(self, mine: Side, point: int, source: int, die: int) -> bool:
        origin = opposite(source)
        return origin - die == opposite(point) and can_step(self.theirs, mine, origin, die)

    def left_behind(self, rear: int, points: list[int]) -> bool:
        ahead = all(self.theirs[opposite(point)] and 0 < rear - point <= 6 for point in points)
        return ahead and self.better[rear] < self.before[rear]

    def estimate(self, what: str, worse: int, better: int) -> bool:
        """The one claim that rules cannot settle: it is judged afresh from the other side."""
        for side, said in ((self.played, worse), (self.better, better)):
            position = Position((side, self.theirs), 1)
            if side[OFF] == 15:
                win, mars, mars_against = 0.0, 0.0, float(not self.theirs[OFF])
            else:
                win, mars, mars_against = before_the_roll(position, 2)
            found = {"winning": 1 - win, "losing by a mars": mars}.get(what, mars_against)
            if abs(100 * found - said) > 0.6:
                return False
        return True


# N stands for a number, P for a list of points, and a bracket for words that are passed on.
_POINT = r"(?:You|This) (gave up|could have taken|takes|keeps) point N"
_BLOCK = r"(Holding|By giving up|Staying on|With) point N [a-z ]+ block"
CLAIMS: dict[str, Callable[..., object]] = {
    r"You could have won at once by bearing off all that was left on P\.": lambda r, points: (
        points == held(r.before) and r.better[OFF] == 15 > r.played[OFF]
    ),
    r"Bearing off all that is left on P wins": lambda r, points: (
        points == held(r.before) and r.better[OFF] == 15
    ),
    r"Bearing off a checker from P (would have|rules)": lambda r, points, verb: (
        r.off_from(points, r.better_move) and not (r.before if verb == "rules" else r.played)[OFF]
    ),
    r"To escape a mars .* next turn N of the 36 .* had N": lambda r, few, many: (
        not r.played[OFF] and r.throws(r.played, 1) == few < many == r.throws(r.better, 1)
    ),
    r"Next turn N of the 36 rolls would bear off": lambda r, n: r.throws(r.better, 1) == n,
    r"You could have borne off N checkers? from P, but took off (none|only \d)": (
        lambda r, could, points, did: (
            r.off_from(points, r.better_move)
            and could == r.taken_off(r.better) > r.taken_off(r.played)
            and r.taken_off(r.played) == (0 if did == "none" else int(did[-1]))
        )
    ),
    r"This bears off N checkers? from P": lambda r, n, points: (
        n == r.taken_off(r.better) and r.off_from(points, r.better_move)
    ),
    r"With what is left on P, N of the 36 rolls finish .* had N": lambda r, points, few, many: (
        points == held(r.played) and r.throws(r.played, 15) == few < many == r.throws(r.better, 15)
    ),
    r"This leaves N of the 36 rolls to finish": lambda r, n: r.throws(r.better, 15) == n,
    r"Bearing off from P with a larger die than it needs wastes N": lambda r, points, n: (
        r.off_from(points, r.played_move)
        and points[0] < max(r.dice)
        and pips(r.played) - pips(r.better) == n > 0
    ),
    r"Played in this order, the dice take you N": lambda r, n: any(
        pips(referee.moved(r.before, move)) - pips(r.better) == n > 0
        for move in referee.legal_moves(Position((r.before, r.theirs), 0, r.dice))
    ),
    r"You left point N empty, so a N will not": lambda r, point, die: (
        point == die < held(r.played)[0] and r.better[point] and not r.played[point]
    ),
    r"With a checker on point N, a N will bear": lambda r, point, die: (
        point == die and can_step(r.better, r.theirs, point, die)
    ),
    r"You wasted N pips? inside your home, while the checker on point N": lambda r, n, point: (
        point in held(r.played, HOME) and pips(r.played, HOME) - pips(r.better, HOME) == n > 0
    ),
    r"This spends the roll on getting home": lambda r: pips(r.better, HOME) < pips(r.before, HOME),
    r"You could have brought N more checkers? home; .* on P": lambda r, n, points: (
        points == held(r.played, HOME) and outside(r.played) - outside(r.better) == n > 0
    ),
    r"This leaves (no|\d+) checkers? outside": lambda r, n: (
        outside(r.better) == (0 if n == "no" else int(n))
    ),
    r"You missed a chance to move off the head, which still has N": lambda r, n: (
        r.before[HEAD] == r.played[HEAD] == n > r.better[HEAD]
    ),
    r"This moves off the head": lambda r: r.better[HEAD] < r.before[HEAD],
    _BLOCK + r" on P, with N opposing": Replay.block,
    _POINT + r"(?:: with it,|, and) your opponent .* no way to play a N": lambda r, verb, p, die: (
        r.point(verb, p)
        and not can_play(r.theirs, r.better, die)
        and (r.played == r.better or can_play(r.theirs, r.played, die))
    ),
    _POINT + r"; now your opponent can land there from N with a N": lambda r, verb, p, *step: (
        r.point(verb, p) and r.lands(r.played, p, *step)
    ),
    _POINT + r", so your opponent cannot land there from N with a N": lambda r, verb, p, at, die: (
        r.point(verb, p) and r.theirs[opposite(at)] and opposite(at) - die == opposite(p)
    ),
    _POINT + r", a sure place to land when you play a N from N": lambda r, verb, p, die, at: (
        r.point(verb, p) and at - die == p and can_step(r.better, r.theirs, at, die)
    ),
    _POINT + r", which lies in the way of N": lambda r, verb, p, n: (
        r.point(verb, p) and r.behind(p) == n > 0
    ),
    r"As the board stands, you cannot play a N .* from P": lambda r, die, points: (
        points == held(r.played, HOME)
        and can_play(r.better, r.theirs, die)
        and not can_play(r.played, r.theirs, die)
    ),
    r"This leaves you a way to play a N": lambda r, die: can_play(r.better, r.theirs, die),
    r"It was time to move on from point N, your rearmost: .* holds P": lambda r, rear, points: (
        rear == held(r.played)[0]
        and r.played[rear] > r.better[rear]
        and r.left_behind(rear, points)
    ),
    r"This moves on from point N, your rearmost, .* on P": lambda r, rear, points: (
        rear == held(r.before)[0] and r.left_behind(rear, points)
    ),
    r"Your \w+ of ([a-z ]+) is about N%, where it could have been N%": Replay.estimate,
    r"This roll cannot be played": lambda r: not r.played_move,
    r"There is only one way": lambda r: (
        len(referee.legal_moves(Position((r.before, r.theirs), 0, r.dice))) == 1
    ),
}
OPINIONS = ("No other way to play", "Anything else would", "This is a little weaker")


def untruths(position: Position, move: Move, told: Explanation[Position, Move]) -> list[str]:
    """Whatever the coach said or showed that the board does not bear out."""
    for shown in (*told.played, *told.better):
        try:
            check_move(position, shown.move)
        except RulesError:
            return [f"Illegal: {notation.format_move(shown.move)}"]
        if shown.view != referee.apply(position, shown.move):
            return [f"Wrong position after {notation.format_move(shown.move)}"]
    replay = Replay(position, move, told.better[0].move)
    found = [said for said in re.split(r"(?<=\.) ", told.text.en) if not _holds(said, replay)]
    if told.played[0].move != move:
        found.append("The line does not begin with the move played")
    if _numbers(told.text.en) != _numbers(told.text.ru):
        found.append(f"The Russian names other numbers: {told.text.ru}")
    if told.motif != "mars_throws" and not set(told.marks) <= set(_numbers(told.text.en)):
        found.append(f"Marks that the text does not name: {told.marks}")
    return found


def _holds(sentence: str, replay: Replay) -> bool:
    for pattern, is_true in CLAIMS.items():
        expanded = re.sub(r"\bN\b", r"(\\d+)", pattern)
        expanded = re.sub(r"\bP\b", r"(points? \\d+(?:(?:, | and )\\d+(?! of))*)", expanded)
        if match := re.match(expanded, sentence):
            kinds = re.findall(r"\b[NP]\b|\((?!\?)", pattern)
            return bool(is_true(replay, *map(_read, kinds, match.groups())))
    return sentence.startswith(OPINIONS)


def _read(kind: str, words: str) -> int | list[int] | str:
    if kind == "P":
        return [int(number) for number in re.findall(r"\d+", words)]
    return int(words) if kind == "N" else words


def _numbers(text: str) -> Counter[str]:
    for die, stem in enumerate(RUSSIAN_DICE, 1):
        text = text.replace(stem, f"{die} ")
    return Counter(re.findall(r"\d+", text))
