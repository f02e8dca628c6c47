from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, listing, only

from ..game_trees._text import parties
from ..matrix_games import _model as normal_form
from . import _bayesian as bayesian
from . import _plan_rules as rules
from ._bayesian import BayesianGame, Candidates, Plan, Plans, PrivateTypes, advantage, misleading_beliefs
from ._candidates_draw import draw_candidates
from ._grid_draw import draw_private_types

Problem = PrivateTypes | Candidates


def grid(plans: Plans, varied: tuple[int, ...]) -> list[Plans]:
    """The plans, then with the second player's varied action switched, the first player's, and both."""
    pairs = [(plan, (*plan[:at], 1 - plan[at], *plan[at + 1 :])) for plan, at in zip(plans, varied, strict=True)]
    return list(product(*pairs))


def wrong_candidates(game: BayesianGame) -> Iterator[tuple[str, Plans]]:
    answered = bayesian.answered_plans(game)
    key = only(plans for plans in answered if not bayesian.regret(game, plans, game.priors[0]))
    types = range(len(game.priors[0]))
    beliefs = [*misleading_beliefs(game.priors[0]).items()]
    beliefs += [("type_treated_as_public", [int(kind == known) for kind in types]) for known in types]
    for plans in answered:
        if plans != key:
            slips = (name for name, held in beliefs if not bayesian.regret(game, plans, held))
            yield next(slips, "one_type_misplayed" if plans[0] == key[0] else "both_misplayed"), plans


def plan_texts(
    moves: Sequence[str], types: int, fact: str, kinds: Sequence[str], grouped: bool = False
) -> dict[Plan, str]:
    """Every plan of a player with this many types, in words. If `grouped`, types that act alike share a clause."""

    def worded(plan: Plan) -> str:
        if len(set(plan)) == 1:
            return f"{moves[plan[0]]} regardless of {fact}" if types > 1 else moves[plan[0]]
        cases = list(zip(plan, kinds, strict=False))
        if grouped:
            alike = {move: [kind for own, kind in cases if own == move] for move in plan}
            cases = [(move, listing(named, "or")) for move, named in alike.items()]
        return listing(f"{moves[move]} if {'it' if at else fact} is {kind}" for at, (move, kind) in enumerate(cases))

    return {plan: worded(plan) for plan in product(range(len(moves)), repeat=types)}


class BayesNash(AnswerElement[Problem]):
    """Find the equilibrium of a simultaneous game in which a player's payoffs are private information."""

    id = "3.5.a"
    title = "Bayes-Nash Equilibrium"
    module = "3.5"
    prerequisites = ("pure_nash", "compute_expectations")
    types = {
        "default": "The pure equilibrium, with an action for every type of each player.",
        "candidates": "That equilibrium, among options in which the first player always replies best.",
    }
    levels = (
        Level("One player has two private types.", types=(2, 1), replies=3),
        Level("That player has three.", types=(3, 1), replies=3),
        Level("Both players have two private types.", types=(2, 2), replies=2),
    )
    mistakes = {
        "prior_ignored": "Has a player reply as if the opponent's types were equally likely.",
        "likeliest_type_only": "Has a player reply to the opponent's likeliest type alone.",
        "type_treated_as_public": "Has a player act as if it were known which type the first player has.",
        "one_type_misplayed": "Gives one player's type a worse action.",
        "both_misplayed": "Switches an action of each player.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if type == "candidates" and self.levels[level - 1].sizes["replies"] == 3 else 4

    def is_retired(self, type: str, level: int) -> bool:
        # Either player's best replies strike out half of its options, even under the wrong beliefs.
        return type == "default"

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        return draw_candidates(rng, brief) if brief.type == "candidates" else draw_private_types(rng, brief)

    def solve(self, problem: Problem) -> Plans:
        """Finds each type's best reply to every plan of the opponent, and keeps the plans that answer each other."""
        return only(bayesian.pure_equilibria(problem.game)) if isinstance(problem, Candidates) else problem.equilibrium

    def check(self, problem: Problem) -> Plans:
        """Nashpy on the ex-ante game, whose actions are whole plans."""
        return only(bayesian.equilibria_by_nashpy(problem.game))

    def distractors(self, problem: Problem, rng: Rng) -> Iterator[tuple[str, Plans]]:
        if isinstance(problem, Candidates):
            return wrong_candidates(problem.game)
        game, own = problem.game, problem.varied[1]
        key, *rivals = grid(self.solve(problem), problem.varied)
        lure = next(
            name
            for name, beliefs in misleading_beliefs(game.priors[0]).items()
            if advantage(game, 1, own, key[0], beliefs) * (2 * key[1][own] - 1) < 0
        )
        row = problem.varied[0]
        public = [action for action, _ in normal_form.pure_equilibria(game.games[row][own])] == [1 - key[0][row]]
        misplayed = "type_treated_as_public" if public else "one_type_misplayed"
        return zip((lure, misplayed, "both_misplayed"), rivals, strict=True)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        return () if self.is_retired(type, level) else rules.FOR_PLANS

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        return {"parties": parties, "plan_texts": plan_texts}

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        game, plans = problem.game, self.solve(problem)
        steps = []
        for player, plan in enumerate(plans):
            weights = [Fraction(chance, 100) for chance in game.priors[1 - player]]
            for own, action in enumerate(plan):
                moves = [action, *(move for move in game.actions(player) if move != action)]
                rows = [game.payoffs_against(player, own, move, plans[1 - player]) for move in moves]
                terms = [list(zip(weights, row, strict=True)) for row in rows]
                steps.append((player, own, moves, [(row, sum(p * u for p, u in row)) for row in terms]))
        return {"steps": steps}
