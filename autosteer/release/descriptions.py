"""What the documents say of an element, gathered from its filler and its stories."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypedDict

import msgspec

from autosteer.engine.arguments import Folders, Names
from autosteer.engine.bases import AnswerElement, ConsistencyElement, PairwiseElement
from autosteer.engine.benchmarks import STEER
from autosteer.engine.catalog import load_catalog
from autosteer.engine.entries import Entry
from autosteer.engine.errors import AutosteerError
from autosteer.engine.expecting import expect
from autosteer.engine.limits import parse_json
from autosteer.engine.packs import pack_names
from autosteer.engine.plan import cell_of, fresh_questions, split_templates
from autosteer.engine.rules_of_thumb import rule_meanings
from autosteer.engine.text_files import read_text
from autosteer.release.recipe import Recipe
from autosteer.wording.phrases import listing
from autosteer.wording.voice import PERSPECTIVES


@dataclass(frozen=True)
class ElementInfo:
    element: str
    id: str  # in the STEER paper; may be empty
    name: str
    setting: str
    module: str
    published: bool
    skill: str
    grading: str  # answer, consistency or mixed
    rule: str  # the consistency rule, if there is one
    types: dict[str, str]
    levels: list[str]
    domains: list[str]
    perspectives: list[str]
    key_found: str
    key_checked: str
    mistakes: dict[str, str]
    prerequisites: list[str]
    packs: list[str]
    stories: int
    cells: int
    test_questions: int
    few_shot_questions: int
    sample: dict[str, Any]  # one question's template_id, seed, parts, answer, rule and explanation
    module_id: str = ""
    benchmarks: list[str] = field(default_factory=lambda: [STEER])  # its own first, then those that borrow it
    rules_of_thumb: dict[str, str] = field(default_factory=dict)  # heuristics too


def elements(
    names: Names = (),
    *,
    modules: Names = (),
    settings: Names = (),
    published: bool = False,
    benchmark: Names = (),
    packs: Folders = (),
) -> list[ElementInfo]:
    """The chosen elements, or all of the benchmark, in taxonomy order and with the sizes of a default build."""
    catalog = load_catalog(packs)
    entries = map(catalog.entry, catalog.select(names, modules, settings, published, benchmark))
    return [describe(entry, Recipe.of(entry).sizes(entry)) for entry in entries]


def _prose(*documented: object) -> str:
    return " ".join(word for thing in documented for word in (thing.__doc__ or "").split())


def _methods(entry: Entry) -> tuple[str, str]:
    element = entry.element
    if isinstance(element, PairwiseElement):
        return (
            'There is no key: any answers pass that never choose "cannot decide".',
            "Each token of the rule is compared with the wording of the options that it points at.",
        )
    routes: list[tuple[object, object]] = []
    if isinstance(element, AnswerElement):
        routes.append((element.solve, element.check))
    if isinstance(element, ConsistencyElement):
        routes.append((element.allowed, element.rational_choices))
    return _prose(*(first for first, _ in routes)), _prose(*(second for _, second in routes))


def _retirement(entry: Entry, type: str) -> str:
    levels = sorted({template.level for template in entry.templates.values() if template.type == type})
    retired = [str(level) for level in levels if entry.element.is_retired(type, level)]
    if retired and len(retired) == len(levels):
        return " It is retired, and comes only when asked for by name."
    return f" It is retired at level{'s' * (len(retired) > 1)} {listing(retired)}." if retired else ""


def describe(entry: Entry, sizes: Mapping[str, int]) -> ElementInfo:
    element = entry.element
    templates = split_templates(entry, "test")
    gradings = {element.grading(type) for type in element.types}
    tags = {tag for story in entry.stories for tag in story.tags}
    key_found, key_checked = _methods(entry)
    sample = next(fresh_questions(entry, seed=0)).question
    return ElementInfo(
        element=entry.name,
        id=element.id,
        name=element.title,
        setting=entry.setting,
        module=entry.module,
        published=entry.published,
        skill=_prose(element),
        grading=gradings.pop() if len(gradings) == 1 else "mixed",
        rule=getattr(element, "rule", ""),
        types={type: meaning + _retirement(entry, type) for type, meaning in element.types.items()},
        levels=list(map(str, element.levels)),
        domains=sorted({template.story.domain for template in templates}),
        perspectives=[name for name in PERSPECTIVES if any(template.perspective == name for template in templates)],
        key_found=key_found,
        key_checked=key_checked,
        mistakes=dict(getattr(element, "mistakes", {})),
        prerequisites=list(element.prerequisites),
        packs=sorted(pack_names(tags)),
        stories=len({template.story for template in templates}),
        cells=len(set(map(cell_of, templates))),
        test_questions=sizes["test"],
        few_shot_questions=sizes.get("few_shot", 0),
        sample={
            "template_id": sample.template_id,
            "seed": str(sample.seed),  # too large for JSON readers that use floats
            "parts": [{"text": part.text, "options": list(part.options)} for part in sample.parts],
            "answer": sample.answer,
            "rule": sample.consistency_rule,
            "explanation": sample.explanation,
        },
        module_id=entry.module_id,
        benchmarks=entry.benchmarks,
        rules_of_thumb=rule_meanings(element),
    )


class _SamplePart(TypedDict):
    text: str
    options: list[str]


class _Sample(TypedDict):
    template_id: str
    seed: str
    parts: list[_SamplePart]
    answer: str | None
    rule: str | None
    explanation: str


def stored_descriptions(folder: Path) -> dict[str, ElementInfo]:
    """Those in a dataset's elements.jsonl. None, if that is missing or damaged: they can be made again."""
    try:
        return read_descriptions(folder)
    except (OSError, AutosteerError):
        return {}


def read_descriptions(folder: Path) -> dict[str, ElementInfo]:
    """Like `stored_descriptions`, but a damaged file is an error."""
    path, infos = folder / "elements.jsonl", {}
    for number, line in enumerate(read_text(path).split("\n") if path.is_file() else (), 1):
        if line.strip():
            try:
                info = _stored(parse_json(line))
            except (ValueError, msgspec.ValidationError) as error:
                raise AutosteerError(f"{path}, line {number}: {error}") from error
            infos[info.element] = info
    return infos


def _stored(record: Any) -> ElementInfo:
    info = msgspec.convert(record, ElementInfo, strict=False)
    msgspec.convert(info.sample, _Sample)
    # Release 0.1.0 stored no module id, and knew only STEER's modules.
    ids = {name: id for id, name in load_catalog().benchmark(STEER).modules.items()}
    module_id = info.module_id or ids.get(info.module, "")
    expect(re.fullmatch(r"[0-9]{1,3}\.[0-9]{1,3}", module_id), f"the module {info.module!r} has no valid id")
    expect(info.benchmarks, "`benchmarks` is empty")
    return replace(info, module_id=module_id)
