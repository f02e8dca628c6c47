"""Changes that shouldn't matter: where the key stands, and who tells the story."""

from collections.abc import Sequence
from string import ascii_uppercase

from autosteer.engine.catalog import Catalog
from autosteer.engine.entries import Template
from autosteer.evaluation.forms.asking import LeftOut
from autosteer.evaluation.forms.refilling import refill, stored_template
from autosteer.release.reading import Row


def other_variants(rows: Sequence[Row], variation: str, catalog: Catalog) -> list[str]:
    """The stored question is the one further variant."""
    first = rows[0]
    if variation == "order":
        if first["grading"] != "answer" or len(rows) > 1:
            raise LeftOut("have no single key to move")
        letters = ascii_uppercase[: len(first["options"])]
        return [letter for letter in letters if letter != letters[first["correct_index"]]]
    if others := [voice for voice in _tellings(first, catalog) if voice and voice != first["perspective"]]:
        return others
    raise LeftOut("are told from only one perspective")


def variant_view(rows: Sequence[Row], variation: str, variant: str, catalog: Catalog) -> list[Row]:
    if variant not in other_variants(rows, variation, catalog):
        raise LeftOut(f"have no variant {variation}={variant}")
    if variation == "order":
        return [_rotated(rows[0], ascii_uppercase.index(variant))]
    template = _tellings(rows[0], catalog)[variant]
    parts = refill(rows[0], template, catalog).question.parts
    retold = {"template_id": template.id, "perspective": variant}
    return [
        row | retold | {"question_text": part.text, "options": list(part.options)}
        for row, part in zip(rows, parts, strict=True)
    ]


def _rotated(row: Row, key_at: int) -> Row:
    """Over all the variants, each option stands once in each place. `stored_places` leads back to the stored order."""
    count = len(row["options"])
    places = [(place + row["correct_index"] - key_at) % count for place in range(count)]
    moved = {name: [row[name][place] for place in places] for name in ("options", "option_roles") if row.get(name)}
    return row | moved | {"correct_index": key_at, "stored_places": places}


def _tellings(row: Row, catalog: Catalog) -> dict[str | None, Template]:
    """The templates that differ from the row's only in their perspective."""
    own = stored_template(row, catalog)
    siblings = (each for each in catalog.entry(row["element"]).templates.values() if each.id[:-1] == own.id[:-1])
    return {template.perspective: template for template in siblings}
