"""Splitting players into pairs."""

from collections.abc import Mapping

Pair = tuple[int, int]
"""The lower number first."""


def cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many of these pairs as can play at once, at the least cost in all."""
    import rustworkx  # It loads NumPy, which a node does without.

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    ceiling = max(costs.values(), default=0) + 1
    graph.extend_from_weighted_edge_list([(*pair, ceiling - cost) for pair, cost in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in found)
