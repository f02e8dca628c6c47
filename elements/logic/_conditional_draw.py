"""Rules and facts that settle a claim or leave it open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from autosteer.element import Brief, Rng

from ._propositions import Claim, Conditional, Junction, Verdict, contrapositive, converse, models, negation


@dataclass(frozen=True)
class Case:
    clauses: tuple[str, ...]  # each atom, denied
    rules: tuple[Conditional, ...]
    facts: tuple[Claim, ...]
    asked: int  # an atom

    @cached_property
    def rows(self) -> int:
        """Those of the truth table that satisfy the rules and the facts."""
        return models(self.rules + self.facts, len(self.clauses))

    @property
    def has_rivals(self) -> bool:
        """Whether each fact starts an argument of its own."""
        starts = {side.atom for rule in self.rules for side in rule if isinstance(side, Claim)}
        return all(fact.atom in starts for fact in self.facts)


def chain(path: Sequence[Claim]) -> list[Conditional]:
    return [Conditional(start, end) for start, end in pairwise(path)]


def dilemma(rng: Rng, start: Claim, between: Sequence[Claim], end: Claim) -> list[Conditional]:
    """Two cases that lead to the same end. Neither is known to hold, so no step follows from the facts alone."""
    one, other, onward, meeting = between
    cases = Conditional(start, Junction("or", rng.shuffled((one, other))))
    return [Conditional(other, meeting), *chain([one, onward, meeting, end]), cases]


def one_reversed(rng: Rng, rules: Sequence[Conditional]) -> list[Conditional]:
    reversed_at = rng.below(len(rules))
    return [converse(rule) if place == reversed_at else rule for place, rule in enumerate(rules)]


def argument(rng: Rng, shape: str, path: Sequence[Claim], is_broken: bool) -> list[Conditional]:
    """Rules that lead from the path's start to its end, unless broken, and then any that point to the opposite end.

    With rules for either answer, how the claim is worded in the rules says nothing about the key.
    """
    start, *between, end = path
    opposite = Claim(end.atom, not end.holds)
    if shape == "rule":
        return one_reversed(rng, chain(path)) if is_broken else chain(path)
    if shape == "chain":
        lead, last, stray = chain([start, *between[:2]]), Conditional(between[1], end), between[2]
        return [*(one_reversed(rng, lead) if is_broken else lead), last, Conditional(stray, opposite)]
    cases, rival = dilemma(rng, start, between[:4], end), chain([start, *between[4:], opposite])
    return [*(one_reversed(rng, cases) if is_broken else cases), *one_reversed(rng, rival)]


def compounded(rng: Rng, rule: Conditional, atom: int) -> Conditional:
    side = rng.below(2)
    joined = Junction("and" if rng.coin() else "or", rng.shuffled((rule[side], Claim(atom, rng.coin()))))
    return Conditional(rule.antecedent, joined) if side else Conditional(joined, rule.consequent)


def draw_clauses(rng: Rng, words: Mapping[str, Any], atoms: int, suggestive: bool) -> tuple[str, ...]:
    """If suggestive, everyday experience links atom 0, which is known, to atom 2, which is asked about."""
    if not suggestive:
        return rng.sample(words["denials"], atoms)
    cue, expected = rng.choice(words["usually_together"])
    aside, *rest = rng.sample([denial for denial in words["denials"] if denial not in (cue, expected)], atoms - 2)
    return (cue, aside, expected, *rest)


def draw_argument(rng: Rng, brief: Brief, key: Verdict) -> Case:
    """One argument that may hold. A compound rule can spoil it, so the caller must check the verdict."""
    atoms = brief.sizes["atoms"]
    # What is usual has no bearing on the key, so it points the wrong way in two such questions out of three.
    suggestive = brief.evenly((True, False))
    start = Claim(0, suggestive or rng.coin())
    aside, _, *between = [Claim(atom, rng.coin()) for atom in range(1, atoms)]
    end = Claim(2, rng.coin() if key == "undetermined" else key == "yes")
    # A compound rule can leave the question open even though no rule runs the wrong way.
    is_broken = key == "undetermined" and (brief.type != "compound" or brief.evenly((True, False)))
    rules = argument(rng, brief.sizes["shape"], [start, *between, end], is_broken)
    if brief.type != "affirming":
        rules = [contrapositive(rule) if brief.type == "denying" or rng.coin() else rule for rule in rules]
    if brief.type == "compound":
        place = rng.below(brief.sizes["steps"])
        rules[place] = compounded(rng, rules[place], aside.atom)
    clauses = draw_clauses(rng, brief.words, atoms, suggestive)
    return Case(clauses, rng.shuffled(rules), rng.shuffled((start, aside)), end.atom)


def long_argument(rng: Rng, start: Claim, between: Sequence[Claim], end: Claim, is_sound: bool) -> list[Conditional]:
    """A chain, which forks if there are three claims between. Its first and last rules look sound even if it is not."""
    *cases, last = between
    opening = Conditional(start, Junction("or", rng.shuffled(cases)) if len(cases) > 1 else cases[0])
    middle = [Conditional(case, last) for case in cases]
    return [opening, *(middle if is_sound else one_reversed(rng, middle)), Conditional(last, end)]


def draw_rivals(rng: Rng, brief: Brief, key: Verdict) -> Case:
    """Arguments of the same shape for the claim and against it, of which at most one is sound."""
    suggestive, between = brief.evenly((True, False)), brief.sizes["between"]
    starts = Claim(0, suggestive or rng.coin()), Claim(1, rng.coin())
    others = [Claim(3 + place, rng.coin()) for place in range(2 * max(between, 1))]
    rules: list[Conditional] = []
    for side, holds in enumerate(rng.shuffled((True, False))):
        start, end, is_sound = starts[side], Claim(2, holds), key == ("yes" if holds else "no")
        if between:
            rules += long_argument(rng, start, others[side::2], end, is_sound)
        else:
            # One rule leads to the end and one leads from it, and the facts bear on both.
            rules += [Conditional(start if is_sound else negation(start), end), Conditional(end, others[side])]
    if brief.type == "rival_denying":
        rules = [contrapositive(rule) for rule in rules]
    clauses = draw_clauses(rng, brief.words, 3 + len(others), suggestive)
    return Case(clauses, rng.shuffled(rules), rng.shuffled(starts if between else (*starts, *others)), asked=2)
