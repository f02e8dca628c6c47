"""What stated preferences imply when nothing is assumed but transitivity."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

# How the first alternative of a pair stands to the second.
Verdict = Literal["first", "second", "indifferent", "undetermined"]
VERDICTS: tuple[Verdict, ...] = ("first", "second", "indifferent", "undetermined")


class Statement(NamedTuple):
    """`left` is strictly preferred to `right`, or else the two are indifferent."""

    left: int
    right: int
    strict: bool


def descent(statements: Sequence[Statement], start: int, end: int) -> list[Statement] | None:
    """A shortest chain that shows `start` to be at least as good as `end`, with each link turned to face that way."""
    links = [*statements, *(Statement(right, left, False) for left, right, strict in statements if not strict)]
    chains: dict[int, list[Statement]] = {start: []}
    reached = [start]
    for here in reached:
        for link in links:
            if link.left == here and link.right not in chains:
                chains[link.right] = [*chains[here], link]
                reached.append(link.right)
    return chains.get(end)


def _reaches(no_better: Mapping[int, list[int]], start: int, end: int) -> bool:
    reached = [start]
    for here in reached:
        if here == end:
            return True
        for other in no_better[here]:
            if other not in reached:
                reached.append(other)
    return False


def implied(statements: Sequence[Statement], first: int, second: int) -> Verdict:
    """What consistent statements imply about a pair. Chains lead both ways only if every link is an indifference."""
    no_better = defaultdict(list)
    for left, right, strict in statements:
        no_better[left].append(right)
        if not strict:
            no_better[right].append(left)
    if _reaches(no_better, first, second):
        return "indifferent" if _reaches(no_better, second, first) else "first"
    return "second" if _reaches(no_better, second, first) else "undetermined"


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
