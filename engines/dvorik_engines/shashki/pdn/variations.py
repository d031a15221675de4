"""Growing a game's tree from its scoresheet. What cannot be played is kept as a comment."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from dvorik_engines.core.tree import Node
from dvorik_engines.errors import RulesError
from dvorik_engines.shashki.pdn import notes
from dvorik_engines.shashki.pdn.moves import find_move, read_move
from dvorik_engines.shashki.pdn.scoresheets import Scoresheet
from dvorik_engines.shashki.pdn.tokens import Kind, Token
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.notation import format_move
from dvorik_engines.shashki.rules.spelling import Corner
from dvorik_engines.shashki.rules.state import Move, Position

_NUMBERS = (Kind.FIRST, Kind.NUMBER)


def tree_of(sheet: Scoresheet, start: Position, corner: Corner) -> list[Node]:
    """For a scoresheet whose main line replays."""
    return _Tree(sheet, start, corner).grow()


class _Tree:
    """A line is grown whole before any of its variations, so that it comes first among them."""

    def __init__(self, sheet: Scoresheet, start: Position, corner: Corner) -> None:
        self._tokens, self._corner = sheet.annotated, corner
        self._main = set(map(id, sheet.body))
        self._closes = dict(_brackets(self._tokens))
        self._nodes, self._positions = [Node()], [start]
        self._known: dict[tuple[int, str], int] = {}
        self._comments: defaultdict[int, list[str]] = defaultdict(list)
        self._marks: defaultdict[int, dict[int, None]] = defaultdict(dict)
        self._shapes: defaultdict[int, dict[str, None]] = defaultdict(dict)
        self._waiting: deque[tuple[int, int]] = deque()
        """Variations: the node that each stands after, and its opening bracket."""

    def grow(self) -> list[Node]:
        self._grow_line(0, 0, len(self._tokens), is_main=True)
        while self._waiting:
            self._grow_variation(*self._waiting.popleft())
        for index, node in enumerate(self._nodes):
            node.comment = notes.joined(*self._comments[index])
            node.marks, node.shapes = tuple(self._marks[index]), tuple(self._shapes[index])
        return self._nodes

    def _grow_variation(self, after: int, opens: int) -> None:
        """It stands in place of the move before it, or failing that goes on from it."""
        end = self._closes[opens]
        inside = list(self._outermost(opens + 1, end))
        first = next((at for at in inside if self._tokens[at].kind is Kind.MOVE), None)
        if all(self._tokens[at].kind is Kind.MARK for at in inside):
            return self._grow_line(after, opens + 1, end, is_main=False)
        for parent in (self._nodes[after].parent, after):
            if first is not None and parent >= 0 and (move := self._move(parent, first)):
                node = self._child(parent, move)
                lead = self._as_text(opens + 1, first, with_numbers=False)
                self._nodes[node].before = notes.joined(self._nodes[node].before, lead)
                return self._grow_line(node, first + 1, end, is_main=False)
        return self._comments[after].append(f"({self._as_text(opens + 1, end)})")

    def _grow_line(self, node: int, start: int, end: int, is_main: bool) -> None:
        for at in self._outermost(start, end):
            token = self._tokens[at]
            if token.kind is Kind.OPEN:
                self._waiting.append((node, at))
            elif token.kind is Kind.MOVE and (not is_main or id(token) in self._main):
                if (move := self._move(node, at)) is None:
                    self._comments[node].append(self._as_text(at, end))
                    return
                node = self._child(node, move)
            elif token.kind not in _NUMBERS:
                self._note(node, token)

    def _note(self, node: int, token: Token) -> None:
        words = token.text
        if token.kind is Kind.MARK:
            marks, words = notes.read_marks(token.text)
            self._marks[node] |= dict.fromkeys(marks)
        elif token.kind is Kind.COMMENT:
            words, shapes = notes.read_comment(token.text)
            self._shapes[node] |= dict.fromkeys(shapes)
        self._comments[node].append(words)

    def _outermost(self, start: int, end: int) -> Iterator[int]:
        while start < end:
            yield start
            start = self._closes.get(start, start) + 1

    def _move(self, node: int, at: int) -> Move | None:
        try:
            return find_move(self._positions[node], read_move(self._tokens[at].text, self._corner))
        except RulesError:
            return None

    def _child(self, parent: int, move: Move) -> int:
        route = format_move(move)
        child = self._known.setdefault((parent, route), len(self._nodes))
        if child == len(self._nodes):
            self._nodes.append(Node(parent, route))
            self._positions.append(referee.moved(self._positions[parent], move))
        return child

    def _as_text(self, start: int, end: int, with_numbers: bool = True) -> str:
        pieces = [
            token.text.strip("{}") if token.kind is Kind.COMMENT else token.text
            for token in self._tokens[start:end]
            if with_numbers or (token.kind not in _NUMBERS and token.text.strip("."))
        ]
        return " ".join(" ".join(pieces).split())


def _brackets(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    opened = []
    for at, token in enumerate(tokens):
        if token.kind is Kind.OPEN:
            opened.append(at)
        elif token.kind is Kind.CLOSE:
            yield opened.pop(), at
