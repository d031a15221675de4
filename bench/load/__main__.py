"""python -m bench.load [MEASURE...]: by default, all of them."""

import argparse
import asyncio
import resource

import psutil

from bench.load import archive, fairness, idle, moves, servers, visits

MEASURES = {
    "cost": moves.cost,
    "length": moves.length,
    "filing": moves.filing,
    "thinking": moves.thinking,
    "crowd": moves.crowd,
    "spectators": moves.spectators,
    "heavy-requests": fairness.heavy_requests,
    "classroom": fairness.classroom,
    "lists": visits.lists,
    "idle": idle.home_pages,
    "archive": archive.archive,
    "first-visit": visits.first_visit,
    "start": visits.start,
}
DISTURBING_STEAL = 1


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("measures", nargs="*", help=", ".join(MEASURES))
    chosen = parser.parse_args().measures or list(MEASURES)
    if unknown := set(chosen) - MEASURES.keys():
        parser.error(f"no measure {unknown.pop()}; choose from {', '.join(MEASURES)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    servers.install_peers()
    for name in chosen:
        psutil.cpu_times_percent()
        asyncio.run(MEASURES[name]())
        if (stolen := getattr(psutil.cpu_times_percent(), "steal", 0)) >= DISTURBING_STEAL:
            print(f"Not a quiet machine: its host took {stolen:.0f}% of the time during {name}.")


if __name__ == "__main__":
    main()
