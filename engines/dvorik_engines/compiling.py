"""Compiling kernels ahead of their first use: `python -m dvorik_engines.compiling`."""

from filelock import FileLock

from dvorik_engines.core.game import AnyGame
from dvorik_engines.jit import kernel_cache
from dvorik_engines.registry import GAMES


def compile_kernels(game: AnyGame) -> None:
    with FileLock(kernel_cache.folder(game.name) / "lock"):
        if not kernel_cache.is_compiled(game.name):
            game.warm_up()
            kernel_cache.mark_compiled(game.name)


if __name__ == "__main__":
    for each in GAMES.values():
        compile_kernels(each)
