"""Prints a scorecard for people."""

from collections.abc import Mapping, Sequence
from typing import Any

import click

from autosteer.cli._tables import print_table
from autosteer.evaluation.scorecard import Scorecard, commonest_mistakes

_COUNTS = (
    "Unparsed: {unparsed:,} ({cut_short:,} cut short, {empty:,} empty). "
    "Missing: {missing:,} ({failed_calls:,} failed calls). Retried: {retried:,}."
)
_WORST = "{name} ({score:.1%} of {questions:,} questions, chance {chance:.1%})"


def _table(title: str, slices: Mapping[str, Mapping[str, Any]]) -> None:
    counts = [name for name in ("questions", "unparsed", "missing") if all(name in s for s in slices.values())]
    rows = [
        (
            name,
            f"{found['score']:6.1%}",
            "{:6.1%} to {:6.1%}".format(*found["interval"]),
            f"{found['chance']:6.1%}",
            f"{found['normalized']:+10.3f}",
            *(found[count] for count in counts),
        )
        for name, found in slices.items()
    ]
    print_table((title, " score", "    95% interval", "chance", "normalized", *counts), rows)
    click.echo()


def _consistency(name: str, found: Mapping[str, Any]) -> None:
    click.secho(f"{name} ({found['rule']})", bold=True)
    for pattern, count in found.get("patterns", {}).items():
        click.echo(f"  {count:>7,}  {pattern}")
    if "transitivity" in found:
        click.echo(f"  transitive in {found['transitivity']:.1%} of the questions")
    if "reversals" in found:
        click.echo(
            "  reversals: {with_bias} with the bias, {against_bias} against (p = {p_value:.2g})".format(
                **found["reversals"]
            )
        )
    click.echo()


def print_scorecard(card: Scorecard, by: Sequence[str]) -> None:
    """The totals come last, where they stay on the screen."""
    for trait in reversed(by):
        _table(trait, card[f"{trait}s"])
    for name, element in card["elements"].items():
        if element["consistency"]:
            _consistency(name, element["consistency"])
    if made := commonest_mistakes(card):
        print_table(("element", "commonest mistakes", "times"), made)
        click.echo()
    overall = card["overall"]
    totals = {f"{grading}-graded": found for grading, found in card["gradings"].items()}
    _table("total", {**totals, "overall": overall})
    if card["model"]:
        click.echo(f"Model: {card['model']}.")
    if card["asked"] < card["dataset"]["questions"]:
        click.echo(f"A slice: {card['asked']:,} of the dataset's {card['dataset']['questions']:,} questions.")
    click.echo(_COUNTS.format(**overall))
    for trait in ("domain", "type"):
        found = overall[f"worst_{trait}"]
        click.echo(f"Worst {trait}: {_WORST.format(**found) if found else 'too few questions to say'}.")
    if overall["calibration"]:
        figures = "error {ece:.3f}, Brier score {brier:.3f}, mean probability on the key {key_probability:.3f}"
        click.echo(f"Calibration: {figures.format(**overall['calibration'])}.")
