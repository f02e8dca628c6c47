"""What an element must declare, and how much variety its template file must have."""

import re
from collections.abc import Iterator

from autosteer.engine.bases import AnswerElement, ConsistencyElement
from autosteer.engine.entries import Entry
from autosteer.engine.plan import cell_of, split_templates
from autosteer.quality.blemishes import fixed_pronoun

LEAST_STORIES = 8
LEAST_DOMAINS = 4
LEAST_EXAMPLES = 2
LEAST_PERSPECTIVES = 4


def design_faults(entry: Entry) -> Iterator[str]:
    yield from _variety_faults(entry)
    yield from _documentation_faults(entry)
    yield from _source_faults(entry)


def _variety_faults(entry: Entry) -> Iterator[str]:
    element = entry.element
    main = [story for story in entry.stories if story.pool == "main"]
    domains = {story.domain for story in main}
    if len(main) < LEAST_STORIES or len(domains) < LEAST_DOMAINS:
        yield f"{len(main)} main stories in {len(domains)} domains, not {LEAST_STORIES} in {LEAST_DOMAINS} or more"
    if len(entry.stories) - len(main) < LEAST_EXAMPLES:
        yield f"fewer than {LEAST_EXAMPLES} example stories"
    perspectives = {perspective for story in main for perspective in story.perspectives if perspective}
    if 0 < len(perspectives) < LEAST_PERSPECTIVES:
        yield f"only {len(perspectives)} perspectives"
    cells = set(map(cell_of, split_templates(entry, "test")))
    if {cell.level for cell in cells} != set(range(1, len(element.levels) + 1)):
        yield "a level has no test template"
    levels = range(1, len(element.levels) + 1)
    current = {type for type in element.types if not all(element.is_retired(type, level) for level in levels)}
    for split in ("test", "few_shot"):
        if missing := current - {template.type for template in split_templates(entry, split)}:
            yield f"the types {sorted(missing)} have no {split} template"


def _documentation_faults(entry: Entry) -> Iterator[str]:
    element = entry.element
    methods = ["solve", "check"] if isinstance(element, AnswerElement) else []
    methods += ["allowed", "rational_choices"] if isinstance(element, ConsistencyElement) else []
    if not element.__doc__:
        yield "the class has no docstring"
    yield from (f"`{name}` has no docstring" for name in methods if not getattr(element, name).__doc__)
    for name in (*element.types, *getattr(element, "mistakes", ())):
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
            yield f"{name!r} is not in snake case"
    if len(element.types) == 1 and "default" not in element.types:
        yield "an element's only type is called `default`"


def _source_faults(entry: Entry) -> Iterator[str]:
    # Free answers are left out: they list what a model may write, "I" included.
    sources = {
        f"type {type}, as story {story.number} phrases it,": repr((told.question, told.explanation))
        for story in entry.stories
        for type, told in story.sentences.items()
    }
    sources |= {f"story {story.number}": repr((story.setups, story.words)) for story in entry.stories}
    for where, source in sources.items():
        if pronoun := fixed_pronoun(source.replace("\\n", " ").replace("\\'", "'")):
            yield f"{where} has the fixed pronoun {pronoun!r}; use a marker such as <he>, or people[0].he"
