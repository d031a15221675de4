"""python -m bench.pairing: how long each round of a large Swiss takes to pair."""

import argparse
import time
from random import Random

from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.tournaments import progress
from dvorik.domain.tournaments.tournament import Entrant, Tournament
from dvorik.domain.tournaments.wanted import NewTournament, terms_for


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--players", type=int, default=500)
    entrants = tuple(Entrant(Guest(str(n), "")) for n in range(parser.parse_args().players))
    terms, lots = terms_for(NewTournament("Open", "shashki", "swiss"), ""), Random(1)
    tournament = progress.start(Tournament("", terms, 0, entrants=entrants), {}, 0)
    while progress.SYSTEMS["swiss"].has_more(tournament):
        began = time.process_time()
        pairings = progress.next_round(tournament, ())
        print(f"Round {len(tournament.rounds) + 1}: {time.process_time() - began:.2f} s")
        results = (
            replace(p, scores=p.scores or lots.choice(progress.RESULTS[:3])) for p in pairings
        )
        tournament = progress.begin_round(tournament, tuple(results))


if __name__ == "__main__":
    main()
