from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import cycle
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Level, Rng, RuleOfThumb, only, require

from ._beliefs import bayesian_margin, draw_beliefs, expected_payoffs, leveled, narrowly_best, surcharged
from ._bic_rules import RULES
from ._check import known_rivals, largest_change, payoff_matrix, stays_truthful
from ._draw import draw_schedule, neighboring_lies
from ._model import Grid, Lie, SymmetricMechanism, expectation
from ._same_side import swap_in
from ._text import schedule_table

CLASSES = ("dominant", "bayesian_only", "neither")
Answer = Exact | str


def misread_beliefs(rng: Rng, problem: SymmetricMechanism) -> Grid:
    """The prior read backwards, or another type's beliefs."""
    if len(problem.beliefs) == 1:
        return tuple(row[::-1] for row in problem.by_type)
    turn = rng.between(1, 2)
    return problem.beliefs[turn:] + problem.beliefs[:turn]


def wrong_margins(rng: Rng, problem: SymmetricMechanism, report: int, raised: bool) -> list[tuple[str, Fraction]]:
    margin = partial(bayesian_margin, problem.schedule, report)
    beliefs, misread = problem.by_type, misread_beliefs(rng, problem)
    siblings = [
        ("wrong_direction", margin(not raised, beliefs)),
        ("wrong_beliefs", margin(raised, misread)),
        ("wrong_direction_and_beliefs", margin(not raised, misread)),
    ]
    key, dominant = margin(raised, beliefs), Fraction(problem.schedule.dominant_margin(report, raised))
    # This margin breaks the grid's symmetry, so offering it more often would help a guesser.
    if dominant < key and rng.below(5) < 3:
        return swap_in(key, siblings, "bayesian_taken_for_dominant", dominant)
    return siblings


def wrong_payoffs(rng: Rng, problem: SymmetricMechanism, truth: int, report: int) -> Iterator[tuple[str, Exact]]:
    schedule, misread = problem.schedule, misread_beliefs(rng, problem)[truth]
    types = range(len(schedule.values))
    asked = schedule.payoffs(truth, report)
    other = schedule.payoffs(truth, rng.choice([other for other in types if other != report]))
    yield "wrong_report", expectation(other, problem.by_type[truth])
    if rng.below(3):
        case = rng.choice(types)
        yield "bayesian_taken_for_dominant", asked[case]
        yield "wrong_report_in_one_case", other[case]
    else:
        yield "wrong_beliefs", expectation(asked, misread)
        yield "wrong_report_and_beliefs", expectation(other, misread)


