"""How long games stand still after a node's death."""

import math

from bench.chaos.evidence import Match


def recovery_times(matches: list[Match], death: float) -> list[float]:
    """For each game then in play, the seconds until both sides had moved again or it had ended.

    Every such game counts, since the dead node may have held any computer's turn. The first move
    after the death does not, since it may have been on its way already.
    """
    times = []
    for match in matches:
        seen = sorted(match.first_seen.values(), key=lambda sighting: sighting[0])
        ended = math.inf if match.ended is None else match.ended
        if not seen or not seen[0][0] <= death < ended:
            continue
        movers, resumed = set(), ended
        for at, last in [(at, state.last) for at, state in seen if at > death and state.last][1:]:
            movers.add(last.seat)
            if len(movers) == 2:
                resumed = at
                break
        times.append(resumed - death)
    return times
