"""Puts a stored question in a form and a variant. A view is a row again, so all that grades a row can grade it."""

from collections.abc import Sequence

from autosteer.engine.catalog import Catalog
from autosteer.evaluation.forms.asking import Asking, LeftOut
from autosteer.evaluation.forms.free import free_view
from autosteer.evaluation.forms.none import none_view
from autosteer.evaluation.forms.variants import variant_view
from autosteer.release.reading import Row


def can_vary(form: str, variation: str) -> bool:
    """The key can stand in each place only where all the options are shown as they are."""
    return variation != "order" or form not in ("free", "none")


def view(rows: Sequence[Row], asking: Asking, catalog: Catalog) -> list[Row]:
    """Raises `LeftOut`. The rows gain `form`, and `free`, which is None where the options are shown."""
    changes_options = asking.form in ("free", "none")
    if changes_options and (rows[0]["grading"] != "answer" or len(rows) > 1):
        raise LeftOut("have no single key")
    if not can_vary(asking.form, asking.variation):
        raise LeftOut("have no key that can stand in each place")
    if asking.variation:
        rows = variant_view(rows, asking.variation, asking.variant, catalog)
    if changes_options:
        rows = [free_view(rows[0], catalog) if asking.form == "free" else none_view(rows[0])]
    added = {"form": asking.form, "free": rows[0].get("free")}
    return [row | added | {"question_id": asking.question_id(row["question_id"])} for row in rows]
