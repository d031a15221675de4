"""What a room is. These structs are also the stored format: read the codec before changing one.

Times are milliseconds on the service clock, which stands still while the service is down.
"""

import hmac
from typing import Literal, get_args

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.options import Allowances, Options, Origin, allowances
from dvorik_engines import GAMES, AnyGame, AnyPlaythrough, Luck, Playthrough, Setup
from dvorik_engines.core.adapting import Skill
from dvorik_engines.core.referee import Match
from dvorik_engines.formats.records import Result

Status = Literal["waiting", "playing", "over"]
OfferKind = Literal["draw", "takeback", "coach"]
OFFER_KINDS: tuple[OfferKind, ...] = get_args(OfferKind)
ForfeitReason = Literal["resignation", "timeout", "abandonment"]
Pace = Literal["slow", "normal", "quick"]
PACES: tuple[Pace, ...] = get_args(Pace)
Remark = Literal[
    "hello", "good_luck", "well_played", "oops", "one_moment", "thanks", "good_game", "bye",
    "smile", "wow", "think", "applause",
]  # fmt: skip


class Said(Struct, frozen=True):
    remark: Remark
    at: int


class Wishes(Struct, frozen=True, omit_defaults=True):
    """How a person likes to be served. No other seat is told."""

    pace: Pace = "normal"
    """The computer's."""
    auto_pass: bool = False
    """To have the move made for them when they have nothing to play."""


NO_WISHES = Wishes()


class Seat(Struct, frozen=True, omit_defaults=True):
    """Free; or reserved for a guest; or theirs, once `seated`; or the computer's."""

    guest: Guest | None = None
    seated: bool = False
    computer: bool = False
    nodes: tuple[str, ...] = ()
    """The nodes on which the guest has a socket open."""
    hidden_on: tuple[str, ...] = ()
    """Those of `nodes` on which all their sockets are in hidden tabs."""
    looked_until: int = 0
    """When they last stopped `looking`."""
    entropy: str = ""
    """For the next game to start."""
    score: float = 0
    rematch: bool = False
    declined_rematch: bool = False
    away_since: int | None = None
    stand_in: bool = False
    """The computer is playing for the guest until they come back."""
    left_at: int = 0
    """How many moves of the present game they had seen when they last moved or went away."""
    said: Said | None = None
    rating: int | None = None
    receipts: tuple[str, ...] = ()
    """The ids of the guest's last few actions, newest first."""
    wishes: Wishes = NO_WISHES

    @property
    def looking(self) -> bool:
        return len(self.nodes) > len(self.hidden_on)


class Knocker(Struct, frozen=True, omit_defaults=True):
    """A friend who came too late, and watches."""

    guest: Guest
    node: str
    dismissed: bool = False
    """The host has said "not now"."""


Stage = Literal["asked", "refused", "let_in", "confirmed", "revoked"]
"""The table may let a second device in; only the seat's owner confirms or revokes it."""


class SecondDevice(Struct, frozen=True, omit_defaults=True):
    """Another guest, who says that they are one of the players."""

    guest: str
    """Empty once that guest is gone. The owner can still undo what they did."""
    owner: str
    stage: Stage = "asked"
    veiled: int | None = None
    """The number of the game whose hidden cards it must never see."""
    scores: tuple[float, ...] = ()
    """The room's before the first void game, from the owner's seat on."""

    @property
    def is_request(self) -> bool:
        return self.stage in ("asked", "refused")

    @property
    def is_in(self) -> bool:
        return self.stage in ("let_in", "confirmed")


class Countdown(Struct, frozen=True):
    """Time to go, which passes only from `since`."""

    left: int
    since: int | None = None

    def remaining(self, now: int) -> int:
        if self.since is None:
            return self.left
        return max(0, self.left - max(0, now - self.since))


class Offer(Struct, frozen=True):
    kind: OfferKind
    seat: int
    awaiting: tuple[int, ...]
    """The seats that have yet to agree."""


class Asked(Struct, frozen=True):
    """An offer that has not been accepted."""

    seat: int
    kind: OfferKind
    step: int


