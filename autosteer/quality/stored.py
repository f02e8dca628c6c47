"""Compares stored questions with what this version makes from their seeds."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from autosteer.engine.arguments import Folders
from autosteer.engine.errors import AutosteerError
from autosteer.engine.packs import pack_names
from autosteer.engine.question import Question
from autosteer.engine.shortcut_tags import has_shortcut_tags
from autosteer.engine.single_questions import regenerate
from autosteer.engine.version import __version__, version_of
from autosteer.release.provenance import is_ours
from autosteer.release.reading import SPLITS, Row, chosen_elements, data_file, group_parts, read_rows, read_schema
from autosteer.release.schema import EXTRA_COLUMNS, PUBLISHED_COLUMNS


def is_other_version(row: Row) -> bool:
    return version_of(row["generator"]) != __version__


def _content(column: str, value: Any) -> Any:
    return [tag for tag in value if not tag.startswith(("pack:", "pack_digest:"))] if column == "tags" else value


def difference(rows: Sequence[Row], question: Question, only: Collection[str] | None = None) -> str | None:
    """How the stored rows differ from the question's, in the columns that both have, or `only` in these.

    `generator` and a pack's tags say where a question came from, not what it is, and are left out.
    """
    # Dropping the extra columns leaves the tags that came with them.
    fresh = question.rows(extras=not rows[0].keys().isdisjoint(EXTRA_COLUMNS) or has_shortcut_tags(rows[0]["tags"]))
    if len(rows) != len(fresh):
        return f"it has {len(rows)} parts but regenerates with {len(fresh)}"
    names = (
        name
        for old, new in zip(rows, fresh, strict=True)
        for name, value in new.items()
        if name != "generator"
        and (only is None or name in only)
        and _content(name, old.get(name, value)) != _content(name, value)
    )
    differing = list(dict.fromkeys(names))
    return f"it regenerates with another {', '.join(differing)}" if differing else None


def regenerate_stored(folder: Path, question_id: str, packs: Folders) -> Question:
    """The question with this id, if this version makes the same one."""
    rows = _find(folder, question_id)
    first = rows[0]
    if any(first[name] is None for name in ("template_id", "seed", "tags")):
        raise AutosteerError(f"{question_id} is malformed; run `autosteer verify` on {folder}")
    if not is_ours(first):
        raise AutosteerError(f"{question_id} was made by {first['generator']}, not by autosteer")
    try:
        question = regenerate(first["element"], first["template_id"], first["seed"], packs=packs)
        fault = difference(rows, question)
    except AutosteerError as error:
        fault = str(error)
    if fault is None:
        return question
    version, _, commit = first["generator"].partition("@")[2].partition("+")
    if is_other_version(first):
        advice = f"install autosteer {version} (commit {commit}), which made it; this is {__version__}"
    elif named := pack_names(first["tags"]):
        advice = f"give --pack with the same files of {', '.join(named)} that made it"
    else:
        advice = f"either the row was changed, or it needs autosteer {version} at commit {commit}"
    raise AutosteerError(f"this version gives another question for {question_id} ({fault}); {advice}")


def _find(folder: Path, question_id: str) -> list[Row]:
    element, _, rest = question_id.partition("/")
    if not rest:
        raise AutosteerError(f"{question_id!r} is not a question id, which reads <element>/<base_id>/<part>")
    chosen_elements(folder, element)
    for split in SPLITS:
        path = folder / data_file(element, split)
        if path.exists() and (absent := set(PUBLISHED_COLUMNS) - set(read_schema(path).names)):
            raise AutosteerError(f"{path} has no column {min(absent)}")
        for rows in group_parts(read_rows(folder, element, split)):
            if any(question_id in (row["question_id"], f"{element}/{row['base_id']}") for row in rows):
                return rows
    raise AutosteerError(f"{folder} has no question {question_id}")
