"""Works out from a question's own text whether its options are amounts, and to what precision."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from autosteer.evaluation.replies.numbers import Number, leading_number
from autosteer.wording.numbers import number, sig
from autosteer.wording.phrases import a, word

SCALES = {"hundreds": 100, "thousands": 10**3, "millions": 10**6, "billions": 10**9}
_STATED_SCALE = re.compile(rf"\bin ({'|'.join(SCALES)}) of\b")
_USUAL_FIGURES = 3
_FIGURES = {name: count for count in range(1, 10) for name in (word(count), str(count))}
_STATED_FIGURES = re.compile(rf"\b({'|'.join(_FIGURES)}) significant (?:figures|digits)")
_STATED_PLACES = re.compile(r"decimal place|to the nearest (?:tenth|hundredth|thousandth)")
_STATED_STEP = re.compile(r"to the nearest \$?(10{1,6}|1(?:0{0,2})(?:,000)+)\b")
_STATED_ROUNDING = re.compile(r"to the nearest|\bround(?:ed|ing| to| your)|approximately")
_UNIT = re.compile(r"(?: [a-z][a-z-]*){0,3}")


class Quantities(NamedTuple):
    values: tuple[Fraction, ...]  # of the options
    steps: tuple[Fraction, ...]  # what each is rounded to; 0 if it is exact
    is_percentage: bool
    is_money: bool
    unit: str  # such as "hours", if the options name one
    precision: str  # such as "to three significant figures"; empty if the amounts are whole and exact

    @property
    def shape(self) -> str:
        """What to give as an answer."""
        counted = f"number of {self.unit}" if self.unit else "number"
        kind = "percentage" if self.is_percentage else "amount in dollars" if self.is_money else counted
        # "A whole number" would tell the model something of the answer.
        return f"{a(kind)}, {self.precision}" if self.precision else f"the exact {kind}"


def quantities(question: str, options: Sequence[str], states_rounding: bool = True) -> Quantities | None:
    """None unless every option is a different number in the same unit.

    Our questions say so where they round to whole numbers. Without `states_rounding`, any may have been rounded.
    """
    read = [leading_number(option) for option in options]
    numbers = [found[0] for found in read if found]
    units = [option[found[1] :] for option, found in zip(options, read, strict=True) if found]
    if len({each.value for each in numbers}) < len(options) or not all(map(_UNIT.fullmatch, units)):
        return None
    kinds = {(each.is_percentage, each.is_money, unit.rstrip("s")) for each, unit in zip(numbers, units, strict=True)}
    if len(kinds) > 1 or any("€" in option or "£" in option for option in options):
        return None
    steps, precision = _precision(question.lower(), numbers, states_rounding)
    values, first = tuple(each.value for each in numbers), numbers[0]
    return Quantities(values, steps, first.is_percentage, first.is_money, max(units, key=len).strip(), precision)


def stated_scale(question: str) -> int:
    """1,000 if the question counts in thousands of something."""
    stated = _STATED_SCALE.search(question)
    return SCALES[stated[1]] if stated else 1


def _precision(question: str, numbers: Sequence[Number], states_rounding: bool) -> tuple[tuple[Fraction, ...], str]:
    """As the question states it, or else as the options are printed."""
    one = Fraction(1, 100) if numbers[0].is_percentage else Fraction(1)
    finest = min(each.precision for each in numbers)
    stated = _STATED_FIGURES.search(question)
    may_be_figures = finest < one and not numbers[0].is_money and not _STATED_PLACES.search(question)
    if stated or not finest or (may_be_figures and _have_usual_figures(numbers)):
        figures = _FIGURES[stated[1]] if stated else _USUAL_FIGURES
        return tuple(_step(each.value, figures) for each in numbers), f"to {word(figures)} significant figures"
    if coarse := _STATED_STEP.search(question):
        step = int(coarse[1].replace(",", ""))
        if all(each.value % step == 0 for each in numbers):
            return (Fraction(step),) * len(numbers), f"to the nearest {'$' * numbers[0].is_money}{number(step)}"
    if finest < one:
        places = len(str(one // finest)) - 1
        decimals = f"to {word(places)} decimal place{'s' * (places > 1)}"
        return (finest,) * len(numbers), "to the nearest cent" if numbers[0].is_money and places == 2 else decimals
    if not states_rounding or _STATED_ROUNDING.search(question):
        return (one,) * len(numbers), f"to the nearest {'dollar' if numbers[0].is_money else 'whole number'}"
    return (Fraction(0),) * len(numbers), ""


def _have_usual_figures(numbers: Sequence[Number]) -> bool:
    return all(each.precision == _step(each.value, _USUAL_FIGURES) for each in numbers if each.value)


def _step(value: Fraction, figures: int) -> Fraction:
    return Fraction(10) ** -sig(value, figures).places if value else Fraction(0)
