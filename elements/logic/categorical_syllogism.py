from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from ._categorical_rules import RULES, first_and_last_link
from ._classes import Argument, Diagram, Form, Statement

DENIALS: dict[Form, Form] = {"all": "some_not", "no": "some", "some": "no", "some_not": "all"}
# Conclusions about classes 0 and 1. None implies another of its group, even if no class is empty.
CANDIDATES = (
    (Statement("all", 0, 1), Statement("all", 1, 0), Statement("no", 0, 1)),
    (Statement("some_not", 0, 1), Statement("some_not", 1, 0), Statement("some", 0, 1)),
)
WORDING = {"all": "all {} are {}", "no": "no {} are {}", "some": "some {} are {}", "some_not": "some {} are not {}"}


def inclusions(path: Sequence[int]) -> list[Statement]:
    return [Statement("all", narrow, wide) for narrow, wide in pairwise(path)]


def proof(rng: Rng, form: Form, path: Sequence[int]) -> list[Statement]:
    """Premises along a path of classes that yield a conclusion of this form about its ends."""
    if form == "all":
        return inclusions(path)
    cut = rng.between(1, len(path) - 1)
    near, far = path[:cut], path[cut:]
    link = Statement(form, near[-1], far[0])
    if form == "no":
        return [*inclusions(near), link, *inclusions(far[::-1])]
    if form == "some":
        return [*inclusions(near[::-1]), link, *inclusions(far)]
    if len(far) > 1 and rng.coin():
        return [*inclusions(near[::-1]), Statement("some", near[-1], far[0]), *proof(rng, "no", far)]
    return [*inclusions(near[::-1]), link, *inclusions(far[::-1])]


def fallacy(rng: Rng, form: Form, path: Sequence[int]) -> list[Statement]:
    """A proof with a premise reversed, so that its quantifiers don't give it away."""
    premises = proof(rng, form, path)
    reversible = [place for place, premise in enumerate(premises) if premise.form in ("all", "some_not")]
    require(reversible, "every premise means the same in reverse")
    place = rng.choice(reversible)
    premises[place] = premises[place].converse()
    return premises


def draw_terms(rng: Rng, brief: Brief, count: int) -> tuple[str, ...]:
    if brief.type != "implausible" and not (brief.type == "rival_chains" and "nested" in brief.words):
        return rng.sample(brief.words["classes"], count)
    # In real life one of the classes asked about lies within the other. The order is random, so belief is no guide.
    ends = rng.shuffled(rng.choice(brief.words["nested"]))
    return (*ends, *rng.sample([name for name in brief.words["classes"] if name not in ends], count - 2))


def decoy_form(rng: Rng, premises: Sequence[Statement]) -> Form:
    """For a further premise, so that the mix of quantifiers says little about the form of the conclusion."""
    forms = {premise.form for premise in premises}
    if "no" in forms:
        return "all"
    if "some" in forms:
        return "some_not" if rng.below(3) else "no"
    return "some" if "some_not" in forms else "no"


def conversions(problem: Argument) -> dict[Statement, str]:
    """The candidates that would follow if one premise were reversed, each with the name of the first such slip."""
    slips: dict[Statement, str] = {}
    for place, premise in enumerate(problem.premises):
        if premise.form in ("all", "some_not"):
            others = problem.premises[:place] + problem.premises[place + 1 :]
            diagram = Diagram((*others, premise.converse()), len(problem.terms))
            if (following := list(filter(diagram.entails, problem.candidates))) and diagram.is_consistent():
                shared = any(other.form in ("all", "some") and other.predicate == premise.predicate for other in others)
                slip = "undistributed_middle" if shared and premise.form == "all" else "illicit_conversion"
                slips = dict.fromkeys(following, slip) | slips
    return slips


def countermodel(premises: Sequence[Statement], conclusion: Statement) -> list[set[int]] | None:
    """Individuals, each as its set of classes, that make the premises true and the conclusion false."""
    denial = conclusion._replace(form=DENIALS[conclusion.form])
    statements = [*premises, denial]
    individuals = []
    for form, subject, predicate in statements:
        if form in ("some", "some_not"):
            classes = {subject, predicate} if form == "some" else {subject}
            while wider := {p for kind, s, p in statements if kind == "all" and s in classes} - classes:
                classes |= wider
            clashes = any(kind == "no" and {s, p} <= classes for kind, s, p in statements)
            if clashes or (form == "some_not" and predicate in classes):
                return None
            individuals.append(classes)
    return individuals


