"""What an audit finds. Excesses and scores are in percentage points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

ELEMENT_BAR = 5
MEAN_BAR = 1
RULE_BAR = 10
# What release 0.1.0 allowed. Its datasets and packs still pass on these, with a warning.
FIRST_ELEMENT_BAR, FIRST_MEAN_BAR = 10, 3


@dataclass(frozen=True)
class Excess:
    """Held-out accuracy minus chance, with its 95% interval."""

    points: float
    low: float
    high: float


@dataclass(frozen=True)
class Slice:
    """The chosen guesser's excess on part of an element, and the simple guesser that did best there in hindsight."""

    name: str
    questions: int
    excess: float
    hint: str
    hint_excess: float


@dataclass(frozen=True)
class Guessing:
    """The best guesser on an element's answer-graded questions."""

    guesser: str
    questions: int
    chance: float
    excess: Excess
    full_sample: bool  # judged by the excess itself; otherwise by the interval's lower end
    passed: bool
    slices: tuple[Slice, ...]


@dataclass(frozen=True)
class Policy:
    """A way to answer consistency questions without reading them, and the share of groups that it passes."""

    name: str
    score: float


@dataclass(frozen=True)
class RuleScore:
    """A rule of thumb's hit rate minus chance, at one type and level."""

    rule: str
    type: str
    level: int
    questions: int
    excess: float
    passed: bool


@dataclass(frozen=True)
class ElementAudit:
    element: str
    guessing: Guessing | None  # None without answer-graded questions
    policies: tuple[Policy, ...]  # empty without consistency questions
    rules: tuple[RuleScore, ...] = ()  # these two only on drawn questions of an element that names rules
    informed: Excess | None = None  # of a learner that also sees what the rules pick
    is_older: bool = False  # than the present bars

    @property
    def passed(self) -> bool:
        return all(part.passed for part in (self.guessing, *self.rules) if part)


@dataclass(frozen=True)
class AuditReport:
    elements: tuple[ElementAudit, ...]
    mean_excess: Excess | None  # None with fewer than two answer-graded elements
    mean_passed: bool
    passed: bool


def summarise(elements: Sequence[ElementAudit]) -> AuditReport:
    found = [element.guessing for element in elements if element.guessing]
    mean = _mean([guessing.excess for guessing in found]) if len(found) > 1 else None
    # Only the samples that are judged by their lower end get the benefit of their margin.
    margin = math.hypot(*(g.excess.points - g.excess.low for g in found if not g.full_sample))
    bar = FIRST_MEAN_BAR if any(element.is_older for element in elements) else MEAN_BAR
    mean_passed = mean is None or mean.points - margin / len(found) <= bar
    return AuditReport(tuple(elements), mean, mean_passed, mean_passed and all(element.passed for element in elements))


def _mean(excesses: Sequence[Excess]) -> Excess:
    """The elements are independent samples, so their margins add in squares."""
    points = fmean(excess.points for excess in excesses)
    below = math.hypot(*(excess.points - excess.low for excess in excesses)) / len(excesses)
    above = math.hypot(*(excess.high - excess.points for excess in excesses)) / len(excesses)
    return Excess(points, points - below, points + above)
