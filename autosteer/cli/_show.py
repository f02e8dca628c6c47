"""Prints questions for people or for programs."""

import json
import textwrap
from collections.abc import Iterable, Iterator
from string import ascii_uppercase
from typing import TYPE_CHECKING

import click

from autosteer.engine.arguments import Folders
from autosteer.engine.rules import PAIRWISE, parse_rule

if TYPE_CHECKING:
    from autosteer.engine.question import Question

_WIDTH = 100


def show(questions: Iterable["Question"], as_json: bool, packs: Folders) -> None:
    """JSON is one line for each row."""
    for place, question in enumerate(questions):
        if as_json:
            click.echo("\n".join(json.dumps(row) for row in question.rows()))
        else:
            click.echo(("\n" if place else "") + "\n\n".join(_paragraphs(question, packs)))


def _wrapped(text: str) -> str:
    return "\n".join(
        line if line.startswith("|") else textwrap.fill(line, _WIDTH, break_on_hyphens=False)
        for line in text.split("\n")
    )


def _paragraphs(question: "Question", packs: Folders) -> Iterator[str]:
    from autosteer.engine.catalog import load_catalog
    from autosteer.engine.telling import regenerate_command

    entry = load_catalog(packs).entry(question.element)
    template = entry.template(question.template_id)
    traits = (
        question.type,
        f"level {question.difficulty}",
        question.domain,
        question.perspective,
        f"story {template.story.number}",
    )
    yield click.style(f"== {question.element}: {', '.join(filter(None, traits))}", bold=True)
    for number, part in enumerate(question.parts):
        if len(question.parts) > 1:
            yield click.style(f"-- part {number}", bold=True)
        yield _wrapped(part.text)
        yield "\n".join(
            f"  {letter}. {option}  " + click.style(f"[{role}]", dim=True)
            for letter, option, role in zip(ascii_uppercase, part.options, part.option_roles, strict=False)
        )
    yield click.style(_verdict(question), fg="green")
    yield _wrapped(question.explanation)
    yield click.style(regenerate_command(entry, template, question.seed), dim=True)


def _verdict(question: "Question") -> str:
    if question.correct_index is not None:
        return f"Key: {ascii_uppercase[question.correct_index]}. {question.answer}"
    name, tokens = parse_rule(question.consistency_rule or "")
    if name == PAIRWISE:
        return f"Consistent ({name}): any answers that decide every pair"
    combinations = (" then ".join(ascii_uppercase[int(digit)] for digit in token) for token in tokens)
    return f"Consistent ({name}): {', or '.join(combinations)}"
