"""Makes a stored question again, for the views that need more than its row."""

from autosteer.engine.catalog import Catalog
from autosteer.engine.entries import Template
from autosteer.engine.filling import Filled, fill
from autosteer.evaluation.forms.asking import LeftOut
from autosteer.release.provenance import is_ours, packs_lacking
from autosteer.release.reading import Row


def stored_template(row: Row, catalog: Catalog) -> Template:
    if not is_ours(row) or not row.get("problem"):
        raise LeftOut("cannot be regenerated from the dataset's columns")
    if packs := packs_lacking(row, catalog):
        raise LeftOut(f"need the pack {packs[0]}, given with --pack")
    template = catalog.entry(row["element"]).templates.get(row["template_id"]) if row["element"] in catalog else None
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
