"""The games, by name."""

from dvorik_engines.core.game import AnyGame
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.rating_pools import RatingPool
from dvorik_engines.durak.game import Durak
from dvorik_engines.errors import InvalidSetupError, quoted
from dvorik_engines.nardy.game import Nardy
from dvorik_engines.shashki.game import Shashki

GAMES: dict[str, AnyGame] = {game.name: game for game in (Shashki(), Durak(), Nardy())}

_NO_SUCH_GAME = Phrase(
    en="There is no game {game}; choose from {games}", ru="Игры {game} нет; выберите из: {games}"
)


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise InvalidSetupError(_NO_SUCH_GAME.fill(game=quoted(name), games=", ".join(GAMES)))
    return GAMES[name]


def rating_pools() -> dict[str, RatingPool]:
    return {pool.name: pool for game in GAMES.values() for pool in game.rating_pools}


def pool_named(name: str) -> RatingPool:
    pools = rating_pools()
    if name not in pools:
        raise InvalidSetupError(_NO_SUCH_GAME.fill(game=quoted(name), games=", ".join(pools)))
    return pools[name]
