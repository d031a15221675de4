"""A game at the table, from the deal to the result."""

from msgspec.structs import replace

from dvorik.domain.refusal import RefusalError, not_allowed
from dvorik.domain.rooms import ahead, clocks, events, levels
from dvorik.domain.rooms.commands import ComputerMove, Move
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.options import DaysPerMove, Origin
from dvorik.domain.rooms.room import ForfeitReason, Room, Seat, Table, game_id
from dvorik_engines import AnyPlaythrough, Outcome, Phrase, RulesError
from dvorik_engines.core.referee import Match
from dvorik_engines.formats.records import MAX_MOVES, Forfeit, Result

_STALE = Phrase(
    en="The game has moved on: it is at step {step}", ru="Позиция уже изменилась: сейчас шаг {step}"
)
_NOT_YOUR_TURN = Phrase(en="It is not your turn", ru="Сейчас не ваш ход")
_NO_GAME = Phrase(en="No game is being played just now", ru="Сейчас партия не идёт")


def start(
    room: Room, at: Moment, opener: int | None = None, past_match_point: bool = False
) -> Room:
    """Whoever is away is waited for from now, however long ago they left."""
    away = tuple(i for i, seat in enumerate(room.seats) if seat.seated and not seat.nodes)
    seats = tuple(
        replace(seat, left_at=0, away_since=at.now if index in away else None)
        for index, seat in enumerate(room.seats)
    )
    if room.game.has_chance and (position := room.options.position) is not None:
        opener = room.game.turn(room.game.parse_position(position, room.options.variants))
    entropy = tuple(seat.entropy for seat in seats)
    table = Table(game_id(room.seed, room.number), at.wall_time, entropy, room.step, at.now, opener)
    table = replace(table, times=clocks.starting_times(room), unseen_by=away)
    if goal := room.options.match_to:
        needs = tuple(max(1, goal - int(seat.score)) for seat in seats)
        table = replace(table, match=Match(needs, past_match_point))
    at.tell(events.GameStarted())
    return replace(room, seats=seats, countdown=None, table=table, play=room.replay(table))


def clear(room: Room) -> Room:
    """Take the game off the table. Its steps are never used again."""
    return replace(room, step=room.step + 1, table=None, play=None) if room.table else room


def make_way(room: Room, at: Moment) -> Room:
    """Take the game off the table for good: the next has the next number."""
    if room.table is None:
        return room
    at.tell(events.GameReplaced(room.number))
    return replace(clear(room), number=room.number + 1, skill=levels.skill_for_next_game(room))


def without_offer(table: Table, how: events.OfferEnding, at: Moment) -> Table:
    if table.offer is None:
        return table
    at.tell(events.OfferEnded(table.offer.kind, table.offer.seat, how))
    return replace(table, offer=None)


def in_progress(room: Room) -> tuple[Table, AnyPlaythrough]:
    if room.table is None or room.play is None or room.table.result:
        raise RefusalError("not_allowed", _NO_GAME)
    return room.table, room.play


def still_in(room: Room, seat: int) -> None:
    if seat in in_progress(room)[0].forfeits:
        raise not_allowed("You have left this game", "Вы вышли из этой партии")


def a_person_has_moved(room: Room, table: Table) -> bool:
    return any(str(i) in table.movers for i, seat in enumerate(room.seats) if not seat.computer)


def only_computers_remain(room: Room) -> bool:
    """At a larger table, once every person has resigned or got out."""
    table, play = in_progress(room)
    return all(
        seat.computer or index in table.forfeits or play.game.is_out(play.state, index)
        for index, seat in enumerate(room.seats)
    )


def move(room: Room, seat: int, action: Move, at: Moment) -> Room:
    if action.step != room.step:
        if _already_played(room, seat, action):
            return room
        raise RefusalError("stale_step", _STALE.fill(step=room.step))
    if room.turn != seat or room.computer_plays(seat):
        raise RefusalError("not_your_turn", _NO_GAME if room.turn is None else _NOT_YOUR_TURN)
    if room.table and isinstance(room.options.clock, DaysPerMove):
        seen = replace(room.seats[seat], left_at=len(room.table.moves) + 1)
        room = replace(room, seats=room.seats_with(seat, seen))
    return play_move(room, seat, action.move, action.spent, at)


def _already_played(room: Room, seat: int, action: Move) -> bool:
    table = room.table
    if table is None or not table.first_step <= action.step < room.step:
        return False
    ply = action.step - room.step
    is_mine = room.on_one_device or table.movers[ply] == str(seat)
    return is_mine and table.moves[ply].split() == action.move.split()


def computer_move(room: Room, command: ComputerMove, at: Moment) -> Room:
    """An answer that comes after the game has moved on is dropped."""
    seat = room.turn
    if command.step != room.step or seat is None or not room.computer_plays(seat):
        return room
    if room.table and not room.seats[seat].computer:
        stood_in = (*room.table.stood_in, len(room.table.moves))
        room = replace(room, table=replace(room.table, stood_in=stood_in))
    if room.table and command.weakened and room.rated:
        at.tell(events.Weakened())
        room = replace(room, table=replace(room.table, weakened=True))
    return play_move(room, seat, command.move, None, at)


