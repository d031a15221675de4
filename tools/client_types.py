"""Write the client's types from the server's structs, or with `--check` fail if they are stale."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, inspect

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.receipts import Ticket
from dvorik.domain.rooms.scenes import PastScenes
from dvorik.domain.rooms.wanted import NewRoom, NewSeek
from dvorik.domain.studies import StudyEntry, StudyPage
from dvorik.domain.tournaments.report import TournamentReport
from dvorik.domain.tournaments.wanted import NewTournament
from dvorik.services import (
    chapters,
    classes,
    clubs,
    explorer,
    games,
    guests,
    imports,
    learning,
    people,
    practice,
    ratings,
    seeks,
    tallies,
    tournaments,
    watching,
)
from dvorik.web.pages.addresses import Invitation
from dvorik.web.pages.site import Site
from dvorik.web.protocol import messages
from dvorik.web.routes.catalogue import Catalogue
from dvorik.web.routes.classes import PrintedCard
from dvorik_engines.coaching import lessons, mistakes, review
from dvorik_engines.formats import answers, questions

ROOT = Path(__file__).parents[1]
TARGET = ROOT / "client/net/structs.d.ts"
BANNER = "// Generated from the server's structs by `python tools/client_types.py`. Do not edit."

# The structs that these hold are included without being listed.
UNIONS = {
    "ServerMessage": messages.Outgoing,
    "ClientMessage": messages.Incoming,
    "EngineQuestion": questions.Question,
}
FROM_CLIENT = [messages.Incoming, questions.Question, Ticket, NewRoom, NewSeek, NewTournament]
FROM_SERVER = [
    messages.Outgoing,
    messages.OwnRooms,
    messages.PublicRooms,
    messages.Boards,
    Catalogue,
    PrintedCard,
    Site,
    TournamentReport,
    classes.Homework,
    clubs.ClubPage,
    clubs.Doorplate,
    clubs.OwnClubs,
    learning.Progress,
    tournaments.OwnTournaments,
    watching.Featured,
    Guest,
    Invitation,
    PastScenes,
    answers.BestAnswer,
    answers.ExplainAnswer,
    answers.HintAnswer,
    answers.LinesAnswer,
    answers.SceneAnswer,
    chapters.SavedChapter,
    explorer.Explored,
    mistakes.Mistake,
    practice.Practice,
    StudyEntry,
    StudyPage,
    games.Company,
    games.PastGames,
    guests.LinkStatus,
    guests.SignedIn,
    imports.Listed,
    lessons.Lesson,
    lessons.Puzzle,
    people.People,
    ratings.Leader,
    ratings.OwnRating,
    review.Note,
    review.Performance,
    seeks.SeekAnswer,
    seeks.Waiting,
    tallies.OwnTallies,
]

Schema = dict[str, Any]


def structs_in(node: object) -> Iterator[inspect.StructType]:
    """Every struct that one of msgspec's descriptions of a type mentions, however deep."""
    if isinstance(node, inspect.StructType):
        yield node
    if isinstance(node, Struct):
        node = msgspec.structs.astuple(node)
    if isinstance(node, tuple):
        for part in node:
            yield from structs_in(part)


def describe_as_written(definition: Schema, struct: inspect.StructType) -> None:
    """msgspec describes what it would read. It writes every field, or else omits each default."""
    fields = definition["properties"]
    if not struct.cls.__struct_config__.omit_defaults:
        # Annotations lose `UnsetType` on the way here, but only such a field has no default.
        unset = {f.encode_name for f in struct.fields if not f.required} - {
            name for name, field in fields.items() if "default" in field
        }
        definition["required"] = [name for name in fields if name not in unset]
        return
    for field in fields.values():
        if field.get("default", ...) is None and "anyOf" in field:
            field["anyOf"] = [each for each in field["anyOf"] if each != {"type": "null"}]


def simplified(schema: Any) -> Any:
    """Without what TypeScript cannot say or the generator would say at length."""
    if isinstance(schema, list):
        return [simplified(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "prefixItems" in schema:
        return {
            "type": "array",
            "items": simplified(schema["prefixItems"]),
            "additionalItems": False,
        }
    if schema.keys() <= {"default"}:
        return {"tsType": "unknown"}
    kept = {key: value for key, value in schema.items() if key not in ("default", "description")}
    for key in kept.keys() & {"anyOf", "items", "additionalProperties", "propertyNames"}:
        kept[key] = simplified(kept[key])
    for key in kept.keys() & {"properties", "$defs"}:
        kept[key] = {name: simplified(part) for name, part in kept[key].items()}
    return kept


def json_schema() -> Schema:
    schemas, definitions = msgspec.json.schema_components(
        [*UNIONS.values(), *FROM_CLIENT, *FROM_SERVER], schema_hook=lambda _: {"tsType": "unknown"}
    )
    for struct in structs_in(inspect.multi_type_info(FROM_SERVER)):
        describe_as_written(definitions[struct.cls.__name__], struct)
    definitions |= dict(zip(UNIONS, schemas, strict=False))
    return simplified({"title": "Structs", "type": "object", "$defs": definitions})


def typescript() -> str:
    command = [
        ROOT / "node_modules/.bin/json2ts",
        f"--bannerComment={BANNER}",
        "--unreachableDefinitions",
        "--additionalProperties=false",
        "--ignoreMinAndMaxItems",
        "--style.printWidth=100",
    ]
    return subprocess.check_output(command, input=json.dumps(json_schema()), text=True)


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        TARGET.write_text(typescript())
    elif TARGET.read_text() != typescript():
        sys.exit(f"{TARGET.relative_to(ROOT)} is out of date: run `make format`")
