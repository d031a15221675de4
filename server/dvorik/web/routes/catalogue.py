"""The games on offer, and all that may be chosen for a room of each."""

from msgspec import Struct
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.web.protocol.reading import language_of
from dvorik.web.protocol.responses import json_response
from dvorik_engines import GAMES, AnyGame, Language
from dvorik_engines.formats.collections import COLLECTIONS


class VariantInfo(Struct):
    name: str
    title: str
    sentence: str
    needs: tuple[str, ...]
    excludes: tuple[str, ...]
    seats: tuple[int, ...]


class RatingPoolInfo(Struct):
    name: str
    title: str
    rules: tuple[tuple[str, ...], ...]


class GameInfo(Struct):
    name: str
    title: str
    seats: tuple[int, ...]
    sides: list[str]
    plain_rules: str | None
    variants: list[VariantInfo]
    match_lengths: tuple[int, ...]
    clocks: list[dict[str, int]]
    agreed_draws: bool
    rated: bool
    ratings: list[RatingPoolInfo]
    one_device: bool
    formats: list[str]


class Catalogue(Struct):
    games: list[GameInfo]


def describe(game: AnyGame, language: Language) -> GameInfo:
    seats = tuple(game.seat_counts)
    return GameInfo(
        name=game.name,
        title=game.title.say(language),
        seats=seats,
        sides=[side.say(language) for side in game.sides],
        plain_rules=game.plain_rules.say(language) if game.plain_rules else None,
        variants=[
            VariantInfo(
                name=variant.name,
                title=variant.title.say(language),
                sentence=variant.sentence.say(language),
                needs=variant.needs,
                excludes=variant.excludes,
                seats=variant.seats or seats,
            )
            for variant in game.house_rules
        ],
        match_lengths=game.match_lengths,
        clocks=[asdict(clock) for clock in game.usual_clocks],
        agreed_draws=game.allows_agreed_draws,
        rated=bool(game.rating_pools),
        ratings=[
            RatingPoolInfo(pool.name, pool.title.say(language), pool.rules)
            for pool in game.rating_pools
        ],
        one_device=not game.hides_cards,
        formats=[name for name, kind in COLLECTIONS.items() if game.name in kind.games],
    )


async def list_games(request: Request) -> Response:
    language = language_of(request)
    return json_response(Catalogue([describe(game, language) for game in GAMES.values()]))


ROUTES = [Route("/api/games", list_games)]
