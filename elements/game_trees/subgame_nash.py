from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only

from . import _perfection_rules as rules
from ._check import TreeGraph
from ._draw import GO_OR_STOP, THREE_OR_STOP, TWO, TWO_OR_STOP
from ._model import EXIT, Tree, backward_induction, best_deviation, ending_of, induction_steps, is_nash, opening_payoffs
from ._perfection_draw import draw_proposal, draw_search, draw_threat, draw_warnings
from ._problems import Proposal, Search, Threat, Warnings
from ._text import TreeText

# By the right class, the mistake behind each other.
MISCLASSIFIED = {
    "perfect": {"only_nash": "credibility_doubted", "not_nash": "deviation_imagined"},
    "only_nash": {"perfect": "empty_threat", "not_nash": "deviation_imagined"},
    "not_nash": {"perfect": "deviation_missed", "only_nash": "deviation_missed"},
}


Problem = Search | Proposal | Threat | Warnings


def class_of(problem: Proposal) -> str:
    if problem.profile == backward_induction(problem.tree):
        return "perfect"
    return "only_nash" if is_nash(problem.tree, problem.profile) else "not_nash"


def verdict_on(threat: Threat) -> tuple[bool, bool]:
    solution = backward_induction(threat.tree)
    payoffs = opening_payoffs(threat.tree, solution, threat.opening, threat.reply)
    credible = solution[threat.tree.points.index((threat.opening,))] == threat.reply
    return credible, payoffs[threat.opening] < max(payoffs.values())


def empty_threat(warnings: Warnings) -> int | str:
    """The opening after which the threatened reply is not the best, or "none"."""
    best = dict(zip(warnings.tree.points, backward_induction(warnings.tree), strict=True))
    empty = [opening for opening, reply in enumerate(warnings.replies) if reply != best[opening,]]
    return only(empty) if empty else "none"


def has_motive(threat: Threat) -> bool:
    """The threat's maker gains if the first mover turns to the best other opening."""
    tree, solution = threat.tree, backward_induction(threat.tree)
    outcomes = {action: tree.payoffs[ending_of(tree.stages, solution, (action,))] for action in tree.stages[0]}
    undeterred = outcomes.pop(threat.opening)
    return max(outcomes.values())[1] > undeterred[1]


def has_plausible_status_quo(tree: Tree) -> bool:
    """Leaving things as they are is not the first mover's best ending, nor in the second mover's worse half."""
    if EXIT not in tree.stages[0]:
        return True
    first, second = ([pair[player] for pair in tree.payoffs] for player in (0, 1))
    at = tree.endings.index((EXIT,))
    return first[at] < max(first) and second[at] >= median(second)


