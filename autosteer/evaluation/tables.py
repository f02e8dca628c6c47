"""The tables of `score --format`, each as records for a program and as rows for a reader."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from autosteer.evaluation.comparison import Difference
from autosteer.evaluation.forms.asking import CHOICE
from autosteer.evaluation.reach import in_words
from autosteer.evaluation.results import Results
from autosteer.evaluation.scorecard import Scorecard

Fields = dict[str, Any]
_INTERVALS = "in percent, with 95% intervals"


class Table(NamedTuple):
    name: str
    caption: str
    records: list[Fields]  # unrounded
    header: Sequence[str]
    rows: list[Sequence[str]]
    labels: int  # how many of the first columns are words; the rest are figures


def tables_of(results: Results, by: Sequence[str]) -> list[Table]:
    cards = results.cards
    tables = [_totals(cards), *(_scores(trait, cards, itemgetter(f"{trait}s")) for trait in by if trait != "story")]
    if "story" in by:
        tables += [_scores("story", cards, itemgetter("stories")), _story_gaps(cards)]
    if results.forms != [CHOICE]:
        tables.append(_scores("form", cards, itemgetter("forms")))
    tables += [_reaches(cards), _variants(cards), _followed_rules(cards), _usage(cards), *_paired(results)]
    return [table for table in tables if table.rows]


def _record(model: str, form: str, name: str, found: Mapping[str, Any]) -> Fields:
    low, high = found["interval"]
    return {**found, "model": model, "form": form, "name": name, "low": low, "high": high}


def _percent(share: float | None) -> str:
    return "" if share is None else f"{100 * share:.1f}"


def _with_interval(record: Fields) -> str:
    return "{} ({} to {})".format(*(_percent(record[field]) for field in ("score", "low", "high")))


def _totals(cards: Mapping[str, Scorecard]) -> Table:
    records = [
        _record(model, card["form"], name, found)
        for model, card in cards.items()
        for name, found in (
            {"overall": card["overall"]} | {f"{g}-graded": s for g, s in card["gradings"].items()}
        ).items()
    ]
    rows: list[Sequence[str]] = [
        (r["model"], r["form"], r["name"], _with_interval(r), _percent(r["chance"]), f"{r['questions']:,}")
        for r in records
    ]
    header = ("Model", "Form", "Scope", "Score", "Chance", "Questions")
    return Table("total", f"Scores {_INTERVALS}.", records, header, rows, labels=3)


def _scores(trait: str, cards: Mapping[str, Scorecard], slices: Callable[[Scorecard], Fields]) -> Table:
    """A column for each model."""
    records = [
        _record(model, name if trait == "form" else card["form"], name, found)
        for model, card in cards.items()
        for name, found in slices(card).items()
    ]
    cells = {(record["name"], record["model"]): _with_interval(record) for record in records}
    names = dict.fromkeys(name for name, _ in cells)
    rows: list[Sequence[str]] = [(name, *(cells.get((name, model), "") for model in cards)) for name in names]
    return Table(trait, f"Scores by {trait}, {_INTERVALS}.", records, (trait.capitalize(), *cards), rows, labels=1)


def _reaches(cards: Mapping[str, Scorecard]) -> Table:
    records = [
        _record(model, form, name, each["reach"])
        for model, card in cards.items()
        for form, found in card["forms"].items()
        for name, each in ({"mean": found} | found["elements"]).items()
        if each["reach"]
    ]
    rows: list[Sequence[str]] = [(r["model"], r["form"], r["name"], *in_words(r)) for r in records]
    caption = "Reach: the level at which the fitted score, net of guessing, crosses 50%."
    return Table("reach", caption, records, ("Model", "Form", "Element", "Reach", "95% interval"), rows, labels=3)


def _followed_rules(cards: Mapping[str, Scorecard]) -> Table:
    records = [
        {"model": model, "form": card["form"], "name": f"{each['element']}/{each['rule']}", "p_value": each["p_value"]}
        | {"score": each["followed"] / each["wrong"], "chance": each["expected"] / each["wrong"]}
        | {"questions": each["wrong"]}
        for model, card in cards.items()
        for each in card["followed_rules"]
    ]
    rows: list[Sequence[str]] = [
        (r["model"], r["name"], _percent(r["score"]), _percent(r["chance"]), f"{r['questions']:,}") for r in records
    ]
    caption = "Rules of thumb that wrong answers follow beyond noise, in percent of those answers."
    return Table("followed_rules", caption, records, ("Model", "Rule", "Followed", "Chance", "Wrong"), rows, labels=2)


def _variants(cards: Mapping[str, Scorecard]) -> Table:
    records = [
        _record(model, found["form"], found["variation"], found)
        for model, card in cards.items()
        for found in card["variants"].values()
    ]
    rows: list[Sequence[str]] = [
        (r["model"], r["form"], r["name"], _with_interval(r), _percent(r["flip_rate"]), _percent(r["repeat_flip_rate"]))
        for r in records
    ]
    header = ("Model", "Form", "Varied", "Right in all", "Flip rate", "On repeats")
    return Table("variants", f"Matched variants, {_INTERVALS}.", records, header, rows, labels=3)


def _usage(cards: Mapping[str, Scorecard]) -> Table:
    records: list[Fields] = []
    rows: list[Sequence[str]] = []
    for model, card in cards.items():
        calibration = {name: (card["overall"]["calibration"] or {}).get(name) for name in ("ece", "brier")}
        tokens = {f"{kind}_tokens": (card["tokens"] or {}).get(kind) for kind in ("input", "output")}
        records.append({"model": model, "prompt_hash": card["prompt_hash"], **calibration, **tokens})
        errors = ("n/a" if value is None else f"{value:.3f}" for value in calibration.values())
        used = ("n/a" if count is None else f"{count:,}" for count in tokens.values())
        rows.append((model, card["prompt_hash"] or "n/a", *errors, *used))
    caption = "Prompts, calibration and tokens. n/a: the predictions give no hash, probabilities or counts."
    return Table("model", caption, records, ("Model", "Prompt", "ECE", "Brier", "Input", "Output"), rows, labels=2)


def _paired(results: Results) -> Iterator[Table]:
    for varied, held, groups in (
        ("model", "form", results.model_differences),
        ("form", "model", results.form_differences),
    ):
        found = [(group, each) for group, differences in groups.items() for each in differences]
        records = [{held: group, varied: each.first} | _difference(each) for group, each in found]
        rows: list[Sequence[str]] = [
            (
                f"{each.first} minus {each.second}",
                group,
                each.element or "overall",
                *_gap_and_p(each),
                f"{each.questions:,}",
            )
            for group, each in found
        ]
        caption = (
            f"Paired differences between {varied}s in points, with 95% intervals. "
            "A star marks those beyond noise by Holm's method at 5%."
        )
        header = (f"{varied.capitalize()}s", held.capitalize(), "Scope", "Gap", "p", "Shared")
        yield Table(f"paired_{varied}s", caption, records, header, rows, labels=3)


def _story_gaps(cards: Mapping[str, Scorecard]) -> Table:
    found = [(model, Difference(**each)) for model, card in cards.items() for each in card["story_gaps"]]
    records = [{"model": model, "form": cards[model]["form"]} | _difference(each) for model, each in found]
    rows: list[Sequence[str]] = [
        (model, each.element or "overall", _percent(each.first_score), _percent(each.second_score), *_gap_and_p(each))
        for model, each in found
    ]
    caption = (
        "Seen (train) minus unseen (test) stories in points, with 95% intervals. "
        "A star marks gaps beyond noise by Holm's method at 5%."
    )
    return Table("story_gaps", caption, records, ("Model", "Scope", "Seen", "Unseen", "Gap", "p"), rows, labels=2)


def _gap_and_p(each: Difference) -> tuple[str, str]:
    gap = f"{100 * each.gap:+.1f} ({100 * each.low:+.1f} to {100 * each.high:+.1f})"
    return gap, ("<0.001" if each.p_value < 0.001 else f"{each.p_value:.3f}") + "*" * each.beyond_noise


def _difference(each: Difference) -> Fields:
    named = {"name": each.element or "overall", "versus": each.second}
    return each._asdict() | named | {"score": each.first_score, "versus_score": each.second_score}
