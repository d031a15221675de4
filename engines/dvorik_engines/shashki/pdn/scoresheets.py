"""Finding where each game starts and ends, and what in it is the main line."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec.structs import replace

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.shashki.pdn.tokens import Kind, Token, is_quoted, read_tag, tokens

MAX_NESTING = 1000

_DECISIVE_TAGS = ("FEN", "GameType", "Variant", "DrawRules", "Result")
_DESCRIPTIVE_TAGS = "Event", "Site", "Date", "Round", "White", "Black", "TimeControl", "Termination"
_STANDARD_TAGS = {name.lower(): name for name in (*_DECISIVE_TAGS, *_DESCRIPTIVE_TAGS)}
_CLOSING_WORDS = frozenset(
    "white black resigns resigned wins won draw drawn and x х "  # noqa: SIM905
    "белые черные чёрные сдались выиграли выигрывают ничья и".split()
)

_UNCLOSED_COMMENT = Phrase(
    en="The comment that opens on line {line} is never closed",
    ru="Комментарий, начатый в строке {line}, не закрыт",
)
_UNCLOSED_VARIATION = Phrase(
    en="The variation that opens on line {line} is never closed",
    ru="Вариант, начатый в строке {line}, не закрыт",
)
_TOO_DEEP = Phrase(
    en="Variations on line {line} are nested too deeply: the limit is {limit} levels",
    ru="Слишком глубокая вложенность вариантов в строке {line}: предел — {limit} уровней",
)
_SETUP = Phrase(
    en="Line {line} sets up a position among the moves. Give it in a FEN tag instead",
    ru="В строке {line} позиция задана среди ходов. Укажите её в теге FEN",
)
_TWO_VALUES = Phrase(
    en="Line {line} gives the {tag} tag a second, different value",
    ru="В строке {line} тегу {tag} дано второе, другое значение",
)


@dataclass
class Scoresheet:
    """One game as it was written down, not yet checked against the rules."""

    tags: dict[str, str] = field(default_factory=dict)
    body: list[Token] = field(default_factory=list)
    """The main line's numbers and moves, and any words that stand among them."""
    annotated: list[Token] = field(default_factory=list)
    """The body among its comments, marks and variations, whose brackets are in pairs."""
    result: str = ""
    fault: Phrase | None = None


def scoresheets(text: str) -> Iterator[Scoresheet]:
    draft = _Draft([])
    for token in tokens(text):
        if token.kind in (Kind.COMMENT, Kind.MARK):
            draft.annotated.append(token)
        elif draft.takes_as_remark(token):
            draft.annotated.append(replace(token, kind=Kind.COMMENT))
        else:
            if draft.ends_before(token):
                yield from (games := list(draft.finish()))
                draft = _Draft([] if games else draft.comments())
            draft.add(token)
    yield from draft.finish()