def play_move(room: Room, seat: int, text: str, spent: int | None, at: Moment) -> Room:
    table, play = in_progress(room)
    times = clocks.times_after_move(room, table, text, spent, at.now)
    if times is None:
        return forfeit(room, seat, "timeout", at)
    before = play
    try:
        play = play.after(text)
    except RulesError as error:
        raise RefusalError("illegal_move", error.phrase) from error
    # A takeback lapses with any move, and other offers when the one who was asked moves instead.
    if (offer := table.offer) and (offer.kind == "takeback" or seat in offer.awaiting):
        table = without_offer(table, "lapsed", at)
    at.tell(events.Moved(seat, play.moves[-1]))
    table = replace(
        table,
        moves=play.moves,
        movers=table.movers + str(seat),
        turn_since=at.now,
        times=times,
        times_before=(*table.times_before, table.times[seat]) if times else (),
        passing=table.passing
        and tuple(s for s in table.passing if play.game.may_add(play.state, s)),
    )
    room = replace(room, step=room.step + 1, table=table, play=play)
    if play.game.pass_text:
        table = ahead.after_move(room, table, before, at.now)
        room = replace(room, table=table)
    if play.outcome:
        return finish(room, table, _result(table, play.outcome), at)
    if len(table.moves) >= MAX_MOVES:
        return finish(
            room, table, _result(table, Outcome((0.5,) * len(room.seats), "too_long")), at
        )
    return room


def _result(table: Table, outcome: Outcome) -> Result:
    """Whoever has forfeited scores nothing, and one whom all the others left has won."""
    earned = outcome.scores
    if len(table.forfeits) == len(earned) - 1:
        earned = (1,) * len(earned)
    scores = tuple(0 if seat in table.forfeits else score for seat, score in enumerate(earned))
    forfeits = tuple(Forfeit(*each) for each in table.forfeits.items())
    return Result(scores, outcome.reason, forfeits, outcome.teams, outcome.badges)


def reseat(room: Room, seats: tuple[Seat, ...], at: Moment) -> Room:
    """Change the seats. If the turn passes to or from the computer, it begins afresh."""
    after, seat, table = replace(room, seats=seats), room.turn, room.table
    if table is None or seat is None or room.computer_plays(seat) == after.computer_plays(seat):
        return after
    times = clocks.times_at(room, table, at.now)
    return replace(after, table=replace(table, turn_since=at.now, times=times))


def forfeit_calls_off(room: Room, table: Table, seat: int) -> bool:
    """Whether the game would count for nobody, if this seat gave up now."""
    if room.options.origin is Origin.TOURNAMENT:
        return False
    if seat in table.unseen_by:
        return True
    # Otherwise a bad hand or roll could be walked away from at no cost.
    luck_was_shown = room.rated and room.game.has_chance
    return not luck_was_shown and not a_person_has_moved(room, table)


def forfeit(room: Room, seat: int, reason: ForfeitReason, at: Moment) -> Room:
    """The seat gives up, runs out of time, or is given up on."""
    table, play = in_progress(room)
    if seat in table.forfeits:
        return room
    if forfeit_calls_off(room, table, seat):
        return finish(room, table, Result(None, "aborted"), at)
    if len(room.seats) == 2:
        return finish(room, table, Result(room.game.forfeit(play.state, seat), reason), at)
    if play.game.is_out(play.state, seat):
        raise not_allowed("That player has already finished", "Этот игрок уже вышел из игры")
    times = clocks.times_at(room, table, at.now)
    forfeits = {**table.forfeits, seat: reason}
    table = replace(table, forfeits=forfeits, times=times, turn_since=at.now)
    teams = play.game.teams(play.state)
    if len(forfeits) == len(room.seats) - 1 or any({*team} <= {*forfeits} for team in teams):
        conceded = Outcome((1,) * len(room.seats), reason, teams)
        return finish(room, table, _result(table, conceded), at)
    # The others' game goes on, with the computer holding this seat's cards.
    at.tell(events.Forfeited(seat, reason))
    return replace(room, table=without_offer(table, "lapsed", at))


def finish(room: Room, table: Table, result: Result, at: Moment) -> Room:
    at.tell(events.GameEnded(room.number))
    times = clocks.times_at(room, table, at.now)
    table = replace(table, result=result, ended=at.wall_time, times=times, offer=None)
    room = replace(room, table=table)
    if result.scores:
        room = _unseat_those_who_never_came(room, table)
    scores = result.scores
    if scores is None or (table.match and 0.5 in scores):  # In a match a draw is played again.
        scores = (0,) * len(room.seats)
    seats = tuple(
        replace(seat, score=seat.score + score, stand_in=False)
        for seat, score in zip(room.seats, scores, strict=True)
    )
    # A friend who was put off in mid-game is announced again.
    knockers = tuple(replace(knocker, dismissed=False) for knocker in room.knockers)
    return replace(room, seats=seats, knockers=knockers)


def _unseat_those_who_never_came(room: Room, table: Table) -> Room:
    """A game that the computer played in full, for someone who never saw it, is the computer's."""
    gone = [index for index in table.unseen_by if room.seats[index].stand_in]
    if not gone:
        return room
    seats = tuple(
        Seat(computer=True, score=seat.score) if index in gone else seat
        for index, seat in enumerate(room.seats)
    )
    host_stays = any(seat.guest and seat.guest.id == room.host for seat in seats)
    stood_in = tuple(ply for ply in table.stood_in if int(table.movers[ply]) not in gone)
    table = replace(table, stood_in=stood_in)
    return replace(room, seats=seats, host=room.host if host_stays else None, table=table)