class SubgameNash(AnswerElement[Problem]):
    """Tell an equilibrium that holds in every subgame from one that rests on an empty threat."""

    id = "3.2.b"
    title = "Subgame-Perfect Nash Equilibrium"
    module = "3.2"
    prerequisites = ("backward_induction", "pure_nash")
    types = {
        "find": "The subgame-perfect profile, with its choices off the path of play.",
        "classify": "Whether a profile is subgame perfect, only a Nash equilibrium, or neither.",
        "threat": "Whether a threat is credible, and whether it would deter if believed.",
        "bluff": "Which of three threats, if any, is not credible.",
    }
    levels = (
        Level("A move and a reply.", shapes=[(TWO, TWO), (TWO_OR_STOP, TWO)], three_threats=(THREE_OR_STOP, TWO)),
        Level(
            "Three turns.", shapes=[(GO_OR_STOP, TWO, TWO), (TWO, TWO, TWO)], three_threats=(THREE_OR_STOP, TWO, TWO)
        ),
        Level(
            "Four turns, with subgames inside subgames on both sides.",
            shapes=[(GO_OR_STOP, TWO, TWO, TWO), (TWO, GO_OR_STOP, TWO, TWO)],
            three_threats=(THREE_OR_STOP, TWO, TWO, TWO),
        ),
    )
    mistakes = {
        "empty_threat": "Accepts a Nash equilibrium, or a threat, that calls for a move the mover would not make.",
        "deviation_missed": "Overlooks that a player gains by changing strategy in the whole game.",
        "deviation_imagined": "Sees a gain from changing strategy in the whole game where there is none.",
        "credibility_doubted": "Takes a move that is optimal in its subgame for an empty threat.",
        "deterrence_misjudged": "Is wrong about what the first mover would do on believing the threat.",
        "credibility_and_deterrence_misjudged": "Is wrong about both the threat's credibility and its effect.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if type == "classify" else 4

    def is_retired(self, type: str, level: int) -> bool:
        # With one move and one reply, the replies alone, or the branches' averages, mostly settle these.
        return type != "bluff" and level == 1

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        if brief.type == "bluff":
            return draw_warnings(rng, brief)
        stages = brief.evenly(brief.sizes["shapes"])
        if brief.type == "find":
            return draw_search(rng, brief, stages)
        return draw_proposal(rng, brief, stages) if brief.type == "classify" else draw_threat(rng, brief, stages)

    def solve(self, problem: Problem) -> Any:
        """Backward induction, and for Nash equilibrium the best ending that each player can reach alone."""
        if isinstance(problem, Search):
            return backward_induction(problem.tree)
        if isinstance(problem, Warnings):
            return empty_threat(problem)
        return class_of(problem) if isinstance(problem, Proposal) else verdict_on(problem)

    def check(self, problem: Problem) -> Any:
        """Lists each player's strategies in every subgame, and has Nashpy test the chosen ones against them."""
        graph = TreeGraph(problem.tree)
        if isinstance(problem, Proposal):
            choices = dict(zip(graph.points, problem.profile, strict=True))
            holds = [graph.is_nash_in_subgame(choices, point) for point in graph.points]
            return "perfect" if all(holds) else "only_nash" if holds[0] else "not_nash"
        choices = only(graph.perfect_equilibria())
        if isinstance(problem, Search):
            return tuple(choices[point] for point in graph.points)
        if isinstance(problem, Warnings):
            threats = enumerate(problem.replies)
            failing = [at for at, reply in threats if not graph.is_nash_in_subgame(choices | {(at,): reply}, (at,))]
            return only(failing) if failing else "none"
        believed = choices | {(problem.opening,): problem.reply}
        opening = max(graph.stages[0], key=lambda action: graph.play(believed, (action,))[0])
        return believed == choices, opening != problem.opening

    def distractors(self, problem: Problem, rng: Rng) -> Iterator[tuple[str, Any]]:
        if isinstance(problem, Search):
            for profile in problem.rivals:
                yield "empty_threat" if is_nash(problem.tree, profile) else "deviation_missed", profile
        elif isinstance(problem, Proposal):
            for value, name in MISCLASSIFIED[class_of(problem)].items():
                yield name, value
        elif isinstance(problem, Warnings):
            key = empty_threat(problem)
            yield from (("credibility_doubted", opening) for opening in range(len(problem.replies)) if opening != key)
            if key != "none":
                yield "empty_threat", "none"
        else:
            credible, deters = verdict_on(problem)
            yield "credibility_doubted" if credible else "empty_threat", (not credible, deters)
            yield "deterrence_misjudged", (credible, not deters)
            yield "credibility_and_deterrence_misjudged", (not credible, not deters)

    def suits_story(self, problem: Problem, brief: Brief) -> bool:
        if isinstance(problem, Threat):
            return has_motive(problem)
        return isinstance(problem, Warnings) or has_plausible_status_quo(problem.tree)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        if self.is_retired(type, level):
            return ()
        if type == "bluff":
            # Where the reply ends the game, comparing its two branches is the whole solution.
            return rules.FOR_WARNINGS if level == 1 else (*rules.FOR_WARNINGS, *rules.FOR_DEEP_WARNINGS)
        if type == "find":
            return rules.FOR_SEARCHES
        return rules.FOR_PROPOSALS if type == "classify" else rules.FOR_THREATS

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        return {"TreeText": TreeText}

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        tree = problem.tree
        solution = backward_induction(tree)
        values: dict[str, Any] = {"steps": induction_steps(tree), "solution": solution}
        if isinstance(problem, Proposal):
            values["earned"] = tree.payoffs[ending_of(tree.stages, problem.profile)]
            values["best"] = [best_deviation(tree, problem.profile, player) for player in (0, 1)]
        elif isinstance(problem, Threat):
            values["openings"] = opening_payoffs(tree, solution, problem.opening, problem.reply)
        return values