class _Draft:
    """A stretch of the file that may turn out to be a game, or only a title."""

    def __init__(self, comments: list[Token]) -> None:
        """With any comments that came before it and belong to no game."""
        self.annotated = comments
        self._inherited = len(comments)
        self._sheet = Scoresheet(annotated=comments)
        self._ended = False
        self._begun = False
        self._moves = 0
        self._depth = 0
        self._opened_on = 0
        self._after_result = False
        self._numbers_have_brackets = False
        self._variation_has_first_move = False

    def takes_as_remark(self, token: Token) -> bool:
        """`[White could win]` among the moves, which at the head of a game would be a tag."""
        among_moves = self._moves > 0 and not self._ended and not token.breaks
        return token.kind is Kind.TAG and among_moves and not is_quoted(token)

    def ends_before(self, token: Token) -> bool:
        if self._ended:
            return True
        if token.kind is Kind.TAG:
            tags, name = self._sheet.tags, _named(token)[0]
            repeats = name in tags and (token.breaks > 1 or name == next(iter(tags)))
            return not tags or repeats or self._moves > 0
        if token.kind is Kind.FIRST and self._depth:
            return self._after_result or token.breaks > 1
        return token.kind is Kind.FIRST and self._begun and self._moves > 1

    def comments(self) -> list[Token]:
        own = self.annotated[self._inherited :]
        self.annotated[self._inherited :] = [token for token in own if token.kind is Kind.COMMENT]
        return self.annotated

    def add(self, token: Token) -> None:
        depth = self._depth
        self._take(token)
        if self._depth < depth and token.kind is not Kind.CLOSE:
            word = replace(token, kind=Kind.WORD, text=token.text.rstrip(")"))
            self.annotated += word, replace(token, kind=Kind.CLOSE, text=")")
        elif depth or token.kind not in (Kind.TAG, Kind.RESULT, Kind.CLOSE):
            self.annotated.append(token)

    def _take(self, token: Token) -> None:
        self._after_result = token.kind is Kind.RESULT
        match token.kind:
            case Kind.TAG:
                self._add_tag(token)
            case Kind.UNCLOSED:
                self._blame(_UNCLOSED_COMMENT.fill(line=token.line))
                self._ended = True
            case Kind.OPEN:
                self._opened_on = self._opened_on if self._depth else token.line
                self._depth += 1
                if self._depth == MAX_NESTING + 1:
                    self._blame(_TOO_DEEP.fill(line=token.line, limit=MAX_NESTING))
            case Kind.CLOSE if self._depth:
                self._depth -= 1
            case Kind.FIRST | Kind.NUMBER if self._depth and ")" in token.text:
                # `(see game 12) b6-c5` ends a variation, unless moves are numbered like that.
                self._depth -= not self._numbers_have_brackets
            case _ if self._depth:
                self._variation_has_first_move |= token.kind is Kind.FIRST
            case Kind.SETUP:
                self._blame(_SETUP.fill(line=token.line))
            case Kind.RESULT:
                self._sheet.result, self._ended = token.text, True
            case _:
                self._begun |= token.kind is Kind.FIRST
                self._numbers_have_brackets |= token.kind is not Kind.CLOSE and ")" in token.text
                self._moves += token.kind is Kind.MOVE
                self._sheet.body.append(token)

    def _add_tag(self, token: Token) -> None:
        name, value = _named(token)
        kept = self._sheet.tags.setdefault(name, value)
        if kept != value and name in _DECISIVE_TAGS:
            self._blame(_TWO_VALUES.fill(line=token.line, tag=name))

    def _blame(self, fault: Phrase) -> None:
        self._sheet.fault = self._sheet.fault or fault

    def finish(self) -> Iterator[Scoresheet]:
        if self._depth:
            self._blame(_UNCLOSED_VARIATION.fill(line=self._opened_on))
        sheet = self._sheet
        sheet.body = _without_ending(_without_title(sheet.body))
        swallowed_a_game = self._depth and self._variation_has_first_move
        if sheet.tags or self._begun or swallowed_a_game or _looks_like_play(sheet):
            yield sheet


def _named(tag: Token) -> tuple[str, str]:
    name, value = read_tag(tag)
    return _STANDARD_TAGS.get(name.lower(), name), value


def _without_title(body: list[Token]) -> list[Token]:
    kinds = [token.kind for token in body]
    if Kind.FIRST in kinds:
        start = kinds.index(Kind.FIRST)
        return body[start:] if Kind.WORD in kinds[:start] else body
    start = next((index for index, kind in enumerate(kinds) if kind is not Kind.WORD), 0)
    return body[start:] if start and body[start].breaks else body


def _without_ending(body: list[Token]) -> list[Token]:
    """Drop "White resigns", and whatever follows the last move after a blank line."""
    moves = [index for index, token in enumerate(body) if token.kind is Kind.MOVE]
    if not moves:
        return body
    kept = body[: moves[-1] + 1]
    for token in body[len(kept) :]:
        if token.breaks > 1 and token.kind is Kind.WORD:
            break
        if token.text.lower().rstrip(".,!") not in _CLOSING_WORDS:
            kept.append(token)
    return kept


def _looks_like_play(sheet: Scoresheet) -> bool:
    """For a stretch with no tags and no first move. Titles too have numbers, dates and scores."""
    kinds = [token.kind for token in sheet.body]
    if (Kind.MOVE, Kind.MOVE) in pairwise(kinds):
        return True
    if Kind.MOVE in kinds and Kind.WORD not in kinds:
        return any(token.text[0].isalpha() for token in sheet.body)
    return bool(sheet.result) and kinds.count(Kind.NUMBER) > 1
