"""Check what the shashki coach says against the rules, sharing none of the coach's code.

The English text is read as a learner would read it. Each sentence must fit a form known here,
and each form has its own test on the lines shown. The Russian must name the same things.
"""

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate, product

from dvorik_engines.core.verdicts import Explanation
from dvorik_engines.shashki.player import knowledge
from dvorik_engines.shashki.player.analysis import counts_code, movers_view
from dvorik_engines.shashki.player.kernels.draws import endgame_score
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.board import NAME
from dvorik_engines.shashki.rules.notation import format_move, format_position
from dvorik_engines.shashki.rules.state import Move, Position, State

NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RUSSIAN_NUMBERS = ["две", "три", "четыре", "пять", "шесть", "семь", "восемь", "девять", "десять"]
CENTRE = {"c5", "d4", "e5", "f4"}
ROAD = {"a1", "b2", "c3", "d4", "e5", "f6", "g7", "h8"}
SQUARE = "[a-h][1-8]"
MOVE = f"{SQUARE}(?:[-:]{SQUARE})+"
PIECES = rf"the (?:man|king) on {SQUARE}|\w+ kings? and \w+ m[ae]n|\w+ (?:men|kings)|a man|a king"


def army(position: Position, side: int) -> dict[str, bool]:
    """Whether the piece on each of a side's squares is a king."""
    listed = format_position(position).split(":")[1 + side][1:]
    return {piece[-2:]: piece[0] == "K" for piece in listed.split(",") if piece}


def rank(square: str, side: int) -> int:
    return 9 - int(square[1]) if side else int(square[1])


def balance(position: Position, side: int) -> int:
    own, foe = (sum(1 + 2 * king for king in army(position, s).values()) for s in (side, 1 - side))
    return own - foe


def captures_for(position: Position, side: int) -> list[Move]:
    return referee.captures(Position(position.pieces, position.kings, side))


def victims(move: Move) -> set[str]:
    return {name for square, name in NAME.items() if square & move.victims}


def is_alone(position: Position, square: str, side: int) -> bool:
    return not any(
        abs(ord(other[0]) - ord(square[0])) == abs(int(other[1]) - int(square[1])) == 1
        for other in army(position, side)
    )


def fits(words: str | None, pieces: list[tuple[str, bool]]) -> bool:
    """Whether the words name exactly these pieces."""
    if single := re.fullmatch(f"the (man|king) on ({SQUARE})", words or ""):
        return pieces == [(single[2], single[1] == "king")]
    said = []
    for number, kind in re.findall(r"(\w+) (m[ae]n|kings?)", words or ""):
        said += [kind[0] == "k"] * (1 if number == "a" else NUMBERS.index(number) + 2)
    return sorted(said) == sorted(is_king for _, is_king in pieces)


class Line:
    def __init__(self, state: State, moves: list[Move]) -> None:
        self.moves, self.texts = moves, [format_move(move) for move in moves]
        self.states = list(accumulate(moves, referee.apply, initial=state))
        self.boards = [state.position for state in self.states]
        self.end = self.boards[-1]

    def lost_by(
        self, side: int, since: int = 0, until: int | None = None
    ) -> list[tuple[str, bool]]:
        return [
            (square, army(board, side)[square])
            for board, move in list(zip(self.boards, self.moves, strict=False))[since:until]
            if board.turn != side
            for square in victims(move)
        ]

    def crownings(self, side: int) -> list[str]:
        return [
            text[-2:]
            for board, after, text in zip(self.boards, self.boards[1:], self.texts, strict=False)
            if board.turn == side
            and not army(board, side)[text[:2]]
            and army(after, side)[text[-2:]]
        ]

    def is_won_by(self, side: int) -> bool:
        outcome = referee.outcome(self.states[-1])
        return outcome is not None and outcome.scores[side] == 1

    def table_result(self) -> int:
        """For the side that made the first move: 1, 0 or -1."""
        state = self.states[1]
        if outcome := referee.outcome(state):
            return round(1 - 2 * outcome.scores[state.position.turn])
        if sum(state.position.pieces).bit_count() > 4:
            raise LookupError("the tables do not hold this ending")
        tables = knowledge.shipped().endgames
        score = endgame_score(tables, *movers_view(state.position), counts_code(state))
        return (score < 0) - (score > 0)


