from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng, only, require

from ._check import known_rivals, largest_change, payoff_matrix
from ._draw import draw_schedule, draw_values, neighboring_lies
from ._model import Lie, Schedule
from ._same_side import swap_in
from ._text import amounts, schedule_table

SIZES = {1: (3, 2), 2: (3, 3), 3: (4, 4)}
Answer = int | Lie | Literal["dominant"]


class Change(NamedTuple):
    report: int
    raised: bool


@dataclass(frozen=True)
class Allotment:
    schedule: Schedule
    rival_values: tuple[int, ...]
    change: Change | None  # None asks which lie pays

    @cached_property
    def paying(self) -> list[Lie]:
        return self.schedule.profitable_lies()


def has_ties(schedule: Schedule) -> bool:
    for truth, rows in enumerate(schedule.loss_table):
        for report, losses in enumerate(rows):
            if 0 in losses and report != truth:
                return True
    return False


def contrasting_reports(margins: list[tuple[int, int]], report: int) -> list[int]:
    """The reports that, with this one, have four different margins."""
    cut, rise = margins[report]
    if cut == rise:
        return []
    return [other for other, pair in enumerate(margins) if pair[0] != pair[1] and cut not in pair and rise not in pair]


class DominantStrategyIncentiveCompatibility(AnswerElement[Allotment]):
    """Judge whether a mechanism makes the truth best for a participant, whatever the other one reports."""

    id = "4.3.a"
    title = "Dominant Strategy Incentive Compatibility"
    module = "4.3"
    prerequisites = ("dominant_strategies",)
    types = {
        "profitable_lie": "Whether the truth is dominant, and if not, which lie pays against which report.",
        "payment_margin": "How far the payments for one report can move while the truth stays dominant.",
    }
    levels = (
        "Three possible values, against two reports of the other participant.",
        "Three values against three reports.",
        "Four values against four reports.",
    )
    mistakes = {
        "one_case_checked": "Checks only some of the other's reports, and misses the one most inviting to a lie.",
        "losing_lie": "Picks a lie that does worse than the truth once its quantity and payment are both counted.",
        "wrong_direction": "Guards against the lies that the opposite change in payments would invite.",
        "wrong_report": "Changes the payments for another report.",
        "wrong_report_and_direction": "Makes the opposite change, to the payments for another report.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Allotment:
        types, rivals = SIZES[brief.level]
        if brief.type == "payment_margin":
            schedule = draw_schedule(rng, brief, types, rivals)
            margins = schedule.dominant_margins
            reports = [report for report in range(types) for _ in contrasting_reports(margins, report)]
            require(reports, "too many margins are equal")
            return Allotment(schedule, draw_values(rng, brief, rivals), Change(rng.choice(reports), rng.coin()))
        paying = [brief.evenly(neighboring_lies(types, rivals))] if brief.evenly(range(brief.options)) else []
        schedule = draw_schedule(rng, brief, types, rivals, paying)
        require(not has_ties(schedule), "a lie ties with the truth")
        return Allotment(schedule, draw_values(rng, brief, rivals), None)

    def solve(self, problem: Allotment) -> Answer:
        """Compares each lie with the truth against each report. The margin is the least loss among the lies invited."""
        if problem.change:
            return problem.schedule.dominant_margins[problem.change.report][problem.change.raised]
        lies = problem.paying
        return only(lies) if lies else "dominant"

    def check(self, problem: Allotment) -> Answer:
        """Finds each type's best report against a known one, and searches for the change that first alters it."""
        cases = known_rivals(problem.schedule)
        if problem.change:
            return int(largest_change(problem.schedule, cases, *problem.change))
        lies = [
            Lie(truth, row.index(max(row)), rival)
            for rival, case in enumerate(cases)
            for truth, row in enumerate(payoff_matrix(problem.schedule, case))
            if row[truth] < max(row)
        ]
        return only(lies) if lies else "dominant"

    def distractors(self, problem: Allotment, rng: Rng) -> Iterator[tuple[str, Answer]]:
        schedule = problem.schedule
        if problem.change:
            yield from self._wrong_margins(schedule, *problem.change, rng)
            return
        paying = problem.paying
        if paying:
            yield "one_case_checked", "dominant"
        losing = [lie for lie in neighboring_lies(len(schedule.values), len(problem.rival_values)) if lie not in paying]
        for lie in rng.sample(losing, 3 - len(paying)):
            yield "losing_lie", lie

    def _wrong_margins(self, schedule: Schedule, report: int, raised: bool, rng: Rng) -> list[tuple[str, int]]:
        margins = schedule.dominant_margins
        other = rng.choice(contrasting_reports(margins, report))
        key = margins[report][raised]
        siblings = [
            ("wrong_direction", margins[report][not raised]),
            ("wrong_report", margins[other][raised]),
            ("wrong_report_and_direction", margins[other][not raised]),
        ]
        by_case = zip(*schedule.invited_losses(report, raised), strict=True)
        used = margins[report] + margins[other]
        unused = [margin for margin in map(min, by_case) if margin not in used]
        return swap_in(key, siblings, "one_case_checked", rng.choice(unused)) if unused and rng.coin() else siblings

    def view(self, problem: Allotment, part: int) -> Mapping[str, Any]:
        schedule = problem.schedule
        grids = schedule.quantities, schedule.payments
        return {
            "values": schedule.values,
            "amounts": amounts,
            "terms": partial(schedule_table, schedule.values, problem.rival_values, *grids),
        }
