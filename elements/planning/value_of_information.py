from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, product
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Rng, RuleOfThumb, require

from .._siblings import require_told_apart
from ._surveys import Inquiry, Survey, Venture
from ._surveys_check import informed_profit_less_loss

SIBLINGS = 4
FEE_STEP = 50


def _market(rng: Rng, brief: Brief) -> Venture:
    """A venture with no surveys."""
    states, step = brief.sizes["states"], brief.sizes["percent_step"]
    gaps = [rng.whole(brief.ranges["demand_gap"]) for _ in range(states - 1)]
    demands = tuple(accumulate(gaps, initial=rng.whole(brief.ranges["lowest_demand"])))
    chances = tuple(step * share for share in rng.split(100 // step, states, least=60 // step // states))
    return Venture(demands, chances, rng.whole(brief.ranges["price"]), rng.whole(brief.ranges["cost"]), (), limit=0)


def _survey(rng: Rng, brief: Brief, perfect_information: Fraction) -> Survey:
    """Fees rise with accuracy, so that surveys are close rivals, and are low enough that long plans can pay."""
    step, spread = brief.sizes["percent_step"], rng.between(40, 60, brief.sizes["percent_step"])
    low = rng.between(10, 90 - spread, step)
    middle = sorted(rng.between(low, low + spread, step) for _ in range(brief.sizes["states"] - 2))
    # As many typical surveys as there is time for cost a fifth of what perfect information is worth.
    typical_fee = perfect_information / (5 * brief.sizes["limit"])
    fee = typical_fee * Fraction(spread, 50) ** 2 * Fraction(rng.between(85, 115), 100)
    return Survey(FEE_STEP * round(fee / FEE_STEP), (low, *middle, low + spread))


def _siblings(venture: Venture) -> list[int]:
    """The four surveys whose values as the first purchase lie closest together, from the worst to the best."""
    planner = venture.planner
    values = [planner.buying(planner.start, survey, venture.limit) for survey in range(len(venture.surveys))]
    ranked = sorted(range(len(values)), key=values.__getitem__)
    runs = [ranked[start : start + SIBLINGS] for start in range(len(ranked) - SIBLINGS + 1)]
    return min(runs, key=lambda run: values[run[-1]] - values[run[0]])


def one_survey_ahead(problem: Inquiry) -> Fraction:
    """Chooses each survey, and when to stop, as if only one more could be bought."""
    return problem.venture.planner.looking_ahead(problem.first, horizon=1)


def two_surveys_ahead(problem: Inquiry) -> Fraction:
    """Chooses each survey, and when to stop, as if only two more could be bought."""
    return problem.venture.planner.looking_ahead(problem.first, horizon=2)


def set_fixed_in_advance(problem: Inquiry) -> Fraction:
    """Orders the best set of surveys before seeing any result."""
    return problem.venture.planner.fixed_in_advance(problem.first)


def _at_same_rank(options: Sequence[Fraction], scores: Sequence[int | Fraction], first: int) -> list[Fraction]:
    """The options that rank among the options as the first survey's score does among all the surveys' scores."""
    ranks = [rank for rank, score in enumerate(sorted(scores)) if score == scores[first]]
    return [sorted(options)[rank * len(options) // len(scores)] for rank in ranks]


def cheaper_start(problem: Inquiry, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes a higher option the cheaper the first survey is beside the others."""
    return _at_same_rank(options, [-fee for fee, _ in problem.venture.surveys], problem.first)


def sharper_start(problem: Inquiry, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes a higher option the better the first survey tells the highest demand from the lowest."""
    return _at_same_rank(options, [rates[-1] - rates[0] for _, rates in problem.venture.surveys], problem.first)


def better_start_alone(problem: Inquiry, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes a higher option the more the first survey would be worth, beside the others, as the only purchase."""
    planner = problem.venture.planner
    alone = [planner.buying(planner.start, survey, left=1) for survey in range(len(problem.venture.surveys))]
    return _at_same_rank(options, alone, problem.first)


class ValueOfInformation(AnswerElement[Inquiry]):
    """Buy noisy surveys of demand one at a time, choosing each in the light of the last, and then set a quantity."""

    title = "Value of Information"
    module = "advanced/1.1"
    published = False
    prerequisites = ("bayes_rule", "maximize_expected_utility")
    types = {"default": "The expected profit of the best plan that starts with a given survey."}
    level_growth = 3
    levels = (
        Level("One survey, and two levels of demand.", surveys=4, limit=1, states=2, percent_step=10),
        Level("Up to two of four surveys.", surveys=4, limit=2, states=2, percent_step=10),
        Level("Up to three of four surveys.", surveys=4, limit=3, states=2, percent_step=10),
        Level("Up to all four surveys, and three levels of demand.", surveys=4, limit=4, states=3, percent_step=5),
        Level("Up to four of five surveys.", surveys=5, limit=4, states=3, percent_step=5),
        Level("Up to four of six surveys.", surveys=6, limit=4, states=3, percent_step=5),
        Level("Up to five of six surveys, and four levels of demand.", surveys=6, limit=5, states=4, percent_step=5),
        Level("Up to six of seven surveys.", surveys=7, limit=6, states=4, percent_step=5),
        Level("Up to seven of eight surveys.", surveys=8, limit=7, states=4, percent_step=5),
    )
    mistakes = {"wrong_first_survey": "Values the best plan that starts with another survey than the one required."}

    def draw(self, rng: Rng, brief: Brief) -> Inquiry:
        market = _market(rng, brief)
        perfect_information = market.informed_profit - market.uninformed_profit
        surveys = tuple(_survey(rng, brief, perfect_information) for _ in range(brief.sizes["surveys"]))
        require(len({survey.favorable for survey in surveys}) == len(surveys), "two surveys are alike")
        venture = replace(market, surveys=surveys, limit=brief.sizes["limit"])

        # Every condition is on all four siblings, so none of them says which is asked.
        siblings = [Inquiry(venture, first) for first in _siblings(venture)]
        keys = [self.solve(sibling) for sibling in siblings]
        require(min(keys) > market.uninformed_profit, "the first survey is not worth its fee")
        shortcuts = []
        # Most draws fail here, and the best sibling fails soonest.
        for heuristic, sibling in product(self.heuristics(brief.type, brief.level), reversed(siblings)):
            shortcuts.append(heuristic(sibling))
            require(shortcuts[-1] < min(keys), "a heuristic is close enough to point to an option")
        require_told_apart(keys, shortcuts, decimals=2)
        return brief.evenly(siblings)

    def solve(self, problem: Inquiry) -> Fraction:
        """Backward induction on expected profit: after any findings, take the best quantity or the best next survey."""
        return problem.venture.planner.starting_with(problem.first)

    def check(self, problem: Inquiry) -> Fraction:
        """The profit with demand known, less the least expected sum of fees, unsold units and missed sales."""
        return informed_profit_less_loss(problem)

    def distractors(self, problem: Inquiry, rng: Rng) -> list[tuple[str, Fraction]]:
        others = [survey for survey in _siblings(problem.venture) if survey != problem.first]
        return [("wrong_first_survey", problem.venture.planner.starting_with(survey)) for survey in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Inquiry]]:
        """Each from the level at which it stops being the whole solution, or most of it."""
        first_levels = {one_survey_ahead: 3, two_surveys_ahead: 7, set_fixed_in_advance: 2}
        return [heuristic for heuristic, first_level in first_levels.items() if level >= first_level]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Inquiry]]:
        """At level 1, the first survey's worth as the only purchase is the whole solution."""
        return (cheaper_start, sharper_start) if level == 1 else (cheaper_start, sharper_start, better_start_alone)

    def view(self, problem: Inquiry, part: int) -> Mapping[str, Any]:
        venture = problem.venture
        return {"price": venture.price, "cost": venture.cost, "limit": venture.limit}

    def workings(self, problem: Inquiry) -> Mapping[str, Any]:
        """A best plan's next two moves: each branch after the first survey, with the branches that follow it."""
        planner, limit = problem.venture.planner, problem.venture.limit
        plan = [
            (branch, [] if branch.survey is None else planner.branches(branch.findings, branch.survey, limit - 1))
            for branch in planner.branches(planner.start, problem.first, limit)
        ]
        return {"plan": plan}
