from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from ._clauses import if_then, in_turn, say
from ._conditional_draw import Case, draw_argument, draw_rivals
from ._conditional_rules import RULES, first_and_last_link, forward_only, settled_if_a_rule_applies
from ._propositions import (
    Claim,
    Conditional,
    Junction,
    Verdict,
    claims,
    converse,
    inverse,
    models,
    negation,
    other_word,
    truth_table,
    verdict,
)
from ._satisfiability import is_satisfiable

VERDICTS: tuple[Verdict, ...] = ("yes", "no", "undetermined")
RIVAL_TYPES = ("rival_affirming", "rival_denying")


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


def lures(problem: Case) -> Iterator[tuple[Verdict | None, str]]:
    """Where the rules lead from a step taken the wrong way, even if a sound argument says otherwise."""
    atoms, asked = len(problem.clauses), Claim(problem.asked, True)
    rows = models(problem.rules, atoms)
    # An argument by cases supposes each case in turn.
    forks = [end for rule in problem.rules for end in (rule.consequent, negation(rule.antecedent))]
    cases = [case for end in forks if isinstance(end, Junction) and end.word == "or" for case in end.parts]
    for rule in problem.rules:
        if negation(rule.antecedent) in cases or verdict(problem.rows, rule.antecedent, atoms) == "no":
            yield verdict(rows & truth_table(negation(rule.consequent), atoms), asked, atoms), "denying_the_antecedent"
    for rule in problem.rules:
        if rule.consequent in cases or verdict(problem.rows, rule.consequent, atoms) == "yes":
            yield verdict(rows & truth_table(rule.antecedent, atoms), asked, atoms), "affirming_the_consequent"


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
        "rival_affirming": "Arguments for and against the claim look alike, and any sound one uses modus ponens.",
        "rival_denying": "Arguments for and against the claim look alike, and any sound one uses modus tollens.",
    }
    # `steps` counts the rules that lead toward an answer and have no "or" of their own. `between` counts the claims
    # that lie between a fact and the end of a rival argument.
    levels = (
        Level("One step from a fact to the claim.", shape="rule", atoms=3, steps=1, between=0),
        Level(
            "A chain of three rules, and others that point to the opposite answer.",
            shape="chain",
            atoms=6,
            steps=3,
            between=2,
        ),
        Level(
            "Eight rules: an argument by cases, and another that suggests the opposite answer.",
            shape="cases",
            atoms=9,
            steps=4,
            between=3,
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
        key = brief.evenly(VERDICTS)
        problem = (draw_rivals if brief.type in RIVAL_TYPES else draw_argument)(rng, brief, key)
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
        if problem.has_rivals:
            slips = dict(lures(problem))
        else:
            slips = dict(misreadings(problem)) if key == "undetermined" else {}
        otherwise = "unsupported_guess" if key == "undetermined" else "negation_lost"
        for option in VERDICTS:
            if option != key:
                yield "valid_step_missed" if option == "undetermined" else slips.get(option, otherwise), option

    def is_retired(self, type: str, level: int) -> bool:
        # With a single argument, reading every rule both ways settles each question that can be settled.
        return type not in RIVAL_TYPES and level < 3

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Case]]:
        # Finding the rule that applies is all of level 1, and modus ponens is all of an affirming chain.
        by_links = (first_and_last_link, settled_if_a_rule_applies) if level > 1 else ()
        return *RULES, *by_links, *(() if type.endswith("affirming") and level < 3 else (forward_only,))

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
