"""What a board needs in order to offer the moves that `legal` leaves out."""

from dvorik_engines.core.referee import Json
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.cards import COVERS, SAME_RANK, listed
from dvorik_engines.durak.rules.notation import names_of
from dvorik_engines.durak.rules.state import View


def guide(seen: View) -> Json:
    """For the defender, what beats each attack. For an attacker, what may be played together."""
    round_, hand = seen.round, seen.hand or 0
    if round_.awaits_defence:
        beating = (hand & COVERS[seen.trump][attack] for attack in round_.unbeaten)
        attacks = (names_of(1 << attack)[0] for attack in round_.unbeaten)
        return {"covers": dict(zip(attacks, map(names_of, beating), strict=True))}
    if round_.attacks:
        groups = [hand & referee.matching_ranks(round_.cards)]
    else:
        groups = list(dict.fromkeys(hand & SAME_RANK[card] for card in listed(hand)))
    most = referee.room_for_attacks(seen)
    together = [names_of(group) for group in groups if min(group.bit_count(), most) > 1]
    return {"together": together, "most": most}
