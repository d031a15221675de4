"""python -m bench.nardy_turns: the kernel's turns against the rules', in 100,000 positions."""

import sys
from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random

import numpy as np

from dvorik_engines.nardy.player.kernels import turns
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import (
    CHECKERS,
    FULL_HEAD,
    HEAD,
    HOME,
    Move,
    Position,
    Side,
    opposite,
)

POSITIONS = 100_000


def rolled(position: Position, random: Random) -> Position:
    return Position(position.checkers, position.turn, (random.randint(1, 6), random.randint(1, 6)))


def side_of(points: list[int]) -> Side:
    return bytes([CHECKERS - len(points), *(points.count(point) for point in range(1, HEAD + 1))])


def scattered(random: Random) -> Position:
    """A position that the notation accepts, crowded enough for blocks to matter."""
    while True:
        sides, free = [], set(range(1, HEAD + 1))
        for _ in range(2):
            top = random.choice((HOME, HOME + 1, random.randint(8, HEAD), HEAD, HEAD))
            points = [p for p in range(max(1, top - random.randint(0, 11)), top + 1) if p in free]
            checkers = random.randint(1, CHECKERS) if top == HOME else CHECKERS
            points = random.choices(points, k=checkers) if points else []
            if points and not referee.all_home(1 << max(points)) and random.random() < 0.3:
                points[0] = random.choice(sorted(free))
            free -= {opposite(point) for point in points}
            sides.append(side_of(points))
        first, second = map(referee.held_points, sides)
        forbidden = referee.forms_forbidden_block
        if first and second and not forbidden(first, second) and not forbidden(second, first):
            return rolled(Position((sides[0], sides[1]), random.randrange(2)), random)


def with_legal_moves(seed: int) -> Iterator[tuple[Position, list[Move]]]:
    """Endless positions: those of random games, each followed by a scattered one."""
    random = Random(seed)
    for game in count():
        position = Position((FULL_HEAD, FULL_HEAD), game % 2)
        while not referee.outcome(position):
            position = rolled(position, random)
            moves = referee.legal_moves(position)
            yield position, moves
            position = referee.apply(position, random.choice(moves))
            other = scattered(random)
            yield other, referee.legal_moves(other)


def disagreements(cases: Iterable[tuple[Position, list[Move]]]) -> list[Position]:
    rows, wrong = turns.new_rows(), []
    for position, moves in cases:
        mine, opposing = turns.pack(position.mover), referee.held_points(position.opponent)
        first, end = turns.whole_turns(rows, mine, opposing, max(position.dice), min(position.dice))
        found = map(bytes, turns.unpack(rows[first:end]).astype(np.uint8))
        if sorted(found) != sorted(referee.moved(position.mover, move) for move in moves):
            wrong.append(position)
    return wrong


if __name__ == "__main__":
    found = disagreements(islice(with_legal_moves(seed=1), POSITIONS))
    print(f"{len(found)} disagreements in {POSITIONS:,} positions", *found[:5], sep="\n")
    sys.exit(bool(found))
