"""What stated preferences imply when nothing is assumed but transitivity."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

# How the first alternative of a pair stands to the second.
Verdict = Literal["first", "second", "indifferent", "undetermined"]
VERDICTS: tuple[Verdict, ...] = ("first", "second", "indifferent", "undetermined")


class Statement(NamedTuple):
    """`left` is strictly preferred to `right`, or else the two are indifferent."""

    left: int
    right: int
    strict: bool


def ranking(first: int, second: int) -> Verdict:
    """The verdict on two alternatives with these scores."""
    return "first" if first > second else "second" if second > first else "indifferent"


def descent(statements: Sequence[Statement], start: int, end: int) -> list[int] | None:
    """A shortest chain of alternatives from `start` to `end` that never moves to something better."""
    steps = [(left, right) for left, right, _ in statements]
    steps += [(right, left) for left, right, strict in statements if not strict]
    chains, reached = [[start]], {start}
    for chain in chains:
        if chain[-1] == end:
            return chain
        for here, there in steps:
            if here == chain[-1] and there not in reached:
                reached.add(there)
                chains.append([*chain, there])
    return None


def implied(statements: Sequence[Statement], first: int, second: int) -> Verdict:
    """What consistent statements imply about a pair. Chains lead both ways only if every link is an indifference."""
    down, up = descent(statements, first, second), descent(statements, second, first)
    if down:
        return "indifferent" if up else "first"
    return "second" if up else "undetermined"


def fits_weak_order(statements: Sequence[Statement]) -> bool:
    """Whether some complete, transitive ranking agrees with the statements: no strict one may lie on a cycle."""
    import networkx as nx

    at_least_as_good: nx.DiGraph[int] = nx.DiGraph()
    for left, right, strict in statements:
        at_least_as_good.add_edge(left, right)
        if not strict:
            at_least_as_good.add_edge(right, left)
    return not any(
        strict and left in component and right in component
        for component in nx.strongly_connected_components(at_least_as_good)
        for left, right, strict in statements
    )


def tenable(statements: Sequence[Statement], first: int, second: int) -> list[Verdict]:
    """The ways of ranking a pair that can be added to the statements without a contradiction."""
    additions = Statement(first, second, True), Statement(second, first, True), Statement(first, second, False)
    tried = zip(VERDICTS[:3], additions, strict=True)
    return [verdict for verdict, addition in tried if fits_weak_order([*statements, addition])]


def misjudgments(key: Verdict, reversal: str) -> Iterator[tuple[str, Verdict]]:
    """The three wrong verdicts, each after its mistake. `reversal` names the mistake of taking the wrong side."""
    for verdict in VERDICTS:
        if verdict == key:
            continue
        if "undetermined" in (key, verdict):
            yield "link_assumed" if key == "undetermined" else "link_missed", verdict
        elif "indifferent" in (key, verdict):
            yield "tie_broken" if key == "indifferent" else "strictness_lost", verdict
        else:
            yield reversal, verdict
