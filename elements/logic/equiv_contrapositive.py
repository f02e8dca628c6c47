from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only

from ._clauses import after_a_modal, denial_of_all, infinitive, predicate
from ._contrapositive_rules import BY_CHANGES, BY_JOINTS, BY_WORDS
from ._propositions import (
    Claim,
    Conditional,
    Formula,
    Junction,
    claims,
    contrapositive,
    every_row,
    negation,
    other_word,
    truth_table,
)
from ._sentence import Form, Sentence

FORMS: dict[str, tuple[Form, ...]] = {
    "if_then": ("if", "trailing_if", "sufficient"),
    "only_if_unless": ("only_if", "unless", "necessary"),
    # A leading "if" would sometimes make the statement its own answer, word for word.
    "any_form": ("trailing_if", "only_if", "unless", "never"),
}


def draw_formula(rng: Rng, atoms: range, affirmed: bool) -> Formula:
    first = Claim(atoms[0], affirmed or rng.coin())
    if len(atoms) == 1:
        return first
    rest = draw_formula(rng, atoms[1:], affirmed)
    return Junction("and" if rng.coin() else "or", (first, rest))


def rejoined(formula: Formula, atom: int) -> Formula:
    """With the other word after one atom's clause."""
    if isinstance(formula, Claim):
        return formula
    if claims(formula)[0].atom == atom:
        return other_word(formula)
    return Junction(formula.word, tuple(rejoined(part, atom) for part in formula.parts))


def rewordings(formula: Formula) -> list[Formula]:
    """The same clauses in the same order, affirmed or denied and joined in every way."""
    if isinstance(formula, Claim):
        return [Claim(formula.atom, holds) for holds in (True, False)]
    choices = list(product(*map(rewordings, formula.parts)))
    return [joined for parts in choices for joined in (Junction("and", parts), Junction("or", parts))]