class Round(Struct, frozen=True, omit_defaults=True):
    """A stretch of play to which several seats may add, each in its turn."""

    opened: int
    """The step from which it has been under way."""
    renewed: int
    """The step at which everyone last got another chance. A pass chosen before it has lapsed."""
    since: int
    """When the last move other than a pass was made."""
    chosen: dict[int, tuple[str, ...]] = {}
    """By seat, the moves to be played when its turn comes. A secret."""


class Lapse(Struct, frozen=True):
    """Moves that were chosen ahead, and at this step could no longer be played."""

    step: int
    moves: tuple[str, ...]


class Table(Struct, frozen=True, omit_defaults=True):
    """One game. Only its moves are stored; the position is whatever they lead to."""

    id: str
    """Unlike a room's code, it is never used again."""
    started: int
    """Milliseconds since 1970, as is `ended`."""
    entropy: tuple[str, ...]
    first_step: int
    """The earliest step from which every later one was a move."""
    turn_since: int
    opener: int | None = None
    match: Match | None = None
    moves: tuple[str, ...] = ()
    movers: str = ""
    """For each move, the digit of the seat that made it."""
    stood_in: tuple[int, ...] = ()
    """The indexes of the moves that the computer made in a person's seat."""
    times: tuple[int, ...] = ()
    """What each seat had on its clock at `turn_since`."""
    times_before: tuple[int, ...] = ()
    """For each move of a timed game, what its maker's clock showed as that turn began."""
    unseen_by: tuple[int, ...] = ()
    """The seats whose people have been away since before the game began."""
    passing: tuple[int, ...] = ()
    """The seats that have said in advance that they add nothing more in this round. A secret."""
    round: Round | None = None
    lapses: dict[int, Lapse] = {}
    """By seat, until it next moves or chooses. A secret."""
    reminded_at: int | None = None
    """The step whose deadline its player has been reminded of."""
    offer: Offer | None = None
    asked: tuple[Asked, ...] = ()
    coached: bool = False
    """Everyone at the table has agreed to the coach."""
    forfeits: dict[int, ForfeitReason] = {}
    """The seats that have lost at a table which plays on, with the computer holding their cards."""
    weakened: bool = False
    """The computer could not play at its level, so the game is not rated after all."""
    result: Result | None = None
    ended: int | None = None
    rating_changes: tuple[int, ...] = ()
    """Once the result has been counted."""
    doubted: dict[int, int] = {}
    """By seat, the move from which a second device that its owner has not confirmed had a part."""

    @property
    def changed_at(self) -> int:
        """Since when the seat to move could think. Those who may add to a round think at once."""
        return self.round.since if self.round else self.turn_since

    @property
    def is_void(self) -> bool:
        """Whether it counts for nobody, since a seat may have been played badly on purpose."""
        scores = self.result.scores if self.result else None
        return scores is not None and any(scores[seat] < 1 for seat in self.doubted)


class Talker(Struct, frozen=True, omit_defaults=True):
    first: int = 0
    """The first message that they may read: earlier ones were written before they sat down."""
    written: int = 0
    last: int = -1
    """The latest message that they wrote."""
    rested_at: int = 0
    """When they may again send a whole burst."""
    muted: bool = False


class Talk(Struct, frozen=True, omit_defaults=True):
    """All about a room's typed messages but their words."""

    count: int = 0
    erased: int = 0
    """How many of them have gone with their authors."""
    talkers: dict[str, Talker] = {}
    """By guest id."""


def game_id(seed: bytes, number: int) -> str:
    return hmac.digest(seed, f"id {number}".encode(), "sha256")[:12].hex()


