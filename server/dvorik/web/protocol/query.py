"""Reading a query string."""

from typing import TypeVar

import msgspec
from starlette.requests import Request

from dvorik.domain.refusal import RefusalError
from dvorik.services.untrusted_json import UNREADABLE

Shape = TypeVar("Shape")


def read_query(request: Request, shape: type[Shape]) -> Shape:
    """A parameter that is empty counts as absent."""
    given = {name: value for name, value in request.query_params.items() if value}
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        cause = "".join(filter(str.isprintable, str(error)[:200]))
        raise RefusalError("bad_request", UNREADABLE.fill(cause=cause)) from error
