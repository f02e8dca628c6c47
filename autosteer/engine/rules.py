"""The text of the `consistency_rule` column: `<rule_id>:<allowed>`."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from autosteer.engine.errors import AutosteerError

PAIRWISE = "pairwise_complete"
# In the order of the last four digits of a `pairwise_complete` token.
PAIRWISE_ROLES = ("prefers_first", "prefers_second", "indifferent", "cannot_decide")

# For each two-part rule, the option roles that an agent with the bias under test chooses, in part order.
BIASED_ROLES = {
    "same_brand": ("rival", "target"),
    "mirror_trade": ("keep", "keep"),
    "common_ratio_same_side": ("safe", "risky"),
    "reflection_same_side": ("safe", "risky"),
    "ellsberg_seu": ("known", "known"),
}


class Pair(NamedTuple):
    """One `pairwise_complete` token: the two alternatives compared, then the places of the four options."""

    a: int
    b: int
    first: int
    second: int
    indifferent: int
    cannot_decide: int


def write_rule(name: str, tokens: Iterable[Sequence[int]]) -> str:
    return f"{name}:" + ",".join("".join(map(str, token)) for token in tokens)


def parse_rule(rule: str) -> tuple[str, list[str]]:
    """The rule's id and its digit strings."""
    if not isinstance(rule, str) or not re.fullmatch(r"\w+:[0-9]+(,[0-9]+)*", rule):
        raise AutosteerError(f"{rule!r} is not a consistency rule, such as 'same_brand:02,11'")
    name, _, allowed = rule.partition(":")
    tokens = allowed.split(",")
    if len(set(map(len, tokens))) > 1:
        raise AutosteerError(f"the digit strings of the consistency rule {rule!r} differ in length")
    return name, tokens


def parse_pairs(rule: str) -> list[Pair]:
    name, tokens = parse_rule(rule)
    if name != PAIRWISE or len(tokens[0]) != len(Pair._fields):
        raise AutosteerError(f"{rule!r} is not a {PAIRWISE} rule with six digits for each part")
    return [Pair(*map(int, token)) for token in tokens]
