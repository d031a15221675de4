"""How much one guest, and one address, may ask of this process. `docs/limits.md` lists it all."""

import contextlib
import ipaddress
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from dvorik.domain.refusal import RETRY_AT_A_CAP, RateLimitedError
from dvorik.web.limits.buckets import Buckets, Rate
from dvorik_engines import Phrase


@dataclass(frozen=True, eq=False)
class Limit:
    """Something that is rationed. `what` follows "Too many"."""

    what: Phrase
    per_guest: Rate | None
    per_address: Rate


REQUESTS = Limit(Phrase("requests", "запросов"), Rate(200, 1200), Rate(2000, 12_000))
NEW_GUESTS = Limit(Phrase("new guests", "новых гостей"), None, Rate(200, 30))
NEW_ROOMS = Limit(Phrase("new rooms", "новых комнат"), Rate(60, 12), Rate(400, 120))
CHALLENGES = Limit(Phrase("challenges", "вызовов"), Rate(12, 1), Rate(200, 30))
TIES = Limit(Phrase("changes to your people", "правок списка"), Rate(60, 12), Rate(400, 120))
GATHERINGS = Limit(
    Phrase("new clubs, tournaments and pairings", "новых клубов, турниров и жеребьёвок"),
    Rate(30, 4),
    Rate(200, 30),
)
ORGANISING = Limit(
    Phrase("changes to clubs and tournaments", "изменений в клубах и турнирах"),
    Rate(120, 60),
    Rate(1200, 600),
)
NEW_SOCKETS = Limit(Phrase("new connections", "подключений"), Rate(60, 60), Rate(600, 1200))
MESSAGES = Limit(Phrase("messages", "сообщений"), Rate(500, 6000), Rate(5000, 60_000))
WRONG_CODES = Limit(Phrase("wrong room codes", "неверных кодов"), Rate(30, 6), Rate(200, 30))
THINKING = Limit(Phrase("questions", "вопросов тренеру"), Rate(120, 60), Rate(1200, 1200))
ANALYSING = Limit(
    Phrase("questions from the analysis board", "запросов с доски анализа"),
    Rate(400, 300),
    Rate(4000, 4000),
)
NEW_STUDIES = Limit(Phrase("new studies", "новых тетрадей"), Rate(20, 2), Rate(100, 20))
STUDYING = Limit(
    Phrase("changes to studies", "изменений в тетрадях"), Rate(400, 300), Rate(3000, 3000)
)
NEW_REVIEWS = Limit(Phrase("new reviews", "новых разборов"), Rate(20, 2), Rate(100, 10))
IMPORTS = Limit(Phrase("files", "файлов"), Rate(20, 4), Rate(60, 12))
GAME_FILES = Limit(Phrase("files of your games", "выгрузок партий"), Rate(20, 4), Rate(100, 20))
PUSH_SETTINGS = Limit(
    Phrase("changes to notifications", "изменений уведомлений"), Rate(30, 10), Rate(300, 100)
)
DOWNLOADS = Limit(Phrase("downloads of your data", "выгрузок данных"), Rate(5, 1), Rate(50, 5))

TOPICS_PER_SOCKET = 32
SOCKETS_PER_GUEST = 20
SOCKETS_PER_ADDRESS = 400
SHARES_PER_ADDRESS = 8
"""Among those at one address who are not guests yet, and who may be a whole class."""

_GUEST_TOO_FAST = Phrase(
    en="Too many {what} from you: the limit is {burst} at once, then {rate} a minute. "
    "Try again in {wait} s",
    ru="Слишком много {what} от вас: можно {burst} сразу, затем {rate} в минуту. "
    "Повторите через {wait} с",
)
_ADDRESS_TOO_FAST = Phrase(
    en="Too many {what} from your network address: the limit is {burst} at once, "
    "then {rate} a minute. Try again in {wait} s",
    ru="Слишком много {what} с вашего сетевого адреса: можно {burst} сразу, "
    "затем {rate} в минуту. Повторите через {wait} с",
)
_GUEST_SOCKETS = Phrase(
    en="You have too many connections open: the limit is {limit}. Close a tab",
    ru="У вас слишком много открытых подключений: предел — {limit}. Закройте лишние вкладки",
).fill(limit=SOCKETS_PER_GUEST)
_ADDRESS_SOCKETS = Phrase(
    en="Too many connections are open from your network address: the limit is {limit}",
    ru="С вашего сетевого адреса открыто слишком много подключений: предел — {limit}",
).fill(limit=SOCKETS_PER_ADDRESS)


def network_of(host: str) -> str:
    """What counts as one address. An IPv6 subscriber has a whole /64 to choose from."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Limits:
    """The account of what has been used. Either of `guest` and `address` may be None."""

    def __init__(self, enabled: bool = True, clock: Callable[[], float] = time.monotonic) -> None:
        self.enabled = enabled
        self._clock = clock
        self._buckets: dict[Limit, tuple[Buckets | None, Buckets]] = {}
        self._guest_sockets: Counter[str | None] = Counter()
        self._address_sockets: Counter[str | None] = Counter()

    def check(self, limit: Limit, guest: str | None, address: str | None) -> None:
        """Raise `RateLimitedError` if `charge` would, but use nothing up."""
        if not self.enabled:
            return
        now, (guests, addresses) = self._clock(), self._buckets_of(limit)
        if limit.per_guest and guests and guest and (wait := guests.wait(guest, now)):
            raise _too_fast(_GUEST_TOO_FAST, limit.what, limit.per_guest, wait)
        if address and (wait := addresses.wait(address, now)):
            raise _too_fast(_ADDRESS_TOO_FAST, limit.what, limit.per_address, wait)

    def charge(self, limit: Limit, guest: str | None, address: str | None) -> None:
        """Charge both or neither, so that a guest who is refused costs the neighbours nothing."""
        if not self.enabled:
            return
        self.check(limit, guest, address)
        now, (guests, addresses) = self._clock(), self._buckets_of(limit)
        if guests and guest:
            guests.take(guest, now)
        if address:
            addresses.take(address, now)

    @contextlib.contextmanager
    def socket(self, guest: str | None, address: str) -> Iterator[None]:
        """Count one socket as open."""
        if self.enabled and guest and self._guest_sockets[guest] >= SOCKETS_PER_GUEST:
            raise RateLimitedError(_GUEST_SOCKETS, RETRY_AT_A_CAP)
        if self.enabled and self._address_sockets[address] >= SOCKETS_PER_ADDRESS:
            raise RateLimitedError(_ADDRESS_SOCKETS, RETRY_AT_A_CAP)
        with _counted(self._guest_sockets, guest), _counted(self._address_sockets, address):
            yield

    def _buckets_of(self, limit: Limit) -> tuple[Buckets | None, Buckets]:
        if limit not in self._buckets:
            guests = Buckets(limit.per_guest) if limit.per_guest else None
            self._buckets[limit] = guests, Buckets(limit.per_address)
        return self._buckets[limit]


@contextlib.contextmanager
def _counted(counts: Counter[str | None], key: str | None) -> Iterator[None]:
    counts[key] += 1
    try:
        yield
    finally:
        counts[key] -= 1
        if not counts[key]:
            del counts[key]


def _too_fast(sentence: Phrase, what: Phrase, rate: Rate, wait: float) -> RateLimitedError:
    seconds = math.ceil(wait)
    figures = {"burst": rate.burst, "rate": rate.per_minute, "wait": seconds}
    en = sentence.en.format(what=what.en, **figures)
    ru = sentence.ru.format(what=what.ru, **figures)
    return RateLimitedError(Phrase(en, ru), seconds)
