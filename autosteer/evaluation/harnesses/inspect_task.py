"""The Inspect task `autosteer/steer`."""

import logging
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageUser, GenerateConfig, Model, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

from autosteer.engine.arguments import whole_number
from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import story_of
from autosteer.evaluation.exam import Exam, Part
from autosteer.evaluation.forms.asking import CHOICE, split_id
from autosteer.evaluation.harnesses.inspect_scorer import passed
from autosteer.evaluation.harnesses.needed_questions import build_needed
from autosteer.evaluation.prompts import Prompting, right_answer
from autosteer.evaluation.records.inspect_logs import FORMS, PROMPT_HASH, RESPONSES, ROWS, reply_of
from autosteer.evaluation.reward import GRADED_COLUMNS
from autosteer.release.selection import select

_LOG = logging.getLogger(__name__)
_Names = str | list[str] | None


@task  # type: ignore[untyped-decorator]
def steer(
    data: str | None = None,
    elements: _Names = None,
    per_element: int | None = None,
    shots: int = 0,
    chain_of_thought: bool = False,
    packs: _Names = None,
    benchmark: _Names = None,
    settings: _Names = None,
    modules: _Names = None,
    type: _Names = None,
    difficulty: int | list[int] | None = None,
    form: _Names = None,
    vary: _Names = None,
    instructions: str | None = None,
    stories: str | None = None,
) -> Task:
    """A benchmark's questions, by default STEER's, from `data`, a folder or a Hub repository.

    Without `data`, it generates the first questions of a default build. `autosteer score` needs only the log.
    """
    limit = None if per_element is None else whole_number("per_element", per_element, least=1)
    prompting = Prompting(whole_number("shots", shots), chain_of_thought, _text(instructions))
    selected: dict[str, Any] = {
        "benchmark": benchmark,
        "settings": settings,
        "modules": modules,
        "elements": _listed(elements),
        "type": _listed(type),
        "difficulty": [int(level) if level.isdecimal() else level for level in _listed(difficulty)],
        "stories": stories,
    }
    with tempfile.TemporaryDirectory() as scratch:
        if data is None:
            selection = build_needed(Path(scratch), limit, prompting.shots, packs, **selected)
        else:
            selection = select(data, packs=packs, **selected)
        exam = Exam(selection, prompting, per_element=limit, form=_listed(form), vary=_listed(vary), packs=packs)
        questions = list(exam)
    for sentence in exam.left_out():
        _LOG.warning(sentence)
    return task_of(exam, questions)


def _listed(names: object) -> list[str]:
    """Inspect's command line splits a value at its commas, and a program may not have."""
    given = names if isinstance(names, list | tuple) else [] if names is None else str(names).split(",")
    return [str(name).strip() for name in given]


def _text(instructions: object) -> str | None:
    """Inspect's command line reads a value as YAML, and then splits it at its commas."""
    if isinstance(instructions, list):
        return ",".join(map(str, instructions))
    if instructions is None or isinstance(instructions, str):
        return instructions
    raise AutosteerError("""the instructions were read as YAML, not as text; quote them: -T 'instructions="..."'""")


def task_of(exam: Exam, questions: Sequence[list[Part]], model: Model | None = None, **options: Any) -> Task:
    forms = list(dict.fromkeys(parts[0].row["form"] for parts in questions))
    samples = [_sample(parts, CHOICE if CHOICE in forms else forms[0], exam.prompting.hash) for parts in questions]
    places: dict[str, dict[str, int]] = defaultdict(dict)

    def place_in_its_element(sample: Sample) -> int:
        known = places[sample.metadata["element"]]
        return known.setdefault(sample.id.partition("#")[0], len(known))

    # The elements take turns, so that `--limit` gives a fair sample.
    dataset = MemoryDataset(sorted(samples, key=place_in_its_element), name="steer")
    metadata = {PROMPT_HASH: exam.prompting.hash, FORMS: forms, "left_out": exam.left_out()}
    config = GenerateConfig(temperature=_temperature(model))
    return Task(dataset, solver=each_part(), scorer=passed(), config=config, metadata=metadata, **options)


def _temperature(model: Model | None) -> float:
    """Greedy, as in lm-eval, unless the model has its own. Inspect's `--temperature` overrides either."""
    try:
        model = get_model(model)
    except ValueError:  # the task is being made before its model
        return 0.0
    if model.config.temperature is not None:
        return float(model.config.temperature)
    # Inspect's `hf` provider samples by default, and transformers then refuses 0.
    return 1e-4 if getattr(model.api, "do_sample", False) else 0.0


def _sample(parts: Sequence[Part], main_form: str, prompt_hash: str) -> Sample:
    """One for each question, so that `--limit` never cuts one."""
    first = parts[0].row
    asking = split_id(first["question_id"])[1]
    return Sample(
        id=asking.question_id(f"{first['element']}/{first['base_id']}"),
        input=parts[0].turns[0],
        target=first["consistency_rule"] or right_answer(first),
        metadata={
            "element": first["element"],
            "story": story_of(first),
            "form": asking.form,
            "variation": asking.variation,
            "is_in_overall": asking.form == main_form and not asking.variation,
            PROMPT_HASH: prompt_hash,
            ROWS: [part.stored for part in parts],
            "parts": [
                {"prompt": prompt, "follow_up": "".join(follow_up), **{name: row[name] for name in GRADED_COLUMNS}}
                for row, (prompt, *follow_up), _ in parts
            ],
        },
    )


def turns_of(part: dict[str, Any]) -> list[str]:
    """Of a part in a sample's metadata."""
    return [part["prompt"], *filter(None, [part.get("follow_up")])]


@solver  # type: ignore[untyped-decorator]
def each_part() -> Solver:
    """Puts each part to the model in a fresh conversation. The sample's messages then show them all, in order."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        preamble = [message for message in state.messages if message.role == "system"]
        shown = list(preamble)
        state.store.set(RESPONSES, {})
        for part in state.metadata["parts"]:
            state.messages, outputs = list(preamble), []
            try:
                for turn in turns_of(part):
                    state.messages.append(ChatMessageUser(content=turn))
                    state = await generate(state)
                    outputs.append(state.output.model_dump())
                for name, value in reply_of(part, outputs[-1], [each["usage"] for each in outputs[:-1]]).items():
                    state.store.set(name, {**state.store.get(name, {}), part["question_id"]: value})
            finally:
                shown += state.messages[len(preamble) :]
                # Inspect holds the messages to its limit, which is meant for one conversation.
                if state.message_limit is None or len(shown) < state.message_limit:
                    state.messages = list(shown)
        return state

    return solve
