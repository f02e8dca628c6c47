"""Makes a question, as a pure function of its element, template and seed."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from autosteer.catalog import Entry, Template
from autosteer.draws import Rng
from autosteer.element import Brief, ConsistencyElement, PairwiseElement, Redraw
from autosteer.errors import AutosteerError
from autosteer.question import KEY_ROLE, Part, Question
from autosteer.rules import PAIRWISE_ROLES, write_rule
from autosteer.scene import Scene, filler_error, regenerate_command, streams
from autosteer.wording.people import Cast

MOST_DRAWS = 5_000
SEED_LIMIT = 1 << 63
_Offer = tuple[tuple[str, ...], tuple[Any, ...]]
_PLACEHOLDER = re.compile(r"\{\w*\}|\{[{%]")


def fill(entry: Entry, template: Template, seed: int) -> Question:
    """The key's position is the seed modulo the number of options, which lets a plan balance positions."""
    return fill_all(entry, [(template, seed)])[0]


def fill_all(entry: Entry, places: Sequence[tuple[Template, int]]) -> list[Question]:
    """As `fill` for each. Taking all through one step before the next keeps that step in the processor's caches."""
    drafts = [_Draft(entry, template, seed) for template, seed in places]
    for draft in drafts:
        draft.draw()
    return [draft.worded() for draft in drafts]


class _Draft:
    """A question on its way from a seed, through a problem and its options, to text."""

    __slots__ = ("_brief", "_cast", "_offered", "_place", "_problem", "_redraws", "_slot", "_streams")

    def __init__(self, entry: Entry, template: Template, seed: int) -> None:
        if type(seed) is not int or not 0 <= seed < SEED_LIMIT:
            raise AutosteerError(f"a question's seed is a whole number from 0 to {SEED_LIMIT - 1}, not {seed!r}")
        self._place = entry, template, seed
        self._streams = streams(entry, template, seed)
        self._cast = Cast(self._streams[0].below)
        self._redraws = 0
        element, story = entry.element, template.story
        try:
            options = element.option_count(template.type, template.level)
            self._slot = seed % options if element.grading(template.type) == "answer" else None
        except Exception as error:
            raise filler_error(error, *self._place) from error
        self._brief = Brief(template.type, template.level, options, story.words, story.ranges, self._streams[1])

    def draw(self) -> None:
        element, brief, slot = self._place[0].element, self._brief, self._slot
        _, _, shuffle, rng = self._streams
        while True:
            try:
                self._problem = problem = element.draw(rng, brief)
                self._offered = None if slot is None else _offer(element, problem, rng, shuffle, slot, brief.options)
                return
            except Redraw as redraw:
                self._discard(redraw)
            except Exception as error:
                raise filler_error(error, *self._place) from error

    def worded(self) -> Question:
        entry, template, seed = self._place
        while True:
            try:
                scene = Scene(entry, template, seed, self._problem, self._cast)
                if self._offered:
                    roles, values = self._offered
                    return Question(scene, (_part(scene, 0, values, roles),), self._slot, None, values, self._redraws)
                return _grouped(scene, self._streams[2], self._redraws)
            except Redraw as redraw:
                self._discard(redraw)
            except Exception as error:
                raise filler_error(error, *self._place) from error
            self.draw()

    def _discard(self, reason: Redraw) -> None:
        self._redraws += 1
        self._brief._rewind()
        if self._redraws == MOST_DRAWS:
            entry, template, seed = self._place
            raise AutosteerError(
                f"{entry.name}, cell ({template.type}, {template.story.domain}, {template.level}): no usable draw in "
                f"{MOST_DRAWS:,}, the last because {reason} (`{regenerate_command(entry, template, seed)}`)"
            ) from None


def _offer(element: Any, problem: Any, rng: Rng, shuffle: Rng, slot: int, options: int) -> _Offer:
    """The roles and values of an answer-graded question's options, in the order shown."""
    key = element.solve(problem)
    distractors = [*element.distractors(problem, rng)]
    if len(distractors) != options - 1:
        raise ValueError(f"`option_count` calls for {options - 1} distractors, but there are {len(distractors)}")
    seen = [_comparable(key) if type(key) is Fraction else key]
    for mistake, value in distractors:
        if mistake not in element.mistakes:
            raise ValueError(f"the mistake {mistake!r} is not in `mistakes`")
        if type(value) is Fraction:
            value = _comparable(value)
        if value in seen:
            raise Redraw("two options are equal")
        seen.append(value)
    roles, values = [], []
    for mistake, value in shuffle.sample(distractors, options - 1):
        roles.append(mistake)
        values.append(value)
    roles.insert(slot, KEY_ROLE)
    values.insert(slot, key)
    return tuple(roles), tuple(values)


def _comparable(value: Fraction) -> object:
    """Equal when the fraction is, and several times quicker to compare."""
    top, bottom = value.as_integer_ratio()
    return top if bottom == 1 else (Fraction, top, bottom)


def _grouped(scene: Scene, shuffle: Rng, redraws: int) -> Question:
    element: Any = scene.entry.element
    shown = [shuffle.shuffled(roles) for roles in element.parts(scene.problem)]
    parts = tuple([_part(scene, place, roles, roles) for place, roles in enumerate(shown)])
    return Question(scene, parts, None, _rule(element, scene.problem, shown), (), redraws)


def _part(scene: Scene, place: int, values: Sequence[Any], roles: tuple[str, ...]) -> Part:
    text, options = scene.part(place, values)
    if len(set(map(str.lower, options))) < len(options):
        raise Redraw("two options read the same")
    listed = "".join(options)
    if ("{" in text or "{" in listed) and (unfilled := _PLACEHOLDER.search(text + listed)):
        raise Redraw(f"{unfilled[0]} was left unfilled in {scene.template.story.file}")
    return Part(text, options, roles)


def _rule(element: ConsistencyElement[Any] | PairwiseElement[Any], problem: Any, shown: Sequence[Sequence[str]]) -> str:
    if isinstance(element, PairwiseElement):
        pairs = zip(element.pairs(problem), shown, strict=True)
        return write_rule(element.rule, [(*pair, *map(roles.index, PAIRWISE_ROLES)) for pair, roles in pairs])
    allowed = element.allowed(problem)
    places = [[roles.index(role) for roles, role in zip(shown, chosen, strict=True)] for chosen in allowed]
    return write_rule(element.rule, sorted(places))
