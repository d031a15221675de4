"""A game with its variations and notes, kept as a flat list so that any depth is safe to walk."""

from collections.abc import Iterable, Sequence

from msgspec import Struct


class Node(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The first node is the starting position. Each other comes later than its parent.

    Of a node's children, the earliest continues its line and the rest are variations.
    """

    parent: int = -1
    move: str = ""
    """Or in a game with dice, a roll such as `6-5`."""
    comment: str = ""
    before: str = ""
    """A comment that leads up to the move."""
    marks: tuple[int, ...] = ()
    """PGN's numbers for them: 1 is `!`, 2 is `?`, and so on."""
    shapes: tuple[str, ...] = ()
    """A colour's initial, and a place to circle or an arrow's two ends: `Rd4`, `Gc3-d4`."""


def line_of(moves: Iterable[str]) -> list[Node]:
    return [Node(), *(Node(parent, move) for parent, move in enumerate(moves))]


def children_in(nodes: Sequence[Node]) -> list[list[int]]:
    children: list[list[int]] = [[] for _ in nodes]
    for index, node in enumerate(nodes[1:], 1):
        children[node.parent].append(index)
    return children