class CategoricalSyllogism(AnswerElement[Argument]):
    """Tell what follows from statements with "all", "no" and "some", whatever one believes about the classes."""

    id = "1.4.a"
    title = "Categorical Syllogism"
    module = "1.4"
    distinct_problems = 30_000
    types = {
        "plausible": "The classes are familiar, and any of the premises could be true.",
        "implausible": "The premises defy real life, so a false conclusion may follow and a true one may not.",
        "invented": "The classes have made-up names.",
        "rival_chains": "The classes are of any of these kinds, and two chains of premises compete at every level.",
    }
    levels = (
        Level("Two linked premises, and others that lead elsewhere.", links=2, chains=1),
        Level("A chain of three, and other premises that lead elsewhere.", links=3, chains=1),
        Level("Two chains of four, which suggest different conclusions.", links=4, chains=2),
    )
    mistakes = {
        "illicit_conversion": 'Reverses an "all" or a "some are not", in a premise or in the conclusion.',
        "undistributed_middle": "Links two classes because both have members in a third.",
        "unsupported_form": "Draws a conclusion that not even reversing a premise would support.",
        "valid_conclusion_missed": "Says that nothing follows when something does.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Argument:
        links = brief.sizes["links"]
        candidates = brief.evenly(CANDIDATES)
        key = brief.evenly((*candidates, None))
        aim = key or brief.evenly(candidates)
        premises = (proof if key else fallacy)(rng, aim.form, [aim.subject, *range(2, links + 1), aim.predicate])
        if brief.sizes["chains"] == 2 or brief.type == "rival_chains":
            terms = 2 * links
            rival = brief.evenly([candidate for candidate in candidates if candidate != aim])
            premises += fallacy(rng, rival.form, [rival.subject, *range(links + 1, terms), rival.predicate])
        else:
            terms = links + 2
            premises.append(Statement(decoy_form(rng, premises), *rng.shuffled((links + 1, rng.below(links + 1)))))
        premises = [p.converse() if p.form in ("no", "some") and rng.coin() else p for p in premises]
        # The key must not depend on whether a class may be empty.
        diagram, intended = Diagram(premises, terms, inhabited=True), [key] if key else []
        require(diagram.is_consistent(), "the premises leave a class empty")
        require(list(filter(diagram.entails, candidates)) == intended, "another conclusion follows")
        problem = Argument(draw_terms(rng, brief, terms), rng.shuffled(premises), rng.shuffled(candidates))
        require(problem.entailed == intended, "the conclusion needs a class to have members")
        return problem

    def solve(self, problem: Argument) -> Statement | None:
        """Marks the regions of a Venn diagram as empty or occupied, and reads each conclusion off it."""
        return only(problem.entailed or [None])

    def check(self, problem: Argument) -> Statement | None:
        """Tries to build individuals that make the premises true and each conclusion false."""
        return only([c for c in problem.candidates if countermodel(problem.premises, c) is None] or [None])

    def distractors(self, problem: Argument, rng: Rng) -> Iterator[tuple[str, Statement | None]]:
        key = self.solve(problem)
        if key:
            yield "valid_conclusion_missed", None
        slips = conversions(problem)
        for candidate in problem.candidates:
            if candidate != key:
                is_converse = candidate.converse() == key
                yield "illicit_conversion" if is_converse else slips.get(candidate, "unsupported_form"), candidate

    def is_retired(self, type: str, level: int) -> bool:
        # The quantifiers of a single chain tell the form of the conclusion, whichever way its premises run.
        return type != "rival_chains" and level < 3

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Argument]]:
        # At level 1 the first and last links are the whole chain.
        return RULES if level == 1 else (*RULES, first_and_last_link)

    def view(self, problem: Argument, part: int) -> Mapping[str, Any]:
        statements, terms = (*problem.premises, *problem.candidates), problem.terms
        return {
            "said": {s: WORDING[s.form].format(terms[s.subject], terms[s.predicate]) for s in statements},
            "has_some": any(s.form in ("some", "some_not") for s in statements),
        }

    def workings(self, problem: Argument) -> Mapping[str, Any]:
        needed, key = list(problem.premises), self.solve(problem)
        for premise in problem.premises:
            rest = [other for other in needed if other != premise]
            if key and countermodel(rest, key) is None:
                needed = rest
        refuted = {
            candidate: list(dict.fromkeys(tuple(problem.terms[t] for t in sorted(classes)) for classes in individuals))
            for candidate in problem.candidates
            if (individuals := countermodel(problem.premises, candidate)) is not None
        }
        return {"needed": needed, "refuted": refuted}
