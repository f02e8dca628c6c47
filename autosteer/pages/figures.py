"""The report's figures. The page draws them to fit its width, and each is also an SVG file."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any

from autosteer.evaluation.forms.asking import CHOICE
from autosteer.evaluation.scorecard import Scorecard
from autosteer.evaluation.story_gaps import LABELS
from autosteer.pages.rendering import render_page

_DOTS = "The band is the 95% interval, and the gray tick is chance."
_CURVES = "The dotted line is chance."


@dataclass
class Figure:
    title: str
    models: list[str]
    rows: dict[str, list[Any]]  # for each label, each model's slice or its slices by level; None if it has none
    note: str

    @property
    def by_level(self) -> bool:
        return self.note == _CURVES

    @cached_property
    def svg(self) -> str:
        return render_page("figure.svg", figure=self)

    @property
    def address(self) -> str:
        return f"data:image/svg+xml;base64,{b64encode(self.svg.encode(errors='replace')).decode()}"


def figures_of(cards: Mapping[str, Scorecard], titles: Mapping[str, str]) -> dict[str, Figure]:
    """By the name of each one's file. Those with nothing to show are left out."""

    def figure(title: str, slices: Callable[[Scorecard], Mapping[str, Any]], note: str = _DOTS) -> Figure:
        each = [slices(card) for card in cards.values()]
        rows = {label: [found.get(label) for found in each] for labels in each for label in labels}
        return Figure(title, list(cards), rows, note)

    def by_title(card: Scorecard) -> dict[str, Any]:
        return {titles[name]: element for name, element in card["elements"].items()}

    def levels_by_element(card: Scorecard) -> dict[str, Any]:
        return {title: element["levels"] for title, element in by_title(card).items()}

    figures = {
        "overall": figure("Overall", _totals),
        **{f"{trait}s": figure(f"By {trait}", itemgetter(f"{trait}s")) for trait in ("setting", "module")},
        "elements": figure("By element", by_title),
        "levels": figure("By level", lambda card: {"Mean over the elements": card["levels"]}, _CURVES),
        "levels-by-element": figure("By element and level", levels_by_element, _CURVES),
        "stories": figure("By half of the stories", _halves),
        "variants": figure("Right in every variant", _variants),
        "flips": figure("Flip rate", _flip_rates, "The chance that two askings differ. The band is the 95% interval."),
    }
    if any(list(card["forms"]) != [CHOICE] for card in cards.values()):
        figures["forms"] = figure("By form", itemgetter("forms"))
    return {name: each for name, each in figures.items() if each.rows}


def _totals(card: Scorecard) -> dict[str, Any]:
    return {"Overall": card["overall"]} | {f"{name.capitalize()}-graded": s for name, s in card["gradings"].items()}


def _halves(card: Scorecard) -> dict[str, Any]:
    return {LABELS[half]: found for half, found in card["stories"].items()}


def _variants(card: Scorecard) -> dict[str, Any]:
    """Always named with their form, as the models' headline forms may differ."""
    return {"{form}/{variation}".format(**found): found for found in card["variants"].values()}


def _flip_rates(card: Scorecard) -> dict[str, Any]:
    return {
        label: {"score": found[f"{rate}_rate"], "interval": found[f"{rate}_interval"]}
        for name, found in _variants(card).items()
        for label, rate in ((name, "flip"), (f"{name}: repeated runs", "repeat_flip"))
        if found[f"{rate}_rate"] is not None
    }
