"""Every setting, once. Each is both a flag (`--bot-pause`) and a variable (`DVORIK_BOT_PAUSE`)."""

import os
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from msgspec import Meta, Struct

_CORES = os.cpu_count() or 1

_Port = Annotated[int, Meta(ge=0, le=65535)]
_Days = Annotated[float, Meta(ge=0, le=36500)]


def _about(purpose: str) -> Meta:
    return Meta(description=purpose)


class StorageSettings(Struct, frozen=True, kw_only=True):
    data: Annotated[str, _about("folder for the embedded Redis and the SQLite archive")] = (
        platformdirs.user_data_dir("dvorik")
    )
    redis: Annotated[str, _about("URL of the Redis that holds the live games")] = ""
    database: Annotated[str, _about("URL of the archive: sqlite:///PATH or postgresql://…")] = ""

    @property
    def folder(self) -> Path:
        return Path(self.data).expanduser().resolve()


class WorkerSettings(StorageSettings, frozen=True, kw_only=True):
    thinkers: Annotated[
        int, Meta(ge=0, le=256), _about("how many processes think for the computer")
    ] = min(max(1, _CORES - 1), 4)
    endgame_tables: Annotated[
        Literal["on", "off"], _about("build 216 MB of them in the cache when master plays")
    ] = "on"
    bot_pause: Annotated[
        float, Meta(ge=0, le=1), _about("scale of the computer's human pause; 0 for none")
    ] = 1
    keep_waiting_days: Annotated[_Days, _about("lifetime of a room that never started")] = 1
    keep_idle_days: Annotated[
        _Days, _about("lifetime of a game in which nothing happens; 0 for ever")
    ] = 0
    keep_finished_days: Annotated[_Days, _about("lifetime of a finished game; 0 for ever")] = 0
    keep_guest_days: Annotated[
        _Days, _about("lifetime of a guest who does not come back; 0 for ever")
    ] = 0
    push_hosts: Annotated[str, _about("further push services to allow, with commas")] = ""
    metrics_port: Annotated[_Port, _about("port for Prometheus metrics; 0 for none")] = 0
    metrics_host: Annotated[str, _about("address to serve metrics on")] = "127.0.0.1"
    log_format: Annotated[
        Literal["auto", "json", "text"], _about("json or text; auto is text on a terminal")
    ] = "auto"
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], _about("debug, info, warning or error")
    ] = "info"


class ServeSettings(WorkerSettings, frozen=True, kw_only=True):
    host: Annotated[str, _about("address to listen on; 0.0.0.0 lets phones in")] = "127.0.0.1"
    port: Annotated[_Port, _about("port to listen on")] = 8000
    processes: Annotated[int, Meta(ge=1, le=256), _about("how many processes serve people")] = 1
    trusted_proxies: Annotated[
        str, _about("addresses or networks, with commas, whose forwarded headers are believed")
    ] = ""
    origins: Annotated[str, _about("other origins, with commas, whose pages may play here")] = ""
    site_name: Annotated[str, Meta(max_length=40), _about("what the site is called")] = ""
    contact: Annotated[str, Meta(max_length=200), _about("how visitors can reach its host")] = ""
    invitation: Annotated[
        str, Meta(max_length=200), _about("a password without which nobody becomes a guest")
    ] = ""
    rate_limits: Annotated[
        Literal["on", "off"], _about("off lifts rates and caps, for tests and benchmarks")
    ] = "on"
