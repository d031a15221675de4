"""Draws, takebacks and the coach: asking, answering, and not pestering."""

import itertools

from msgspec.structs import replace

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import ahead, clocks, coaching, playing
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.room import OFFER_KINDS, Asked, Offer, OfferKind, Room, Table
from dvorik_engines import AnyPlaythrough, Phrase
from dvorik_engines.formats.records import Result

STEPS_BETWEEN_OFFERS = 6
UNWELCOME_OFFERS = 3
"""How many of one kind a seat may make in a game without getting its way."""

_KINDS = {
    chosen: tuple(itertools.compress(OFFER_KINDS, chosen))
    for chosen in itertools.product((False, True), repeat=len(OFFER_KINDS))
}
"""Every selection of kinds, made once: one is needed for each player after each move."""

_OVER = Phrase(en="You are not playing just now", ru="Сейчас вы не играете")
_NO_DRAWS = Phrase(
    en="This game has no draws by agreement", ru="В этой игре нет ничьей по согласию"
)
_PLAYS_ON = Phrase(en="The computer prefers to play on", ru="Компьютер предпочитает играть дальше")
_NOTHING_TO_UNDO = Phrase(en="You have no move to take back", ru="Вам нечего брать назад")
_SEEN = Phrase(
    en="A roll or a card has been seen since, so the move stands",
    ru="С тех пор открылись кости или карта, поэтому ход остаётся",
)
_COACHED = Phrase(en="The coach is already on", ru="Тренер уже включён")
_RATED = Phrase(
    en="A rated game has no coach and no takebacks, and nor has a tournament",
    ru="В рейтинговой партии и в турнире нет тренера и возврата ходов",
)
_PENDING = Phrase(en="An offer is waiting for its answer", ru="Предложение ещё ждёт ответа")
_GONE = Phrase(en="That offer is no longer open", ru="Это предложение уже не в силе")
_TOO_SOON = Phrase(en="Play a few moves before asking again", ru="Сначала сделайте несколько ходов")
_ENOUGH = Phrase(en="You have asked often enough this game", ru="В этой партии вы уже просили")


def open_offers(room: Room, seat: int) -> tuple[OfferKind, ...]:
    draw, takeback, coach = _obstacles(room, seat)
    return _KINDS[draw is None, takeback is None, coach is None]


def _obstacles(room: Room, seat: int) -> tuple[Phrase | None, ...]:
    """For each of `OFFER_KINDS`, why this seat may not make it now, if it may not."""
    table, play = room.table, room.play
    if table is None or play is None or table.result or seat in table.forfeits:
        return _OVER, _OVER, _OVER
    if table.offer:
        return _PENDING, _PENDING, _PENDING
    helps = room.allows.help
    causes = (
        _draw_obstacle(room) if play.game.allows_agreed_draws else _NO_DRAWS,
        _takeback_obstacle(room, table, play, seat) if helps else _RATED,
        (_COACHED if coaching.is_on(room) else None) if helps else _RATED,
    )
    if not table.asked:
        return causes
    kinds = zip(OFFER_KINDS, causes, strict=True)
    return tuple(cause or _pestering(room, table, seat, kind) for kind, cause in kinds)


def _draw_obstacle(room: Room) -> Phrase | None:
    for seat in room.seats:
        if seat.computer or seat.stand_in:
            return _PLAYS_ON
    return None


def _takeback_obstacle(room: Room, table: Table, play: AnyPlaythrough, seat: int) -> Phrase | None:
    ply = len(table.moves) - 1 if room.on_one_device else table.movers.rfind(str(seat))
    if ply < 0:
        return _NOTHING_TO_UNDO
    if play.game.retractable(play.state, table.moves[ply:]) or room.people == 1:
        return None
    return _SEEN


def _pestering(room: Room, table: Table, seat: int, kind: OfferKind) -> Phrase | None:
    asked = [a.step for a in table.asked if (a.seat, a.kind) == (seat, kind)]
    if len(asked) >= UNWELCOME_OFFERS:
        return _ENOUGH
    return _TOO_SOON if asked and room.step - asked[-1] < STEPS_BETWEEN_OFFERS else None


