"""Writes index.html and a page for each element."""

from pathlib import Path

from autosteer.engine.arguments import Folders, Names
from autosteer.engine.catalog import load_catalog
from autosteer.engine.entries import Entry
from autosteer.engine.errors import AutosteerError
from autosteer.engine.plan import Plan, split_templates
from autosteer.engine.question import Question
from autosteer.pages import prerequisite_graph as graph
from autosteer.pages.rendering import render_page
from autosteer.release.descriptions import elements

# Every page of ours has this, so that no other file is overwritten.
_MARK = '<meta name="generator" content="autosteer">'


def write_site(out: Path, packs: Folders = (), benchmark: Names = ()) -> int:
    """Returns the number of elements."""
    catalog, infos = load_catalog(packs), {info.element: info for info in elements(benchmark=benchmark, packs=packs)}
    drawing = graph.draw(list(infos.values()))
    box = graph.BOX_WIDTH, graph.BOX_HEIGHT
    settings = list(dict.fromkeys(info.setting for info in infos.values()))
    pages = {out / "index.html": render_page("index.html", infos=infos, drawing=drawing, box=box, settings=settings)}
    for name, info in infos.items():
        page = render_page("element.html", info=info, infos=infos, samples=_samples(catalog.entry(name)))
        pages[out / "elements" / f"{name}.html"] = page
    for path in pages:
        if path.exists() and _MARK not in path.read_text(encoding="utf-8", errors="replace"):
            raise AutosteerError(f"{path} is not a page that autosteer wrote; choose another folder")
    (out / "elements").mkdir(parents=True, exist_ok=True)
    for path, page in pages.items():
        path.write_text(page, encoding="utf-8")
    return len(infos)


def _samples(entry: Entry) -> list[Question]:
    """One for each type and level, from different domains in turn."""
    templates = split_templates(entry, "test")
    kinds = [(type, level) for type in entry.element.types for level in range(1, len(entry.element.levels) + 1)]
    plans = (Plan(entry, 0, "site", [t for t in templates if (t.type, t.level) == kind]) for kind in kinds)
    return [plan.fill(turn).question for turn, plan in enumerate(plans) if plan.lanes]
