from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, only, require

from ._check import TreeGraph
from ._draw import (
    GO_OR_STOP,
    TWO,
    TWO_OR_STOP,
    comparisons_behind,
    forced_above,
    open_actions,
    random_profile,
    tree_with,
)
from ._model import EXIT, History, Profile, Stages, Tree, backward_induction, ending_of, induction_steps, layout, mover
from ._text import TreeText

TRIES = 6
CLASSES = ("perfect", "only_nash", "not_nash")
# By the right class, the mistake behind each other.
MISCLASSIFIED = {
    "perfect": {"only_nash": "credibility_doubted", "not_nash": "deviation_imagined"},
    "only_nash": {"perfect": "empty_threat", "not_nash": "deviation_imagined"},
    "not_nash": {"perfect": "deviation_missed", "only_nash": "deviation_missed"},
}
VERDICTS = tuple(product((True, False), repeat=2))  # whether a threat is credible, and whether it would deter


@dataclass(frozen=True)
class Search:
    tree: Tree
    rivals: tuple[tuple[int, ...], ...]  # the profiles offered besides the right one


@dataclass(frozen=True)
class Proposal:
    tree: Tree
    profile: tuple[int, ...]

    def verdict(self) -> str:
        if self.profile == backward_induction(self.tree):
            return "perfect"
        return "only_nash" if is_nash(self.tree, self.profile) else "not_nash"


@dataclass(frozen=True)
class Threat:
    tree: Tree
    opening: int
    reply: int  # what the second mover threatens to do after that opening

    def verdict(self) -> tuple[bool, bool]:
        solution = backward_induction(self.tree)
        payoffs = opening_payoffs(self.tree, solution, self.opening, self.reply)
        credible = solution[self.tree.points.index((self.opening,))] == self.reply
        return credible, payoffs[self.opening] < max(payoffs.values())


Problem = Search | Proposal | Threat


def best_deviation(tree: Tree, profile: Profile, player: int) -> int:
    """The ending that the player likes best among those that the opponent's strategy leaves open."""
    points, endings, children = layout(tree.stages)
    reachable: set[History] = {()}
    for point, action in zip(points, profile, strict=True):
        if point in reachable:
            reachable.update(children[point] if mover(point) == player else [(*point, action)])
    open_endings = [number for number, path in enumerate(endings) if path in reachable]
    return max(open_endings, key=lambda number: tree.payoffs[number][player])


def is_nash(tree: Tree, profile: Profile) -> bool:
    """In a tree without ties."""
    played = ending_of(tree.stages, profile)
    return all(best_deviation(tree, profile, player) == played for player in (0, 1))


def switched(stages: Stages, profile: Profile, place: int, step: int = 1) -> Profile:
    """The profile with another action at one decision point."""
    actions = open_actions(stages)[place]
    action = actions[(actions.index(profile[place]) + step) % len(actions)]
    return (*profile[:place], action, *profile[place + 1 :])


def even_profile(brief: Brief, stages: Stages) -> Profile:
    return tuple(map(brief.evenly, open_actions(stages)))


def grid_places(stages: Stages) -> list[tuple[int, int]]:
    """The pairs of points that options may differ at. Last moves take no foresight, so longer games leave them out."""
    places = [place for place, point in enumerate(layout(stages).points) if len(point) < max(2, len(stages) - 1)]
    return list(combinations(places, 2))


def opening_payoffs(tree: Tree, solution: Profile, opening: int, reply: int) -> dict[int, int]:
    """What each opening brings a first mover who expects the solution, except for this reply to this opening."""
    payoffs = {}
    for action in tree.stages[0]:
        history = (action, reply) if action == opening else (action,)
        payoffs[action] = tree.payoffs[ending_of(tree.stages, solution, history)][0]
    return payoffs


