"""The calls that are run inside a thinking process."""

from dvorik_engines import GAMES, AnyPlaythrough, Level, kernel_cache


def load_kernels() -> None:
    for name, game in GAMES.items():
        if kernel_cache.is_compiled(name):
            game.warm_up()


def computer_move(play: AnyPlaythrough, level: Level, seed: int, ms: int | None) -> str:
    """Nobody waits for a compiler: until it has finished, the computer plays more simply."""
    game = play.game
    if kernel_cache.is_compiled(game.name):
        return play.best(level, seed, ms)
    return game.format_move(game.improvise(play.recollection(game.turn(play.state)), level, seed))
