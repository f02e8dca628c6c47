from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from operator import mul
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Redraw, Rng, apart, only, require

from ..game_trees._text import parties
from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game
from ._signaling import best_replies_by_nashpy, posterior, reply_values

Rows = tuple[tuple[int, ...], ...]
Answer = tuple[Fraction, int | None]  # a belief, and the reply if it is asked for


@dataclass(frozen=True)
class InformationSet:
    prior: tuple[int, ...]  # percentages
    mixing: tuple[int, ...]  # by state, the percentage chance of the move that is seen
    stays_out: bool  # whether the first mover's strategy ends the game before the state is learned
    asked: int  # a state
    payoffs: tuple[tuple[int, ...], ...]  # the receiver's, by state and reply; empty if only the belief is asked
    foils: tuple[tuple[int, ...], ...]  # the likelihoods behind the two wrong beliefs on offer

    def solution(self) -> Answer:
        reply = best_reply(self.prior, self.mixing, self.payoffs) if self.payoffs else None
        return posterior(self.prior, self.mixing)[self.asked], reply


@dataclass(frozen=True)
class WholeGame:
    """The first mover's strategy is not given, and must be found from the payoffs."""

    prior: tuple[int, ...]
    outside: int | None  # the first mover's payoff from walking away, if that is possible
    asked: int
    payoffs: tuple[tuple[int, ...], ...]
    sender: tuple[tuple[int, ...], ...]  # by state: from the move that is seen with each reply, then from the other

    def reached(self) -> InformationSet:
        """The information set that arises when the first mover's plan and the reply answer each other."""
        plans = [tuple([100 * (row[reply] > row[2]) for row in self.sender]) for reply in (0, 1)]
        plan = only(plan for reply, plan in enumerate(plans) if best_reply(self.prior, plan, self.payoffs) == reply)
        foils = tuple(other for other in plans_with(self.asked) if other != plan)
        return InformationSet(self.prior, plan, self.outside is not None, self.asked, self.payoffs, foils)


Problem = InformationSet | WholeGame


def plans_with(asked: int) -> list[tuple[int, ...]]:
    """The pure strategies, as mixings, that make the move in the asked state and at least one of the other two."""
    return [plan for plan in product((100, 0), repeat=3) if plan[asked] and sum(plan) > 100]


def best_reply(prior: tuple[int, ...], mixing: tuple[int, ...], payoffs: Rows) -> int | None:
    """None if the two replies are nearly as good."""
    masses = list(map(mul, prior, mixing))
    first, second = (sum(map(mul, masses, own)) for own in zip(*payoffs, strict=True))
    return 0 if 100 * second < 97 * first else 1 if 100 * first < 97 * second else None


def draw_payoffs(rng: Rng, prior: tuple[int, ...], mixings: list[tuple[int, ...]], reply: int) -> Rows:
    """The receiver's payoffs. The reply is clearly best after each of the mixings, but not in every state."""
    for _ in range(30):
        drawn = tuple(rng.integers(1, 30, 2) for _ in prior)
        leads = [first - second for first, second in drawn]
        if min(leads) < 0 < max(leads):
            best = best_reply(prior, mixings[0], drawn)
            if best is not None and all(best_reply(prior, mixing, drawn) == best for mixing in mixings[1:]):
                return drawn if best == reply else tuple(row[::-1] for row in drawn)
    raise Redraw("no payoffs make the reply clearly best")


