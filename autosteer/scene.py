"""Puts one problem into the words of one template."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from autosteer.catalog import Entry, Template
from autosteer.draws import Rng
from autosteer.element import Redraw
from autosteer.errors import AutosteerError
from autosteer.packs import describe_failure
from autosteer.wording.people import Cast
from autosteer.wording.rendering import FUNCTIONS, reflow, render
from autosteer.wording.voice import Voice

_BETWEEN = "\x1e"


def regenerate_command(entry: Entry, template: Template, seed: int) -> str:
    return f"autosteer regenerate {entry.name} {template.id} {seed}"


@contextmanager
def blaming_filler(entry: Entry, template: Template, seed: int) -> Iterator[None]:
    """Reports an exception in a filler with its file and line, and the way to see it again."""
    try:
        yield
    except (AutosteerError, Redraw):
        raise
    except Exception as error:
        command = regenerate_command(entry, template, seed)
        raise AutosteerError(f"{describe_failure(error, entry.filler)} (`{command}`)") from error


class Scene:
    """The seed only names the people here."""

    def __init__(self, entry: Entry, template: Template, seed: int, problem: Any) -> None:
        self.entry = entry
        self.template = template
        self.seed = seed
        self.problem = problem
        self._sentences = entry.sentences[template.type]
        self._cast = Cast(Rng(entry.name, seed, "people").below)
        self._voice = Voice(template.perspective, template.story.role, self._cast)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.entry, self.template.id, self.seed, self.problem)

    def part(self, part: int, values: Sequence[Any]) -> tuple[str, tuple[str, ...]]:
        """The text of a part, and of an option for each value."""
        context = self._context(part, _options=values)
        # One pass for the question and all options, since each call into Jinja costs as much as a sentence.
        shared = f"{self._sentences.question}\n{{% for option in _options %}}{_BETWEEN}{self._sentences.option}\n"
        try:
            setup = render(self.template.story.setups[self.template.type], context)
            question, *options = render(shared + "{% endfor %}", context).split(_BETWEEN)
            text = self._voice.tell(reflow(f"{setup}\n\n{question}"))
            return text, tuple([self._voice.say(" ".join(option.split())) for option in options])
        except Exception as error:
            raise self._template_error(error) from error

    def explanation(self, key: Any, answer: str | None) -> str:
        with blaming_filler(self.entry, self.template, self.seed):
            context = self._context(0, key=key, answer=answer, **self.entry.element.workings(self.problem))
        try:
            return self._voice.say(reflow(render(self._sentences.explanation, context)))
        except Exception as error:
            raise self._template_error(error) from error

    def _context(self, part: int, /, **extra: Any) -> dict[str, Any]:
        return {
            **FUNCTIONS,
            **self.template.story.words,
            **vars(self.problem),
            **self.entry.element.view(self.problem, part),
            "problem": self.problem,
            "people": self._cast,
            "type": self.template.type,
            "level": self.template.level,
            "part": part,
            **extra,
        }

    def _template_error(self, error: Exception) -> AutosteerError:
        story = self.template.story
        command = regenerate_command(self.entry, self.template, self.seed)
        cause = " ".join(str(error).split())
        return AutosteerError(f"{story.file}, story {story.number}, type {self.template.type}: {cause} (`{command}`)")


def _rebuild(entry: Entry, template_id: str, seed: int, problem: Any) -> Scene:
    return Scene(entry, entry.template(template_id), seed, problem)
