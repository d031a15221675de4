"""python -m bench.coach.shashki [--read N | --noise]: the coach on self-play mistakes."""

import argparse
import itertools
import json
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bench.coach.shashki_replay import false_claims
from dvorik_engines import GAMES, Level, Playthrough, Setup
from dvorik_engines.core.playthrough import AnyPlaythrough
from dvorik_engines.shashki.coach import THRESHOLDS
from dvorik_engines.shashki.coach.judgement import NODES, judge

GAME = GAMES["shashki"]
CACHE = Path(__file__).parents[1] / "out" / "shashki-mistakes.json"
MISTAKES = 300
FIRST_SEED = 5000
"""Away from the games that the reasons were written from."""
GLANCE_NODES = 50_000
GLANCE_LOSS = 0.02
"""Moves that lose less than this at a glance are not given the full search."""


def choices(first_seed: int, *variants: str) -> Iterator[tuple[AnyPlaythrough, str]]:
    """Every move that was a choice, in endless games between the easy and medium levels."""
    for seed in itertools.count(first_seed):
        play = Playthrough.start(GAME, Setup(variants=variants))
        while play.turn is not None:
            level = (Level.EASY, Level.MEDIUM)[seed >> play.turn & 1]
            move = play.best(level, 1000 * seed + len(play.moves))
            if len(play.legal) > 1:
                yield play, move
            play = play.after(move)


def mistakes() -> Iterator[tuple[AnyPlaythrough, str]]:
    for play, text in choices(FIRST_SEED):
        move = GAME.parse_move(play.state, text)
        is_suspect = judge(play.state, GLANCE_NODES).loss(move) >= GLANCE_LOSS
        if is_suspect and judge(play.state).loss(move) >= THRESHOLDS.inaccuracy:
            yield play, text


def mined() -> list[tuple[AnyPlaythrough, str]]:
    if not CACHE.exists():
        found = [[*play.moves, move] for play, move in itertools.islice(mistakes(), MISTAKES)]
        CACHE.parent.mkdir(exist_ok=True)
        CACHE.write_text(json.dumps(found))
    start = Playthrough.start(GAME)
    return [(start.after(*moves[:-1]), moves[-1]) for moves in json.loads(CACHE.read_text())]


def measure(read: int) -> None:
    cases = mined()
    chosen = random.Random(0).sample(range(len(cases)), read)
    motifs, seconds, plies, wrong = Counter[str | None](), [], [], 0
    for index, (play, move) in enumerate(cases):
        began = time.process_time()
        told = play.explain(move)
        seconds.append(time.process_time() - began)
        motifs[told.motif] += 1
        plies.append(max(len(told.played), len(told.better)))
        claims = false_claims(play.state, told)
        wrong += bool(claims)
        if claims or index in chosen:
            print(f"\n{play.position} {move}: {told.verdict} {told.loss:.2f}, {told.motif}")
            for line in (told.played, told.better):
                print("   ", *(GAME.format_move(shown.move) for shown in line))
            print(told.text.en, told.text.ru, *(f"FALSE: {claim}" for claim in claims), sep="\n")
    print(f"\n{len(cases)} mistakes, {wrong} with a false claim")
    print(f"a concrete reason: {1 - motifs[None] / len(cases):.1%}", dict(motifs.most_common()))
    print(f"CPU: median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s")
    print(f"line shown: median {statistics.median(plies)} plies, longest {max(plies)}")


def noise(positions: int = 30, deeper: int = 5) -> None:
    """Set the coach's loss for every legal move beside that of a much longer search."""
    pairs = []
    for play, _ in itertools.islice(choices(first_seed=1000), 0, 11 * positions, 11):
        quick, deep = judge(play.state), judge(play.state, deeper * NODES)
        pairs += [(quick.loss(each.move), deep.loss(each.move)) for each in quick.candidates]
    sound = sorted(quick for quick, deep in pairs if deep < THRESHOLDS.good)
    print(f"{len(pairs)} moves, of which the longer search finds {len(sound)} as good as the best")
    print(f"their loss: 95th percentile {sound[len(sound) * 95 // 100]:.3f}, most {sound[-1]:.3f}")
    for name in ("inaccuracy", "mistake", "blunder"):
        losses = [deep for quick, deep in pairs if THRESHOLDS.verdict(quick) == name]
        median = statistics.median(losses)
        print(f"{name}: {len(losses)}, deep loss {median:.3f}, least {min(losses):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--read", type=int, default=0, help="print this many explanations")
    parser.add_argument("--noise", action="store_true", help="compare with a longer search")
    options = parser.parse_args()
    GAME.warm_up()
    if options.noise:
        noise()
    else:
        measure(options.read)


if __name__ == "__main__":
    main()
