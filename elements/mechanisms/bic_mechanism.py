from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import chain
from operator import mul
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from ._check import known_rivals, largest_change, payoff_matrix, stays_truthful
from ._draw import draw_beliefs, draw_schedule, leveled, neighboring_lies, unrounded
from ._model import Grid, Lie, Schedule
from ._same_side import swap_in
from ._text import amounts, schedule_table, with_chances

CLASSES = ("dominant", "bayesian_only", "neither")
Answer = Fraction | int | str


@dataclass(frozen=True)
class SymmetricMechanism:
    """Both participants face the same schedule and hold the same beliefs."""

    schedule: Schedule
    beliefs: Grid  # percentages for the rival's types: one row for all types, or a row for each
    # A true value alone asks for the best report, and with a report for its payoff. A report and a direction ask for
    # a margin. None of the three asks for the mechanism's class.
    truth: int | None = None
    report: int | None = None
    raised: bool | None = None

    @property
    def by_type(self) -> Grid:
        return self.beliefs * (len(self.schedule.values) // len(self.beliefs))

    @cached_property
    def solution(self) -> Answer:
        schedule, beliefs = self.schedule, self.by_type
        if self.truth is not None:
            belief = beliefs[self.truth]
            if self.report is not None:
                return mean(schedule.payoffs(self.truth, self.report), belief)
            cents = [sum(map(mul, schedule.payoffs(self.truth, report), belief)) for report in range(len(belief))]
            best = max(cents)
            return only([report for report, payoff in enumerate(cents) if best - payoff < 100])
        if self.report is not None:
            return in_dollars(schedule.bayesian_cents(self.report, bool(self.raised), beliefs))
        if min(chain(*chain(*schedule.loss_table))) >= 0:
            return "dominant"
        least = min([schedule.bayesian_cents(truth, True, beliefs) for truth in range(len(beliefs))])
        require(abs(least) >= 100, "a lie nearly ties with the truth")
        return "bayesian_only" if least > 0 else "neither"


def in_dollars(cents: int) -> int | Fraction:
    """Whole numbers are much quicker to compare and print than fractions."""
    return Fraction(cents, 100) if cents % 100 else cents // 100


def mean(payoffs: list[int], belief: tuple[int, ...]) -> int | Fraction:
    return in_dollars(sum(map(mul, payoffs, belief)))


def expected_payoffs(schedule: Schedule, truth: int, belief: tuple[int, ...]) -> list[int | Fraction]:
    return [mean(schedule.payoffs(truth, report), belief) for report in range(len(schedule.values))]


def other_answers(problem: SymmetricMechanism) -> Iterator[tuple[str, Answer]]:
    """Every wrong class or report, after its mistake."""
    key, truth = problem.solution, problem.truth
    if truth is None:
        name = "lie_imagined" if key == "dominant" else "bayesian_taken_for_dominant"
        yield from [("lie_overlooked" if key == "neither" else name, kind) for kind in CLASSES if kind != key]
        return
    rows = [problem.schedule.payoffs(truth, report) for report in range(len(problem.schedule.values))]
    best_at_equal_odds = rows.index(max(rows, key=sum))
    for report in range(len(rows)):
        if report == key:
            continue
        if report in (best_at_equal_odds, truth):
            yield "prior_ignored" if report == best_at_equal_odds else "truth_assumed", report
        else:
            best_by_case = [case.index(max(case)) for case in zip(*rows, strict=True)]
            yield "bayesian_taken_for_dominant" if report in best_by_case else "wrong_report", report


class BayesianIncentiveCompatibility(AnswerElement[SymmetricMechanism]):
    """Judge whether the truth is best on average, given beliefs about a participant who reports truthfully."""

    id = "4.3.b"
    title = "Bayesian Incentive Compatibility"
    module = "4.3"
    prerequisites = ("dsic_mechanism", "bayes_nash", "compute_expectations")
    types = {
        "expected_payoff": "The expected payoff of a true or a false report.",
        "best_report": "The report with the highest expected payoff.",
        "classify": "Whether the mechanism is truthful in dominant strategies, only in expectation, or not at all.",
        "payment_margin": "How far the payments for one report can move while the truth stays best in expectation.",
    }
    levels = (
        "Two possible values, drawn independently.",
        "Three possible values.",
        "Correlated values, so that beliefs depend on one's true value and not on one's report.",
    )
    mistakes = {
        "bayesian_taken_for_dominant": "Judges by single reports of the other, as for dominance, or the reverse.",
        "lie_overlooked": "Misses a lie that pays on average.",
        "lie_imagined": "Believes that some lie pays, in a case or on average, where it does not.",
        "prior_ignored": "Picks the report that is best if the other's values are equally likely.",
        "truth_assumed": "Takes the true report to be best without checking.",
        "wrong_report": "Answers with, or for, another report.",
        "wrong_beliefs": "Attaches the probabilities to the wrong values, or uses those of another type.",
        "wrong_report_and_beliefs": "Answers for another report, with the wrong probabilities.",
        "wrong_report_in_one_case": "Answers for another report, against a single report of the other.",
        "wrong_direction": "Guards against the lies that the opposite change in payments would invite.",
        "wrong_direction_and_beliefs": "Guards against the opposite lies, with the wrong probabilities.",
    }

    def option_count(self, type: str, level: int) -> int:
        return {"classify": 3, "best_report": min(level + 1, 3)}.get(type, 4)

    def draw(self, rng: Rng, brief: Brief) -> SymmetricMechanism:
        beliefs = draw_beliefs(rng, brief.level)
        types = len(beliefs[0])
        schedule = partial(draw_schedule, rng, brief, types, types)
        if brief.type in ("expected_payoff", "payment_margin"):
            terms, report = unrounded(rng, schedule(), int(brief.ranges["lowest_value"].step)), rng.below(types)
            if brief.type == "expected_payoff":
                return SymmetricMechanism(terms, beliefs, rng.below(types), report)
            return SymmetricMechanism(terms, beliefs, report=report, raised=rng.coin())
        wanted: Answer
        if brief.type == "best_report":
            truth, wanted = brief.evenly(range(types)), brief.evenly(range(types))
            problem = SymmetricMechanism(leveled(rng, schedule(), truth), beliefs, truth)
        else:
            wanted = brief.evenly(CLASSES)
            truth, report, _ = rng.choice(neighboring_lies(types, types))
            paying = [Lie(truth, report, rival) for rival in rng.sample(range(types), rng.between(1, types - 1))]
            problem = SymmetricMechanism(schedule([] if wanted == "dominant" else paying), beliefs)
        require(problem.solution == wanted, "the draw has another key")
        return problem

    def solve(self, problem: SymmetricMechanism) -> Answer:
        """Weights the payoff against each truthful report by the beliefs that go with the true value."""
        return problem.solution

    def check(self, problem: SymmetricMechanism) -> Answer:
        """Plays every report against an urn of rivals, and searches for the change that first makes a lie best."""
        schedule, beliefs = problem.schedule, problem.by_type
        if problem.truth is not None:
            row = payoff_matrix(schedule, beliefs)[problem.truth]
            return row.index(max(row)) if problem.report is None else row[problem.report]
        if problem.report is not None:
            return largest_change(schedule, [beliefs], problem.report, bool(problem.raised))
        if not stays_truthful(schedule, [beliefs]):
            return "neither"
        return "dominant" if stays_truthful(schedule, known_rivals(schedule)) else "bayesian_only"

    def distractors(self, problem: SymmetricMechanism, rng: Rng) -> Iterator[tuple[str, Answer]]:
        schedule, beliefs = problem.schedule, problem.by_type
        types = range(len(beliefs))
        if problem.report is None:
            yield from other_answers(problem)
            return
        if len(problem.beliefs) == 1:
            misread = tuple([row[::-1] for row in beliefs])
        else:
            turn = rng.between(1, 2)
            misread = beliefs[turn:] + beliefs[:turn]
        if problem.truth is None:
            margin, raised = partial(schedule.bayesian_cents, problem.report), bool(problem.raised)
            offered = [
                ("wrong_direction", margin(not raised, beliefs)),
                ("wrong_beliefs", margin(raised, misread)),
                ("wrong_direction_and_beliefs", margin(not raised, misread)),
            ]
            right, dominant = margin(raised, beliefs), 100 * schedule.dominant_margin(problem.report, raised)
            # This margin breaks the grid's symmetry, so offering it more often would help a guesser.
            if dominant < right and rng.below(5) < 3:
                offered = swap_in(right, offered, "bayesian_taken_for_dominant", dominant)
            yield from [(mistake, in_dollars(cents)) for mistake, cents in offered]
            return
        other = rng.choice([report for report in types if report != problem.report])
        asked, rival = schedule.payoffs(problem.truth, problem.report), schedule.payoffs(problem.truth, other)
        yield "wrong_report", mean(rival, beliefs[problem.truth])
        if rng.below(3):
            case = rng.choice(types)
            yield "bayesian_taken_for_dominant", asked[case]
            yield "wrong_report_in_one_case", rival[case]
            return
        yield "wrong_beliefs", mean(asked, misread[problem.truth])
        yield "wrong_report_and_beliefs", mean(rival, misread[problem.truth])

    def view(self, problem: SymmetricMechanism, part: int) -> Mapping[str, Any]:
        values, grids = problem.schedule.values, (problem.schedule.quantities, problem.schedule.payments)
        return {
            "values": values,
            "amounts": amounts,
            "with_chances": with_chances,
            "terms": partial(schedule_table, values, values, *grids),
        }

    def workings(self, problem: SymmetricMechanism) -> Mapping[str, Any]:
        rows = enumerate(problem.by_type)
        return {"expected": [expected_payoffs(problem.schedule, truth, belief) for truth, belief in rows]}
