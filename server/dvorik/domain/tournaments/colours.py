"""Who has the first seat, which is White's."""

from collections.abc import Sequence

from dvorik.domain.tournaments.tournament import Pairing

MILD, STRONG, ABSOLUTE = 1, 2, 3


def claim_to_white(player: int, history: Sequence[Pairing]) -> int:
    """How badly they need it, as one of the constants above; negative for Black, and 0 for neither.

    It is absolute where one more of a colour would make three in a row, or a lead of three.
    """
    played = [p for p in history if len(p.players) == 2 and not p.walkover]
    blacks = [1 if pairing.players[1] == player else -1 for pairing in played]
    if abs(lead := sum(blacks)) >= 2:
        return ABSOLUTE if lead > 0 else -ABSOLUTE
    if abs(sum(blacks[-2:])) == 2:
        return ABSOLUTE * blacks[-1]
    return STRONG * lead or MILD * sum(blacks[-1:])


def seated(higher: int, lower: int, claims: Sequence[int], board: int) -> tuple[int, int]:
    """The stronger claim wins, or of two alike the higher player's. With none, boards alternate."""
    lean = claims[higher] - claims[lower] or claims[higher] or (-1) ** board
    return (higher, lower) if lean > 0 else (lower, higher)