def draw_whole_game(rng: Rng, brief: Brief, prior: tuple[int, ...], asked: int) -> WholeGame:
    plan, reply = brief.evenly(plans_with(asked)), brief.evenly((0, 1))
    # With a swing, the best move in one state turns on the reply. The reply is the same whichever move is
    # made there, so no other equilibrium exists, even in mixed strategies.
    swing = rng.choice([state for state in range(3) if state != asked]) if brief.sizes["swing"] else None
    swung = tuple(100 - chance if state == swing else chance for state, chance in enumerate(plan))
    sender: list[tuple[int, ...]] = []
    for state, chance in enumerate(plan):
        low, middle, high = sorted(rng.sample(range(1, 31), 3))
        if state == swing:
            sender.append((high, low, middle) if bool(chance) == (reply == 0) else (low, high, middle))
        else:
            sender.append((*rng.shuffled((middle, high)), low) if chance else (*rng.shuffled((low, middle)), high))
    staying = sum([p * max(row[reply], row[2]) for p, row in zip(prior, sender, strict=True)]) // 100
    outside = staying + rng.between(2, 6) if brief.sizes["unreached"] else None
    return WholeGame(prior, outside, asked, draw_payoffs(rng, prior, [plan, swung], reply), tuple(sender))


def information_set(problem: Problem) -> InformationSet:
    return problem.reached() if isinstance(problem, WholeGame) else problem


@cache  # sympy takes hundreds of times as long to find the limit as it takes to evaluate
def limit_of_trembles(count: int) -> Callable[..., Fraction]:
    """The belief in the first state, from each state's prior and mixing, as the chance of entering goes to zero."""
    import sympy

    entry = sympy.Symbol("entry", positive=True)
    prior, mixing = sympy.symbols(f"p:{count}", positive=True), sympy.symbols(f"m:{count}", positive=True)
    nodes = [chance * entry * move for chance, move in zip(prior, mixing, strict=True)]
    belief: Callable[..., Fraction] = sympy.lambdify(
        [prior, mixing], sympy.cancel(nodes[0] / sum(nodes)).subs(entry, 0), "math"
    )
    return belief


def plan_by_nashpy(game: WholeGame) -> tuple[int, ...]:
    """The first mover's plan in the one pure equilibrium of the normal form that follows staying."""
    plans = list(product((100, 0), repeat=3))
    states = list(zip(game.prior, game.sender, game.payoffs, strict=True))
    first, second = [], []
    for plan in plans:
        cases = list(zip(plan, states, strict=True))
        first.append(tuple(sum(p * own[reply if moves else 2] for moves, (p, own, _) in cases) for reply in (0, 1)))
        second.append(tuple(sum(p * its[reply] for moves, (p, _, its) in cases if moves) for reply in (0, 1)))
    return plans[only(nashpy_route.pure_equilibria(Game(tuple(first), tuple(second))))[0]]


