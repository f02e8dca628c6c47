"""The Inspect task `autosteer/steer`."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from statistics import fmean
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessageUser, GenerateConfig, get_model
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from autosteer.engine.arguments import whole_number
from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import story_of
from autosteer.evaluation.exam import Exam
from autosteer.evaluation.intervals import estimate
from autosteer.evaluation.prompts import Prompting
from autosteer.evaluation.records.inspect_logs import NEEDS_OUR_SOLVER, RESPONSES, RETRIED, STOP_REASONS
from autosteer.evaluation.reward import GRADED_COLUMNS, reward
from autosteer.release.building import build
from autosteer.release.selection import Selection
from autosteer.release.sources import open_dataset


@task  # type: ignore[untyped-decorator]
def steer(
    data: str | None = None,
    elements: str | list[str] | None = None,
    per_element: int | None = None,
    shots: int = 0,
    chain_of_thought: bool = False,
    packs: str | list[str] | None = None,
    benchmark: str | list[str] | None = None,
) -> Task:
    """A benchmark's questions, by default STEER's, from `data`, a folder or a Hub repository.

    Without `data`, it generates the first questions of a default build, which `autosteer score` can therefore grade.
    """
    names = [name.strip() for name in elements.split(",")] if isinstance(elements, str) else elements
    limit = None if per_element is None else whole_number("per_element", per_element, least=1)
    with tempfile.TemporaryDirectory() as scratch:
        if data is None:
            sizes: dict[str, Any] = {} if limit is None else {"per_cell": 0, "floor": limit}
            build(scratch, elements=names, benchmark=benchmark, packs=packs, **sizes)
        folder, chosen = open_dataset(data, names, benchmark) if data else open_dataset(scratch)
        samples = [
            (place, sample)
            for name in chosen
            for place, sample in enumerate(
                _samples(folder, name, limit, whole_number("shots", shots), chain_of_thought)
            )
        ]
    # The elements take turns, so that `--limit` gives a fair sample.
    samples.sort(key=lambda placed: placed[0])
    dataset = MemoryDataset([sample for _, sample in samples], name="steer")
    return Task(dataset, solver=each_part(), scorer=passed(), config=GenerateConfig(temperature=_temperature()))


def _temperature() -> float:
    """Greedy, as in lm-eval, unless the model has its own. Inspect's `--temperature` overrides either."""
    try:
        model = get_model()
    except ValueError:  # the task is being made before its model
        return 0.0
    if model.config.temperature is not None:
        return float(model.config.temperature)
    # Inspect's `hf` provider samples by default, and transformers then refuses 0.
    return 1e-4 if getattr(model.api, "do_sample", False) else 0.0


def _samples(folder: Path, element: str, limit: int | None, shots: int, chain_of_thought: bool) -> Iterator[Sample]:
    """One for each question, so that `--limit` never cuts one."""
    exam = Exam(Selection(folder, [element]), Prompting(shots, chain_of_thought), per_element=limit)
    for parts in exam:
        first, (prompt,) = parts[0]
        yield Sample(
            id=f"{element}/{first['base_id']}",
            input=prompt,
            target=first["consistency_rule"] or chr(65 + first["correct_index"]),
            metadata={
                "element": element,
                "story": story_of(first),
                "parts": [{"prompt": text, **{name: row[name] for name in GRADED_COLUMNS}} for row, (text,) in parts],
            },
        )


@solver  # type: ignore[untyped-decorator]
def each_part() -> Solver:
    """Puts each part to the model in a fresh conversation. The sample's messages then show them all, in order."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        preamble = [message for message in state.messages if message.role == "system"]
        shown = list(preamble)
        state.store.set(RESPONSES, {})
        for part in state.metadata["parts"]:
            state.messages = [*preamble, ChatMessageUser(content=part["prompt"])]
            try:
                state = await generate(state)
                reason = state.output.stop_reason if state.output.choices else None
                for name, value in ((RESPONSES, state.output.completion), (STOP_REASONS, reason)):
                    state.store.set(name, {**state.store.get(name, {}), part["question_id"]: value})
            finally:
                shown += state.messages[len(preamble) :]
                # Inspect holds the messages to its limit, which is meant for one conversation.
                if state.message_limit is None or len(shown) < state.message_limit:
                    state.messages = list(shown)
        return state

    return solve


@metric  # type: ignore[untyped-decorator]
def mean_of_elements() -> Metric:
    def compute(scores: list[SampleScore]) -> float:
        by_element = defaultdict(list)
        for each in scores:
            by_element[str(each.sample_id).partition("/")[0]].append(each.score.as_float())
        return fmean(map(fmean, by_element.values())) if by_element else 0.0

    return compute


@metric  # type: ignore[untyped-decorator]
def stderr() -> Metric:
    """Of the mean of the elements. As in `autosteer score`, it allows for questions that share a story."""

    def compute(scores: list[SampleScore]) -> float:
        elements: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for each in scores:
            story = each.sample_metadata.get("story", each.sample_id)
            elements[each.sample_metadata["element"]][story].append(each.score.as_float())
        totals = [[(len(story), sum(story)) for story in stories.values()] for stories in elements.values()]
        return sqrt(estimate(totals, lone_variance=0.25).variance) if totals else 0.0

    return compute


@scorer(metrics=[mean_of_elements(), stderr()])  # type: ignore[untyped-decorator]
def passed() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        parts, given = state.metadata["parts"], state.store.get(RESPONSES)
        if given is None:  # another solver took the place of ours
            if len(parts) > 1:
                raise AutosteerError(NEEDS_OUR_SOLVER)
            given = {parts[0]["question_id"]: state.output.completion}
        if any(event.event == "model" and event.retries for event in transcript().events):
            state.store.set(RETRIED, True)
        responses = [given.get(part["question_id"], "") for part in parts]
        return Score(value=reward(parts, responses), answer=" | ".join(responses))

    return score
