"""Checks an element's stored questions: their format, repeats, regeneration, and each key by the second route."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from autosteer.engine.catalog import Catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.filling import fill
from autosteer.engine.question import Question, hash_parts
from autosteer.engine.second_route import disagreement
from autosteer.engine.version import version_of
from autosteer.quality.stored import difference, is_other_version
from autosteer.release.provenance import is_ours, packs_lacking
from autosteer.release.reading import SPLITS, Row
from autosteer.release.repeats import fingerprints, problem_mark
from autosteer.release.validate import format_faults

# Given its problem, these make a question what it is. Another version may differ in the rest.
_KEPT = ("grading", "correct_index", "option_roles", "consistency_rule", "type", "difficulty", "perspective")
# This release kept a problem out of few_shot only within one story.
_BEFORE_SPLITS_WERE_APART = "0.1.0"


class _Unproved(Exception):
    """Why a key can be neither proved nor faulted."""


class QuestionCheck:
    """Sees one element's questions, the test split's first. The counters hold questions by reason."""

    def __init__(self, element: str, catalog: Catalog, in_manifest: bool) -> None:
        self.questions = 0
        self.skipped: Counter[str] = Counter()
        self.unverified: Counter[str] = Counter()
        self.without_pack: Counter[str] = Counter()
        self.warnings: list[str] = []
        self._element = element
        self._catalog = catalog
        self._in_manifest = in_manifest
        self._seen: dict[str, set[int]] = {split: set() for split in SPLITS}
        self._test_sources: set[str] = set()
        self._test_problems: set[int] = set()

    def faults(self, split: str, rows: Sequence[Row]) -> Iterator[str]:
        self.questions += 1
        if malformed := format_faults(self._element, rows):
            yield from malformed
            return
        first = rows[0]
        yield from self._repeat_faults(split, rows)
        if not is_ours(first):
            # The published STEER dataset has neither, and gets a check of its format.
            is_published = not (self._in_manifest or "problem" in first)
            reasons = self.skipped if is_published else self.unverified
            reasons["keys and regeneration: autosteer did not make these rows"] += 1
            return
        if hash_parts((row["question_text"], row["options"]) for row in rows) != first["base_id"]:
            yield "its text or options are not those that its id was hashed from"
        if packs := packs_lacking(first, self._catalog):
            self.without_pack[" and ".join(packs)] += 1
            return
        try:
            yield from self._engine_faults(rows)
        except _Unproved as reason:
            self.unverified[f"keys of rows made by {first['generator']}: {reason}"] += 1
        except AutosteerError as error:
            if is_other_version(first):
                self.unverified[f"keys and regeneration: this version cannot read rows of {first['generator']}"] += 1
            else:
                yield str(error)

    def _repeat_faults(self, split: str, rows: Sequence[Row]) -> Iterator[str]:
        first, marks = rows[0], fingerprints(rows)
        for earlier, seen in self._seen.items():
            if not seen.isdisjoint(marks):
                yield "it repeats an earlier question" if earlier == split else "it is in both few_shot and test"
        self._seen[split].update(marks)
        sources = {first["template_id"], *(tag for tag in first["tags"] if tag.startswith("story:"))}
        problems = {problem_mark(first["problem"])} if "problem" in first else set()
        if split == "test":
            self._test_sources |= sources
            self._test_problems |= problems
        elif sources & self._test_sources:
            yield "this few_shot question has a template or story that test uses"
        elif problems & self._test_problems:
            leak = "this few_shot question has the problem of a test question, in another story"
            if version_of(first["generator"]) == _BEFORE_SPLITS_WERE_APART:
                self.warnings.append(f"{first['question_id']}: {leak}; building the element again replaces it")
            else:
                yield leak

    def _engine_faults(self, rows: Sequence[Row]) -> Iterator[str]:
        """The second route proves the regenerated key, and the comparison carries that over to the stored one."""
        first = rows[0]
        entry = self._catalog.entry(self._element)
        fresh = fill(entry, entry.template(first["template_id"]), first["seed"])
        if fault := disagreement(fresh, fresh.question.rows()):
            yield fault
        if not (differs := difference(rows, fresh.question)):
            return
        if not is_other_version(first):
            yield differs
        elif fault := _reworded_fault(rows, fresh.question):
            yield fault
        else:
            self.skipped[f"the wording: it has changed since {first['generator']}"] += 1


def _reworded_fault(rows: Sequence[Row], question: Question) -> str | None:
    """What another version's rows differ in, if it is more than their wording."""
    if "problem" not in rows[0] or "option_roles" not in rows[0]:
        raise _Unproved("their wording differs, and there is no `problem` or `option_roles` column")
    if rows[0]["problem"] != question.problem:
        raise _Unproved("this version draws another problem from their seeds")
    key = rows[0]["options"][rows[0]["correct_index"]] if rows[0]["grading"] == "answer" else None
    if differs := difference(rows, question, _KEPT):
        if key and question.answer and rows[0]["correct_index"] != question.correct_index:
            return f"the key is {key!r} but both routes give {question.answer!r}"
        if question.consistency_rule and rows[0]["consistency_rule"] != question.consistency_rule:
            return f"the rule is {rows[0]['consistency_rule']} but rational agents choose {question.consistency_rule}"
        return differs
    for row, part in zip(rows, question.parts, strict=True):
        if any(old != new and old in part.options for old, new in zip(row["options"], part.options, strict=True)):
            return "its options are not in the order of their roles"
    if re.findall(r"\d+", key or "") != re.findall(r"\d+", question.answer or ""):
        raise _Unproved("this version writes other numbers in their keys")
    return None
