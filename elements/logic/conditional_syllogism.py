from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise, starmap
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from ._clauses import if_then, in_turn, say
from ._propositions import (
    Claim,
    Conditional,
    Junction,
    Verdict,
    claim_that,
    contrapositive,
    converse,
    deductions,
    inverse,
    models,
    other_word,
    truth_table,
    verdict,
)
from ._satisfiability import satisfiable_with

VERDICTS: tuple[Verdict, ...] = ("yes", "no", "undetermined")
# By level: the atoms, and the rules that lead toward an answer.
SIZES = ((3, 1), (6, 3), (9, 5))
# Looking a rule up is quicker than making it.
_rule = cache(Conditional)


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
    return list(starmap(_rule, pairwise(path)))


def dilemma(rng: Rng, start: Claim, between: Sequence[Claim], end: Claim) -> list[Conditional]:
    """Two cases that lead to the same end. Neither is known to hold, so no step follows from the facts alone."""
    one, other, onward, meeting = between
    cases = Conditional(start, Junction("or", rng.shuffled((one, other))))
    return [_rule(other, meeting), *chain([one, onward, meeting, end]), cases]


def reverse_one(rng: Rng, rules: list[Conditional], spare_last: bool = False) -> None:
    place = rng.below(len(rules) - spare_last)
    rules[place] = converse(rules[place])


def compounded(rng: Rng, rule: Conditional, atom: int) -> Conditional:
    side = rng.below(2)
    joined = Junction("and" if rng.coin() else "or", rng.shuffled((rule[side], claim_that(atom, rng.coin()))))
    return Conditional(rule.antecedent, joined) if side else Conditional(joined, rule.consequent)


def draw_clauses(rng: Rng, words: Mapping[str, Any], atoms: int, suggestive: bool) -> tuple[str, ...]:
    """If suggestive, everyday experience links atom 0, which is known, to atom 2, which is asked about."""
    if not suggestive:
        return rng.sample(words["denials"], atoms)
    cue, expected = rng.choice(words["usually_together"])
    aside, *rest = rng.sample([denial for denial in words["denials"] if denial not in (cue, expected)], atoms - 2)
    return (cue, aside, expected, *rest)


def outcome(problem: Case, rules: Sequence[Conditional]) -> Verdict | None:
    atoms = len(problem.clauses)
    return verdict(models((*rules, *problem.facts), atoms), Claim(problem.asked, True), atoms)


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
    levels = (
        "One rule.",
        "A chain of three rules, and a rule that points to the opposite answer.",
        "Eight rules: an argument by cases, and a chain that suggests the opposite answer.",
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
        key = brief.evenly(VERDICTS)
        atoms, length = SIZES[brief.level - 1]
        # What is usual has no bearing on the key, so it points the wrong way in two such questions out of three.
        suggestive = brief.evenly((True, False))
        start = claim_that(0, suggestive or rng.coin())
        aside, _, *between = [claim_that(atom, rng.coin()) for atom in range(1, atoms)]
        end = claim_that(2, rng.coin() if key == "undetermined" else key == "yes")
        rules = dilemma(rng, start, between[:4], end) if brief.level == 3 else chain([start, *between[:2], end])
        # A compound rule can leave the question open even though no rule runs the wrong way.
        if key == "undetermined" and (brief.type != "compound" or brief.evenly((True, False))):
            reverse_one(rng, rules, spare_last=brief.level == 2)
        if brief.level == 2:
            # With a rule for either answer, how the claim is worded in the rules says nothing about the key.
            rules.append(_rule(between[2], claim_that(2, not end.holds)))
        if brief.level == 3:
            rival = chain([start, *between[4:], claim_that(2, not end.holds)])
            reverse_one(rng, rival)
            rules += rival
        if brief.type != "affirming":
            rules = [contrapositive(rule) if brief.type == "denying" or rng.coin() else rule for rule in rules]
        if brief.type == "compound":
            place = rng.below(length - (brief.level == 3))  # not the rule with the two cases
            rules[place] = compounded(rng, rules[place], aside.atom)
        clauses = draw_clauses(rng, brief.words, atoms, suggestive)
        problem = Case(clauses, rng.shuffled(rules), rng.shuffled((start, aside)), end.atom)
        require(self.solve(problem) == key, "the rules give another verdict")
        return problem

    def solve(self, problem: Case) -> Verdict | None:
        """Looks at the claim in every row of the truth table that satisfies the rules and the facts."""
        return verdict(problem.rows, claim_that(problem.asked, True), len(problem.clauses))

    def check(self, problem: Case) -> Verdict:
        """Asks sympy's satisfiability solver whether the claim can be true, and whether it can be false."""
        can_be = satisfiable_with((*problem.rules, *problem.facts), problem.asked)
        patterns = ([True, False], [False, True], [True, True])
        return only(name for name, pattern in zip(VERDICTS, patterns, strict=True) if pattern == can_be)

    def distractors(self, problem: Case, rng: Rng) -> Iterator[tuple[str, Verdict]]:
        key = self.solve(problem)
        slips = dict(self._misreadings(problem)) if key == "undetermined" else {}
        otherwise = "unsupported_guess" if key == "undetermined" else "negation_lost"
        for option in VERDICTS:
            if option != key:
                yield "valid_step_missed" if option == "undetermined" else slips.get(option, otherwise), option

    def _misreadings(self, problem: Case) -> Iterator[tuple[Verdict | None, str]]:
        """The verdict that each misreading of one rule leads to."""
        atoms, asked, rows = len(problem.clauses), claim_that(problem.asked, True), problem.rows
        for rule in problem.rules:
            if isinstance(rule.antecedent, Junction) or isinstance(rule.consequent, Junction):
                swapped = Conditional(*[other_word(side) if isinstance(side, Junction) else side for side in rule])
                yield outcome(problem, [swapped if r == rule else r for r in problem.rules]), "and_or_confused"
            if verdict(rows, rule.consequent, atoms) == "yes":
                yield verdict(rows & truth_table(converse(rule), atoms), asked, atoms), "affirming_the_consequent"
            elif verdict(rows, rule.antecedent, atoms) == "no":
                yield verdict(rows & truth_table(inverse(rule), atoms), asked, atoms), "denying_the_antecedent"

    def view(self, problem: Case, part: int) -> Mapping[str, Any]:
        return {
            "stated_rules": [if_then(rule, problem.clauses) for rule in problem.rules],
            "stated_facts": in_turn(problem.facts, problem.clauses),
            "has_or": "or" in [side.word for rule in problem.rules for side in rule if isinstance(side, Junction)],
            "claim": say(claim_that(problem.asked, True), problem.clauses),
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