class Scene:
    """One explanation's position and lines, with a method to test each form of sentence."""

    def __init__(self, state: State, played: Line, better: Line) -> None:
        self.board, self.played, self.better = state.position, played, better
        self.me, self.foe = self.board.turn, 1 - self.board.turn
        self.is_best = played.moves[0] == better.moves[0]
        self.told = played
        """The line that the latest sentence was about."""
        self.target = ""

    def deed(self, words: str, line: Line, since: int) -> bool:
        side, self.told = line.boards[since].turn, line

        def said(pattern: str) -> str | None:
            found = re.search(pattern, words)
            return found[1] if found else None

        taken = said(f"takes? ({PIECES})") or said(f"gives? up (?:{PIECES}) for ({PIECES})")
        given = said(f"(?:gives? up|in return for) ({PIECES})")
        king = said(f"(?:a king on|new king on|ending on) ({SQUARE})")
        within = said(r"within (\d+) moves?")
        replies = line.moves[since + 1 :: 2]
        has_gained = balance(line.end, side) > balance(line.boards[since], side)
        return (
            said(f"({MOVE})") == line.texts[since]
            and fits(taken, line.lost_by(1 - side, since))
            and fits(given, line.lost_by(side, since))
            and (king is None or king in line.crownings(side))
            and ("a king with " not in words or line.texts[since][-2:] in line.crownings(side))
            and (len(line.moves[since::2]) == int(within) if within else all_captures(replies))
            and (not said("(wins the game|without a move)") or line.is_won_by(side))
            and (has_gained or line.is_won_by(side))
            and not referee.captures(line.end)
        )

    def allowed(self, deed: str) -> bool:
        is_worse = balance(self.played.end, self.me) < balance(self.better.end, self.me)
        return self.deed(deed, self.played, 1) and (is_worse or self.played.is_won_by(self.foe))

    def won(self, deed: str) -> bool:
        is_better = balance(self.better.end, self.me) > balance(self.played.end, self.me)
        is_better = is_better or self.is_best or self.better.is_won_by(self.me)
        return self.deed(deed, self.better, 0) and is_better

    def shot(self, deed: str) -> bool:
        return "give up" in deed and "within" not in deed and self.won(deed)

    def attacked(self, piece: str, reply: str) -> bool:
        hits = captures_for(self.played.boards[2], self.foe)
        return (
            reply == self.played.texts[1]
            and any(piece[-2:] in victims(hit) for hit in hits)
            and fits(piece, self.played.lost_by(self.me, 1))
            and not self.played.lost_by(self.foe, 1)
        )

    def victim_alone(self) -> bool:
        return is_alone(self.played.boards[2], self.played.lost_by(self.me, 1)[0][0], self.me)

    def backward(self) -> bool:
        start, landing = self.played.texts[1].split(":")[:2]
        is_man = not army(self.played.boards[1], self.foe)[start]
        return is_man and rank(landing, self.foe) < rank(start, self.foe)

    def turkish(self, square: str) -> bool:
        line = self.told
        return any(
            text.endswith(f":{square}")
            and square in victims(reply)
            and any(NAME[m.route[0]] == square for m in captures_for(after, 1 - after.turn))
            for text, reply, after in zip(line.texts, line.moves[1:], line.boards[1:], strict=False)
        )

    def left_back_row(self, square: str) -> bool:
        is_kept = square in army(self.better.boards[1], self.me)
        return self.played.texts[0][:2] == square and rank(square, self.me) == 1 and is_kept

    def guarded(self, square: str) -> bool:
        return self.left_back_row(square) and square in self.played.crownings(self.foe)

    def smaller(self, taken: str, on_offer: str) -> bool:
        mine, best = (line.lost_by(self.foe, 0, 1) for line in (self.played, self.better))
        return fits(taken, mine) and fits(on_offer, best) and len(mine) < len(best)

    def spoiled(self, best: str, played: str) -> bool:
        claimed = (int(best.startswith("wins")), -int(played.startswith("force")))
        return claimed == (self.better.table_result(), self.played.table_result())

    def on_road(self, position: Position, side: int) -> bool:
        return any(king and square in ROAD for square, king in army(position, side).items())

    def road_missed(self) -> bool:
        mine, best = (self.on_road(line.boards[1], self.me) for line in (self.played, self.better))
        return best and not mine

    def road_conceded(self, reply: str) -> bool:
        before, after = (self.on_road(board, self.foe) for board in self.played.boards[1:3])
        return reply == self.played.texts[1] and after and not before

    def trade(self, line: Line, sign: int) -> bool:
        lead = balance(self.board, self.me)
        is_even = balance(line.end, self.me) == lead
        return lead * sign > 0 and is_even and bool(line.lost_by(self.me))

    def straggler(self, square: str) -> bool:
        is_there = square in army(self.played.end, self.me) and rank(square, self.me) > 4
        return is_there and is_alone(self.played.end, square, self.me)

    def post(self, square: str) -> bool:
        is_held = square in CENTRE and square in army(self.better.end, self.me)
        return is_held and (self.is_best or square not in army(self.played.end, self.me))

    def conceded(self, reply: str, square: str) -> bool:
        is_held = square in CENTRE and square in army(self.played.end, self.foe)
        is_denied = square not in army(self.better.end, self.foe)
        return reply == self.played.texts[1] and is_held and is_denied

    def in_peace(self, square: str) -> bool:
        self.target = square
        is_there = square in CENTRE and square in army(self.played.end, self.foe)
        return is_there and not self.goes_after(self.played)

    def goes_after(self, line: Line) -> bool:
        hits = [*captures_for(line.boards[1], self.me), *line.moves[::2]]
        return any(self.target in victims(hit) for hit in hits)

    def wing(self, square: str) -> bool:
        return self.played.texts[0].endswith(square) and square[0] in "abgh"

    def has_safe_moves(self, line: Line, count: str) -> bool:
        afters = (referee.moved(line.end, move) for move in referee.legal_moves(line.end))
        return line.end.turn == self.me and sum(not referee.captures(a) for a in afters) == int(
            count
        )

    def cramped(self, few: str, more: str) -> bool:
        return self.has_safe_moves(self.played, few) and self.has_safe_moves(self.better, more)

    def gave_away(self) -> bool:
        is_drawn = self.played.table_result() == self.better.table_result() == 0
        is_lost = len(self.played.lost_by(self.me)) > len(self.played.lost_by(self.foe))
        return is_drawn and is_lost and not referee.captures(self.better.boards[1])

    def is_another_move(self, text: str) -> bool:
        legal = map(format_move, referee.legal_moves(self.board))
        return text != self.better.texts[0] and text in legal

    def prepared(self, move: str) -> bool:
        return move == self.better.texts[2] and self.post(move[-2:])

    def posts(self, line: Line) -> int:
        return len(CENTRE.intersection(army(line.end, self.me)))

    def pressed(self, square: str, reply: str) -> bool:
        hits = captures_for(self.played.boards[2], self.foe)
        return reply == self.played.texts[1] and any(square in victims(hit) for hit in hits)

    def left_idle(self, square: str) -> bool:
        self.target = square
        return square in army(self.played.boards[1], self.me)

    def quick(self, moves: str) -> bool:
        return self.better.is_won_by(self.me) and len(self.better.moves[::2]) == int(moves)

    def defended(self, pieces: str) -> bool:
        own = army(self.board, self.me)
        hits = ([(s, own[s]) for s in victims(hit)] for hit in captures_for(self.board, self.foe))
        is_safe = balance(self.better.end, self.me) >= balance(self.board, self.me)
        return is_safe and any(fits(pieces, hit) for hit in hits)

    def gives_all(self, moves: str) -> bool:
        return is_forced_win(self.better.states[1], self.me, 2 * int(moves) - 1)

    def lets_give_all(self, moves: str) -> bool:
        return is_forced_win(self.played.states[1], self.foe, 2 * int(moves))

    def fed(self, count: str) -> bool:
        own = self.played.moves[2::2][: int(count)]
        return len(own) == int(count) and all_captures(own)

    def spare_moves(self, *counts: str) -> bool:
        ends = product((self.played.end, self.better.end), (self.me, self.foe))
        return [*map(int, counts)] == [[*army(*each).values()].count(False) for each in ends]

    def nothing_lost(self) -> bool:
        return balance(self.played.end, self.me) >= balance(self.board, self.me)