class Room(Struct, frozen=True, omit_defaults=True):
    code: str
    options: Options
    seed: bytes
    """Every secret of the room derives from this, which never leaves the server."""
    created: int
    host: str | None
    """None where strangers were paired, and neither is more the host than the other."""
    seats: tuple[Seat, ...]
    seq: int = 0
    """How many changes there have been that anyone may know of."""
    secret_changes: int = 0
    """How many there have been that only their makers may know of."""
    step: int = 0
    number: int = 1
    countdown: Countdown | None = None
    knockers: tuple[Knocker, ...] = ()
    seeker_until: int | None = None
    """Set while a stranger waits for the player whose seek stands here."""
    second_devices: tuple[SecondDevice, ...] = ()
    closed: bool = False
    """No game will be played here any more: it was cancelled, declined or called off."""
    declined: bool = False
    """It was closed by the guest who was challenged."""
    muster: int | None = None
    """When an arranged room stops waiting: for its players, or for the next game of their match."""
    verdict: tuple[float, ...] | None = None
    """By seat, what a tournament's pairing has come to: 1 for a win, and a half for a draw."""
    skill: Skill | None = None
    """For the level that adapts: its host's, as the present game began."""
    talk: Talk | None = None
    table: Table | None = None
    play: AnyPlaythrough | None = None
    """The table's moves, played out. Never stored."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.options.game]

    @property
    def version(self) -> int:
        """Rises with every change of either kind."""
        return self.seq + self.secret_changes

    def differs_only_in_secret(self, earlier: "Room") -> bool:
        return self.seq == earlier.seq and self.secret_changes > earlier.secret_changes

    @property
    def status(self) -> Status:
        if self.table is None:
            return "waiting"
        return "over" if self.table.result else "playing"

    @property
    def turn(self) -> int | None:
        if self.table is None or self.play is None or self.table.result:
            return None
        return self.play.turn

    @property
    def allows(self) -> Allowances:
        options = self.options
        return allowances(options.origin, options.rated, options.public)

    @property
    def rated(self) -> bool:
        return self.options.rated and not (self.table and self.table.weakened)

    @property
    def on_one_device(self) -> bool:
        return self.options.origin is Origin.ONE_DEVICE

    @property
    def people(self) -> int:
        if self.on_one_device:
            return int(self.seats[0].seated)
        count = 0
        for seat in self.seats:  # A loop is much quicker than `sum` here, on every move's path.
            count += seat.seated
        return count

    def place_of(self, guest: Guest | None) -> int | None:
        """The seat that is this guest's, even if only reserved."""
        if guest is not None:
            for index, seat in enumerate(self.seats):
                if seat.guest and seat.guest.id == guest.id:
                    return index
        return None

    def seat_of(self, guest: Guest | None) -> int | None:
        """The seat that this guest sees and plays; of two on one device, the one to move.

        For a second device it is another guest's. What is a player's alone goes by `place_of`.
        """
        index = self.own_or_shared_place(guest)
        if index is None or not self.seats[index].seated:
            return None
        return self.turn or 0 if self.on_one_device else index

    def own_or_shared_place(self, guest: Guest | None) -> int | None:
        index = self.place_of(guest)
        if index is None and guest and self.second_devices:
            return self.shared_seats().get(guest.id)
        return index

    def second_device(self, guest: Guest | None) -> SecondDevice | None:
        return next((d for d in self.second_devices if guest and d.guest == guest.id), None)

    def shared_seats(self) -> dict[str, int]:
        """By guest id, the seat of each second device that may play it now."""
        return {
            device.guest: index
            for device in self.second_devices
            if device.guest and device.is_in
            if device.veiled != self.number or self.status == "over"
            for index, seat in enumerate(self.seats)
            if seat.guest and seat.guest.id == device.owner
        }

    def computer_plays(self, seat: int) -> bool:
        if self.seats[seat].computer or self.seats[seat].stand_in:
            return True
        return self.table is not None and seat in self.table.forfeits

    def secret(self, purpose: str) -> bytes:
        return hmac.digest(self.seed, purpose.encode(), "sha256")

    def luck(self, number: int, entropy: tuple[str, ...] = ()) -> Luck:
        """The dice and cards of the room's game of this number."""
        return Luck(self.secret(f"game {number}"), entropy)

    def setup(self, table: Table) -> Setup:
        return Setup(len(self.seats), self.options.variants, table.opener, table.match)

    def replay(self, table: Table) -> AnyPlaythrough:
        luck, options = self.luck(self.number, table.entropy), self.options
        if options.position is not None:
            first = Playthrough.from_position(self.game, options.position, luck, options.variants)
            return first.after(*table.moves)
        return Playthrough.start(self.game, self.setup(table), luck).after(*table.moves)

    def seats_with(self, index: int, seat: Seat) -> tuple[Seat, ...]:
        return (*self.seats[:index], seat, *self.seats[index + 1 :])