def other_answers(problem: SymmetricMechanism, key: Answer) -> Iterator[tuple[str, Answer]]:
    """Every wrong class or report, after its mistake."""
    truth = problem.truth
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
        "close_reports": "The best report, when the expected payoffs of all are close.",
    }
    levels = (
        Level("Two possible values, drawn independently.", types=2, correlated=False),
        Level("Three possible values.", types=3, correlated=False),
        Level(
            "Correlated values, so that beliefs depend on one's true value and not on one's report.",
            types=3,
            correlated=True,
        ),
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
        reports: int = self.levels[level - 1].sizes["types"]
        return {"classify": len(CLASSES), "best_report": reports, "close_reports": reports}.get(type, 4)

    def draw(self, rng: Rng, brief: Brief) -> SymmetricMechanism:
        types = brief.sizes["types"]
        beliefs = draw_beliefs(rng, types, brief.sizes["correlated"])
        schedule = partial(draw_schedule, rng, brief, types, types)
        if brief.type in ("expected_payoff", "payment_margin"):
            # Less than a step is added to the payments, so that a payoff in one case is no rounder than an average.
            terms = surcharged(schedule(), rng.integers(0, int(brief.ranges["lowest_value"].step) - 1, types))
            report = rng.below(types)
            if brief.type == "expected_payoff":
                return SymmetricMechanism(terms, beliefs, rng.below(types), report)
            return SymmetricMechanism(terms, beliefs, report=report, raised=rng.coin())
        wanted: Answer
        if brief.type == "best_report":
            truth, wanted = brief.evenly(range(types)), brief.evenly(range(types))
            problem = SymmetricMechanism(leveled(rng, schedule(), truth), beliefs, truth)
        elif brief.type == "close_reports":
            truth, wanted = brief.evenly(range(types)), brief.evenly(range(types))
            step = int(brief.ranges["lowest_value"].step)
            terms = narrowly_best(rng, step, schedule(), truth, beliefs[truth % len(beliefs)], wanted)
            problem = SymmetricMechanism(terms, beliefs, truth)
        else:
            wanted = brief.evenly(CLASSES)
            truth, report, _ = rng.choice(neighboring_lies(types, types))
            paying = [Lie(truth, report, rival) for rival in rng.sample(range(types), rng.between(1, types - 1))]
            problem = SymmetricMechanism(schedule([] if wanted == "dominant" else paying), beliefs)
        require(self.solve(problem) == wanted, "the draw has another key")
        return problem

    def solve(self, problem: SymmetricMechanism) -> Answer:
        """Weights the payoff against each truthful report by the beliefs that go with the true value."""
        schedule, beliefs = problem.schedule, problem.by_type
        if problem.truth is not None:
            payoffs = expected_payoffs(schedule, problem.truth, beliefs[problem.truth])
            if problem.report is not None:
                return payoffs[problem.report]
            nearly_best = max(payoffs) - 1
            return only(report for report, payoff in enumerate(payoffs) if payoff > nearly_best)
        if problem.report is not None:
            return bayesian_margin(schedule, problem.report, bool(problem.raised), beliefs)
        if not schedule.profitable_lies():
            return "dominant"
        least = min(expectation(schedule.losses(truth, lie), beliefs[truth]) for truth, lie in schedule.misreports())
        require(abs(least) >= 1, "a lie nearly ties with the truth")
        return "bayesian_only" if least > 0 else "neither"

    def check(self, problem: SymmetricMechanism) -> Answer:
        """Plays every report against an urn of rivals, and searches for the change that first makes a lie best."""
        schedule = problem.schedule
        beliefs = tuple(row for row, _ in zip(cycle(problem.beliefs), schedule.values))
        if problem.truth is not None:
            row = payoff_matrix(schedule, beliefs)[problem.truth]
            return row.index(max(row)) if problem.report is None else row[problem.report]
        if problem.report is not None:
            return largest_change(schedule, [beliefs], problem.report, bool(problem.raised))
        if not stays_truthful(schedule, [beliefs]):
            return "neither"
        return "dominant" if stays_truthful(schedule, known_rivals(schedule)) else "bayesian_only"

    def distractors(self, problem: SymmetricMechanism, rng: Rng) -> Iterable[tuple[str, Answer]]:
        if problem.report is None:
            return other_answers(problem, self.solve(problem))
        if problem.truth is None:
            return wrong_margins(rng, problem, problem.report, bool(problem.raised))
        return wrong_payoffs(rng, problem, problem.truth, problem.report)

    def suits_story(self, problem: SymmetricMechanism, brief: Brief) -> bool:
        """No cut wipes out a payment, and no extreme value makes the opposite extreme likelier than itself."""
        if len(problem.beliefs) > 1:
            lowest, *_, highest = problem.beliefs
            if lowest[-1] > lowest[0] or highest[0] > highest[-1]:
                return False
        if problem.report is None or problem.raised is not False:
            return True
        margin = bayesian_margin(problem.schedule, problem.report, False, problem.by_type)
        return margin < min(problem.schedule.payments[problem.report])

    def is_retired(self, type: str, level: int) -> bool:
        # In these the likeliest column alone gives the key too often for the choice among seeds to mend.
        return type == "best_report" or (type, level) == ("payment_margin", 1)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[SymmetricMechanism]]:
        return () if self.is_retired(type, level) else RULES[type]

    def view(self, problem: SymmetricMechanism, part: int) -> Mapping[str, Any]:
        schedule = problem.schedule
        return {"values": schedule.values, "terms": partial(schedule_table, schedule, schedule.values)}

    def workings(self, problem: SymmetricMechanism) -> Mapping[str, Any]:
        rows = enumerate(problem.by_type)
        return {"expected": [expected_payoffs(problem.schedule, truth, belief) for truth, belief in rows]}
