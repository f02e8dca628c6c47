"""Puts one problem into the words of one template."""

import shlex
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from autosteer.catalog import Entry, Template
from autosteer.draws import Rng
from autosteer.errors import AutosteerError
from autosteer.packs import describe_failure
from autosteer.wording.people import Cast
from autosteer.wording.quick_jinja import Names
from autosteer.wording.rendering import reflow, render, single_spaced
from autosteer.wording.voice import Voice

_BETWEEN = "\x1e"
# Most setups are the same in every question.
_reflowed = lru_cache(maxsize=4096)(reflow)


def regenerate_command(entry: Entry, template: Template, seed: int) -> str:
    packs = "".join(f" --pack {shlex.quote(str(root))}" for root in entry.user_packs)
    return f"autosteer regenerate {entry.name} {template.id} {seed}{packs}"


def filler_error(error: Exception, entry: Entry, template: Template, seed: int) -> AutosteerError:
    """An exception in a filler, with its file and line and the way to see it again."""
    if isinstance(error, AutosteerError) and error.__cause__:
        return error
    return AutosteerError(f"{describe_failure(error, entry.filler)} (`{regenerate_command(entry, template, seed)}`)")


def streams(entry: Entry, template: Template, seed: int) -> tuple[Rng, Rng, Rng, Rng]:
    """For the people, the even choices, the shuffle and the problem. The perspective changes none of them."""
    rng = Rng(entry.name, template.story.number, template.type, template.level, seed)
    people, classes, shuffle = rng.forks("people", "classes", "shuffle")
    return people, classes, shuffle, rng


class Scene:
    """The seed only names the people here. A caller that has their `Cast` can pass it, to save seeding it again."""

    __slots__ = ("_cast", "_sentences", "_voice", "entry", "problem", "seed", "template")

    def __init__(self, entry: Entry, template: Template, seed: int, problem: Any, cast: Cast | None = None) -> None:
        self.entry = entry
        self.template = template
        self.seed = seed
        self.problem = problem
        self._sentences = entry.sentences[template.type]
        self._cast = cast or Cast(streams(entry, template, seed)[0].below)
        self._voice = Voice(template.perspective, template.story.role, self._cast)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.entry, self.template.id, self.seed, self.problem)

    def part(self, part: int, values: Sequence[Any]) -> tuple[str, tuple[str, ...]]:
        """The text of a part, and of an option for each value."""
        names = self._names(part)
        names["_options"] = values
        # One pass for the question and all options, since each call into Jinja costs as much as a sentence.
        shared = _with_options(self._sentences.question, self._sentences.option)
        try:
            setup = render(self.template.story.setups[self.template.type], names)
            question, _, listed = render(shared, names).partition(_BETWEEN)
            text = self._voice.tell(_reflowed(setup), reflow(question))
            return text, self._options(listed)
        except Exception as error:
            raise self._template_error(error) from error

    def _options(self, listed: str) -> tuple[str, ...]:
        options = map(str.strip, single_spaced(listed.replace("\n", " ")).split(_BETWEEN))
        return tuple(map(self._voice.say_again, options) if "<" in listed else options)

    def explanation(self, key: Any, answer: str | None) -> str:
        try:
            names = self._names(0)
            names.update(self.entry.element.workings(self.problem), key=key, answer=answer)
        except Exception as error:
            raise filler_error(error, self.entry, self.template, self.seed) from error
        try:
            return self._voice.say(reflow(render(self._sentences.explanation, names)))
        except Exception as error:
            raise self._template_error(error) from error

    def _names(self, part: int) -> Names:
        """A later name hides an earlier one."""
        problem = self.problem
        names = Names(self.template.story.words)
        names |= vars(problem)
        names |= self.entry.element.view(problem, part)
        names["problem"], names["people"], names["part"] = problem, self._cast, part
        names["type"], names["level"] = self.template.type, self.template.level
        return names

    def _template_error(self, error: Exception) -> AutosteerError:
        story = self.template.story
        command = regenerate_command(self.entry, self.template, self.seed)
        cause = " ".join(str(error).split())
        return AutosteerError(f"{story.file}, story {story.number}, type {self.template.type}: {cause} (`{command}`)")


@cache
def _with_options(question: str, option: str) -> str:
    return f"{question}\n{{% for option in _options %}}{_BETWEEN}{option.strip()}{{% endfor %}}"


def _rebuild(entry: Entry, template_id: str, seed: int, problem: Any) -> Scene:
    return Scene(entry, entry.template(template_id), seed, problem)
