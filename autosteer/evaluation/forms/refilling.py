"""Makes a stored question again, for the views that need more than its row."""

from autosteer.engine.catalog import Catalog
from autosteer.engine.entries import Template
from autosteer.engine.filling import Filled, fill
from autosteer.evaluation.forms.asking import LeftOut
from autosteer.release.reading import Row


def is_ours(row: Row) -> bool:
    return str(row.get("generator")).startswith("autosteer@")


def stored_template(row: Row, catalog: Catalog) -> Template:
    if not is_ours(row) or not row.get("problem"):
        raise LeftOut("cannot be regenerated from the dataset's columns")
    element, packs = row["element"], [tag for tag in row["tags"] if tag.startswith("pack:")]
    template = catalog.entry(element).templates.get(row["template_id"]) if element in catalog else None
    if packs and not (template and any(tag.startswith("pack:") for tag in template.story.tags)):
        raise LeftOut(f"need the {packs[0].replace(':', ' ', 1)}, given with --pack")
    if template is None:
        raise LeftOut("have a template that this version lacks")
    return template


def refill(row: Row, template: Template, catalog: Catalog) -> Filled:
    """The row's problem, told by this template of its story."""
    filled = fill(catalog.entry(row["element"]), template, row["seed"])
    fresh = filled.question
    roles = list(fresh.parts[0].option_roles)
    same_options = (fresh.correct_index, fresh.consistency_rule) == (row["correct_index"], row["consistency_rule"])
    if fresh.problem != row["problem"] or not same_options or roles != list(row.get("option_roles") or roles):
        raise LeftOut("regenerate with another problem or key")
    return filled
