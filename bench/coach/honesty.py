"""python -m bench.coach.honesty spoilers|material|chances: what must hold of every answer."""

import argparse
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from bench.coach.durak_replay import card_in, cards_named
from bench.coach.shashki import FIRST_SEED, choices
from bench.coach.shashki_replay import false_claims
from dvorik_engines import GAMES, AnyGame, Explanation, Playthrough
from dvorik_engines.coaching.lessons import lessons_of, puzzles_of
from dvorik_engines.core.chance import Luck
from dvorik_engines.core.playthrough import AnyPlaythrough
from dvorik_engines.core.referee import Setup
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.state import Position

Told = Explanation[Any, Any]
SOUND = (Verdict.BEST, Verdict.GOOD)
_SAYS_A_LOSS = re.compile(r"After \S+, (White|Black) (takes|plays|attacks|gets)")


def wrong_tries(
    start: AnyPlaythrough, line: tuple[str, ...]
) -> Iterator[tuple[AnyPlaythrough, str]]:
    """At each of the learner's turns in a line, a move to every position that is off it."""
    for play, answer in zip(start.after(*line).history(), line, strict=False):
        if play.turn == start.turn:
            by_result = {str(play.after(move).position): move for move in play.legal}
            del by_result[str(play.after(answer).position)]
            yield from ((play, move) for move in by_result.values())


def gives_away(play: AnyPlaythrough, move: str, answer: str, text: str, language: str) -> bool:
    """Whether a text about `move` names a part of `answer` that the learner has not played."""
    if play.game.name == "durak":
        return card_in(answer) in cards_named(text, language) - {card_in(move)}
    if play.game.name == "nardy":
        landings = {*re.findall(r"/(\d+)", answer)} - {*re.findall(r"\d+", move)}
        named = re.findall(r"(?:point|пункт)\w* ([\d, andи]+)", text)
        return bool(landings & {*re.findall(r"\d+", " ".join(named))})
    return answer in text.replace(move, "")


def spoilers() -> None:
    """Every wrong try in every exercise that the coach judges, and in the puzzles."""
    for name, game in GAMES.items():
        exercises = [each for lesson in lessons_of(game) for each in lesson.exercises]
        sets = {
            "lessons": [(e.position, e.solution) for e in exercises if e.kind != "rule"],
            "puzzles": [(p.position, p.solution[:1]) for p in puzzles_of(game)],
        }
        for kind, lines in sets.items():
            tally = Counter[str]()
            for position, line in lines:
                for play, move in wrong_tries(Playthrough.from_position(game, position), line):
                    told = play.explain(move)
                    if told.verdict is not Verdict.BEST:
                        tally.update(_spoiling(play, move, line[len(play.moves)], told))
            print(name, kind, len(lines), dict(tally), flush=True)


def _spoiling(play: AnyPlaythrough, move: str, answer: str, told: Told) -> Iterator[str]:
    yield "wrong tries"
    for part, said in (("text", told.text), ("objection", told.objection)):
        if said:
            yield f"with {part}"
            texts = (("en", said.en), ("ru", said.ru))
            if any(gives_away(play, move, answer, text, language) for language, text in texts):
                yield f"{part} gives the answer away"


def _lead(position: Position, side: int) -> int:
    own, foe = (
        squares.bit_count() + 2 * (squares & position.kings).bit_count()
        for squares in (position.pieces[side], position.pieces[1 - side])
    )
    return own - foe


def _balance(position: Position, side: int, is_free: bool = False) -> int:
    """The side's lead in men once the captures are over, after one free move if `is_free`."""
    moves = referee.legal_moves(position)
    if not moves or not (moves[0].victims or is_free):
        return _lead(position, side)
    choose = max if position.turn == side else min
    return choose(_balance(referee.moved(position, move), side) for move in moves)


def loses_material(play: AnyPlaythrough, told: Told) -> bool:
    """By the rules alone: a reply and forced captures cost the mover more than after the best."""
    position = play.state.position
    side = position.turn
    played, best = (
        _balance(line[0].view.position, side, is_free=True) for line in (told.played, told.better)
    )
    return played < min(best, _lead(position, side))


def material(moves: int) -> None:
    tally = Counter[str]()
    for play, _ in itertools.islice(choices(FIRST_SEED), 0, 7 * moves, 7):
        for move in play.legal[len(play.moves) % 3 :: 3]:
            told = play.explain(move)
            tally["moves"] += 1
            tally["with a false claim"] += bool(false_claims(play.state, told))
            if told.verdict not in SOUND and loses_material(play, told):
                is_said = bool(_SAYS_A_LOSS.match(told.text.en))
                tally[f"faults that lose material, {'said first' if is_said else 'NOT said'}"] += 1
                if not is_said:
                    print(play.position, move, told.text.en)
    print(dict(tally))


def weak_game(game: AnyGame, seed: int) -> Iterator[tuple[AnyPlaythrough, str]]:
    """The moves of a game of easy against medium, of which one in five is random."""
    seats = 2 + seed % 3 if game.name == "durak" else 2
    play = Playthrough.start(game, Setup(seats), Luck.from_seed(seed))
    while play.turn is not None:
        ply = len(play.moves)
        move = play.best(("easy", "medium")[(play.turn + seed) % 2], 1000 * seed + ply)
        if ply % 5 == 4:
            move = Random(ply).choice(play.legal)
        yield play, move
        play = play.after(move)


def chances(games: int) -> None:
    """Set each mistake beside the chances that a later note shows."""
    for name, game in GAMES.items():
        tally, limits = Counter[str](), game.thresholds
        for seed in range(games):
            notes = [(play.turn, play.explain(move)) for play, move in weak_game(game, seed)]
            for ply, (seat, told) in enumerate(notes):
                verdicts = {told.verdict, limits.verdict(told.loss)}
                tally["moves"] += 1
                tally["verdict differs from its loss"] += len(verdicts) > 1 and verdicts != {*SOUND}
                if told.verdict in (Verdict.MISTAKE, Verdict.BLUNDER):
                    for kind, shown in _shown_next(game, seat, notes[ply + 1 :]):
                        tally[f"mistakes, {kind}"] += 1
                        tally[f"mistakes, {kind}: no drop"] += told.chances - shown < limits.good
        print(name, dict(tally), flush=True)


def _shown_next(
    game: AnyGame, seat: int | None, later: list[tuple[int | None, Told]]
) -> Iterator[tuple[str, float]]:
    """The seat's chances at the next note that can tell them, less the luck of the dice."""
    for between, (mover, told) in enumerate(later):
        shown = told.chances - told.luck
        if mover == seat:
            yield "own note after others' moves" if between else "next note", shown
            return
        # Durak's seats know different cards, so one's chances say nothing of another's.
        if game.name != "durak":
            yield "next note", 1 - shown
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=("spoilers", "material", "chances"))
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--games", type=int, default=6)
    options = parser.parse_args()
    if options.check == "spoilers":
        spoilers()
    elif options.check == "material":
        material(options.positions)
    else:
        chances(options.games)


if __name__ == "__main__":
    main()
