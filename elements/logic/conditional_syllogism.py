from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, only, require

from ._clauses import if_then, in_turn, say
from ._propositions import (
    Claim,
    Conditional,
    Junction,
    Verdict,
    claims,
    contrapositive,
    converse,
    inverse,
    models,
    other_word,
    truth_table,
    verdict,
)
from ._satisfiability import is_satisfiable

VERDICTS: tuple[Verdict, ...] = ("yes", "no", "undetermined")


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


def misreadings(problem: Case) -> Iterator[tuple[Verdict | None, str]]:
    """The verdict that each misreading of one rule leads to."""
    atoms, asked, rows = len(problem.clauses), Claim(problem.asked, True), problem.rows
    for rule in problem.rules:
        if any(isinstance(side, Junction) for side in rule):
            swapped = Conditional(*[other_word(side) if isinstance(side, Junction) else side for side in rule])
            rules = [swapped if other == rule else other for other in problem.rules]
            yield verdict(models((*rules, *problem.facts), atoms), asked, atoms), "and_or_confused"
        if verdict(rows, rule.consequent, atoms) == "yes":
            yield verdict(rows & truth_table(converse(rule), atoms), asked, atoms), "affirming_the_consequent"
        elif verdict(rows, rule.antecedent, atoms) == "no":
            yield verdict(rows & truth_table(inverse(rule), atoms), asked, atoms), "denying_the_antecedent"


def deductions(
    rules: Sequence[Conditional], given: Sequence[Claim], atoms: int
) -> tuple[list[tuple[Conditional, Claim]], Conditional | None]:
    """What follows from one rule at a time, and the rule, if any, that is then contradicted."""
    known = list(given)
    steps: list[tuple[Conditional, Claim]] = []
    for _ in range(atoms):
        for rule in rules:
            if not (rows := models((rule, *known), atoms)):
                return steps, rule
            for claim in claims(rule.antecedent) + claims(rule.consequent):
                for found in (claim, Claim(claim.atom, not claim.holds)):
                    if found not in known and verdict(rows, found, atoms) == "yes":
                        known.append(found)
                        steps.append((rule, found))
    return steps, None


class ConditionalSyllogism(AnswerElement[Case]):
    """Reason from "if ... then" rules and known facts, and see when they settle nothing."""

    id = "1.4.b"
    title = "Conditional Syllogism"
    module = "1.4"
    distinct_problems = 30_000
    types = {
        "affirming": "What is known affirms a part of each rule used: modus ponens, or affirming the consequent.",
        "denying": "What is known denies a part of each rule used: modus tollens, or denying the antecedent.",
        "compound": 'Both kinds of step, and one rule has an "and" or an "or".',
    }
    # `steps` counts the rules that lead toward an answer and have no "or" of their own.
    levels = (
        Level("One rule.", shape="rule", atoms=3, steps=1),
        Level(
            "A chain of three rules, and a rule that points to the opposite answer.", shape="chain", atoms=6, steps=3
        ),
        Level(
            "Eight rules: an argument by cases, and a chain that suggests the opposite answer.",
            shape="cases",
            atoms=9,
            steps=4,
        ),
    )
    mistakes = {
        "affirming_the_consequent": 'Infers the "if" part of a rule from its "then" part.',
        "denying_the_antecedent": 'Infers that the "then" part is false because the "if" part is.',
        "and_or_confused": 'Reads "and" as "or", or the reverse.',
        "valid_step_missed": "Finds the question open when the rules settle it.",
        "negation_lost": 'Drops or adds a "not", and so reaches the opposite of what follows.',
        "unsupported_guess": "Settles an open question in a way that no single misreading supports.",
    }

    def option_count(self, type: str, level: int) -> int:
        return len(VERDICTS)

    def draw(self, rng: Rng, brief: Brief) -> Case:
        key, atoms = brief.evenly(VERDICTS), brief.sizes["atoms"]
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
        problem = Case(clauses, rng.shuffled(rules), rng.shuffled((start, aside)), end.atom)
        require(self.solve(problem) == key, "the rules give another verdict")
        return problem

    def solve(self, problem: Case) -> Verdict | None:
        """Looks at the claim in every row of the truth table that satisfies the rules and the facts."""
        return verdict(problem.rows, Claim(problem.asked, True), len(problem.clauses))

    def check(self, problem: Case) -> Verdict:
        """Asks sympy's satisfiability solver whether the claim can be true, and whether it can be false."""
        given: list[Conditional | Claim] = [*problem.rules, *problem.facts]
        can_be = [is_satisfiable([*given, Claim(problem.asked, holds)]) for holds in (True, False)]
        patterns = ([True, False], [False, True], [True, True])
        return only(name for name, pattern in zip(VERDICTS, patterns, strict=True) if pattern == can_be)

    def distractors(self, problem: Case, rng: Rng) -> Iterator[tuple[str, Verdict]]:
        key = self.solve(problem)
        slips = dict(misreadings(problem)) if key == "undetermined" else {}
        otherwise = "unsupported_guess" if key == "undetermined" else "negation_lost"
        for option in VERDICTS:
            if option != key:
                yield "valid_step_missed" if option == "undetermined" else slips.get(option, otherwise), option

    def view(self, problem: Case, part: int) -> Mapping[str, Any]:
        return {
            "stated_rules": [if_then(rule, problem.clauses) for rule in problem.rules],
            "stated_facts": in_turn(problem.facts, problem.clauses),
            "has_or": "or" in [side.word for rule in problem.rules for side in rule if isinstance(side, Junction)],
            "claim": say(Claim(problem.asked, True), problem.clauses),
        }

    def workings(self, problem: Case) -> Mapping[str, Any]:
        atoms, clauses = len(problem.clauses), problem.clauses
        steps, _ = deductions(problem.rules, problem.facts, atoms)
        known = [*problem.facts, *(found for _, found in steps)]
        unsettled = [atom for atom in range(atoms) if all(claim.atom != atom for claim in known)]
        examples, refutation = [], None
        for side in (Claim(problem.asked, True), Claim(problem.asked, False)):
            if fitting := problem.rows & truth_table(side, atoms):
                row = fitting.bit_length() - 1
                examples.append([say(Claim(atom, bool(row >> atom & 1)), clauses) for atom in unsettled])
            elif problem.asked in unsettled:
                refutation = (side, *deductions(problem.rules, [*known, side], atoms))
        return {
            "steps": steps,
            "examples": examples,
            "refutation": refutation,
            "said": lambda claim: say(claim, clauses),
            "quoted": lambda rule: if_then(rule, clauses),
        }
