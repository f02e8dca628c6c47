"""Works out which questions were asked, and so tells a deliberate slice of a dataset from a run with gaps."""

from collections.abc import Callable, Mapping, Sequence, Set
from statistics import fmean

from autosteer.evaluation.answer_key import KeyedPart, KeyedQuestion

LOW_COVERAGE = 0.9

Elements = Mapping[str, Sequence[KeyedQuestion]]
# Whether any of the forms that were asked has a view of the question.
Askable = Callable[[KeyedQuestion], bool]


def asked_questions(
    elements: Elements, given: Set[KeyedPart], askable: Askable, per_element: int | None, is_log: bool
) -> Elements:
    """With those that the forms then left out. `given` holds the stored parts that have a record in any form."""
    if per_element is None:
        places = {
            name: found
            for name, questions in elements.items()
            if (found := {place for place, each in enumerate(questions) if not given.isdisjoint(each.parts)})
        }
        reach = 1 + max(map(max, places.values()))
        if is_log:
            return _logged(elements, places, reach, askable)
        per_element = reach if _is_slice(elements, places, reach, askable) else None
    return {name: questions[:per_element] for name, questions in elements.items()}


def _logged(elements: Elements, places: Mapping[str, Set[int]], reach: int, askable: Askable) -> Elements:
    """A log lacks what its forms left out. It was of every element if they leave out all those that it lacks."""
    lacking = (each for name, questions in elements.items() if name not in places for each in questions[:reach])
    names = places if any(map(askable, lacking)) else elements
    return {
        name: [q for place, q in enumerate(elements[name][:reach]) if place in places.get(name, ()) or not askable(q)]
        for name in names
    }


def _is_slice(elements: Elements, places: Mapping[str, Set[int]], reach: int, askable: Askable) -> bool:
    """Whether the predictions cover the first `reach` questions of their elements, as `--per-element` gives them.

    Two elements must stop there, since a run that breaks off also leaves one element with only its first questions.
    """
    stopped, coverages = 0, []
    for name, found in places.items():
        gaps = [place for place, each in enumerate(elements[name][:reach]) if place not in found and askable(each)]
        stopped += reach < LOW_COVERAGE * len(elements[name]) and max(gaps, default=-1) < max(found)
        coverages.append(len(found) / (len(found) + len(gaps)))
    return stopped >= 2 and fmean(coverages) >= LOW_COVERAGE
