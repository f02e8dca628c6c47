from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from operator import mul
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Range, Rng, RuleOfThumb, require

from . import _mixture_rules as rules
from ._mixtures import COMMON, STRICT, TIED, TOP, Chances, Mixtures, Stage, gaps, mix
from ._orders import VERDICTS, Verdict, misjudgments
from ._utility_cone import advantages, witness


def two_prizes(place: int, chance: int, otherwise: int = 0) -> Chances:
    """A chance of the prize in one place, and otherwise the prize in another."""
    chances = [0] * (TOP + 1)
    chances[place], chances[otherwise] = chance, 100 - chance
    return tuple(chances)


def extreme_utilities(ranked: int, bounds: tuple[int, int], tied: int, worth: int) -> list[tuple[int, ...]]:
    """The corners of the utilities from 0 to 100 that put one prize within bounds and another at a given worth.

    At a corner, every prize has one of the values that the conditions name.
    """
    low, high = bounds
    rising = ((0, *middle, 100) for middle in combinations_with_replacement(sorted({0, low, high, worth, 100}), 3))
    return [utility for utility in rising if utility[tied] == worth and low <= utility[ranked] <= high]


def told_stages(rng: Rng, bases: tuple[int, int], weights: list[int], opposite: bool) -> tuple[Stage, ...]:
    """Each offer names its own lottery first or the common one. If `opposite`, the two offers differ in this."""
    common_first = rng.coin()
    return (
        (COMMON, 100 - weights[0], bases[0]) if common_first else (bases[0], weights[0], COMMON),
        (COMMON, 100 - weights[1], bases[1]) if common_first != opposite else (bases[1], weights[1], COMMON),
    )


