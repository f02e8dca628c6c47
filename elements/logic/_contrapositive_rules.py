"""Rules of thumb for `equiv_contrapositive`."""

from collections.abc import Sequence

from autosteer.element import highest, lowest

from ._propositions import Claim, Conditional, Formula, claims
from ._sentence import Sentence

Options = Sequence[Conditional]


def _nots(*parts: Formula) -> int:
    return sum(not claim.holds for part in parts for claim in claims(part))


def _joints(*parts: Formula) -> set[tuple[int, str]]:
    """Each "and" and "or", with the atom that it follows."""
    found = set()
    for part in parts:
        if not isinstance(part, Claim):
            found |= {(claims(part)[0].atom, part.word), *_joints(*part.parts)}
    return found


def _clauses_kept(problem: Sentence, *parts: Formula) -> int:
    stated = claims(problem.main) + claims(problem.condition)
    return sum(claim in stated for part in parts for claim in claims(part))


def _joints_kept(problem: Sentence, option: Conditional) -> int:
    return len(_joints(problem.main, problem.condition) & _joints(*option))


def most_nots(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes the option that says "not" most often."""
    return highest(options, lambda option: _nots(*option))


def fewest_nots(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes the option that says "not" least often."""
    return lowest(options, lambda option: _nots(*option))


def denied_if_part(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes the option with the most denials in its "if" part."""
    return highest(options, lambda option: _nots(option.antecedent))


def most_ors(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes the option that says "or" most often."""
    return highest(options, lambda option: sum(word == "or" for _, word in _joints(*option)))


def everything_negated(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes the option that negates the most of the statement's clauses."""
    return lowest(options, lambda option: _clauses_kept(problem, *option))


def nothing_negated(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes the option that repeats the most of the statement's clauses."""
    return highest(options, lambda option: _clauses_kept(problem, *option))


def if_part_repeated(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes an option whose "if" part repeats the statement's clauses."""
    return highest(options, lambda option: _clauses_kept(problem, option.antecedent))


def then_part_repeated(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes an option whose "then" part repeats the statement's clauses."""
    return highest(options, lambda option: _clauses_kept(problem, option.consequent))


def joints_kept(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes the option that keeps the most of the statement's uses of "and" and "or"."""
    return highest(options, lambda option: _joints_kept(problem, option))


def joints_exchanged(problem: Sentence, options: Options) -> list[Conditional]:
    """Takes the option that exchanges "and" with "or" most often."""
    return lowest(options, lambda option: _joints_kept(problem, option))


BY_WORDS = most_nots, fewest_nots, denied_if_part, most_ors
BY_CHANGES = everything_negated, nothing_negated, if_part_repeated, then_part_repeated
BY_JOINTS = joints_kept, joints_exchanged
