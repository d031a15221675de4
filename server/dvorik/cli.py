"""The `dvorik` command."""

import argparse
import os
import signal
import sys
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import msgspec

from dvorik.failure import StartupError
from dvorik.settings import ServeSettings, StorageSettings, WorkerSettings

Settings = TypeVar("Settings", bound=StorageSettings)

_ADMIN_ACTIONS = {
    "counts": "how many guests, games, clubs and tournaments there are",
    "find TEXT": "the ids of guests and clubs by a part of their names, or of a room's players",
    "rename GUEST_ID NAME": "give a guest another name, in their past games too",
    "ban GUEST_ID": "sign a guest out for good, and give up their games",
    "unban GUEST_ID": "let a banned guest back in, with all that they had",
    "close-room CODE": "call off a room's game, and take it out of public view",
    "close-club CODE": "delete a club and its tournaments",
}


def main() -> None:
    arguments = _parser().parse_args()
    try:
        arguments.run(arguments)
    except StartupError as error:
        sys.exit(f"dvorik: {error}")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("dvorik", description="Shashki, Durak and long nardy, online.")
    parser.add_argument("--version", action="version", version=f"dvorik {version('dvorik')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="run everything: pages, sockets, computer players")
    _add_settings(serve, ServeSettings)
    serve.set_defaults(run=_serve)

    worker = commands.add_parser("worker", help="run only the computer players and the coach")
    _add_settings(worker, WorkerSettings)
    worker.set_defaults(run=_worker)

    backup = commands.add_parser("backup", help="write guests, archive and live games to one file")
    backup.add_argument("file", type=Path, metavar="FILE")
    _add_settings(backup, StorageSettings)
    backup.set_defaults(run=_backup)

    restore = commands.add_parser("restore", help="bring back a backup, with every node stopped")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.add_argument("--replace", action="store_true", help="set aside what is there now")
    _add_settings(restore, StorageSettings)
    restore.set_defaults(run=_restore)

    admin = commands.add_parser("admin", help="count, find, rename, ban and close")
    actions = admin.add_subparsers(required=True, metavar="ACTION", dest="action")
    for usage, purpose in _ADMIN_ACTIONS.items():
        name, *operands = usage.split()
        action = actions.add_parser(name, help=purpose, description=purpose)
        for operand in operands:
            action.add_argument("operands", action="append", metavar=operand)
        _add_settings(action, StorageSettings)
        action.set_defaults(run=_admin, operands=[])

    engine = commands.add_parser("engine", help="answer questions about positions, in JSON lines")
    engine.set_defaults(run=_engine)

    pdn = commands.add_parser("pdn", help="read and replay a file of games in PDN")
    pdn.add_argument("file", type=Path, metavar="FILE")
    form = pdn.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON object for each game")
    form.add_argument("--write", action="store_true", help="print the file again as clean PDN 3.0")
    pdn.set_defaults(run=_pdn)

    verify = commands.add_parser("verify", help="check the dice or deal of a saved game")
    verify.add_argument("file", type=Path, metavar="FILE")
    verify.add_argument("--commitment", help="the commitment that you were shown before the game")
    verify.set_defaults(run=_verify)
    return parser


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _variable(name: str) -> str:
    return "DVORIK_" + name.upper()


def _add_settings(parser: argparse.ArgumentParser, kind: type[StorageSettings]) -> None:
    for field in msgspec.structs.fields(kind):
        purpose = field.type.__metadata__[-1].description
        default = f"; default {field.default}" if field.default != "" else ""
        text = f"{purpose} ({_variable(field.name)}{default})"
        parser.add_argument(_flag(field.name), help=text.replace("%", "%%"))


def _read_settings(arguments: argparse.Namespace, kind: type[Settings]) -> Settings:
    """A flag outranks its variable, which outranks the default."""
    values = {}
    for field in msgspec.structs.fields(kind):
        source, text = _flag(field.name), getattr(arguments, field.name)
        if text is None:
            source, text = _variable(field.name), os.environ.get(_variable(field.name))
        if text:
            try:
                values[field.name] = msgspec.convert(text, field.type, strict=False)
            except msgspec.ValidationError as error:
                raise StartupError(f"{source} cannot be {text!r}. {error}.") from error
    return kind(**values)


# Each command imports only what it needs, so that `dvorik engine` starts quickly.


def _serve(arguments: argparse.Namespace) -> None:
    from dvorik.node import serving

    serving.serve(_read_settings(arguments, ServeSettings))


def _worker(arguments: argparse.Namespace) -> None:
    from dvorik.node import working

    working.work(_read_settings(arguments, WorkerSettings))


def _backup(arguments: argparse.Namespace) -> None:
    from dvorik.node import backing_up

    backing_up.back_up(_read_settings(arguments, StorageSettings), arguments.file)


def _restore(arguments: argparse.Namespace) -> None:
    from dvorik.node import backing_up

    settings = _read_settings(arguments, StorageSettings)
    backing_up.restore(settings, arguments.file, arguments.replace)


def _admin(arguments: argparse.Namespace) -> None:
    from dvorik.node import administering

    settings = _read_settings(arguments, StorageSettings)
    administering.administer(settings, arguments.action, arguments.operands)


def _engine(_arguments: argparse.Namespace) -> None:
    from dvorik_engines.formats.questions import answer

    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    for line in sys.stdin.buffer:
        if line.strip():
            sys.stdout.buffer.write(answer(line) + b"\n")
            sys.stdout.buffer.flush()


def _pdn(arguments: argparse.Namespace) -> None:
    from dvorik import file_commands

    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    if arguments.write:
        file_commands.write_pdn(arguments.file)
    else:
        file_commands.pdn(arguments.file, arguments.json)


def _verify(arguments: argparse.Namespace) -> None:
    from dvorik import file_commands

    file_commands.verify(arguments.file, arguments.commitment)