def draw_prizes(rng: Rng, span: Range) -> tuple[tuple[int, ...], list[int]]:
    """The prizes, and the odds of the top one that each of the others is about worth. So any preference is sensible."""
    odds = [0, *sorted(rng.sample(range(20, 90, 10), 3))]
    top, unit = rng.whole(span), int(span.step)
    return (0, *(top * (chance + rng.between(-4, 2)) // 100 // unit * unit for chance in odds[1:]), top), odds


def mixed_alike(rng: Rng, pair: Sequence[Chances]) -> list[Chances]:
    common = two_prizes(rng.between(1, 3), rng.between(30, 70, 10), rng.choice((0, TOP)))
    weight = rng.between(30, 80, 10)
    return [mix(lottery, common, weight) for lottery in pair]


class IndependenceRisk(AnswerElement[Mixtures]):
    """Keep the ranking of two lotteries when both are mixed alike with a third, and see when they are not."""

    id = "2.3.c"
    title = "Independence over Lotteries"
    module = "2.3"
    prerequisites = ("transitivity_risk", "compute_expectations")
    types = {
        "default": "Given one strict preference and one indifference, say what follows about two mixtures.",
        "either_fact": "The same, but a strict ranking may also follow from the indifference, when one mixture gives "
        "more weight to a lottery that is plainly better or worse.",
    }
    levels = (
        Level("The mixtures are described in two stages.", staged=True, stated_mixed=False),
        Level("Only the mixtures' final probabilities are given.", staged=False, stated_mixed=False),
        Level(
            "The stated pairs are mixtures too, so one common part must be taken out and another put in.",
            staged=False,
            stated_mixed=True,
        ),
    )
    mistakes = {
        "preference_reversed": "Takes the other side once the lotteries are mixed with a third.",
        "link_assumed": "Ranks two mixtures that the facts leave open, as if they were a stated pair mixed alike.",
        "link_missed": "Overlooks that the two are mixtures of a stated pair, which settles their ranking.",
        "strictness_lost": "Thinks that the common part cancels a strict preference.",
        "tie_broken": "Thinks that the common part breaks an indifference.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Mixtures:
        verdict = brief.evenly(VERDICTS)
        is_open = verdict == "undetermined"
        if brief.type == "default":
            pair = TIED if verdict == "indifferent" or (is_open and rng.below(4) == 0) else STRICT
        else:
            pair = TIED if brief.evenly((True, False)) or verdict == "indifferent" else STRICT
        is_tilted = pair == TIED and verdict in ("first", "second")
        prizes, odds = draw_prizes(rng, brief.ranges["top"])
        # Each stated pair sets a sure middle prize against its odds of the top prize.
        ranked, tied, spare = rng.shuffled((1, 2, 3))
        bases = [
            *rng.shuffled((two_prizes(ranked, 100), two_prizes(TOP, odds[ranked]))),
            *rng.shuffled((two_prizes(tied, 100), two_prizes(TOP, odds[tied]))),
        ]
        # To tilt a tie, both prizes of the common lottery must lie on one side of the sure prize.
        outer = (TOP if spare > tied else 0,) if is_tilted else (0, TOP)
        common = two_prizes(spare, rng.between(30, 70, 10), rng.choice(outer))
        is_reversed = rng.coin() if is_open or pair == TIED else verdict == "second"
        order = (pair + 1, pair) if is_reversed else (pair, pair + 1)
        staged = brief.sizes["staged"]
        # Two-stage offers print the same chance in half of the questions, whether or not they are mixed alike.
        same_chance = staged and brief.evenly((True, False))
        weights = [rng.choice((20, 30, 40, 60, 70, 80))] * 2
        mixed = [bases[order[0]], bases[order[1]]]
        bounds = (0, odds[ranked]) if bases[0][TOP] else (odds[ranked], 100)
        if is_open and not staged and pair == STRICT and brief.evenly((True, True, False)):
            # Equal weights, but the gamble's odds have moved against the stated preference.
            shift = rng.choice((10, 20)) * (-1 if bases[0][TOP] else 1)
            require(0 < odds[ranked] + shift < 100, "the moved odds are no gamble")
            mixed = [two_prizes(TOP, lottery[TOP] + shift) if lottery[TOP] else lottery for lottery in mixed]
        elif is_open or is_tilted:
            weights = [weights[0], 100 - weights[0]] if staged else list(rng.sample(range(20, 90, 10), 2))
        if is_tilted:
            weights.sort(reverse=(spare > tied) != (verdict == "first"))
        if brief.sizes["stated_mixed"]:
            bases = [*mixed_alike(rng, bases[:TIED]), *mixed_alike(rng, bases[TIED:])]
        further = [common] if staged else map(mix, mixed, (common, common), weights)
        problem = Mixtures(
            prizes=prizes,
            names=rng.sample(brief.words["names"], 7 if staged else 6),
            lotteries=(*bases, *further),
            stages=told_stages(rng, order, weights, opposite=same_chance == (is_open or is_tilted)) if staged else (),
            tie_first=rng.coin(),
        )
        require(len(set(problem.lotteries)) == len(problem.lotteries), "two lotteries are the same")
        if is_open:
            asked_gaps = gaps(*problem.asked)
            corners = extreme_utilities(ranked, bounds, tied, odds[tied])
            leads = [sum(map(mul, asked_gaps, utility)) for utility in corners]
            require(min(leads) < 0 < max(leads), "liking money settles the pair")
        return problem

    def solve(self, problem: Mixtures) -> Verdict:
        """Two lotteries rank as a stated pair does if their gaps in probability are a multiple of that pair's.

        Failing that, the indifference may account for all of the gaps but a plain gain or loss.
        """
        if ratio := problem.ratio(STRICT):
            return "first" if ratio > 0 else "second"
        if problem.ratio(TIED):
            return "indifferent"
        if dominance := problem.dominance():
            return "first" if sum(map(mul, dominance[1], problem.prizes)) > 0 else "second"
        return "undetermined"

    def check(self, problem: Mixtures) -> Verdict:
        """Finds every increasing utility that fits the statements, and sees how they rank the pair."""
        rays = problem.rays()
        # Each lottery's worth along each ray. A two-stage offer averages these, so no chances are ever mixed.
        worth = [advantages(rays, lottery, problem.lotteries[0]) for lottery in problem.lotteries]
        worth += [
            [chance * one + (100 - chance) * another for one, another in zip(worth[named], worth[other], strict=True)]
            for named, chance, other in problem.stages
        ]
        leads = [first - second for first, second in zip(worth[-2], worth[-1], strict=True)]
        if max(leads) > 0:
            return "undetermined" if min(leads) < 0 else "first"
        return "second" if min(leads) < 0 else "indifferent"

    def distractors(self, problem: Mixtures, rng: Rng) -> Iterator[tuple[str, Verdict]]:
        return misjudgments(self.solve(problem), "preference_reversed")

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Mixtures]]:
        mixed_alike = rules.same_printed_chance if level == 1 else rules.matching_columns
        side = () if type == "default" else (rules.stated_side,)
        return rules.higher_mean, rules.likelier_top_prize, rules.safer, rules.last_statement, mixed_alike, *side

    def is_retired(self, type: str, level: int) -> bool:
        # Every strict key of this type keeps the stated side, so no choice of seeds brings that rule near chance.
        return type == "default"

    def view(self, problem: Mixtures, part: int) -> Mapping[str, Any]:
        """`compared` words the two stated pairs and the pair asked about."""
        return {"compared": lambda offer: [offer.format(name) for name in problem.names[:4] + problem.names[-2:]]}

    def workings(self, problem: Mixtures) -> Mapping[str, Any]:
        first, second = problem.asked
        pair = STRICT if problem.ratio(STRICT) else TIED
        return {
            "pair": pair,
            "ratio": problem.ratio(pair),
            "dominance": problem.dominance(),
            "asked_gaps": gaps(first, second),
            "stated_gaps": gaps(*problem.lotteries[pair : pair + 2]),
            "utilities": [witness(problem.rays(), first, second), witness(problem.rays(), second, first)],
        }
