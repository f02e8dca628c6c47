"""The Inspect task `autosteer/steer`."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageUser
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from autosteer.engine.arguments import whole_number
from autosteer.evaluation.logs import RESPONSES
from autosteer.evaluation.prompts import prompted_questions
from autosteer.evaluation.reward import GRADED_COLUMNS, reward
from autosteer.release.building import build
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
    return Task(MemoryDataset([sample for _, sample in samples], name="steer"), solver=each_part(), scorer=passed())


def _samples(folder: Path, element: str, limit: int | None, shots: int, chain_of_thought: bool) -> Iterator[Sample]:
    """One for each question, so that `--limit` never cuts one."""
    for parts in prompted_questions(folder, element, limit, shots, chain_of_thought):
        first, prompt = parts[0]
        yield Sample(
            id=f"{element}/{first['base_id']}",
            input=prompt,
            target=first["consistency_rule"] or chr(65 + first["correct_index"]),
            metadata={
                "element": element,
                "parts": [{"prompt": text, **{name: row[name] for name in GRADED_COLUMNS}} for row, text in parts],
            },
        )


@solver  # type: ignore[untyped-decorator]
def each_part() -> Solver:
    """Puts each part to the model in a fresh conversation."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        preamble = [message for message in state.messages if message.role == "system"]
        for part in state.metadata["parts"]:
            state.messages = [*preamble, ChatMessageUser(content=part["prompt"])]
            state = await generate(state)
            state.store.set(RESPONSES, {**state.store.get(RESPONSES, {}), part["question_id"]: state.output.completion})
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


@scorer(metrics=[mean_of_elements()])  # type: ignore[untyped-decorator]
def passed() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        parts, given = state.metadata["parts"], state.store.get(RESPONSES, {})
        responses = [given.get(part["question_id"], "") for part in parts]
        return Score(value=reward(parts, responses), answer=" | ".join(responses))

    return score
