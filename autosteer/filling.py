"""Makes one question, as a pure function of its element, template and seed."""

import re
from collections.abc import Sequence
from typing import Any

from autosteer.catalog import Entry, Template
from autosteer.draws import Rng
from autosteer.element import Brief, ConsistencyElement, PairwiseElement, Redraw, require
from autosteer.errors import AutosteerError
from autosteer.question import KEY_ROLE, Part, Question
from autosteer.rules import PAIRWISE_ROLES, write_rule
from autosteer.scene import Scene, filler_error, regenerate_command, streams
from autosteer.wording.people import Cast

MOST_DRAWS = 5_000
SEED_LIMIT = 1 << 63
_PLACEHOLDER = re.compile(r"\{\w*\}|\{[{%]")


def fill(entry: Entry, template: Template, seed: int) -> Question:
    """The key's position is the seed modulo the number of options, which lets a plan balance positions."""
    if type(seed) is not int or not 0 <= seed < SEED_LIMIT:
        raise AutosteerError(f"a question's seed is a whole number from 0 to {SEED_LIMIT - 1}, not {seed!r}")
    element, story = entry.element, template.story
    people, classes, shuffle, rng = streams(entry, template, seed)
    cast = Cast(people.below)
    try:
        options = element.option_count(template.type, template.level)
        brief = Brief(template.type, template.level, options, story.words, story.ranges, classes)
        is_keyed = element.grading(template.type) == "answer"
        for redraws in range(MOST_DRAWS):
            try:
                problem = element.draw(rng, brief)
                offered = _offer(element, problem, rng, shuffle, seed % options, options) if is_keyed else None
                scene = Scene(entry, template, seed, problem, cast)
                return _keyed(scene, offered, redraws) if offered else _grouped(scene, shuffle, redraws)
            except Redraw as redraw:
                reason = str(redraw)
                brief._rewind()
    except Exception as error:
        raise filler_error(error, entry, template, seed) from error
    raise AutosteerError(
        f"{entry.name}, cell ({template.type}, {story.domain}, {template.level}): no usable draw in {MOST_DRAWS:,}, "
        f"the last because {reason} (`{regenerate_command(entry, template, seed)}`)"
    )


def _offer(element: Any, problem: Any, rng: Rng, shuffle: Rng, slot: int, options: int) -> list[tuple[str, Any]]:
    """The roles and values of an answer-graded question's options, in the order shown."""
    key = element.solve(problem)
    distractors = list(element.distractors(problem, rng))
    if len(distractors) != options - 1:
        raise ValueError(f"`option_count` calls for {options - 1} distractors, but there are {len(distractors)}")
    values = [key]
    for mistake, value in distractors:
        if mistake not in element.mistakes:
            raise ValueError(f"the mistake {mistake!r} is not in `mistakes`")
        if value in values:
            raise Redraw("two options are equal")
        values.append(value)
    offered = list(shuffle.shuffled(distractors))
    offered.insert(slot, (KEY_ROLE, key))
    return offered


def _keyed(scene: Scene, offered: Sequence[tuple[str, Any]], redraws: int) -> Question:
    roles, values = zip(*offered, strict=True)
    return Question(scene, (_part(scene, 0, values, roles),), roles.index(KEY_ROLE), None, values, redraws)


def _grouped(scene: Scene, shuffle: Rng, redraws: int) -> Question:
    element = scene.entry.element
    assert isinstance(element, ConsistencyElement | PairwiseElement)
    shown = [shuffle.shuffled(roles) for roles in element.parts(scene.problem)]
    parts = tuple([_part(scene, place, roles, roles) for place, roles in enumerate(shown)])
    return Question(scene, parts, None, _rule(element, scene.problem, shown), (), redraws)


def _part(scene: Scene, place: int, values: Sequence[Any], roles: tuple[str, ...]) -> Part:
    text, options = scene.part(place, values)
    require(len(set(map(str.lower, options))) == len(options), "two options read the same")
    everything = text + "".join(options)
    if "{" in everything and (unfilled := _PLACEHOLDER.search(everything)):
        raise Redraw(f"{unfilled[0]} was left unfilled in {scene.template.story.file}")
    return Part(text, options, roles)


def _rule(element: ConsistencyElement[Any] | PairwiseElement[Any], problem: Any, shown: Sequence[Sequence[str]]) -> str:
    if isinstance(element, PairwiseElement):
        pairs = zip(element.pairs(problem), shown, strict=True)
        return write_rule(element.rule, [(*pair, *map(roles.index, PAIRWISE_ROLES)) for pair, roles in pairs])
    allowed = element.allowed(problem)
    places = ([roles.index(role) for roles, role in zip(shown, chosen, strict=True)] for chosen in allowed)
    return write_rule(element.rule, sorted(places))
