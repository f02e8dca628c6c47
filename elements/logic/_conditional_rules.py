"""Rules of thumb for `conditional_syllogism`."""

from collections.abc import Iterable, Sequence

from ._conditional_draw import Case
from ._propositions import Claim, Conditional, Verdict, claims


def _denied(claim: Claim) -> Claim:
    return Claim(claim.atom, not claim.holds)


def _outcomes(rule: Conditional) -> list[Claim]:
    """What the rule can lead to, by modus ponens or modus tollens."""
    return [*claims(rule.consequent), *map(_denied, claims(rule.antecedent))]


def _mentions(rule: Conditional) -> list[Claim]:
    return claims(rule.antecedent) + claims(rule.consequent)


def _verdicts(problem: Case, found: Iterable[Claim]) -> list[Verdict]:
    sides: list[Verdict] = ["yes" if claim.holds else "no" for claim in found if claim.atom == problem.asked]
    return sides or ["undetermined"]


def _reached(problem: Case, known: Iterable[Claim], steps: Sequence[tuple[Claim, Claim]]) -> list[Verdict]:
    """By steps from one clause to another, which end at the claim."""
    reached = list(known)
    for claim in reached:
        if claim.atom != problem.asked:
            reached += [end for start, end in steps if start == claim and end not in reached]
    return _verdicts(problem, reached)


def _forward(rules: Iterable[Conditional]) -> list[tuple[Claim, Claim]]:
    return [(start, end) for rule in rules for start in claims(rule.antecedent) for end in claims(rule.consequent)]


def _every_way(rules: Iterable[Conditional]) -> list[tuple[Claim, Claim]]:
    steps = [step for start, end in _forward(rules) for step in ((start, end), (end, start))]
    return [*steps, *((_denied(start), _denied(end)) for start, end in steps)]


def first_mention(problem: Case, options: Sequence[Verdict]) -> Verdict:
    """Takes the claim as it is worded in the first rule that mentions it."""
    return _verdicts(problem, (claim for rule in problem.rules for claim in _mentions(rule)))[0]


def last_mention(problem: Case, options: Sequence[Verdict]) -> Verdict:
    """Takes the claim as it is worded in the last rule that mentions it."""
    return _verdicts(problem, (claim for rule in problem.rules for claim in _mentions(rule)))[-1]


def then_parts(problem: Case, options: Sequence[Verdict]) -> list[Verdict]:
    """Takes the claim as the rules' "then" parts have it, whatever the facts."""
    return _verdicts(problem, (claim for rule in problem.rules for claim in claims(rule.consequent)))


def both_ways(problem: Case, options: Sequence[Verdict]) -> list[Verdict]:
    """Reads every "if" as "if and only if"."""
    return _reached(problem, problem.facts, _every_way(problem.rules))


def first_fact_only(problem: Case, options: Sequence[Verdict]) -> list[Verdict]:
    """Follows the rules either way from the first fact, and ignores the rest."""
    return _reached(problem, problem.facts[:1], _every_way(problem.rules))


def last_fact_only(problem: Case, options: Sequence[Verdict]) -> list[Verdict]:
    """Follows the rules either way from the last fact, and ignores the rest."""
    return _reached(problem, problem.facts[-1:], _every_way(problem.rules))


def first_rule_with_a_fact(problem: Case, options: Sequence[Verdict]) -> list[Verdict]:
    """Follows the rules either way from the first one that mentions a fact."""
    mentioned = [claim.atom for rule in problem.rules for claim in _mentions(rule)]
    facts = [fact for atom in mentioned for fact in problem.facts if fact.atom == atom]
    return _reached(problem, facts[:1], _every_way(problem.rules))


def forward_only(problem: Case, options: Sequence[Verdict]) -> list[Verdict]:
    """Goes only from a rule's "if" part to a "then" part that is a single clause."""
    simple = [rule for rule in problem.rules if isinstance(rule.consequent, Claim)]
    return _reached(problem, problem.facts, _forward(simple))


def first_and_last_link(problem: Case, options: Sequence[Verdict]) -> list[Verdict]:
    """Checks the direction only of the rules that mention a fact or the claim."""
    ends = {problem.asked, *(fact.atom for fact in problem.facts)}
    steps = []
    for rule in problem.rules:
        is_checked = any(claim.atom in ends for claim in _mentions(rule))
        steps += [step for step in _every_way([rule]) if not is_checked or step[1] in _outcomes(rule)]
    return _reached(problem, problem.facts, steps)


def settled_if_a_rule_applies(problem: Case, options: Sequence[Verdict]) -> list[Verdict]:
    """Guesses true or false if anything follows from a fact and one rule, and otherwise calls the question open."""
    applies = any(_denied(fact) in _outcomes(rule) for fact in problem.facts for rule in problem.rules)
    return ["yes", "no"] if applies else ["undetermined"]


RULES = first_mention, last_mention, then_parts, both_ways, first_fact_only, last_fact_only, first_rule_with_a_fact
