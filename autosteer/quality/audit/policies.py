"""Exact scores on consistency questions of random choice and of each constant policy."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from statistics import fmean

from autosteer.engine.errors import AutosteerError
from autosteer.engine.rules import PAIRWISE, PAIRWISE_ROLES, parse_pairs, parse_rule
from autosteer.quality.audit.report import Policy
from autosteer.release.reading import Row


def policy_scores(groups: Sequence[Sequence[Row]]) -> tuple[Policy, ...]:
    """Random choice first, then the constant policies from the best down."""
    if not groups:
        return ()
    questions = [_Question(parts) for parts in groups]
    offers = Counter(name for question in questions for part in question.picks for name in part)
    parts = sum(map(len, groups))

    def score(name: str) -> Policy:
        return Policy(name, 100 * fmean(question.pass_chance(name) for question in questions))

    # A name that few parts offer, such as one story's brand, makes no constant policy.
    constant = [score(name) for name, count in offers.items() if 2 * count >= parts]
    return (score("random choice"), *sorted(constant, key=lambda policy: (-policy.score, policy.name)))


class _Question:
    def __init__(self, parts: Sequence[Row]) -> None:
        rule = parts[0].get("consistency_rule", "")
        name, tokens = parse_rule(rule)
        self.pairs = parse_pairs(rule) if name == PAIRWISE else []
        self.allowed = set(tokens)
        if len(parts) != len(self.pairs or tokens[0]):
            raise AutosteerError(f"question {parts[0]['base_id']} has other parts than its rule {rule!r} needs")
        self.everything = [list(range(len(part["options"]))) for part in parts]
        self.picks = [self._picks(index, part) for index, part in enumerate(parts)]

    def _picks(self, index: int, part: Row) -> dict[str, list[int]]:
        """The options that each policy would take in this part."""
        if self.pairs:
            names = dict(zip(self.pairs[index][2:], PAIRWISE_ROLES, strict=True))
        else:
            names = dict(enumerate(part.get("option_roles") or part["options"]))
        picks = {f"always option {place + 1}": [place] for place in self.everything[index]}
        for place, name in names.items():
            picks.setdefault(f'always "{name}"', []).append(place)
        return picks

    def pass_chance(self, policy: str) -> float:
        """Where a part doesn't offer what the policy wants, it chooses at random."""
        choices = [picks.get(policy, every) for picks, every in zip(self.picks, self.everything, strict=True)]
        if self.pairs:
            return prod(
                fmean([choice in (pair.first, pair.second, pair.indifferent) for choice in among])
                for pair, among in zip(self.pairs, choices, strict=True)
            )
        passing = sum(
            all(int(digit) in among for digit, among in zip(token, choices, strict=True)) for token in self.allowed
        )
        return passing / prod(map(len, choices))
