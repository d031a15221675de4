"""Who attacks whom, and who may join in. A hand is given as its cards or as its size."""

from collections.abc import Sequence

from dvorik_engines.core.referee import Teams
from dvorik_engines.durak.rules.state import Rules


def teams(seats: int, rules: Rules) -> Teams:
    return (tuple(range(0, seats, 2)), tuple(range(1, seats, 2))) if rules.teams else ()


def are_opponents(one: int, other: int, rules: Rules) -> bool:
    return (one - other) % 2 == 1 if rules.teams else one != other


def first_in_play(seat: int, hands: Sequence[int], pack_size: int, rules: Rules) -> int:
    """This seat, or if it is out the next on its left; in teams, its next partner."""
    seats = len(hands)
    for step in range(0, seats, 2 if rules.teams else 1):
        if pack_size or hands[(seat + step) % seats]:
            return (seat + step) % seats
    return seat % seats


def target_of(seat: int, hands: Sequence[int], pack_size: int, rules: Rules) -> int:
    """The nearest opponent to the left who is not out; failing that, simply the nearest."""
    found = first_in_play(seat + 1, hands, pack_size, rules)
    return (seat + 1) % len(hands) if found == seat else found


def drawing_order(attacker: int, defender: int, seats: int) -> list[int]:
    """The attacker, the others clockwise, and the defender last."""
    clockwise = [seat % seats for seat in range(attacker, attacker + seats)]
    clockwise.remove(defender)
    return [*clockwise, defender]


def throwers(
    attacker: int, defender: int, hands: Sequence[int], pack_size: int, rules: Rules
) -> list[int]:
    """Those who may throw in, in their order."""
    line = drawing_order(attacker, defender, len(hands))[:-1]
    if rules.neighbours:
        around = drawing_order(defender, defender, len(hands))[:-1]
        still_in = [seat for seat in around if pack_size or hands[seat]]
        line = [seat for seat in line if seat in still_in[:1] + still_in[-1:]]
    return [seat for seat in line if are_opponents(seat, defender, rules)] if rules.teams else line


def is_played_out(hands: Sequence[int], rules: Rules) -> bool:
    """Whether, between rounds and after drawing, nobody is left to play against."""
    if rules.teams:
        return not (any(hands[::2]) and any(hands[1::2]))
    return len(hands) - hands.count(0) < 2


def next_opener(hands: Sequence[int], scores: Sequence[float], rules: Rules) -> int | None:
    """Who leads in the game after this one, if the lowest trump does not decide it.

    Of several who lost, the durak is the one left with the most cards. `hands` are sizes.
    """
    if not (rules.durak_defends or rules.durak_skipped) or 0.5 in scores or 0 not in scores:
        return None
    durak = max((seat for seat, score in enumerate(scores) if not score), key=hands.__getitem__)
    return (durak + (-1 if rules.durak_defends else 1)) % len(hands)
