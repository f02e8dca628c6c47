"""Rules of thumb for `categorical_syllogism`. Its conclusions are about classes 0 and 1."""

from collections.abc import Iterator, Sequence

from autosteer.element import highest

from ._classes import Argument, Diagram, Form, Statement

Options = Sequence[Statement | None]
Picks = list[Statement | None]


def _chains(problem: Argument) -> Iterator[list[Statement]]:
    """The runs of premises that link class 0 with class 1."""
    waiting: list[tuple[int, list[Statement]]] = [(0, [])]
    for reached, chain in waiting:
        if reached == 1:
            yield chain
        else:
            onward = (premise for premise in problem.premises if reached in premise[1:] and premise not in chain)
            waiting += [(each.subject + each.predicate - reached, [*chain, each]) for each in onward]


def _mood(premises: Sequence[Statement]) -> Form:
    """Negative if any premise is, and particular if any is."""
    forms = {premise.form for premise in premises}
    if "some_not" in forms or {"no", "some"} <= forms:
        return "some_not"
    return "no" if "no" in forms else "some" if "some" in forms else "all"


def _of_forms(problem: Argument, forms: Sequence[Form]) -> Picks:
    return [candidate for candidate in problem.candidates if candidate.form in forms] or [None]


def atmosphere(problem: Argument, options: Options) -> Picks:
    """Takes a conclusion that is negative if any premise is, and says "some" if any premise does."""
    return _of_forms(problem, [_mood(problem.premises)])


def direction_ignored(problem: Argument, options: Options) -> Picks:
    """Takes any conclusion that a chain's quantifiers suggest, as if every premise could be reversed."""
    return _of_forms(problem, [_mood(chain) for chain in _chains(problem)])


def first_chain(problem: Argument, options: Options) -> Picks:
    """Goes by the quantifiers of the chain that holds the first premise."""
    return _of_forms(problem, [_mood(chain) for chain in _chains(problem) if problem.premises[0] in chain])


def rarest_quantifier(problem: Argument, options: Options) -> Picks:
    """Echoes a premise that does not say "all", if there is one."""
    return _of_forms(problem, [premise.form for premise in problem.premises if premise.form != "all"] or ["all"])


def same_places(problem: Argument, options: Options) -> Picks:
    """Takes the conclusion whose subject is most often a subject in the premises, and its predicate a predicate."""

    def agreement(candidate: Statement) -> int:
        return sum((p.subject == candidate.subject) + (p.predicate == candidate.predicate) for p in problem.premises)

    return [*highest(problem.candidates, agreement)]


def none_after_a_shared_predicate(problem: Argument, options: Options) -> Picks:
    """Says that nothing follows if two "all" premises end with the same class, and otherwise guesses a conclusion."""
    predicates = [premise.predicate for premise in problem.premises if premise.form == "all"]
    return [None] if len(set(predicates)) < len(predicates) else [*problem.candidates]


def first_and_last_link(problem: Argument, options: Options) -> Picks:
    """Reads only the two ends of each chain, as if all the classes between were one."""
    picks: Picks = []
    for chain in _chains(problem):
        ends = [Statement(end.form, min(end.subject, 2), min(end.predicate, 2)) for end in (chain[0], chain[-1])]
        diagram = Diagram(ends, 3)
        picks += [candidate for candidate in problem.candidates if diagram.entails(candidate)]
    return picks or [None]


RULES = atmosphere, direction_ignored, first_chain, rarest_quantifier, same_places, none_after_a_shared_predicate
