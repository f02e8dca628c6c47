from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, only, require
from autosteer.solvers.signaling import best_replies_by_nashpy, posterior, reply_values
from autosteer.wording.games_in_turns import parties


@dataclass(frozen=True)
class InformationSet:
    prior: tuple[int, ...]  # percentages
    mixing: tuple[int, ...]  # by state, the percentage chance of the move that is seen
    stays_out: bool  # whether the first mover's strategy ends the game before the state is learned
    asked: int  # a state
    payoffs: tuple[tuple[int, ...], ...]  # the receiver's, by state and reply; empty if only the belief is asked
    foil: tuple[int, ...]  # the likelihoods behind the wrong belief on offer


@cache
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


class SequentialEquilibrium(AnswerElement[InformationSet]):
    """Find the consistent belief at an information set, on or off the path of play, and act on it."""

    id = "3.3.a"
    title = "Sequential Equilibrium"
    module = "3.3"
    published = False
    prerequisites = ("subgame_nash", "bayes_rule")
    types = {"belief": "The consistent belief.", "response": "That belief, and the sequentially rational reply."}
    levels = (
        "Two states, and a move that is mixed in each.",
        "Three states.",
        "The information set is never reached, so only the limit of trembles fixes the belief.",
    )
    mistakes = {
        "prior_kept": "Keeps the prior as the belief, though the move is informative.",
        "wrong_move": "Conditions on the move that was not made.",
        "news_imagined": "Shifts the belief after a move that is equally likely in every state.",
        "wrong_state": "Gives the belief in another state.",
        "wrong_reply": "Has the right belief, but a reply that is not optimal under it.",
        "two_mistakes": "Updates wrongly, and also takes the wrong state or reply.",
    }

    def draw(self, rng: Rng, brief: Brief) -> InformationSet:
        count = 2 if brief.level == 1 else 3
        prior = tuple(5 * share for share in rng.split(20, count, least=2))
        telling, flat = rng.sample(range(10, 95, 5), count), (rng.between(10, 90, 5),) * count
        opposite = tuple(100 - chance for chance in telling)
        # The prior is on offer in half of the questions, and right in half of those.
        mixing, foil = brief.evenly(((telling, opposite), (opposite, telling), (telling, flat), (flat, telling)))
        payoffs: tuple[tuple[int, ...], ...] = ()
        while brief.type == "response" and not payoffs:
            drawn = tuple(rng.integers(1, 30, 2) for _ in prior)
            right, wrong = (reply_values(drawn, posterior(prior, chances)) for chances in (mixing, foil))
            require(apart([posterior(prior, chances)[0] for chances in (mixing, foil)], 10), "the beliefs are alike")
            # Neither reply is the better one in every state.
            if apart(right) and apart(wrong) and len({first > second for first, second in drawn}) == 2:
                payoffs = drawn
        return InformationSet(prior, mixing, brief.level == 3, rng.below(count), payoffs, foil)

    def solve(self, problem: InformationSet) -> tuple[Fraction, int | None]:
        """Prior times the chance of the move, normalized; then the reply with the higher expected payoff."""
        beliefs = posterior(problem.prior, problem.mixing)
        values = reply_values(problem.payoffs, beliefs) if problem.payoffs else None
        return beliefs[problem.asked], values.index(max(values)) if values else None

    def check(self, problem: InformationSet) -> tuple[Fraction, int | None]:
        """Takes the limit of the beliefs under trembles with sympy, and the reply with Nashpy."""
        prior, mixing = ([Fraction(chance, 100) for chance in row] for row in (problem.prior, problem.mixing))
        limit = limit_of_trembles(len(prior))
        beliefs = tuple(limit(prior[at:] + prior[:at], mixing[at:] + mixing[:at]) for at in range(len(prior)))
        reply = only(best_replies_by_nashpy(problem.payoffs, beliefs)) if problem.payoffs else None
        return beliefs[problem.asked], reply

    def distractors(self, problem: InformationSet, rng: Rng) -> Iterator[tuple[str, tuple[Fraction, int | None]]]:
        right, wrong = posterior(problem.prior, problem.mixing), posterior(problem.prior, problem.foil)
        name = "prior_kept" if len(set(problem.foil)) == 1 else "wrong_move"
        name = "news_imagined" if len(set(problem.mixing)) == 1 else name
        asked, (_, reply) = problem.asked, self.solve(problem)
        if reply is None:
            rival = rng.choice([state for state in range(len(right)) if state != asked])
            require(apart([right[asked], right[rival], wrong[asked], wrong[rival]]), "two options are nearly equal")
            yield from ((name, (wrong[asked], None)), ("wrong_state", (right[rival], None)))
            yield "two_mistakes", (wrong[rival], None)
        else:
            require(apart([right[asked], wrong[asked]]), "two options are nearly equal")
            values = reply_values(problem.payoffs, wrong)
            misled = values.index(max(values))
            yield from ((name, (wrong[asked], misled)), ("two_mistakes", (wrong[asked], 1 - misled)))
            yield "wrong_reply", (right[asked], 1 - reply)

    def view(self, problem: InformationSet, part: int) -> Mapping[str, Any]:
        return {"parties": parties}

    def workings(self, problem: InformationSet) -> Mapping[str, Any]:
        joint = [Fraction(chance * move, 10_000) for chance, move in zip(problem.prior, problem.mixing, strict=True)]
        beliefs = posterior(problem.prior, problem.mixing)
        return {"joint": joint, "values": reply_values(problem.payoffs, beliefs) if problem.payoffs else []}
