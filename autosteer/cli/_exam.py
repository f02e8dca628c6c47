"""The options that say how to ask a dataset's questions."""

from typing import TYPE_CHECKING, Any

import click

from autosteer.cli import _options
from autosteer.evaluation.forms.asking import FORMS, VARIATIONS

if TYPE_CHECKING:
    from autosteer.evaluation.exam import Exam

asking = _options.together(
    _options.per_element,
    click.option("--form", multiple=True, type=click.Choice(FORMS), help="Repeatable.  [default: choice]"),
    click.option("--vary", multiple=True, type=click.Choice(VARIATIONS), help="Ask matched variants too. Repeatable."),
    _options.shots,
    _options.chain_of_thought,
    click.option("--instructions", metavar="TEXT", help="To end each prompt with. {answer} says what to reply with."),
    _options.packs,
)


def exam_of(
    data: str | None,
    per_element: int | None,
    form: tuple[str, ...],
    vary: tuple[str, ...],
    shots: int,
    chain_of_thought: bool,
    instructions: str | None,
    packs: Any,
    **selected: Any,
) -> "Exam":
    """From the values of `--data`, `_options.selections` and `asking`."""
    from autosteer.evaluation.exam import Exam
    from autosteer.evaluation.prompts import Prompting
    from autosteer.release.selection import select

    prompting = Prompting(shots, chain_of_thought, instructions)
    return Exam(
        select(data, packs=packs, **selected), prompting, per_element=per_element, form=form, vary=vary, packs=packs
    )


def say_left_out(exam: "Exam") -> None:
    for sentence in exam.left_out():
        click.echo(sentence, err=True)
