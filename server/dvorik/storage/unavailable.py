"""The refusal that stands for any store being out of reach."""

from dvorik.domain.refusal import RefusalError
from dvorik_engines import Phrase

_UNAVAILABLE = Phrase(
    en="The server cannot reach its storage just now. Your game is safe; try again in a moment",
    ru="Сервер сейчас не может связаться с хранилищем. Партия цела; повторите чуть позже",
)


class UnavailableError(RefusalError):
    """A store is down, full or moving. A write may or may not have happened."""

    def __init__(self, cause: str) -> None:
        super().__init__("unavailable", _UNAVAILABLE)
        self.cause = cause
