"""ELEMENTS.md, elements.csv and elements.jsonl."""

import io
import json
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, fields
from typing import Any

from jinja2 import Environment, StrictUndefined

from autosteer.engine.benchmarks import taxonomy_order
from autosteer.engine.packs import BUILT_IN
from autosteer.release.descriptions import ElementInfo
from autosteer.release.manifest import ELEMENT_DOCUMENTS
from autosteer.release.spreadsheets import write_csv

_ASCII = str.maketrans({"×": "x", "−": "-", "–": "-", "’": "'", "≈": "~", "≥": ">=", "≤": "<=", "√": "sqrt"})
# Dollars would open mathematics and angle brackets HTML.
_MARKDOWN = str.maketrans({"$": "\\$", "<": "&lt;", "*": "\\*", "[": "\\["})


def in_taxonomy_order(infos: Iterable[ElementInfo]) -> list[ElementInfo]:
    return sorted(infos, key=lambda info: taxonomy_order(info.benchmarks[0], info.module_id, info.id, info.element))


def render_document(template: str, **context: Any) -> str:
    """Fills one of the Markdown templates in release/."""
    jinja = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
    jinja.filters["text"] = lambda text: text.translate(_MARKDOWN)
    jinja.filters["cell"] = lambda text: text.translate(_MARKDOWN).replace("|", "\\|")
    jinja.filters["codes"] = lambda names: ", ".join(f"`{name}`" for name in names) or "none"
    jinja.filters["thousands"] = "{:,}".format
    return jinja.from_string((BUILT_IN / "release" / template).read_text(encoding="utf-8")).render(context)


def element_documents(infos: Iterable[ElementInfo]) -> dict[str, str]:
    """The text of each file by its name."""
    ordered = in_taxonomy_order(infos)
    records = list(map(asdict, ordered))
    table = io.StringIO()
    columns = [field.name for field in fields(ElementInfo) if field.name != "sample"]
    write_csv(table, columns, ({name: _cell(record[name]) for name in columns} for record in records))
    lines = "".join(json.dumps(record) + "\n" for record in records)
    texts = render_document("elements.md.j2", elements=ordered), table.getvalue(), lines
    return dict(zip(ELEMENT_DOCUMENTS, texts, strict=True))


def _cell(value: object) -> str:
    """In ASCII, which the STEER authors' evaluator needs."""
    if isinstance(value, dict):
        value = [f"{name}: {meaning}" for name, meaning in value.items()]
    text = "; ".join(value) if isinstance(value, list) else str(value)
    return unicodedata.normalize("NFKD", text.translate(_ASCII)).encode("ascii", "ignore").decode()
