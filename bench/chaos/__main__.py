"""`python -m bench.chaos`: exits with 1 on any finding, or any traceback in a server's log."""

import argparse
import sys
import tempfile
from pathlib import Path

import uvloop

from bench.chaos.run import run
from bench.chaos.stage import staged


async def main() -> bool:
    parser = argparse.ArgumentParser("python -m bench.chaos")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=200, help="play at least this many")
    parser.add_argument("--faults", type=int, default=100, help="inflict at least this many")
    parser.add_argument("--resigning", type=float, default=0, help="share of games resigned early")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="dvorik-chaos-") as folder:
        async with staged(Path(folder)) as stage:
            report = await run(stage, asked.seed, asked.games, asked.faults, asked.resigning)
            tracebacks = stage.tracebacks()
    print(*tracebacks, *report.lines(), sep="\n")
    return bool(report.findings or tracebacks)


if __name__ == "__main__":
    sys.exit(uvloop.run(main()))
