"""Reads the first turn of the form hidden from lm-eval's logs, to write the second from it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from autosteer.engine.errors import AutosteerError
from autosteer.engine.limits import parse_json
from autosteer.engine.text_files import decode
from autosteer.evaluation.exam import Part
from autosteer.evaluation.records.file_bytes import file_bytes
from autosteer.evaluation.records.lm_eval_logs import origin, records_of
from autosteer.evaluation.records.log_folders import logs_in


class Reasoning:
    """One model's latest reply to each first turn, by its question_id and its prompt."""

    def __init__(self, logs: Path) -> None:
        paths = [path for path in logs_in(logs) if path.match("samples_*_reasoning_*")] if logs.is_dir() else [logs]
        self.replies: dict[tuple[str, str], str] = {}
        self.lacking = 0  # questions
        self._logs = logs
        models = set()
        for path in sorted(paths, key=lambda path: origin(path)[1]):
            model = origin(path)[0]
            for key, reply in _first_turns(path, model):
                self.replies[key] = reply
                models.add(model)
        if not models:
            raise AutosteerError(f"{logs} has no samples of the first turn; run its tasks with --log_samples")
        if len(models) > 1:
            raise AutosteerError(f"{logs} has the reasoning of {len(models)} models; name the folder of one")
        (self.model,) = models

    def answered(self, questions: Iterable[list[Part]]) -> Iterator[list[Part]]:
        """Leaves out the questions of two turns whose first the model was not asked."""
        found = 0
        for parts in questions:
            replied = [(row["question_id"], turns[0]) in self.replies for row, turns, _ in parts if len(turns) > 1]
            if all(replied):
                found += bool(replied)
                yield parts
            else:
                self.lacking += 1
        if not found:
            raise AutosteerError(
                f"{self._logs} has no reasoning on these prompts; give --form hidden and the first pass's other flags"
            )


def _first_turns(path: Path, model: str) -> Iterator[tuple[tuple[str, str], str]]:
    # `splitlines` would also split at the separators that a reply may hold.
    for number, line in enumerate(decode(file_bytes(path)).rstrip().split("\n"), 1):
        where = f"{path}, line {number}"
        try:
            sample = parse_json(line)
            if sample["doc"].get("is_first_turn"):
                record = records_of(where, sample, model)[0]
                yield (record.question_id, sample["doc"]["prompt"]), record.response or ""
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise AutosteerError(f"{where}: this is not a sample as lm-eval logs it") from error