@cache
def is_forced_win(state: State, side: int, plies: int) -> bool:
    if outcome := referee.outcome(state):
        return outcome.scores[side] == 1
    if plies == 0:
        return False
    afters = [referee.apply(state, move) for move in referee.legal_moves(state.position)]
    if state.position.turn != side:
        return all(is_forced_win(after, side, plies - 1) for after in afters)
    afters.sort(key=lambda after: len(referee.legal_moves(after.position)))
    return any(is_forced_win(after, side, plies - 1) for after in afters)


def all_captures(moves: list[Move]) -> bool:
    return all(move.victims for move in moves)


def opinion(_: Scene) -> bool:
    """A maxim or the search's judgement, which no replay can settle."""
    return True


ROAD_WORDS = "the main road, the a1–h8 diagonal"
FORMS: dict[str, Callable[..., bool]] = {
    "After {move}, {foe} attacks ({pieces}) with ({any}) and wins it": Scene.attacked,
    "After {move}, {foe} plays ({any}) and settles on ({square}), in the centre": Scene.conceded,
    "After {move}, {foe} (.*)": Scene.allowed,
    "(?:There was|It is) a shot: you (.*)": Scene.shot,
    "(?:You had a stronger move: you|You) ((?:play|take|get) .*)": Scene.won,
    "It stands alone, with no neighbour to cover it": Scene.victim_alone,
    "Remember that men capture backwards too": Scene.backward,
    "You cannot decline: capturing is compulsory": lambda s: all_captures(s.played.moves[2::2]),
    "Your man was guarding ({square}) on the back row": Scene.guarded,
    "This is the Turkish strike: .* stop on ({square})": Scene.turkish,
    "You had a .*: {move} takes only ({pieces}), while {best} takes ({pieces})": Scene.smaller,
    "{best} (wins|holds) this ending .*, but after {move} {foe} can (.*)": Scene.spoiled,
    "After {best} this ending is won .*": lambda s: s.better.table_result() == 1,
    "After {best} this ending is a draw .*": lambda s: s.better.table_result() == 0,
    "Your king belongs on {road}, and after {move} it is not there": Scene.road_missed,
    "{move} lets {foe} take {road}, with ({any})": Scene.road_conceded,
    "Your king takes {road}": lambda s: s.on_road(s.better.end, s.me),
    "You are ahead, and {best} forces an even trade": lambda s: s.trade(s.better, 1),
    "You are behind, and {move} trades pieces": lambda s: s.trade(s.played, -1),
    "{move} leaves your man alone on ({square}), in the opponent's half, .*": Scene.straggler,
    "{move} opens ({square}) on your back row, where {foe} can be crowned": Scene.left_back_row,
    "{best} keeps it(?: guarded)?": lambda s: (
        s.played.texts[0][:2] in army(s.better.boards[1], s.me)
    ),
    "After {best} you hold ({square}), in the centre, and after {move} you do not": Scene.post,
    "{move} gives up ({square}), your post in the centre": Scene.post,
    "{move} leaves the opponent's man in peace on ({square}), in the centre": Scene.in_peace,
    "{best} goes after it": lambda s: s.goes_after(s.better),
    "{move} takes your man to the side, to ({square}), .*": Scene.wing,
    "{best} plays nearer the centre": lambda s: s.better.texts[0][-2] in "cdef",
    r"{move} cramps you: .* only (\d+) of your .*, against (\d+) after {best}": Scene.cramped,
    "After {move} and the reply, any move .* a capture": lambda s: s.has_safe_moves(s.played, "0"),
    r"{best} would leave you (\d+) safe moves": lambda s, n: s.has_safe_moves(s.better, n),
    "This is still a draw, but {move} gives a piece away, and {best} does not": Scene.gave_away,
    "No move is clearly better than {best}, though ({any}) .*": Scene.is_another_move,
    "{best} leaves you the best position; the next choice, ({any}), .*": Scene.is_another_move,
    "{best} and then ({any}) would put a man in the centre": Scene.prepared,
    "{move} is slower to fight for it": lambda s: s.posts(s.played) < s.posts(s.better),
    "{move} lets {foe} attack your man on ({square}) with ({any}), .*": Scene.pressed,
    "{move} leaves your man on (a1|h8) idle in the corner": Scene.left_idle,
    "{best} brings it into play": lambda s: s.better.texts[0][:2] == s.target,
    "Your man occupies ({square}), in the centre": Scene.post,
    r"This still wins, but {best} is quicker: it ends the game in (\d+) moves?": Scene.quick,
    r"{best} wins in (\d+) moves? against any defence": Scene.quick,
    "{foe} was attacking ({pieces}), and {best} meets the threat": Scene.defended,
    "Nothing is lost at once, but after {move} .* than after {best}": Scene.nothing_lost,
    "Capturing is compulsory, and .* only capture": lambda s: len(referee.captures(s.board)) == 1,
    "There is no other move": lambda s: len(referee.legal_moves(s.board)) == 1,
    r"{best} wins by force: you are rid of .* within (\d+) moves?": Scene.gives_all,
    r"After {move} your opponent can be rid of .* within (\d+) moves?": Scene.lets_give_all,
    r"After {move} your opponent makes you capture (\d+) times running, .*": Scene.fed,
    r"The line after {move} leaves you (\d+) against (\d+), .* (\d+) against (\d+)": (
        Scene.spare_moves
    ),
    "In poddavki men are moves in hand|{move} wins too, but later": opinion,
    "The fewer .* lead counts|Men in the centre .*|Well found": opinion,
    "{best} is only a little stronger|You are still well ahead, but {best} is more direct": opinion,
    "{move} leaves you worse chances than {best}.*|Every move but {best} .*": opinion,
    "Your position is difficult either way, but {best} resists longer": opinion,
    "Your position is very difficult, and no move is clearly better than {best}": opinion,
}


