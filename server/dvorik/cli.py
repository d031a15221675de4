"""The `dvorik` command."""

import argparse
import json
import os
import signal
import sys
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import msgspec

from dvorik.failure import StartupError
from dvorik.settings import ServeSettings, WorkerSettings

Settings = TypeVar("Settings", bound=WorkerSettings)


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

    worker = commands.add_parser("worker", help="run computer players only, to add a machine")
    _add_settings(worker, WorkerSettings)
    worker.set_defaults(run=_worker)

    engine = commands.add_parser("engine", help="answer questions about positions, in JSON lines")
    engine.set_defaults(run=_engine)

    verify = commands.add_parser("verify", help="check the dice or deal of a saved game")
    verify.add_argument("file", type=Path, metavar="FILE")
    verify.add_argument("--commitment", help="the commitment that you were shown before the game")
    verify.set_defaults(run=_verify)
    return parser


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _variable(name: str) -> str:
    return "DVORIK_" + name.upper()


def _add_settings(parser: argparse.ArgumentParser, kind: type[WorkerSettings]) -> None:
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


def _engine(_arguments: argparse.Namespace) -> None:
    from dvorik_engines.questions import answer

    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    for line in sys.stdin.buffer:
        if line.strip():
            sys.stdout.buffer.write(answer(line) + b"\n")
            sys.stdout.buffer.flush()


def _verify(arguments: argparse.Namespace) -> None:
    from dvorik_engines import RulesError, records

    try:
        record = records.read_record(_read_file(arguments.file))
        proof = records.verify(record, arguments.commitment)
    except RulesError as error:
        sys.exit(f"dvorik: {arguments.file} fails the check. {error}.")
    print(
        f"Checked: every die and card in {len(record.moves)} moves follows from the commitment\n"
        f"  {proof.commitment}\nand the entropy\n  {json.dumps(proof.entropy)}\n"
        "If you were shown that commitment before you sent your entropy, the server chose none of "
        "them.\nThis does not show that the server told nobody what was coming."
    )


def _read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from error
