"""A chapter of a study: a position, with a tree of moves and notes. See docs/studies.md."""

import re
from collections.abc import Iterator

from msgspec import Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.core.referee import WrittenPosition
from dvorik_engines.core.tree import Node, line_of
from dvorik_engines.errors import InvalidRecordError, RulesError, quoted
from dvorik_engines.formats import files
from dvorik_engines.formats.records import GameRecord
from dvorik_engines.registry import game_named
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.pdn.notes import LAST_MARK
from dvorik_engines.shashki.pdn.reading import Replayed, scores_in
from dvorik_engines.shashki.pdn.writing import write_game
from dvorik_engines.shashki.rules.notation import format_position

MAX_NODES = 5000
_NAME_TAG = "ChapterName"
_PLACE = "(?:[a-h][1-8]|[0-9]{1,2})"
_SHAPE = re.compile(f"[GRYB]{_PLACE}(?:-{_PLACE})?")

_HIDDEN_CARDS = Phrase(
    en="A study cannot hold a game with hidden cards",
    ru="Игру со скрытыми картами в тетрадь не внести",
)
_TOO_MANY_MOVES = Phrase(
    en="The chapter has too many moves: the limit is {limit}",
    ru="В главе слишком много ходов: предел — {limit}",
).fill(limit=MAX_NODES)
_MISSHAPEN = Phrase(
    en="Node {number} has no parent before it, repeats a move, or has an unknown mark or shape",
    ru="У узла {number} нет родителя, либо повторён ход, либо неизвестен знак или рисунок",
)
_AT_NODE = Phrase(en="Node {number}, {move}: {cause}", ru="Узел {number}, {move}: {cause}")


class Chapter(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Studies are stored as these, so fields may only be added, with defaults."""

    name: str
    game: str
    variants: tuple[str, ...] = ()
    position: WrittenPosition
    nodes: list[Node]
    first_number: int = 1
    tags: dict[str, str] = {}


def check(chapter: Chapter) -> None:
    """Like a file, it may go on past a draw that nobody claimed."""
    game, nodes = game_named(chapter.game), chapter.nodes
    if game.hides_cards:
        raise InvalidRecordError(_HIDDEN_CARDS)
    if len(nodes) > MAX_NODES + 1:
        raise InvalidRecordError(_TOO_MANY_MOVES)
    if not nodes or not 0 <= chapter.first_number <= 9999:
        raise InvalidRecordError(_MISSHAPEN.fill(number=0))
    plays = [Playthrough.from_position(game, chapter.position, None, chapter.variants)]
    made = set[tuple[int, str]]()
    for number, node in enumerate(nodes):
        is_placed = node.parent in range(number) if number else (node.parent, node.move) == (-1, "")
        is_noted = all(0 <= mark <= LAST_MARK for mark in node.marks)
        is_drawn = all(map(_SHAPE.fullmatch, node.shapes))
        if not (is_placed and is_noted and is_drawn) or (node.parent, node.move) in made:
            raise InvalidRecordError(_MISSHAPEN.fill(number=number))
        made.add((node.parent, node.move))
        try:
            if number:
                plays.append(plays[node.parent].stepped(node.move, past_the_end=True))
        except RulesError as error:
            where = _AT_NODE.fill(number=number, move=quoted(node.move), cause=error.phrase)
            raise InvalidRecordError(where) from error


def read_chapters(data: bytes) -> Iterator[Chapter | Phrase]:
    """For each game of a file, its chapter or why it has none."""
    if files.is_json(data):
        for found in files.read_file(data):
            yield _of_record(found.record) if found.record else found.error or _HIDDEN_CARDS
    else:
        for game in files.read_pdn(data):
            yield game.error or _of_pdn(game)


def fits_pdn(chapter: Chapter) -> bool:
    return chapter.game == Shashki.name


def write_pdn(chapter: Chapter) -> str:
    tags = dict(chapter.tags)
    players = tags.get("White", ""), tags.get("Black", "")
    if chapter.name != _name_from(tags):
        tags[_NAME_TAG] = chapter.name
    start, scores = (chapter.position, chapter.variants), scores_in(tags.get("Result", ""))
    return write_game(*start, chapter.nodes, players, scores, tags, chapter.first_number)


def _of_pdn(game: Replayed) -> Chapter:
    assert game.start
    tags = dict(game.tags)
    if len(game.claims) == 1 and not scores_in(tags.get("Result", "")):
        tags["Result"] = _written(min(game.claims))
    return Chapter(
        name=_name_from(tags),
        game=Shashki.name,
        variants=game.rules.variants,
        position=format_position(game.start),
        nodes=game.tree(),
        first_number=game.first_number,
        tags=tags,
    )


def _of_record(record: GameRecord) -> Chapter | Phrase:
    if game_named(record.game).hides_cards:
        return _HIDDEN_CARDS
    steps: list[str] = []
    for entry in record.moves:
        # The first roll is in the starting position.
        steps += ["{}-{}".format(*entry.dice), entry.move] if entry.dice and steps else [entry.move]
    tags = record.tags | dict(zip(("White", "Black"), record.players, strict=True))
    if record.result and record.result.scores:
        tags["Result"] = _written(record.result.scores)
    return Chapter(
        name=_name_from(tags),
        game=record.game,
        variants=record.variants,
        position=record.position,
        nodes=line_of(steps),
        tags=tags,
    )


def _written(scores: tuple[float, ...]) -> str:
    return "-".join(f"{score:g}" for score in scores)


def _name_from(tags: dict[str, str]) -> str:
    known = {name: value for name, value in tags.items() if value.strip("?")}
    players = " – ".join(known[side] for side in ("White", "Black") if side in known)
    return known.get(_NAME_TAG) or players or known.get("Event", "")
