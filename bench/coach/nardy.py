"""The nardy coach on self-play: `python -m bench.coach.nardy [--read N]`."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from random import Random

from bench.coach.nardy_replay import untruths
from dvorik_engines import Recollection
from dvorik_engines.core.player import Level
from dvorik_engines.core.verdicts import Explanation, Verdict
from dvorik_engines.nardy.coach import THRESHOLDS, answers
from dvorik_engines.nardy.coach.weighing import share
from dvorik_engines.nardy.player import strong_player
from dvorik_engines.nardy.player.analysis import before_the_roll
from dvorik_engines.nardy.rules import notation, referee
from dvorik_engines.nardy.rules.state import FULL_HEAD, POINTS, Move, Position, opposite

GAMES = {Level.EASY: 4, Level.MEDIUM: 4, Level.MASTER: 2}
ERRORS = (Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER)
SECOND_OPINIONS = 60

Case = tuple[Position, Move, Explanation[Position, Move]]


def self_play(level: Level, seed: int) -> Iterator[tuple[Position, Move]]:
    random, position = Random(f"{level} {seed}"), Position((FULL_HEAD, FULL_HEAD), 0)
    while not referee.outcome(position):
        dice = (random.randint(1, 6), random.randint(1, 6))
        position = Position(position.checkers, position.turn, dice)
        move = strong_player.choose(Recollection(position.turn, (position,), ()), level, seed, None)
        yield position, move
        position = referee.apply(position, move)


def deeper_loss(position: Position, move: Move, better: Move) -> float:
    """The loss as judged a roll further ahead than the coach looks."""

    def left_to_opponent(turn: Move) -> float:
        after = referee.apply(position, turn)
        if outcome := referee.outcome(after):
            return (2 - max(outcome.scores)) / 4
        return share(before_the_roll(after, 3))

    return left_to_opponent(move) - left_to_opponent(better)


def show(position: Position, move: Move, told: Explanation[Position, Move]) -> None:
    mine = {point: position.mover[point] for point in POINTS if position.mover[point]}
    theirs = {opposite(p): position.opponent[p] for p in POINTS if position.opponent[p]}
    played, better = map(notation.format_move, (move, told.better[0].move))
    print(f"{mine} against {theirs}: {played}, {told.verdict}; best {better}")
    print(f"  {told.text.en}\n  {told.text.ru}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--read", type=int, default=0, help="print this many of the mistakes")
    to_read = parser.parse_args().read
    answers.warm_up()
    cases: list[Case] = []
    mistakes: list[Case] = []
    seconds = []
    for level, games in GAMES.items():
        verdicts: Counter[Verdict] = Counter()
        for position, move in (turn for seed in range(games) for turn in self_play(level, seed)):
            began = time.process_time()
            told = answers.explain(Recollection(position.turn, (position,), ()), move)
            seconds.append(time.process_time() - began)
            cases.append((position, move, told))
            verdicts[told.verdict] += not told.forced
            if told.verdict in ERRORS and level in (Level.EASY, Level.MEDIUM):
                mistakes.append(cases[-1])
        shares = ", ".join(f"{v} {verdicts[v] / verdicts.total():.0%}" for v in Verdict)
        print(f"{level}, {verdicts.total()} choices: {shares}")

    false = [(case, found) for case in cases if (found := untruths(*case))]
    for case, found in false:
        show(*case)
        print(f"  FALSE: {found}")
    motifs = Counter(told.motif for _, _, told in mistakes)
    print(f"{len(cases)} answers replayed, {len(false)} with a false statement")
    print(f"{len(mistakes)} mistakes, {1 - motifs[None] / len(mistakes):.1%} with a reason")
    print(dict(motifs.most_common()))
    print(f"CPU: mean {sum(seconds) / len(seconds):.3f} s, slowest {max(seconds):.3f} s")
    print(f"Mean luck of a roll: {sum(told.luck for _, _, told in cases) / len(cases):+.4f}")

    sample = Random(0).sample(mistakes, len(mistakes))
    for case in sample[:to_read]:
        show(*case)
    opinions = [
        (told.loss, deeper_loss(position, move, told.better[0].move))
        for position, move, told in sample[:SECOND_OPINIONS]
    ]
    moved = sum(abs(loss - deeper) for loss, deeper in opinions) / len(opinions)
    cleared = [loss for loss, deeper in opinions if deeper < THRESHOLDS.good]
    print(f"A roll deeper, {len(opinions)} losses move by {moved:.4f}; cleared: {cleared}")
    raise SystemExit(bool(false))


if __name__ == "__main__":
    main()
