from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, apart, only, require

from ..game_trees._text import parties
from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game
from . import _belief_rules as rules
from ._information_set_draw import draw_payoffs, draw_update, draw_whole_game
from ._information_sets import Answer, InformationSet, Problem, WholeGame, information_set
from ._signaling import best_replies_by_nashpy, posterior, reply_values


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


def mistakes_of_degree(rng: Rng, seen: InformationSet) -> list[tuple[str, Answer]]:
    """The belief after each foil, with either reply if one is asked for."""
    (right, reply), asked = seen.solution(), seen.asked
    prior, beliefs = Fraction(seen.prior[asked], 100), []
    for foil in seen.foils:
        wrong = posterior(seen.prior, foil)[asked]
        if prior in (right, wrong):
            name = "prior_kept" if wrong == prior else "news_imagined"
        else:
            name = "update_too_small" if abs(wrong - prior) < abs(right - prior) else "update_too_large"
        beliefs.append((name, wrong))
    # These slips stand apart from the other options, so they are seldom offered.
    if right != prior and not rng.below(8):
        other_move = posterior(seen.prior, [100 - chance for chance in seen.mixing])[asked]
        slips = ("wrong_move", other_move), ("wrong_state", posterior(seen.prior, seen.mixing)[asked - 1])
        beliefs[rng.below(len(beliefs))] = rng.choice(slips)
    require(apart([right, *(belief for _, belief in beliefs)]), "two options are nearly equal")
    found: list[tuple[str, Answer]] = [(name, (belief, reply)) for name, belief in beliefs]
    if reply is not None:
        found += [("wrong_reply", (right, 1 - reply)), *(("two_mistakes", (each, 1 - reply)) for _, each in beliefs)]
    return found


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
        "update": "The consistent belief, among options that lie close together.",
        "update_and_reply": "That belief, and the sequentially rational reply where it is a close call.",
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
        "update_too_small": "Moves the belief the right way, but treats the move as less telling than it is.",
        "update_too_large": "Moves the belief the right way, but treats the move as more telling than it is.",
        "wrong_state": "Gives the belief in another state.",
        "wrong_reply": "Has the right belief, but a reply that is not optimal under it.",
        "two_mistakes": "Updates wrongly, and also takes the wrong state or reply.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 8 if type == "update_and_reply" else 6

    def is_retired(self, type: str, level: int) -> bool:
        # `belief` and `response` offer the prior and one belief on each side of it, so the direction of the news
        # picks the right one. Where a state's move turns on the reply, guessing that move does too well.
        return type in ("belief", "response") or (type == "assessment" and level > 1)

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        count = 3 if brief.type == "assessment" else brief.sizes["states"]
        prior, asked = tuple(5 * share for share in rng.split(20, count, least=2)), rng.below(count)
        if brief.type == "assessment":
            require(len(set(prior[:asked] + prior[asked + 1 :])) == 2, "two plans give the same belief")
            return draw_whole_game(rng, brief, prior, asked)
        if brief.type in ("update", "update_and_reply"):
            return draw_update(rng, brief, prior, asked)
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
        if len(seen.foils) > 2:
            return mistakes_of_degree(rng, seen)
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

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        if self.is_retired(type, level):
            return ()
        if type == "assessment":
            # Each state has a dominant move, so any way of comparing the moves is the solution for the plan.
            return rules.prior_unchanged, rules.reply_best_for_sender, *rules.FOR_REPLIES
        return (
            rules.FOR_BELIEFS
            if type == "update"
            else (*rules.FOR_BELIEFS, *rules.FOR_REPLIES, rules.reply_to_likeliest_mover)
        )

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
