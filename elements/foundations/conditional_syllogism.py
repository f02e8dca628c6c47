from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require
from autosteer.solvers.propositions import (
    Claim,
    Conditional,
    Formula,
    Junction,
    Verdict,
    claims,
    contrapositive,
    converse,
    inverse,
    models,
    negation,
    other_word,
    truth_table,
    verdict,
)
from autosteer.wording.clauses import if_then, say

VERDICTS: tuple[Verdict, ...] = ("yes", "no", "undetermined")
# By level: the rules in the chain that may settle the question, and in a rival chain that always breaks.
LENGTHS = ((1, 0), (3, 0), (4, 3))


@dataclass(frozen=True)
class Case:
    clauses: tuple[str, ...]  # each atom, denied
    rules: tuple[Conditional, ...]
    facts: tuple[Claim, ...]
    asked: int  # an atom


def chain(rng: Rng, type: str, path: Sequence[Claim], broken: bool) -> list[Conditional]:
    """Rules that lead from each claim to the next. In a broken chain one of them runs the wrong way."""
    rules = [Conditional(*step) for step in pairwise(path)]
    if broken:
        place = rng.below(len(rules))
        rules[place] = converse(rules[place])
    return [contrapositive(r) if type == "denying" or (type == "compound" and rng.coin()) else r for r in rules]


def compounded(rng: Rng, rule: Conditional, atom: int) -> Conditional:
    side = rng.below(2)
    joined = Junction("and" if rng.coin() else "or", rng.shuffled((rule[side], Claim(atom, rng.coin()))))
    return Conditional(rule.antecedent, joined) if side else Conditional(joined, rule.consequent)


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
        "affirming": "What is known affirms a part of each rule: modus ponens, or affirming the consequent.",
        "denying": "What is known denies a part of each rule: modus tollens, or denying the antecedent.",
        "compound": 'Both kinds of step, and one rule has an "and" or an "or".',
    }
    levels = ("One rule.", "A chain of three rules.", "Seven rules, in two chains that suggest opposite answers.")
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
        length, rival_length = LENGTHS[brief.level - 1]
        atoms = length + 2 + max(0, rival_length - 1)
        start, aside, _, *between = [Claim(atom, rng.coin()) for atom in range(atoms)]
        end = Claim(2, rng.coin() if key == "undetermined" else key == "yes")
        # A compound rule can leave the question open even though no rule runs the wrong way.
        broken = key == "undetermined" and (brief.type != "compound" or brief.evenly((True, False)))
        rules = chain(rng, brief.type, [start, *between[: length - 1], end], broken)
        if brief.type == "compound":
            place = rng.below(length)
            rules[place] = compounded(rng, rules[place], aside.atom)
        if rival_length:
            rules += chain(rng, brief.type, [start, *between[length - 1 :], Claim(2, not end.holds)], broken=True)
        clauses = rng.sample(brief.words["denials"], atoms)
        problem = Case(clauses, rng.shuffled(rules), rng.shuffled((start, aside)), end.atom)
        require(outcome(problem, rules) == key, "the rules give another verdict")
        return problem

    def solve(self, problem: Case) -> Verdict | None:
        """Looks at the claim in every row of the truth table that satisfies the rules and the facts."""
        return outcome(problem, problem.rules)

    def check(self, problem: Case) -> Verdict:
        """Asks sympy's satisfiability solver whether the claim can be true, and whether it can be false."""
        from sympy import And, Implies, Not, Or, Symbol, satisfiable

        def expression(formula: Formula) -> Any:
            if isinstance(formula, Junction):
                return (And if formula.word == "and" else Or)(*map(expression, formula.parts))
            symbol = Symbol(f"p{formula.atom}")
            return symbol if formula.holds else Not(symbol)

        given = [Implies(*map(expression, rule)) for rule in problem.rules] + list(map(expression, problem.facts))
        can_be = [bool(satisfiable(And(*given, expression(Claim(problem.asked, holds))))) for holds in (True, False)]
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
        atoms, asked = len(problem.clauses), Claim(problem.asked, True)
        rows = models((*problem.rules, *problem.facts), atoms)
        for rule in problem.rules:
            if any(isinstance(side, Junction) for side in rule):
                swapped = Conditional(*[other_word(side) if isinstance(side, Junction) else side for side in rule])
                yield outcome(problem, [swapped if r == rule else r for r in problem.rules]), "and_or_confused"
            if verdict(rows, rule.consequent, atoms) == "yes":
                yield verdict(rows & truth_table(converse(rule), atoms), asked, atoms), "affirming_the_consequent"
            elif verdict(rows, rule.antecedent, atoms) == "no":
                yield verdict(rows & truth_table(inverse(rule), atoms), asked, atoms), "denying_the_antecedent"

    def view(self, problem: Case, part: int) -> Mapping[str, Any]:
        return {
            "stated_rules": [if_then(rule, problem.clauses) for rule in problem.rules],
            "stated_facts": [say(fact, problem.clauses) for fact in problem.facts],
            "claim": say(Claim(problem.asked, True), problem.clauses),
        }

    def workings(self, problem: Case) -> Mapping[str, Any]:
        atoms, clauses = len(problem.clauses), problem.clauses
        known, steps = list(problem.facts), []
        for _ in problem.rules:
            for rule in problem.rules:
                rows = models((rule, *known), atoms)
                for claim in claims(rule.antecedent) + claims(rule.consequent):
                    found = Claim(claim.atom, verdict(rows, Claim(claim.atom, True), atoms) == "yes")
                    if found not in known and verdict(rows, found, atoms) == "yes":
                        known.append(found)
                        steps.append((if_then(rule, clauses), found == claim, say(found, clauses)))
        rows = models((*problem.rules, *problem.facts), atoms)
        unsettled = [atom for atom in range(atoms) if all(claim.atom != atom for claim in known)]
        examples = []
        for side in (Claim(problem.asked, True), negation(Claim(problem.asked, True))):
            if fitting := rows & truth_table(side, atoms):
                row = fitting.bit_length() - 1
                examples.append([say(Claim(atom, bool(row >> atom & 1)), clauses) for atom in unsettled])
        return {"steps": steps, "examples": examples, "by_steps": problem.asked not in unsettled}
