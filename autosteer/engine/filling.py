"""Makes a question, as a pure function of its element, template and seed."""

import re
from collections.abc import Sequence
from copy import copy
from typing import Any, NamedTuple

from autosteer.engine.bases import Brief, ConsistencyElement, Element, Level, PairwiseElement, Redraw, require
from autosteer.engine.draws import Rng
from autosteer.engine.entries import Entry, Template
from autosteer.engine.errors import AutosteerError
from autosteer.engine.loading import line_in_pack
from autosteer.engine.question import KEY_ROLE, Part, Question
from autosteer.engine.rules import PAIRWISE_ROLES, write_rule
from autosteer.engine.telling import Telling, filler_error, regenerate_command, streams
from autosteer.wording.people import Cast

MOST_DRAWS = 5_000
SEED_LIMIT = 1 << 63
_PLACEHOLDER = re.compile(r"\{\w*\}|\{[{%]")


class Filled(NamedTuple):
    """A question, with what the engine knows of it besides."""

    question: Question
    telling: Telling
    values: tuple[Any, ...]  # of an answer-graded question's options, in the order shown
    redraws: int


class Draw(NamedTuple):
    """A problem and its options, before any text is made."""

    entry: Entry
    template: Template
    seed: int
    brief: Brief
    problem: Any
    offered: Sequence[tuple[str, Any]]  # each option's role and value, as shown; none under consistency grading

    @property
    def key_at(self) -> int:
        """The seed modulo the number of options, which lets a plan balance positions."""
        return self.seed % len(self.offered)


def fill(entry: Entry, template: Template, seed: int) -> Filled:
    if type(seed) is not int or not 0 <= seed < SEED_LIMIT:
        raise AutosteerError(f"a question's seed is a whole number from 0 to {SEED_LIMIT - 1}, not {seed!r}")
    drawing = Drawing(entry, template, seed)
    while not (filled := drawing.worded(drawing.draw())):
        pass
    return filled


class Drawing:
    """One seed's draws, in turn. Its question is the first that can be worded."""

    def __init__(self, entry: Entry, template: Template, seed: int) -> None:
        self._origin = entry, template, seed
        people, self._classes, self._shuffle, self._rng = streams(entry, template, seed)
        self._cast = Cast(people.below)
        self._redraws = 0

    def draw(self) -> Draw:
        entry, template, seed = self._origin
        element = entry.element
        while True:
            try:
                # Every attempt starts the even choices from the same point, so they survive a redraw.
                brief = _brief(element, template, copy(self._classes))
                problem = element.draw(self._rng, brief)
                if element.grading(template.type) != "answer":
                    return Draw(*self._origin, brief, problem, ())
                offered = _offer(element, problem, self._rng, self._shuffle, brief.options, seed % brief.options)
                return Draw(*self._origin, brief, problem, offered)
            except Exception as error:
                self._refuse(error)

    def worded(self, draw: Draw) -> Filled | None:
        """None if the text calls for a redraw."""
        telling = Telling(*self._origin, draw.problem, self._cast)
        try:
            if draw.offered:
                return _answer_question(telling, draw, self._redraws)
            return _consistency_question(telling, self._shuffle, self._redraws)
        except Exception as error:
            self._refuse(error)
        return None

    def _refuse(self, error: Exception) -> None:
        if not isinstance(error, Redraw):
            raise filler_error(error, *self._origin) from error
        self._redraws += 1
        if self._redraws == MOST_DRAWS:
            raise _no_usable_draw(error, *self._origin) from None


def _no_usable_draw(refusal: Redraw, entry: Entry, template: Template, seed: int) -> AutosteerError:
    line = line_in_pack(refusal, entry.home.code)
    return AutosteerError(
        f"{entry.name}, cell ({template.type}, {template.story.domain}, {template.level}): no usable draw in "
        f"{MOST_DRAWS:,}, the last because {refusal}{f', at {line}' if line else ''} "
        f"(`{regenerate_command(entry, template, seed)}`)"
    )


def _brief(element: Element[Any], template: Template, classes: Rng) -> Brief:
    story, level = template.story, element.levels[template.level - 1]
    options = element.option_count(template.type, template.level)
    sizes = level.sizes if isinstance(level, Level) else {}
    return Brief(template.type, template.level, options, story.words, story.ranges, classes, sizes)


def _offer(element: Any, problem: Any, rng: Rng, shuffle: Rng, options: int, key_at: int) -> list[tuple[str, Any]]:
    """The role and the value of each option, in the order shown."""
    key = element.solve(problem)
    distractors = list(element.distractors(problem, rng))
    if len(distractors) != options - 1:
        raise ValueError(f"`option_count` calls for {options - 1} distractors, but there are {len(distractors)}")
    seen = [key]
    for mistake, value in distractors:
        if mistake not in element.mistakes:
            raise ValueError(f"the mistake {mistake!r} is not in `mistakes`")
        require(value not in seen, "two options are equal")
        seen.append(value)
    offered = list(shuffle.shuffled(distractors))
    offered.insert(key_at, (KEY_ROLE, key))
    return offered


def _answer_question(telling: Telling, draw: Draw, redraws: int) -> Filled:
    roles, values = zip(*draw.offered, strict=True)
    question = _question(telling, (_part(telling, 0, values, roles),), draw.key_at, values, None)
    return Filled(question, telling, values, redraws)


def _consistency_question(telling: Telling, shuffle: Rng, redraws: int) -> Filled:
    element: Any = telling.entry.element
    shown = [shuffle.shuffled(roles) for roles in element.parts(telling.problem)]
    parts = tuple(_part(telling, place, roles, roles) for place, roles in enumerate(shown))
    return Filled(_question(telling, parts, None, (), _rule(element, telling.problem, shown)), telling, (), redraws)


def _question(
    telling: Telling, parts: tuple[Part, ...], key_at: int | None, values: tuple[Any, ...], rule: str | None
) -> Question:
    template = telling.template
    return Question(
        element=telling.entry.name,
        template_id=template.id,
        seed=telling.seed,
        type=template.type,
        domain=template.story.domain,
        difficulty=template.level,
        perspective=template.perspective,
        parts=parts,
        correct_index=key_at,
        consistency_rule=rule,
        _telling=telling,
        _values=values,
    )


def _part(telling: Telling, place: int, values: Sequence[Any], roles: tuple[str, ...]) -> Part:
    text, options = telling.part(place, values)
    require(len(set(map(str.lower, options))) == len(options), "two options read the same")
    if unfilled := _PLACEHOLDER.search("".join((text, *options))):
        raise Redraw(f"{unfilled[0]} was left unfilled in {telling.template.story.file}")
    return Part(text, options, roles)


def _rule(element: ConsistencyElement[Any] | PairwiseElement[Any], problem: Any, shown: Sequence[Sequence[str]]) -> str:
    if isinstance(element, PairwiseElement):
        pairs = zip(element.pairs(problem), shown, strict=True)
        return write_rule(element.rule, [(*pair, *map(roles.index, PAIRWISE_ROLES)) for pair, roles in pairs])
    allowed = element.allowed(problem)
    places = [[roles.index(role) for roles, role in zip(shown, chosen, strict=True)] for chosen in allowed]
    return write_rule(element.rule, sorted(places))
