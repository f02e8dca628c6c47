"""`autosteer audit`."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from autosteer.cli import _options

if TYPE_CHECKING:
    from autosteer.quality.audit.report import AuditReport, ElementAudit, Excess, Guessing


@click.command()
@click.argument("folder", metavar="[DIR]", required=False, type=_options.PATH)
@_options.selections
@_options.packs
@click.option("--seed", default=0, show_default=True, help="Seeds the questions drawn and how they are split.")
@_options.workers
@click.option("--detail", is_flag=True, help="Give the excess by type and level for passing elements too.")
@_options.as_json
def command(folder: Path | None, detail: bool, as_json: bool, **choices: Any) -> None:
    """Try to score without solving the questions.

    Audits the dataset in DIR, or else freshly drawn questions. Exits with 1 if guessing beats chance by more than
    5 points on an element or 1 on average, or if a rule of thumb is more than 10 points from chance.
    """
    from autosteer.quality.audit import audit

    report = audit(folder, **choices)
    click.echo(json.dumps(asdict(report), indent=2) if as_json else "\n".join(_lines(report, detail)))
    if not report.passed:
        raise SystemExit(1)


def _lines(report: "AuditReport", detail: bool) -> Iterator[str]:
    width = max(len("element"), *(len(found.element) for found in report.elements))
    guessed = {found.element: found.guessing for found in report.elements if found.guessing}
    if guessed:
        yield f"{'element':{width}}  scored  chance  excess  {'95% interval':16}        best guesser"
        for name, guessing in guessed.items():
            figures = f"{guessing.questions:6}  {guessing.chance:5.1f}%  {_excess(guessing.excess, guessing.passed)}"
            yield f"{name:{width}}  {figures}  {guessing.guesser}"
            if detail or not guessing.passed:
                yield from _slices(guessing)
        if report.mean_excess:
            yield f"{'mean':{width + 16}}  {_excess(report.mean_excess, report.mean_passed)}"
        if lenient := [name for name, guessing in guessed.items() if not guessing.full_sample]:
            which = "" if len(lenient) == len(guessed) else f": {', '.join(lenient)}"
            yield f"Judged by the interval's lower end (a dataset, or too few distinct questions){which}."
        yield ""
    if ruled := [found for found in report.elements if found.informed]:
        yield f"{'element':{width}}  rules  learner  {'95% interval':16}        rule farthest from chance"
        yield from (line for found in ruled for line in _rules(found, width, detail))
        yield ""
    if graded := [found for found in report.elements if found.policies]:
        yield "Consistency scores without reading (these never fail the audit):"
        for found in graded:
            scores = ", ".join(f"{policy.name} {policy.score:.1f}%" for policy in found.policies)
            yield f"{found.element:{width}}  {scores}"
        yield ""
    yield from _verdicts(report)


def _verdicts(report: "AuditReport") -> Iterator[str]:
    from autosteer.quality.audit.report import ELEMENT_BAR, FIRST_ELEMENT_BAR, FIRST_MEAN_BAR, MEAN_BAR

    guessed = [(found.element, found.guessing, found.is_older) for found in report.elements if found.guessing]
    if excused := [name for name, each, older in guessed if older and each.passed and each.excess.low > ELEMENT_BAR]:
        yield f"Warning: the excess is past {ELEMENT_BAR} points, the bar since release 0.2.0, on {', '.join(excused)}."
    for is_older, bar in ((False, ELEMENT_BAR), (True, FIRST_ELEMENT_BAR)):
        if failed := [name for name, each, older in guessed if older == is_older and not each.passed]:
            yield f"Failed: the excess is past {bar} points on {', '.join(failed)}."
    if failed := [found.element for found in report.elements if not all(score.passed for score in found.rules)]:
        yield f"Failed: a rule of thumb is too far from chance on {', '.join(failed)}."
        yield "After a change to an element, `autosteer balance` fits its choice among seeds again."
    if not report.mean_passed:
        bar = FIRST_MEAN_BAR if any(found.is_older for found in report.elements) else MEAN_BAR
        yield f"Failed: the mean excess is past {bar} point{'s' * (bar > 1)}."
    if report.passed:
        yield "Passed."


def _rules(found: "ElementAudit", width: int, detail: bool) -> Iterator[str]:
    assert found.informed
    # In standard errors, so that a level with few questions doesn't lead by luck.
    scores = sorted(found.rules, key=lambda score: -abs(score.excess) * score.questions**0.5)
    told = [f"{s.rule} {s.excess:+.1f} on {s.questions} of {s.type}, level {s.level}" for s in scores]
    count, learner = len({score.rule for score in scores}), _excess(found.informed, all(s.passed for s in scores))
    yield f"{found.element:{width}}  {count:5}   {learner}  {told[0]}"
    for score, text in zip(scores, told, strict=True):
        if detail or not score.passed:
            yield f"    {text}{'' if score.passed else '  FAIL'}"


def _excess(excess: "Excess", passed: bool) -> str:
    return f"{excess.points:+6.1f}  [{excess.low:+6.1f}, {excess.high:+6.1f}]  {'ok' if passed else 'FAIL':4}"


def _slices(guessing: "Guessing") -> Iterator[str]:
    width = max(len(part.name) for part in guessing.slices)
    for part in guessing.slices:
        hint = f"best simple guesser in hindsight: {part.hint} ({part.hint_excess:+.1f})"
        yield f"    {part.name:{width}}  {part.questions:5} scored  {part.excess:+6.1f}  {hint}"
