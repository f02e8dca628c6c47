"""Writes index.html and a page for each element."""

from pathlib import Path

from autosteer.engine.arguments import Folders, Names, as_names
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
    """Covers every benchmark unless some are named. Returns the number of elements."""
    catalog = load_catalog(packs)
    benchmarks = [catalog.benchmark(name) for name in as_names(benchmark) or catalog.benchmarks]
    infos = {info.element: info for info in elements(benchmark=[each.name for each in benchmarks], packs=packs)}
    index = render_page(
        "index.html",
        benchmarks=[(each, [infos[name] for name in catalog.select(benchmark=each.name)]) for each in benchmarks],
        infos=infos,
        topics={name: catalog.entry(name).filler.parent.name for name in infos},
        drawing=graph.draw(list(infos.values())),
        box=(graph.BOX_WIDTH, graph.BOX_HEIGHT),
    )
    pages = {out / "index.html": index}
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