class SequentialEquilibrium(AnswerElement[Problem]):
    """Find the consistent belief at an information set, on or off the path of play, and act on it."""

    id = "3.3.a"
    title = "Sequential Equilibrium"
    module = "3.3"
    published = False
    prerequisites = ("subgame_nash", "bayes_rule")
    types = {
        "belief": "The consistent belief.",
        "response": "That belief, and the sequentially rational reply.",
        "assessment": "The belief and reply of the equilibrium, when both strategies must be found from the payoffs.",
    }
    levels = (
        Level(
            "Two states, and a move that is mixed in each. In an assessment, each of three states has a dominant move.",
            states=2,
            swing=False,
            unreached=False,
        ),
        Level(
            "Three states. In an assessment, the best move in one of them turns on the reply.",
            states=3,
            swing=True,
            unreached=False,
        ),
        Level(
            "The information set is never reached, so only the limit of trembles fixes the belief.",
            states=3,
            swing=True,
            unreached=True,
        ),
    )
    mistakes = {
        "prior_kept": "Keeps the prior as the belief, though the move is informative.",
        "wrong_move": "Conditions on the move that was not made.",
        "wrong_plan": "Updates on a strategy that is not the first mover's best.",
        "news_imagined": "Shifts the belief after a move that is equally likely in every state.",
        "wrong_state": "Gives the belief in another state.",
        "wrong_reply": "Has the right belief, but a reply that is not optimal under it.",
        "two_mistakes": "Updates wrongly, and also takes the wrong state or reply.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 6

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        count = 3 if brief.type == "assessment" else brief.sizes["states"]
        prior, asked = tuple(5 * share for share in rng.split(20, count, least=2)), rng.below(count)
        if brief.type == "assessment":
            require(len(set(prior[:asked] + prior[asked + 1 :])) == 2, "two plans give the same belief")
            return draw_whole_game(rng, brief, prior, asked)
        # The prior and the beliefs after either move are always on offer, and each is right equally often.
        telling = rng.sample(range(10, 95, 5), count)
        mixings = [telling, tuple(100 - chance for chance in telling), (rng.between(10, 90, 5),) * count]
        mixing = mixings.pop(brief.evenly(range(3)))
        payoffs = draw_payoffs(rng, prior, [mixing], brief.evenly((0, 1))) if brief.type == "response" else ()
        return InformationSet(prior, mixing, brief.sizes["unreached"], asked, payoffs, tuple(mixings))

    def solve(self, problem: Problem) -> Answer:
        """Prior times the chance of the move, normalized; then the reply with the higher expected payoff."""
        return information_set(problem).solution()

    def check(self, problem: Problem) -> Answer:
        """Takes the limit of the beliefs under trembles with sympy, and the reply and any plan with Nashpy."""
        played = plan_by_nashpy(problem) if isinstance(problem, WholeGame) else problem.mixing
        prior, mixing = ([Fraction(chance, 100) for chance in row] for row in (problem.prior, played))
        limit = limit_of_trembles(len(prior))
        beliefs = tuple(limit(prior[at:] + prior[:at], mixing[at:] + mixing[:at]) for at in range(len(prior)))
        reply = only(best_replies_by_nashpy(problem.payoffs, beliefs)) if problem.payoffs else None
        return beliefs[problem.asked], reply

    def distractors(self, problem: Problem, rng: Rng) -> list[tuple[str, Answer]]:
        seen = information_set(problem)
        (right, reply), prior, asked = seen.solution(), seen.prior, seen.asked
        rival = rng.choice([state for state in range(len(prior)) if state != asked])
        found: list[tuple[str, Answer]] = [
            ("wrong_state", (posterior(prior, seen.mixing)[rival], None))
            if reply is None
            else ("wrong_reply", (right, 1 - reply))
        ]
        misreading = "wrong_move" if len(set(seen.mixing)) > 1 else "news_imagined"
        for foil in seen.foils:
            name = (
                "prior_kept" if len(set(foil)) == 1 else "wrong_plan" if isinstance(problem, WholeGame) else misreading
            )
            wrong = posterior(prior, foil)
            if reply is None:
                found += [(name, (wrong[asked], None)), ("two_mistakes", (wrong[rival], None))]
            else:
                values = reply_values(seen.payoffs, wrong)
                misled = values.index(max(values))
                found += [(name, (wrong[asked], misled)), ("two_mistakes", (wrong[asked], 1 - misled))]
        beliefs = [right] + [belief for _, (belief, other) in found if other == reply]
        require(apart(beliefs), "two options are nearly equal")
        return found

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        stays_out = problem.outside is not None if isinstance(problem, WholeGame) else problem.stays_out
        return {"parties": parties, "stays_out": stays_out}

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        seen = information_set(problem)
        joint = [Fraction(chance * move, 10_000) for chance, move in zip(seen.prior, seen.mixing, strict=True)]
        values = reply_values(seen.payoffs, posterior(seen.prior, seen.mixing)) if seen.payoffs else []
        steps: dict[str, Any] = {"joint": joint, "mixing": seen.mixing, "values": values}
        if isinstance(problem, WholeGame):
            reply = values.index(max(values))
            earned = [p * max(row[reply], row[2]) for p, row in zip(problem.prior, problem.sender, strict=True)]
            steps["staying"] = Fraction(sum(earned), 100)
        return steps
