"""What a stored row says of who made it."""

from autosteer.engine.catalog import Catalog
from autosteer.engine.packs import pack_names
from autosteer.release.reading import Row


def is_ours(row: Row) -> bool:
    return str(row.get("generator")).startswith("autosteer@")


def packs_lacking(row: Row, catalog: Catalog) -> list[str]:
    """The packs that a row names, if no pack given has its story. A built-in one of the same id won't do."""
    named, element = pack_names(row["tags"]), row["element"]
    template = catalog.entry(element).templates.get(row["template_id"]) if named and element in catalog else None
    return [] if template and pack_names(template.story.tags) else named
