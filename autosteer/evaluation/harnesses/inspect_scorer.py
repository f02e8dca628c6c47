"""Grades for Inspect as `autosteer score` does. No metric pools forms, and none counts a variant."""

from collections import defaultdict
from collections.abc import Iterable
from math import nan, sqrt
from statistics import fmean

from inspect_ai.log import transcript
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import TaskState

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.forms.asking import CHOICE
from autosteer.evaluation.intervals import estimate
from autosteer.evaluation.records.inspect_logs import NEEDS_OUR_SOLVER, RESPONSES, RETRIED, is_one_call
from autosteer.evaluation.reward import reward


def _overall(scores: Iterable[SampleScore]) -> list[SampleScore]:
    return [each for each in scores if each.sample_metadata.get("is_in_overall", True)]


def _mean_of_elements(scores: Iterable[SampleScore]) -> float:
    by_element = defaultdict(list)
    for each in scores:
        by_element[str(each.sample_id).partition("/")[0]].append(each.score.as_float())
    return fmean(map(fmean, by_element.values())) if by_element else nan


@metric  # type: ignore[untyped-decorator]
def mean_of_elements() -> Metric:
    def compute(scores: list[SampleScore]) -> float:
        return _mean_of_elements(_overall(scores))

    return compute


@metric  # type: ignore[untyped-decorator]
def forms() -> Metric:
    """The mean of the elements in each form."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        by_form = defaultdict(list)
        for each in scores:
            if not each.sample_metadata.get("variation"):
                by_form[each.sample_metadata.get("form", CHOICE)].append(each)
        return {form: _mean_of_elements(its_scores) for form, its_scores in by_form.items()}

    return compute


@metric  # type: ignore[untyped-decorator]
def stderr() -> Metric:
    """Of the mean of the elements. As in `autosteer score`, it allows for questions that share a story."""

    def compute(scores: list[SampleScore]) -> float:
        elements: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for each in _overall(scores):
            story = each.sample_metadata.get("story", each.sample_id)
            elements[each.sample_metadata["element"]][story].append(each.score.as_float())
        totals = [[(len(story), sum(story)) for story in stories.values()] for stories in elements.values()]
        return sqrt(estimate(totals, lone_variance=0.25).variance) if totals else nan

    return compute


@scorer(metrics=[mean_of_elements(), stderr(), forms()])  # type: ignore[untyped-decorator]
def passed() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        parts, given = state.metadata["parts"], state.store.get(RESPONSES)
        if given is None:  # another solver took the place of ours
            if not is_one_call(parts):
                raise AutosteerError(NEEDS_OUR_SOLVER)
            given = {parts[0]["question_id"]: state.output.completion}
        if any(event.event == "model" and event.retries for event in transcript().events):
            state.store.set(RETRIED, True)
        responses = [given.get(part["question_id"], "") for part in parts]
        return Score(value=reward(parts, responses), answer=" | ".join(responses))

    return score
