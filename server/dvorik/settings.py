"""Every setting, once. Each is both a flag (`--bot-pause`) and a variable (`DVORIK_BOT_PAUSE`)."""

import os
from typing import Annotated, Literal

import platformdirs
from msgspec import Meta, Struct

_CORES = os.cpu_count() or 1


class WorkerSettings(Struct, frozen=True, kw_only=True):
    redis: Annotated[str, Meta(description="URL of the Redis that holds the games")] = ""
    thinkers: Annotated[
        int, Meta(ge=0, le=256, description="how many processes think for the computer")
    ] = min(max(1, _CORES - 1), 4)
    bot_pause: Annotated[
        float, Meta(ge=0, le=1, description="scale of the computer's human pause; 0 for none")
    ] = 1


class ServeSettings(WorkerSettings, frozen=True, kw_only=True):
    host: Annotated[str, Meta(description="address to listen on; 0.0.0.0 lets phones in")] = (
        "127.0.0.1"
    )
    port: Annotated[int, Meta(ge=0, le=65535, description="port to listen on")] = 8000
    data: Annotated[str, Meta(description="folder for the embedded Redis, without --redis")] = (
        platformdirs.user_data_dir("dvorik")
    )
    rate_limits: Annotated[
        Literal["on", "off"], Meta(description="off lifts rates and caps, for tests and benchmarks")
    ] = "on"
