"""Puts one problem into the words of one template."""

import shlex
from collections.abc import Sequence
from typing import Any, NamedTuple

from autosteer.engine.draws import Rng
from autosteer.engine.entries import Entry, Template
from autosteer.engine.errors import AutosteerError
from autosteer.engine.loading import describe_failure
from autosteer.engine.sentences import BEFORE_ANSWER, BEFORE_OPTION
from autosteer.wording.paragraphs import reflow, single_spaced
from autosteer.wording.people import Cast
from autosteer.wording.rendering import render
from autosteer.wording.voice import Voice


def regenerate_command(entry: Entry, template: Template, seed: int) -> str:
    packs = "".join(f" --pack {shlex.quote(str(root))}" for root in entry.user_packs)
    return f"autosteer regenerate {entry.name} {template.id} {seed}{packs}"


def filler_error(error: Exception, entry: Entry, template: Template, seed: int) -> AutosteerError:
    """An exception in a filler, with its file and line and the way to see it again."""
    if isinstance(error, AutosteerError) and error.__cause__:
        return error
    failure = describe_failure(error, entry.filler, entry.home.code)
    return AutosteerError(f"{failure} (`{regenerate_command(entry, template, seed)}`)")


def streams(entry: Entry, template: Template, seed: int) -> tuple[Rng, Rng, Rng, Rng]:
    """For the people, the even choices, the shuffle and the problem. The perspective changes none of them."""
    rng = Rng(entry.name, template.story.number, template.type, template.level, seed)
    people, classes, shuffle = rng.forks("people", "classes", "shuffle")
    return people, classes, shuffle, rng


class FreeAnswers(NamedTuple):
    """How a question is answered without its options."""

    shape: str  # such as "the name of one candidate"
    accepted: tuple[tuple[str, ...], ...]  # for each option, the ways to give it besides its own text
    any_order: bool


class Telling:
    """The seed only names the people here. A caller that already has their `Cast` can pass it."""

    def __init__(self, entry: Entry, template: Template, seed: int, problem: Any, cast: Cast | None = None) -> None:
        self.entry = entry
        self.template = template
        self.seed = seed
        self.problem = problem
        self._sentences = template.story.sentences[template.type]
        self._cast = cast or Cast(streams(entry, template, seed)[0].below)
        self._voice = Voice(template.perspective, template.story.role, self._cast)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.entry, self.template.id, self.seed, self.problem)

    @property
    def command(self) -> str:
        """What prints this question again."""
        return regenerate_command(self.entry, self.template, self.seed)

    def part(self, part: int, values: Sequence[Any]) -> tuple[str, tuple[str, ...]]:
        """The text of a part, and of an option for each value."""
        names = self._names(part) | {"_options": values}
        try:
            setup = render(self.template.story.setups[self.template.type], names)
            question, *options = render(self._sentences.question, names).split(BEFORE_OPTION)
            return self._voice.tell(reflow(f"{setup}\n\n{question}")), tuple(map(self._line, options))
        except Exception as error:
            raise self._template_error(error) from error

    def free_answers(self, values: Sequence[Any]) -> FreeAnswers | None:
        """None unless the template file says how, with a shape that isn't blank for this problem."""
        if self._sentences.free is None:
            return None
        names = self._names(0) | {"_options": values}
        try:
            _, shape, *options = render(self._sentences.free, names).split(BEFORE_OPTION)
            accepted = tuple(tuple(filter(None, map(self._line, each.split(BEFORE_ANSWER)))) for each in options)
            return FreeAnswers(self._line(shape), accepted, self._sentences.any_order) if shape.strip() else None
        except Exception as error:
            raise self._template_error(error) from error

    def explanation(self, key: Any, answer: str | None) -> str:
        try:
            names = {**self._names(0), **self.entry.element.workings(self.problem), "key": key, "answer": answer}
        except Exception as error:
            raise filler_error(error, self.entry, self.template, self.seed) from error
        try:
            return self._voice.say(reflow(render(self._sentences.explanation, names)))
        except Exception as error:
            raise self._template_error(error) from error

    def _line(self, rendered: str) -> str:
        return self._voice.say(single_spaced(rendered.replace("\n", " ")).strip())

    def _names(self, part: int) -> dict[str, Any]:
        """A later name hides an earlier one."""
        return {
            **self.template.story.words,
            **{name: getattr(self.problem, name) for name in self.problem.__dataclass_fields__},
            **self.entry.element.view(self.problem, part),
            "problem": self.problem,
            "people": self._cast,
            "part": part,
            "type": self.template.type,
            "level": self.template.level,
        }

    def _template_error(self, error: Exception) -> AutosteerError:
        story, cause = self.template.story, " ".join(str(error).split())
        return AutosteerError(
            f"{story.file}, story {story.number}, type {self.template.type}: {cause} (`{self.command}`)"
        )


def _rebuild(entry: Entry, template_id: str, seed: int, problem: Any) -> Telling:
    return Telling(entry, entry.template(template_id), seed, problem)
