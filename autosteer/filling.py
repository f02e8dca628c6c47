"""Makes one question, as a pure function of its element, template and seed."""

import re
from collections.abc import Sequence
from typing import Any

from autosteer.catalog import Entry, Template
from autosteer.draws import Rng
from autosteer.element import AnswerElement, Brief, ConsistencyElement, PairwiseElement, Redraw, require
from autosteer.errors import AutosteerError
from autosteer.question import KEY_ROLE, Part, Question
from autosteer.rules import PAIRWISE_ROLES, write_rule
from autosteer.scene import Scene, blaming_filler, regenerate_command

MOST_DRAWS = 5_000
SEED_LIMIT = 1 << 63
_PLACEHOLDER = re.compile(r"\{\w*\}|\{[{%]")


def fill(entry: Entry, template: Template, seed: int) -> Question:
    """The key's position is the seed modulo the number of options, which lets a plan balance positions."""
    if type(seed) is not int or not 0 <= seed < SEED_LIMIT:
        raise AutosteerError(f"a question's seed is a whole number from 0 to {SEED_LIMIT - 1}, not {seed!r}")
    element, story = entry.element, template.story
    # The perspective is left out, so that a seed gives the same problem in all of them.
    source = (entry.name, story.number, template.type, template.level, seed)
    rng = Rng(*source, "problem")
    with blaming_filler(entry, template, seed):
        options = element.option_count(template.type, template.level)
        brief = Brief(template.type, template.level, options, story.words, story.ranges, Rng(*source, "class"))
        for redraws in range(MOST_DRAWS):
            try:
                return _attempt(entry, template, seed, brief, rng, Rng(*source, "shuffle"), redraws)
            except Redraw as redraw:
                reason = str(redraw)
                brief._rewind()
    raise AutosteerError(
        f"{entry.name}, cell ({template.type}, {story.domain}, {template.level}): no usable draw in {MOST_DRAWS:,}, "
        f"the last because {reason} (`{regenerate_command(entry, template, seed)}`)"
    )


def _attempt(
    entry: Entry, template: Template, seed: int, brief: Brief, rng: Rng, shuffle: Rng, redraws: int
) -> Question:
    element = entry.element
    problem = element.draw(rng, brief)
    slot = rule = None
    values: tuple[Any, ...] = ()
    if isinstance(element, AnswerElement) and element.grading(template.type) == "answer":
        key, slot = element.solve(problem), seed % brief.options
        offered = list(shuffle.shuffled(_distractors(element, problem, rng, brief.options - 1)))
        offered.insert(slot, (KEY_ROLE, key))
        roles, values = zip(*offered, strict=True)
        require(all(values.count(value) == 1 for value in values), "two options are equal")
        scene = Scene(entry, template, seed, problem)
        parts: tuple[Part, ...] = (_part(scene, 0, values, roles),)
    else:
        assert isinstance(element, ConsistencyElement | PairwiseElement)
        shown = [shuffle.shuffled(roles) for roles in element.parts(problem)]
        scene = Scene(entry, template, seed, problem)
        parts = tuple([_part(scene, place, roles, roles) for place, roles in enumerate(shown)])
        rule = _rule(element, problem, shown)
    return Question(
        element=entry.name,
        template_id=template.id,
        seed=seed,
        type=template.type,
        domain=template.story.domain,
        difficulty=template.level,
        perspective=template.perspective,
        parts=parts,
        correct_index=slot,
        consistency_rule=rule,
        _scene=scene,
        _values=values,
        _redraws=redraws,
    )


def _distractors(element: AnswerElement[Any], problem: Any, rng: Rng, needed: int) -> list[tuple[str, Any]]:
    distractors = list(element.distractors(problem, rng))
    if len(distractors) != needed:
        raise ValueError(f"`option_count` calls for {needed} distractors, but `distractors` gave {len(distractors)}")
    for mistake, _ in distractors:
        if mistake not in element.mistakes:
            raise ValueError(f"the mistake {mistake!r} is not in `mistakes`")
    return distractors


def _part(scene: Scene, place: int, values: Sequence[Any], roles: tuple[str, ...]) -> Part:
    text, options = scene.part(place, values)
    require(len({option.lower() for option in options}) == len(options), "two options read the same")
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
