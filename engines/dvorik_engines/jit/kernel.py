"""What every game's Numba kernels are written with. Importing this costs about 100 MB."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils, config, types
from numba.extending import intrinsic

from dvorik_engines.jit import kernel_cache

Function = TypeVar("Function", bound=Callable[..., Any])


class CacheLocator:
    """Tells Numba where a kernel is kept. Its own locators go by where the source is installed."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._folder = kernel_cache.folder(function.__module__.split(".")[1])

    @classmethod
    def from_function(cls, function: Callable[..., Any], _file: str) -> Self:
        return cls(function)

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> str:
        return self._folder.name

    def get_disambiguator(self) -> str:
        return str(self._function.__code__.co_firstlineno)


def kernel(signature: Any = None, **options: Any) -> Callable[[Function], Function]:
    """Compile a function of `<game>/player/kernels/` to machine code, and keep it between runs."""

    def decorate(function: Function) -> Function:
        # Numba picks the locator as it decorates. Its setting is put back for other users.
        theirs = config.CACHE_LOCATOR_CLASSES
        config.CACHE_LOCATOR_CLASSES = f"{__name__}.{CacheLocator.__name__}"
        try:
            compiler = numba.njit(signature, cache=True, nogil=True, error_model="numpy", **options)
            return cast(Function, compiler(function))
        finally:
            config.CACHE_LOCATOR_CLASSES = theirs

    return decorate


def deadline_after(ms: float | None) -> int:
    """When `ms` will have passed, by `now_ns`; without `ms`, never."""
    if ms is None:
        return 2**63 - 1
    return time.clock_gettime_ns(time.CLOCK_MONOTONIC) + int(ms * 1e6)


if TYPE_CHECKING:

    def popcount(bits: int) -> int: ...
    def lowest_bit_index(bits: int) -> int: ...
    def now_ns() -> int: ...

else:

    @intrinsic
    def popcount(_context, bits):
        return types.int64(types.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])

    @intrinsic
    def lowest_bit_index(_context, bits):
        def emit(_context, builder, _signature, args):
            return builder.cttz(args[0], cgutils.false_bit)

        return types.int64(types.int64), emit

    @intrinsic
    def now_ns(_context):
        """libc's monotonic clock, called by name: a ctypes pointer would defeat the cache."""

        def emit(_context, builder, _signature, _args):
            word, integer = ir.IntType(64), ir.IntType(32)
            timespec = cgutils.alloca_once(builder, ir.LiteralStructType([word, word]))
            shape = ir.FunctionType(integer, [integer, timespec.type])
            function = cgutils.get_or_insert_function(builder.module, shape, "clock_gettime")
            builder.call(function, [integer(time.CLOCK_MONOTONIC), timespec])
            seconds, nanoseconds = cgutils.unpack_tuple(builder, builder.load(timespec), 2)
            return builder.add(builder.mul(seconds, word(10**9)), nanoseconds)

        return types.int64(), emit
