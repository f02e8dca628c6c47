"""Runs one model through Inspect for `autosteer eval`, asking only what it has not answered."""

import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.model import Model, ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState, solver
from tenacity import RetryError

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.exam import Exam, Part
from autosteer.evaluation.harnesses.inspect_task import each_part, task_of, turns_of
from autosteer.evaluation.harnesses.models import Settings, address_of, one_line
from autosteer.evaluation.harnesses.saved_answers import SavedAnswers, key_of
from autosteer.evaluation.records.inspect_logs import MODEL

_FAILURES_IN_A_ROW = 10


class Run:
    def __init__(
        self, name: str, settings: Settings, exam: Exam, questions: Sequence[list[Part]], runs: int, saved: SavedAnswers
    ) -> None:
        self.name = name
        self._settings = settings._replace(base_url=address_of(name, settings))
        self._exam, self._questions, self._runs, self._saved = exam, questions, runs, saved
        self._calls = [
            call
            for run in range(1, runs + 1)
            for parts in questions
            for row, turns, _ in parts
            for call in self._calls_of(row["question_id"], turns, run)
        ]
        self.total = len(self._calls)
        self.answered = sum(saved.get(call) is not None for call in self._calls)
        self.last_error = ""
        self._failures = 0  # since the last answer
        self._has_given_up = False

    def ask(self, model: Model, logs: Path, report: Callable[[int, int], None]) -> Path:
        """Returns the log, which has every answer. It replaces only that of the same calls, and only when whole."""
        task = task_of(self._exam, self._questions, model, name="autosteer/steer")
        unfinished = logs.with_name(".unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        report(self.answered, self.total)
        written = inspect_ai.eval(
            task,
            model=model,
            solver=self._solver(report),
            epochs=self._runs,
            metadata={MODEL: self.name},
            fail_on_error=False,
            log_dir=str(unfinished.absolute()),
            log_format="eval",
            log_realtime=False,
            display="none",
            ctl_server=False,
        )
        if not written or written[0].status == "cancelled":
            raise KeyboardInterrupt
        if written[0].error:
            raise AutosteerError(f"Inspect stopped on {self.name}: {written[0].error.message}")
        logs.mkdir(exist_ok=True)
        name = re.sub(r"[^\w.]+", "-", self.name).strip(".-")[-100:]
        log = next(unfinished.glob("*.eval")).replace(logs / f"{name}_{key_of(sorted(self._calls))[:8]}.eval")
        shutil.rmtree(unfinished)
        return log

    def _calls_of(self, question_id: str, turns: Sequence[str], run: int) -> Iterator[str]:
        """With the id in the key, two questions that share a turn still get a call each."""
        for count in range(1, len(turns) + 1):
            yield key_of(self.name, self._settings._asdict(), question_id, turns[:count], run)

    def _solver(self, report: Callable[[int, int], None]) -> Solver:
        @solver  # type: ignore[untyped-decorator]
        def each_part_once() -> Solver:
            async def solve(state: TaskState, generate: Generate) -> TaskState:
                parts = state.metadata["parts"]
                calls = (call for p in parts for call in self._calls_of(p["question_id"], turns_of(p), state.epoch))

                async def generate_once(state: TaskState, **options: Any) -> TaskState:
                    call = next(calls)
                    if saved := self._saved.get(call):
                        state.output = ModelOutput.model_validate_json(saved)
                        state.messages.append(state.output.message)
                        return state
                    state = await self._call(call, state, generate)
                    report(self.answered, self.total)
                    return state

                return await each_part()(state, generate_once)

            return solve

        return each_part_once()

    async def _call(self, call: str, state: TaskState, generate: Generate) -> TaskState:
        if self._has_given_up:
            raise AutosteerError(f"not asked, after {_FAILURES_IN_A_ROW} failed calls in a row")
        try:
            state = await generate(state)
        except Exception as error:
            self.last_error, self._failures = one_line(error), self._failures + 1
            # A wrong name or key, or a server that has gone. Prompts that are refused must not stop the others.
            is_lasting = not self.answered or isinstance(error, RetryError)
            self._has_given_up |= is_lasting and self._failures >= _FAILURES_IN_A_ROW
            raise
        try:
            self._saved.add(call, state.output.model_dump_json())
        except Exception as error:  # such as a full disk, after which every call would be paid for and lost
            self.last_error, self._has_given_up = f"could not save an answer: {error}", True
            raise
        self.answered, self._failures = self.answered + 1, 0
        return state
