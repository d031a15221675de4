"""One line for each event: JSON for machines, or text for a terminal."""

import json
import logging
import sys
from datetime import UTC, datetime

from dvorik.settings import WorkerSettings

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class _Formatter(logging.Formatter):
    """Values are JSON-escaped in both forms, so nothing in them can forge a line."""

    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, message = record.levelname.lower(), record.getMessage()
        fields = {k: v for k, v in vars(record).items() if k not in _STANDARD_FIELDS}
        trace = self.formatException(record.exc_info) if record.exc_info else None
        if self._as_json:
            head = {"time": time, "level": level, "logger": record.name, "pid": record.process}
            tail = {"exception": trace} if trace else {}
            return json.dumps(head | {"message": message} | fields | tail, default=str)
        details = (f"{name}={json.dumps(value, default=str)}" for name, value in fields.items())
        line = " ".join((time, level, json.dumps(message)[1:-1], *details))
        return f"{line}\n{trace}" if trace else line


def configure(settings: WorkerSettings) -> None:
    style = settings.log_format
    handler = logging.StreamHandler()
    handler.setFormatter(
        _Formatter(style == "json" or (style == "auto" and not sys.stderr.isatty()))
    )
    # Libraries stay at warnings: below that they log headers, and so tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("dvorik").setLevel(settings.log_level.upper())
