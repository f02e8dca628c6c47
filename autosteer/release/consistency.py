"""Grades the choices made on the parts of a consistency question against its `consistency_rule`."""

from collections.abc import Sequence

from autosteer.engine.errors import AutosteerError
from autosteer.engine.rules import PAIRWISE, Pair, parse_pairs, parse_rule

__all__ = ["consistent", "score_transitivity"]


def consistent(choices: Sequence[int], rule: str) -> bool:
    """Whether the option indices chosen, one for each part in part order, pass the rule."""
    name, tokens = parse_rule(rule)
    if name == PAIRWISE:
        return all(choice in (pair.first, pair.second, pair.indifferent) for choice, pair in _answers(choices, rule))
    _expect_parts(choices, len(tokens[0]))
    return any(list(choices) == [int(digit) for digit in token] for token in tokens)


def score_transitivity(choices: Sequence[int], rule: str) -> bool:
    """Whether some weak order agrees with every answered pair of a `pairwise_complete` question."""
    import networkx as nx

    at_least_as_good: nx.DiGraph[int] = nx.DiGraph()
    strict = []
    for choice, pair in _answers(choices, rule):
        if choice == pair.indifferent:
            at_least_as_good.add_edges_from([(pair.a, pair.b), (pair.b, pair.a)])
        elif choice in (pair.first, pair.second):
            strict.append((pair.a, pair.b) if choice == pair.first else (pair.b, pair.a))
    at_least_as_good.add_edges_from(strict)
    # A weak order exists exactly when no strict preference lies on a cycle.
    return not any(nx.has_path(at_least_as_good, worse, better) for better, worse in strict)


def _answers(choices: Sequence[int], rule: str) -> list[tuple[int, Pair]]:
    pairs = parse_pairs(rule)
    _expect_parts(choices, len(pairs))
    return list(zip(choices, pairs, strict=True))


def _expect_parts(choices: Sequence[int], parts: int) -> None:
    if len(choices) != parts:
        raise AutosteerError(f"the rule needs one choice for each of {parts} parts, but got {len(choices)}")
