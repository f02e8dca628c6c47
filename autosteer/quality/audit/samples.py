"""The questions to audit: drawn afresh, or read from a dataset. Each question is the list of its parts' rows."""

from itertools import islice
from pathlib import Path

from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.kinds import EVERY_KIND, Kinds
from autosteer.engine.plan import sparse_questions
from autosteer.engine.rules_of_thumb import rules_for
from autosteer.quality.audit.contest import FULL_SAMPLE, SCORED
from autosteer.release.reading import Row, group_parts, read_rows
from autosteer.release.schema import PUBLISHED_COLUMNS

# Added to a drawn row: how likely each rule of thumb is to take each option.
PICKS = "picks"
# Questions cycle through the cells, so the first of a large dataset are a fair sample.
_MOST_READ = 20_000
_MOST_DRAWS = 8 * FULL_SAMPLE
_MOST_REPEATS_RUNNING = 500
_NEEDED = ("base_id", "question_text", "options", "grading")


def drawn_questions(element: str, packs: tuple[Path, ...], seed: int, kinds: Kinds = EVERY_KIND) -> list[list[Row]]:
    """A full sample of distinct questions, or as many as the element readily gives."""
    answered: list[list[Row]] = []
    groups: list[list[Row]] = []
    seen = set()
    repeats = 0
    entry = load_catalog(packs).entry(element)
    for question, telling, values, _ in islice(sparse_questions(entry, seed, kinds), _MOST_DRAWS):
        repeats = repeats + 1 if question.problem_id in seen else 0
        if not repeats:
            seen.add(question.problem_id)
            parts = question.rows(extras=False)
            if parts[0]["grading"] == "answer":
                rules = rules_for(entry.element, question.type, question.difficulty)
                answered.append([parts[0] | {PICKS: {r.name: r.shares(telling.problem, values) for r in rules}}])
            elif len(groups) < SCORED:
                groups.append(question.rows())
        enough = len(answered) == FULL_SAMPLE if answered else len(groups) == SCORED
        if enough or repeats == _MOST_REPEATS_RUNNING:
            break
    return answered + groups


def stored_questions(element: str, folder: Path, kinds: Kinds = EVERY_KIND) -> list[list[Row]]:
    rows = read_rows(folder, element, columns=[*PUBLISHED_COLUMNS, "option_roles"])
    chosen = (row for row in map(_checked, rows) if kinds.has(row.get("type", ""), row.get("difficulty", 0)))
    told = (row for row in chosen if kinds.has_story(row.get("tags")))
    questions = list(islice(group_parts(told), _MOST_READ))
    if not questions:
        raise AutosteerError("its test split has no questions")
    return questions


def _checked(row: Row) -> Row:
    if fault := _fault(row):
        raise AutosteerError(f"question {row.get('base_id')} {fault}; run `autosteer verify` on the dataset")
    return row


def _fault(row: Row) -> str | None:
    if missing := [column for column in _NEEDED if row.get(column) is None]:
        return f"has no {missing[0]}"
    options, key = row["options"], row.get("correct_index")
    if not isinstance(options, list) or not 2 <= len(options) <= 10:
        return "doesn't have 2 to 10 options"
    if not all(isinstance(text, str) for text in [row["question_text"], *options]):
        return "has a question or an option that is not text"
    if row["grading"] not in ("answer", "consistency"):
        return f"has the unknown grading {row['grading']!r}"
    if row["grading"] == "answer" and not (isinstance(key, int) and 0 <= key < len(options)):
        return "has no key among its options"
    return None
