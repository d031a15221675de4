"""Every legal order of steps as a small graph, from which a board builds a turn by hand."""

from typing import NamedTuple

from dvorik_engines.nardy.rules.referee import Reached, Turn, all_off, without
from dvorik_engines.nardy.rules.state import Position


class Edge(NamedTuple):
    origin: int
    target: int
    die: int
    node: int


def step_graph(position: Position) -> list[list[Edge]]:
    """The steps out of each node. Node 0 starts the turn, and a node with no steps ends it."""
    turn = Turn(position)
    required, _ = turn.whole_turns()
    nodes: list[list[Edge]] = []
    numbers: dict[tuple[int, tuple[int, ...]], int | None] = {}

    def visit(here: Reached, left: tuple[int, ...], played: tuple[int, ...]) -> int | None:
        """Add the node and return its number, or None if no whole turn passes through it."""
        number = len(nodes)
        edges: list[Edge] = []
        nodes.append(edges)
        if all_off(here):
            return number
        for die in dict.fromkeys(left):
            rest = without(left, die)
            for packed, (held, steps) in turn.play(here, die).items():
                if (packed, rest) not in numbers:
                    numbers[packed, rest] = visit({packed: (held, ())}, rest, (*played, die))
                if (node := numbers[packed, rest]) is not None:
                    edges.append(Edge(steps[-1].origin, steps[-1].target, die, node))
        if edges or sorted(played) == sorted(required):
            return number
        nodes.pop()
        return None

    visit(turn.start, turn.dice, ())
    return nodes
