"""Prints scorecards for people."""

from collections.abc import Mapping, Sequence
from typing import Any

import click

from autosteer.cli._tables import print_table
from autosteer.evaluation.comparison import Difference
from autosteer.evaluation.forms.asking import CHOICE
from autosteer.evaluation.reach import in_words
from autosteer.evaluation.results import Results
from autosteer.evaluation.scorecard import Scorecard, commonest_mistakes
from autosteer.evaluation.story_gaps import LABELS

_COUNTS = (
    "Unparsed: {unparsed:,} ({cut_short:,} cut short, {empty:,} empty). "
    "Missing: {missing:,} ({failed_calls:,} failed calls). Retried: {retried:,}."
)
_WORST = "{name} ({score:.1%} of {questions:,} questions, chance {chance:.1%})"


def print_results(results: Results, by: Sequence[str] = ()) -> None:
    """Each model's scorecard, with a table for each trait in `by`, and then the paired tests between models."""
    for name, card in results.cards.items():
        if len(results.cards) > 1:
            click.secho(f"\n== {name} ==\n", bold=True)
        _scorecard(card, by, results.form_differences.get(name, []))
    for form, differences in results.model_differences.items():
        click.echo()
        _differences(f"models, paired in {form}", differences)
    print_warnings(results)


def print_warnings(results: Results) -> None:
    several = len(results.cards) > 1
    own = [f"{name}: " * several + warning for name, card in results.cards.items() for warning in card["warnings"]]
    for warning in (*own, *results.warnings):
        click.secho(f"Warning: {warning}", fg="yellow", err=True)


def _table(title: str, slices: Mapping[str, Mapping[str, Any]]) -> None:
    names = ("questions", "unparsed", "missing", "left_out")
    counts = [name for name in names if all(name in found for found in slices.values())]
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


def _variants(variants: Mapping[str, Mapping[str, Any]]) -> None:
    counts = ("questions", "unparsed", "missing", "left_out")
    rows = [
        (
            name,
            f"{found['score']:12.1%}",
            "{:6.1%} to {:6.1%}".format(*found["interval"]),
            *(
                f"{'-' if found[rate] is None else format(found[rate], '.1%'):>10}"
                for rate in ("flip_rate", "repeat_flip_rate")
            ),
            *(found[count] for count in counts),
        )
        for name, found in variants.items()
    ]
    print_table(("variants", "right in all", "    95% interval", " flip rate", "on repeats", *counts), rows)
    click.echo()


def _differences(title: str, differences: Sequence[Difference]) -> None:
    """Overall, and in the elements where the gap is beyond noise."""
    rows = [
        (
            f"{each.first} minus {each.second}",
            each.element or "all elements",
            f"{100 * each.gap:+6.1f}",
            f"{100 * each.low:+6.1f} to {100 * each.high:+6.1f}",
            each.questions,
            f"{each.p_value:.2g}",
            "beyond noise" if each.beyond_noise else "within noise",
        )
        for each in differences
        if each.beyond_noise or not each.element
    ]
    if rows:
        print_table((title, "scope", "points", "    95% interval", "shared", "p", "by Holm's method"), rows)
        click.echo()


def _stories(card: Scorecard) -> None:
    _table("stories", {LABELS[half]: found for half, found in card["stories"].items()})
    gaps = [Difference(**each) for each in card["story_gaps"]]
    rows = [
        (
            each.element or "all elements",
            f"{each.first_score:6.1%}",
            f"{each.second_score:6.1%}",
            f"{100 * each.gap:+6.1f}",
            f"{100 * each.low:+6.1f} to {100 * each.high:+6.1f}",
            f"{each.p_value:.2g}",
            "beyond noise" if each.beyond_noise else "within noise",
        )
        for each in (*gaps[1:], *gaps[:1])
    ]
    if rows:
        print_table(
            ("seen minus unseen", "  seen", "unseen", "points", "    95% interval", "p", "by Holm's method"), rows
        )
    else:
        click.echo("There is no gap to give, as no element has answers from both halves of its stories.")
    click.echo()


def _reaches(form: str, found: Mapping[str, Any]) -> None:
    rows = [(name, *in_words(each["reach"])) for name, each in found["elements"].items() if each["reach"]]
    print_table((f"reach in {form}", "level", "95% interval"), [*rows, ("mean", *in_words(found["reach"]))])
    click.echo()


def _followed_rules(followed: Sequence[Mapping[str, Any]]) -> None:
    rows = [
        (
            *(each[name] for name in ("element", "rule", "wrong", "followed")),
            round(each["expected"]),
            f"{each['p_value']:.2g}",
        )
        for each in followed
    ]
    print_table(("element", "rule of thumb behind wrong answers", "wrong", "followed", "by chance", "p"), rows)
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


def _scorecard(card: Scorecard, by: Sequence[str], form_differences: Sequence[Difference]) -> None:
    """The totals come last, where they stay on the screen."""
    for trait in reversed(by):
        if trait == "story":
            _stories(card)
        else:
            _table(trait, card[f"{trait}s"])
    for name, element in card["elements"].items():
        if element["consistency"]:
            _consistency(name, element["consistency"])
    has_forms = list(card["forms"]) != [CHOICE]
    for name, form in card["forms"].items():
        if made := commonest_mistakes(form):
            print_table(("element", "commonest mistakes" + f" in {name}" * has_forms, "times"), made)
            click.echo()
    if card["followed_rules"]:
        _followed_rules(card["followed_rules"])
    if has_forms:
        _table("form", card["forms"])
        _differences("forms, paired", form_differences)
    if card["variants"]:
        _variants(card["variants"])
    for name, form in card["forms"].items():
        if form["reach"]:
            _reaches(name, form)
    overall = card["overall"]
    totals = {f"{grading}-graded": found for grading, found in card["gradings"].items()}
    _table("total" + f" in {card['form']}" * has_forms, {**totals, "overall": overall})
    if card["model"]:
        click.echo(f"Model: {card['model']}.")
    if card["prompt_hash"]:
        click.echo(f"Prompt: {card['prompt_hash']}.")
    if card["asked"] < card["dataset"]["questions"]:
        click.echo(f"A slice: {card['asked']:,} of the dataset's {card['dataset']['questions']:,} questions.")
    if len(card["stories"]) == 1:
        click.echo(f"Stories: only the {next(iter(card['stories']))} half.")
    click.echo(_COUNTS.format(**overall))
    for trait in ("domain", "type"):
        found = overall[f"worst_{trait}"]
        click.echo(f"Worst {trait}: {_WORST.format(**found) if found else 'too few questions to say'}.")
    if overall["calibration"]:
        figures = "error {ece:.3f}, Brier score {brier:.3f}, mean probability on the key {key_probability:.3f}"
        click.echo(f"Calibration: {figures.format(**overall['calibration'])}.")
    else:
        click.echo("Calibration: none, as no answer with a key comes with probabilities.")
    if tokens := card["tokens"]:
        used = " and ".join(f"{tokens[kind]:,} {kind}" for kind in ("input", "output") if tokens[kind] is not None)
        click.echo(f"Tokens: {used}, in the {tokens['records']:,} records that give them.")
