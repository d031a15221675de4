"""Measures the Durak coach on self-play: python -m bench.coach.durak [--read N]"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random

from bench.coach.durak_replay import DURAK, DurakPlay, Told, TooDeepError, mover, objections
from dvorik_engines.core.chance import Luck
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.core.referee import Setup
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.durak.coach import THRESHOLDS
from dvorik_engines.durak.coach.answers import comment, reasons
from dvorik_engines.durak.coach.facts import Fact
from dvorik_engines.durak.coach.second_look import judge_played
from dvorik_engines.durak.coach.situation import Situation
from dvorik_engines.durak.player.analysis import Effort, analyse
from dvorik_engines.durak.player.memory import Memory, remember

SEATS = (2, 2, 3, 2, 4, 2, 5, 2, 6)
HOUSE_TABLES = (
    Setup(2, ("perevodnoy", "show_trump", "pack_24")),
    Setup(4, ("teams", "first_five")),
    Setup(5, ("neighbours", "pack_52")),
    Setup(6, ("perevodnoy", "show_trump", "teams", "neighbours")),
)
ERRORS = (Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER)
SCALE = list(Verdict)
GLANCE = Effort(playouts=1_200, nodes=20_000)


def choices(first_game: int = 0, house_rules: bool = False) -> Iterator[tuple[DurakPlay, str]]:
    """Half of the unforced moves of endless games between easy and medium, at any table."""
    for number in count(first_game):
        setup = Setup(SEATS[number % len(SEATS)], ("perevodnoy",) * (number % 4 == 1))
        if house_rules:
            setup = HOUSE_TABLES[number % len(HOUSE_TABLES)]
        play, coin = Playthrough.start(DURAK, setup, Luck.from_seed(number)), Random(number)
        while play.turn is not None:
            move = play.best(("easy", "medium")[(play.turn + number) % 2], number)
            if len(play.legal) > 1 and coin.random() < 0.5:
                yield play, move
            play = play.after(move)


def explained(play: DurakPlay, move: str) -> tuple[Told, tuple[Fact, ...]]:
    """The explanation, and the facts behind it."""
    seen, played = play.recollection(mover(play)), DURAK.parse_move(play.state, move)
    memory = remember(seen)
    judged = judge_played(seen, played)
    return comment(seen, judged, played), reasons(Situation(memory), judged, played)


def looks_sound(memory: Memory, move: str) -> bool:
    """A glance, to spare the coach most of the moves that it would find no fault with."""
    chances = {DURAK.format_move(p.move): p.chances for p in analyse(memory, 7**9, GLANCE)}
    return max(chances.values()) - chances[move] < THRESHOLDS.inaccuracy


def measure(mistakes: int, first_game: int, house_rules: bool) -> list[tuple[DurakPlay, str, Told]]:
    tally, verdicts, motifs = Counter[str](), Counter[Verdict](), Counter[str | None]()
    times, texts = [], []
    for number, (play, move) in enumerate(choices(first_game, house_rules)):
        memory, is_sampled = remember(play.recollection(mover(play))), number % 8 == 0
        if not is_sampled and looks_sound(memory, move):
            continue
        began = time.process_time()
        told, facts = explained(play, move)
        times.append(time.process_time() - began)
        verdicts[told.verdict] += is_sampled
        if told.verdict in ERRORS:
            motifs[told.motif] += 1
            texts.append((play, move, told))
        elif not is_sampled:
            continue
        kind = "errors" if told.verdict in ERRORS else "sound moves"
        tally[f"{kind}: examined"] += 1
        try:
            untrue = objections(play, move, told, facts)
            tally[f"{kind}: {'UNTRUE' if untrue else 'confirmed'}"] += 1
            if untrue:
                print(untrue, play.position, move, told.text.en)
        except TooDeepError:
            tally[f"{kind}: result too deep for the replay"] += 1
        seen, played = play.recollection(mover(play)), told.played[0].move
        second = judge_played(seen, played, seed=10**9).verdict(played)
        steps = abs(SCALE.index(second) - SCALE.index(told.verdict))
        tally[f"{kind}: second seed is {steps} verdicts away"] += 1
        tally[f"{kind}: second seed says best"] += second is Verdict.BEST
        if len(texts) == mistakes:
            break
    print("every eighth move:", ", ".join(f"{v} {verdicts[v]}" for v in SCALE))
    print(f"concrete reason: {mistakes - motifs[None]} of {mistakes}", dict(motifs.most_common()))
    print(*(f"{name}: {number}" for name, number in sorted(tally.items())), sep="\n")
    print(f"CPU: mean {sum(times) / len(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms")
    return texts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mistakes", type=int, default=300)
    parser.add_argument("--first-game", type=int, default=0)
    parser.add_argument("--read", type=int, default=0, help="print so many of the explanations")
    parser.add_argument("--house-rules", action="store_true", help="at tables with variants")
    options = parser.parse_args()
    DURAK.warm_up()
    texts = measure(options.mistakes, options.first_game, options.house_rules)
    for play, move, told in Random(0).sample(texts, options.read):
        print(f"\n{play.view(play.turn)}\n{move}: {told.verdict} {told.loss:.2f}")
        print(told.text.en, told.text.ru, sep="\n")


if __name__ == "__main__":
    main()