def false_claims(state: State, told: Explanation[State, Move]) -> list[str]:
    """Whatever in the explanation the rules do not bear out."""
    lines = []
    for shown in (told.played, told.better):
        line = Line(state, [step.move for step in shown])
        for step, before, after in zip(shown, line.states, line.boards[1:], strict=False):
            is_legal = not referee.outcome(before) and step.move in referee.legal_moves(
                before.position
            )
            if not is_legal or step.view.position != after or step.seat != before.position.turn:
                return [f"the line {' '.join(line.texts)}"]
        lines.append(line)
    scene = Scene(state, *lines)
    sentences = re.findall(r"\s*([^.!]+)[.!]", told.text.en)
    claims = [sentence for sentence in sentences if not _holds(scene, sentence)]
    if _named(told.text.en, NUMBERS, "White") != _named(told.text.ru, RUSSIAN_NUMBERS, "белые"):
        claims.append(told.text.ru)
    return claims


def _holds(scene: Scene, sentence: str) -> bool:
    blanks = {
        "move": scene.played.texts[0],
        "best": scene.better.texts[0],
        "foe": ("White", "Black")[scene.foe],
        "pieces": PIECES,
        "square": SQUARE,
        "any": MOVE,
        "road": ROAD_WORDS,
    }
    for form, test in FORMS.items():
        if match := re.fullmatch(form.format_map(blanks), sentence):
            try:
                return test(scene, *match.groups())
            except (LookupError, ValueError):
                return False
    return False


def _named(text: str, numbers: list[str], white: str) -> tuple[list[str], list[int], bool]:
    counts = [numbers.index(word) for word in re.findall(r"\w+", text) if word in numbers]
    return sorted(re.findall(rf"{MOVE}|{SQUARE}|\d+", text)), sorted(counts), white in text