class EquivContrapositive(AnswerElement[Sentence]):
    """Restate a conditional as its contrapositive, and not as its converse or with a negation astray."""

    id = "1.4.c"
    title = "Logical Equivalence of Contrapositive"
    module = "1.4"
    prerequisites = ("conditional_syllogism",)
    distinct_problems = 30_000
    types = {
        "if_then": 'The statement uses "if" or "sufficient".',
        "only_if_unless": 'It uses "only if", "necessary" or "unless", and either part may be asked for as the "if".',
        "any_form": 'It uses "if", "only if", "unless" or "never", so either part, both or neither is negated.',
    }
    levels = (
        Level("Two simple clauses.", clauses=(1, 1)),
        Level('One part has an "and" or an "or".', clauses=(1, 2)),
        Level("Both parts are compound, and one is nested.", clauses=(2, 3)),
    )
    mistakes = {
        "converse": "Swaps the two parts without negating them, or negates them without swapping.",
        "half_negation": "Negates only one of the two parts.",
        "de_morgan_missed": 'Negates the clauses of a compound part but keeps an "and" or an "or".',
        "converse_and_de_morgan": 'Gives the converse, with an "and" and an "or" exchanged.',
        "half_negation_and_de_morgan": 'Negates only one part, and keeps an "and" or an "or" in it.',
    }

    def draw(self, rng: Rng, brief: Brief) -> Sentence:
        first, second = rng.shuffled(brief.sizes["clauses"])
        predicates = brief.words["predicates"]
        topics = list(rng.sample(predicates, first + second))
        if rng.below(4) == 0:
            # Signs are drawn evenly, so half of these statements go against what is usual, and a distractor with it.
            pair = rng.shuffled(rng.choice(brief.words["usually_together"]))
            rest = [topic for topic in topics if topic not in pair]
            topics = [pair[0], *rest[: first - 1], pair[1], *rest[first - 1 : first + second - 2]]
        # With every clause affirmed, "unless" and "never" read well, and the form alone decides what the key negates.
        affirmed, forms = brief.type == "any_form", FORMS[brief.type]
        return Sentence(
            topics=tuple(topics),
            clauses=tuple(predicates[topic] for topic in topics),
            # "Sufficient" and "necessary" read well only with a simple main part.
            form=brief.evenly(forms) if affirmed else rng.choice(forms[: 3 if first == 1 else 2]),
            main=draw_formula(rng, range(first), affirmed),
            condition=draw_formula(rng, range(first, first + second), affirmed),
            # If the contrapositive were always wanted, negating everything would do, whichever way "only if" runs.
            from_main=brief.type == "if_then" or rng.coin(),
        )

    def solve(self, problem: Sentence) -> Conditional:
        """Puts the statement in "if ... then" form and, if need be, swaps and negates its parts by De Morgan's laws."""
        plain = problem.conditional()
        return contrapositive(plain) if problem.is_turned() else plain

    def check(self, problem: Sentence) -> Conditional:
        """Searches all conditionals of the shape asked for, for the one with the statement's truth table."""
        atoms = len(problem.clauses)
        main, condition = truth_table(problem.main, atoms), truth_table(problem.condition, atoms)
        if problem.form in ("only_if", "necessary"):
            ruled_out = main & ~condition
        elif problem.form == "never":
            ruled_out = main & condition
        else:
            applies = every_row(atoms) ^ condition if problem.form == "unless" else condition
            ruled_out = applies & ~main
        shape = (problem.main, problem.condition) if problem.from_main else (problem.condition, problem.main)
        ifs, thens = ({wording: truth_table(wording, atoms) for wording in rewordings(part)} for part in shape)
        return only(Conditional(a, b) for (a, x), (b, y) in product(ifs.items(), thens.items()) if x & ~y == ruled_out)

    def distractors(self, problem: Sentence, rng: Rng) -> list[tuple[str, Conditional]]:
        # A grid of two slips. Each undoes itself, and signs and words are drawn evenly, so no corner stands out.
        if_part, then_part = key = self.solve(problem)
        not_if, not_then = negation(if_part), negation(then_part)
        inverse, halves = (not_if, not_then), ((if_part, not_then), (not_if, then_part))
        joints = [(side, claim.atom) for side, part in enumerate(key) for claim in claims(part)[:-1]]
        if not joints:
            return [("converse", Conditional(*inverse)), *[("half_negation", Conditional(*half)) for half in halves]]
        side, joint = rng.choice(joints)
        name, slip = ("half_negation", halves[side]) if rng.below(3) == 0 else ("converse", inverse)
        missed, both = list(key), list(slip)
        missed[side], both[side] = rejoined(key[side], joint), rejoined(slip[side], joint)
        return [
            (name, Conditional(*slip)),
            ("de_morgan_missed", Conditional(*missed)),
            (f"{name}_and_de_morgan", Conditional(*both)),
        ]

    def suits_story(self, problem: Sentence, brief: Brief) -> bool:
        return not problem.piles_up_negations()

    def is_retired(self, type: str, level: int) -> bool:
        # Its keys never negate the "then" part alone, which leaves too few of the options in play.
        return type == "only_if_unless" and level != 2

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Sentence]]:
        # After a plain "if", changing every clause and every "and" or "or" is the whole solution.
        if type == "if_then":
            return BY_WORDS
        return *BY_WORDS, *BY_CHANGES, *(BY_JOINTS if level > 1 else ())

    def view(self, problem: Sentence, part: int) -> Mapping[str, Any]:
        opening = problem.main if problem.from_main else problem.condition
        is_affirmed = all(claim.holds for claim in claims(problem.main))
        return {
            "said": lambda formula: predicate(formula, problem.clauses),
            "main_size": len(claims(problem.main)),
            "main_to": infinitive(problem.main, problem.clauses) if isinstance(problem.main, Claim) else "",
            "main_bare": after_a_modal(problem.main, problem.clauses) if is_affirmed else "",
            "main_never": denial_of_all(problem.main, problem.clauses) if is_affirmed else "",
            "asked": [problem.topics[claim.atom] for claim in claims(opening)],
        }

    def workings(self, problem: Sentence) -> Mapping[str, Any]:
        return {"plain": problem.conditional(), "turned": problem.is_turned()}
