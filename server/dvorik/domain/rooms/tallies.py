"""What the dice gave each seat, beside what chance would give."""

from msgspec import Struct

from dvorik.domain.rooms.room import Room
from dvorik_engines.core.tallies import Counts, Roll, RollsDice


class Tally(Struct):
    counted: Counts
    expected: dict[str, float]


def beside_chance(game: RollsDice, counts: Counts) -> Tally:
    return Tally(counts, {name: round(mean, 1) for name, mean in game.by_chance(counts).items()})


def rolls_in(room: Room) -> list[Roll | None]:
    """One for each move, or none in a game without dice. The room need not have its `play`."""
    game, table = room.game, room.table
    if table is None or not isinstance(game, RollsDice):
        return []
    return game.rolls(room.setup(table), room.luck(room.number, table.entropy), table.moves)


def tallies_in(room: Room, rolls: list[Roll | None]) -> list[Tally]:
    """By seat, or none in a game without dice."""
    game, table = room.game, room.table
    if table is None or not isinstance(game, RollsDice):
        return []
    by_seat: list[list[Roll]] = [[] for _ in room.seats]
    for mover, roll in zip(table.movers, rolls, strict=True):
        if roll:
            by_seat[int(mover)].append(roll)
    return [beside_chance(game, game.tally(each)) for each in by_seat]
