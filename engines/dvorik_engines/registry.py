"""The games, by name."""

from dvorik_engines.durak.game import Durak
from dvorik_engines.game import AnyGame
from dvorik_engines.nardy.game import Nardy
from dvorik_engines.shashki.game import Shashki

GAMES: dict[str, AnyGame] = {game.name: game for game in (Shashki(), Durak(), Nardy())}
