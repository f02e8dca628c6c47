from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Literal

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from ._check import known_rivals, largest_change, payoff_matrix
from ._draw import draw_schedule, draw_values, neighboring_lies
from ._dsic_rules import RULES
from ._model import Allotment, Change, Lie, Schedule
from ._same_side import swap_in
from ._text import schedule_table

Answer = int | Lie | Literal["dominant"]


def all_margins(schedule: Schedule) -> list[tuple[int, int]]:
    """For each report, the margins of a cut and of an increase."""
    least = {lie: min(schedule.losses(*lie)) for lie in schedule.misreports()}

    def margin(report: int, raised: bool) -> int:
        return min(least[lie] for lie in schedule.encouraged(report, raised))

    return [(margin(report, False), margin(report, True)) for report in range(len(schedule.values))]


def contrasting_reports(margins: list[tuple[int, int]], report: int) -> list[int]:
    """The reports that, with this one, have four different margins."""
    return [other for other, pair in enumerate(margins) if len({*pair, *margins[report]}) == 4]


def wrong_margins(rng: Rng, schedule: Schedule, report: int, raised: bool) -> list[tuple[str, int]]:
    margins = all_margins(schedule)
    other = rng.choice(contrasting_reports(margins, report))
    siblings = [
        ("wrong_direction", margins[report][not raised]),
        ("wrong_report", margins[other][raised]),
        ("wrong_report_and_direction", margins[other][not raised]),
    ]
    used = margins[report] + margins[other]
    unused = [margin for margin in schedule.margins_by_rival(report, raised) if margin not in used]
    # Such a margin is always too large, so offering it more often would help a guesser.
    if unused and rng.coin():
        return swap_in(margins[report][raised], siblings, "one_case_checked", rng.choice(unused))
    return siblings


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
        Level("Three possible values, against two reports of the other participant.", types=3, rivals=2),
        Level("Three values against three reports.", types=3, rivals=3),
        Level("Four values against four reports.", types=4, rivals=4),
    )
    mistakes = {
        "one_case_checked": "Checks only some of the other's reports, and misses the one most inviting to a lie.",
        "losing_lie": "Picks a lie that does worse than the truth once its quantity and payment are both counted.",
        "wrong_direction": "Guards against the lies that the opposite change in payments would invite.",
        "wrong_report": "Changes the payments for another report.",
        "wrong_report_and_direction": "Makes the opposite change, to the payments for another report.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Allotment:
        types, rivals = brief.sizes["types"], brief.sizes["rivals"]
        if brief.type == "payment_margin":
            schedule = draw_schedule(rng, brief, types, rivals)
            margins = all_margins(schedule)
            reports = [report for report in range(types) for _ in contrasting_reports(margins, report)]
            require(reports, "too many margins are equal")
            return Allotment(schedule, draw_values(rng, brief, rivals), Change(rng.choice(reports), rng.coin()))
        paying = [brief.evenly(neighboring_lies(types, rivals))] if brief.evenly(range(brief.options)) else []
        schedule = draw_schedule(rng, brief, types, rivals, paying)
        require(all(0 not in schedule.losses(*lie) for lie in schedule.misreports()), "a lie ties with the truth")
        return Allotment(schedule, draw_values(rng, brief, rivals), None)

    def solve(self, problem: Allotment) -> Answer:
        """Compares each lie with the truth against each report. The margin is the least loss among the lies invited."""
        if problem.change:
            return problem.schedule.dominant_margin(*problem.change)
        lies = problem.schedule.profitable_lies()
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
            yield from wrong_margins(rng, schedule, *problem.change)
            return
        paying = schedule.profitable_lies()
        if paying:
            yield "one_case_checked", "dominant"
        losing = [lie for lie in neighboring_lies(len(schedule.values), len(problem.rival_values)) if lie not in paying]
        for lie in rng.sample(losing, 3 - len(paying)):
            yield "losing_lie", lie

    def suits_story(self, problem: Allotment, brief: Brief) -> bool:
        """No cut wipes out a payment."""
        if problem.change is None or problem.change.raised:
            return True
        return problem.schedule.dominant_margin(*problem.change) < min(problem.schedule.payments[problem.change.report])

    def is_retired(self, type: str, level: int) -> bool:
        # The margin is the smaller of two, so either column alone gives it half of the time.
        return (type, level) == ("payment_margin", 1)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Allotment]]:
        return () if self.is_retired(type, level) else RULES[type]

    def view(self, problem: Allotment, part: int) -> Mapping[str, Any]:
        schedule = problem.schedule
        return {"values": schedule.values, "terms": partial(schedule_table, schedule, problem.rival_values)}