def draw_search(rng: Rng, brief: Brief, stages: Stages) -> Search:
    one, other = brief.evenly(grid_places(stages))
    solution, step = even_profile(brief, stages), brief.evenly((1, -1))
    grid = [solution, switched(stages, solution, one, step)]
    grid += [switched(stages, profile, other) for profile in grid]
    endings = [ending_of(stages, profile) for profile in grid]
    key, offered = endings[0], set(endings)
    # Where the tree allows, the key is best for a player, or by sum or minimum, as rarely as any other option.
    comparisons = comparisons_behind(stages, solution)
    for player, above in enumerate(forced_above(stages, comparisons)):
        unbeaten = [end for end in endings if end != key and offered.isdisjoint(above[end])]
        best = key if brief.evenly(endings) == key or not unbeaten else rng.choice(unbeaten)
        comparisons += [(player, best, end) for end in endings]
    may_lead = brief.evenly(endings) == key or len(offered) == 1
    for _ in range(TRIES):
        tree = tree_with(rng, stages, comparisons)
        pairs = [tree.payoffs[end] for end in endings]
        if may_lead or pairs[0] not in (max(pairs, key=min), max(pairs, key=sum)):
            break
    return Search(tree, tuple(grid[1:]))


def draw_proposal(rng: Rng, brief: Brief, stages: Stages) -> Proposal:
    wanted, profile = brief.evenly(CLASSES), even_profile(brief, stages)
    solution = profile if wanted == "perfect" else switched(stages, profile, rng.below(len(profile)))
    tree = tree_with(rng, stages, comparisons_behind(stages, solution))
    require(is_nash(tree, profile) == (wanted != "not_nash"), "the profile is of another class")
    return Proposal(tree, profile)


def draw_threat(rng: Rng, brief: Brief, stages: Stages) -> Threat:
    credible, deters = brief.evenly(VERDICTS)
    opening = brief.evenly([action for action in stages[0] if action != EXIT])
    reply, spared = brief.evenly((stages[1], stages[1][::-1]))
    place = layout(stages).points.index((opening,))
    while True:
        drawn = random_profile(rng, stages)
        # A threat that deters matters only against an opening that tempts.
        if drawn[0] != opening and not (credible and deters):
            continue
        solution = (*drawn[:place], reply if credible else spared, *drawn[place + 1 :])
        tree = tree_with(rng, stages, comparisons_behind(stages, solution))
        payoffs = opening_payoffs(tree, solution, opening, reply)
        most = max(payoffs.values())
        if (
            deters == (payoffs[opening] < most)
            and tree.payoffs[ending_of(stages, solution, (opening, spared))][0] > most
        ):
            return Threat(tree, opening, reply)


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
    }
    levels = (
        Level("A move and a reply.", shapes=[(TWO, TWO), (TWO_OR_STOP, TWO)]),
        Level("Three turns.", shapes=[(GO_OR_STOP, TWO, TWO), (TWO, TWO, TWO)]),
        Level(
            "Four turns, with subgames inside subgames on both sides.",
            shapes=[(GO_OR_STOP, TWO, TWO, TWO), (TWO, GO_OR_STOP, TWO, TWO)],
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

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        stages = brief.evenly(brief.sizes["shapes"])
        if brief.type == "find":
            return draw_search(rng, brief, stages)
        return draw_proposal(rng, brief, stages) if brief.type == "classify" else draw_threat(rng, brief, stages)

    def solve(self, problem: Problem) -> Any:
        """Backward induction, and for Nash equilibrium the best ending that each player can reach alone."""
        return backward_induction(problem.tree) if isinstance(problem, Search) else problem.verdict()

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
        believed = choices | {(problem.opening,): problem.reply}
        opening = max(graph.stages[0], key=lambda action: graph.play(believed, (action,))[0])
        return believed == choices, opening != problem.opening

    def distractors(self, problem: Problem, rng: Rng) -> Iterator[tuple[str, Any]]:
        if isinstance(problem, Search):
            for profile in problem.rivals:
                yield "empty_threat" if is_nash(problem.tree, profile) else "deviation_missed", profile
        elif isinstance(problem, Proposal):
            for value, name in MISCLASSIFIED[problem.verdict()].items():
                yield name, value
        else:
            credible, deters = problem.verdict()
            yield "credibility_doubted" if credible else "empty_threat", (not credible, deters)
            yield "deterrence_misjudged", (credible, not deters)
            yield "credibility_and_deterrence_misjudged", (not credible, not deters)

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
