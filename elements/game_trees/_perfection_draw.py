"""Random trees with profiles and threats to be tested for subgame perfection."""

from itertools import combinations, product

from autosteer.element import Brief, Rng, require

from ._draw import THREE, TWO, comparisons_behind, forced_above, open_actions, random_profile, tree_with
from ._model import EXIT, Profile, Stages, ending_of, is_nash, layout, opening_payoffs
from ._problems import Proposal, Search, Threat, Warnings

TRIES = 6
CLASSES = ("perfect", "only_nash", "not_nash")
VERDICTS = tuple(product((True, False), repeat=2))  # whether a threat is credible, and whether it would deter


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


def draw_warnings(rng: Rng, brief: Brief) -> Warnings:
    """Every threat is needed to keep the first mover out, so its effect says nothing of which one is empty."""
    stages, empty = brief.sizes["three_threats"], brief.evenly((*THREE, None))
    solution = random_profile(rng, stages)
    best_replies = solution[1 : 1 + len(THREE)]
    replies = tuple(1 - reply if opening == empty else reply for opening, reply in enumerate(best_replies))
    # The comparisons at the start come last, and give way to those that make the threats deter.
    comparisons = comparisons_behind(stages, solution)[: -len(THREE)]
    stays_out = ending_of(stages, solution, (EXIT,))
    for opening, reply in product(THREE, TWO):
        ending = ending_of(stages, solution, (opening, reply))
        comparisons.append((0, stays_out, ending) if reply == replies[opening] else (0, ending, stays_out))
    # The threats have a motive: their maker likes the first mover's staying out better than what follows any opening.
    comparisons += [(1, stays_out, ending_of(stages, solution, (opening,))) for opening in THREE]
    # The empty threat tends to pay its maker least, and to pass up the most. Each is so only a third of the time.
    wanted = brief.evenly(((True, False), (False, True), (False, False)))
    while True:
        tree = tree_with(rng, stages, comparisons)
        earned = [tree.payoffs[ending_of(stages, solution, (at, replies[at]))][1] for at in THREE]
        forgone = [tree.payoffs[ending_of(stages, solution, (at, 1 - replies[at]))][1] for at in THREE]
        if empty is None or (earned[empty] == min(earned), forgone[empty] == max(forgone)) == wanted:
            return Warnings(tree, replies)