def _others(room: Room, table: Table, seat: int) -> tuple[int, ...]:
    """The people whose consent is needed."""
    if room.on_one_device:
        return ()
    return tuple(
        i for i, s in enumerate(room.seats) if i != seat and s.seated and i not in table.forfeits
    )


def offer(room: Room, seat: int, kind: OfferKind, at: Moment) -> Room:
    table, _ = playing.in_progress(room)
    if (pending := table.offer) and pending.kind == kind:
        if pending.seat == seat:
            return room
        if kind != "takeback":
            return answer(room, seat, kind, True, at)
    if cause := _obstacles(room, seat)[OFFER_KINDS.index(kind)]:
        raise RefusalError("not_allowed", cause)
    table = replace(table, asked=(*table.asked, Asked(seat, kind, room.step)))
    return _settle(room, table, Offer(kind, seat, _others(room, table, seat)), at)


def answer(room: Room, seat: int, kind: OfferKind, accept: bool, at: Moment) -> Room:
    table, _ = playing.in_progress(room)
    pending = table.offer
    if pending is None or pending.kind != kind or seat not in pending.awaiting:
        raise RefusalError("not_allowed", _GONE)
    if not accept:
        return replace(room, table=playing.without_offer(table, "declined", at))
    awaiting = tuple(other for other in pending.awaiting if other != seat)
    return _settle(room, table, replace(pending, awaiting=awaiting), at)


def withdraw(room: Room, seat: int, at: Moment) -> Room:
    table, _ = playing.in_progress(room)
    if table.offer is None or table.offer.seat != seat:
        raise RefusalError("not_allowed", _GONE)
    return replace(room, table=playing.without_offer(table, "withdrawn", at))


def _settle(room: Room, table: Table, pending: Offer, at: Moment) -> Room:
    table = replace(table, offer=pending)
    if pending.awaiting:
        return replace(room, table=table)
    table = playing.without_offer(table, "accepted", at)
    if pending.kind == "draw":
        return playing.finish(room, table, Result((0.5,) * len(room.seats), "agreement"), at)
    if pending.kind == "coach":
        return replace(room, table=replace(table, coached=True))
    return rewind(
        room, replace(table, asked=table.asked[:-1]), _last_decision(room, table, pending.seat), at
    )


def rewind(room: Room, table: Table, ply: int, at: Moment) -> Room:
    """Go back to when this many moves had been made."""
    step = room.step + 1
    table = replace(
        table,
        moves=table.moves[:ply],
        movers=table.movers[:ply],
        stood_in=tuple(index for index in table.stood_in if index < ply),
        first_step=step,
        turn_since=at.now,
        times=clocks.times_before_move(table, ply),
        times_before=table.times_before[:ply],
        passing=(),
        doubted={seat: min(since, ply) for seat, since in table.doubted.items()},
    )
    seats = tuple(replace(each, left_at=min(each.left_at, ply)) for each in room.seats)
    play = room.replay(table)
    table = replace(table, round=ahead.new_round(play, step, at.now), lapses={})
    return replace(room, step=step, seats=seats, table=table, play=play)


def _last_decision(room: Room, table: Table, seat: int) -> int:
    """The seat's last move but for forced passes, which would only be made again."""
    plies = [
        ply for ply, mover in enumerate(table.movers) if room.on_one_device or mover == str(seat)
    ]
    plies = [ply for ply in plies if table.moves[ply] != room.game.formality] or plies
    if room.people == 1 and room.play:
        history = list(room.play.history())
        for ply in reversed(plies):
            play = history[ply]
            if room.seats[seat].wishes.auto_pass and play.game.has_nothing_to_play(play.state):
                continue
            if play.game.passing_move(play.state) is None or len(play.legal) > 1:
                return ply
    return plies[-1]
