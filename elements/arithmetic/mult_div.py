from collections.abc import Iterable, Sequence
from fractions import Fraction

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, RuleOfThumb, crossed, require, sig

from . import _mult_div_rules as rules
from ._chains import Chain, CloseChain, Link, follow

WIDEST_GAP = Fraction(5, 2)


def _link(rng: Rng, type: str) -> Link:
    if type == "close_percentages":
        # Only a large step that is stated backwards differs much from the same change with its sign reversed.
        return Link(100 + rng.choice((-1, 1)) * rng.between(16, 40), rng.below(4) == 0)
    hundredths = rng.between(110, 250, 5) if type == "rates" else 100 + rng.choice((-1, 1)) * rng.between(5, 40)
    return Link(hundredths, rng.coin())


def _one_step_mistakes(problem: Chain, rng: Rng) -> list[tuple[str, Fraction]]:
    """Every option has a close neighbor, as often above as below, so the answer's rough size does not settle it."""
    (link,) = problem.links
    miscopied = link.hundredths + rng.choice((-1, 1)) * (5 if link.hundredths <= 140 else 10)
    require(miscopied != 100, "the miscopied factor changes nothing")
    inverts = rng.coin()

    def answer(wrong: bool, slipped: bool) -> Fraction:
        read = Link(miscopied, link.forward) if slipped else link
        if inverts:
            return follow(problem.starts[problem.asked], [read.inverted() if wrong else read])
        return follow(problem.starts[1 - problem.asked if wrong else problem.asked], [read])

    return crossed("operation_inverted" if inverts else "wrong_starting_figure", "factor_miscopied", answer)


def _chain_mistakes(problem: Chain, rng: Rng) -> list[tuple[str, Fraction]]:
    """One step is inverted, and another is dropped or inverted too."""
    first, second = rng.sample(range(len(problem.links)), 2)
    drops = rng.below(3) == 0

    def answer(first_wrong: bool, second_wrong: bool) -> Fraction:
        links = list(problem.links)
        if first_wrong:
            links[first] = links[first].inverted()
        if second_wrong and drops:
            del links[second]
        elif second_wrong:
            links[second] = links[second].inverted()
        return follow(problem.starts[problem.asked], links)

    return crossed("operation_inverted", "factor_dropped" if drops else "operation_inverted", answer)


def _close_mistakes(problem: CloseChain, rng: Rng) -> list[tuple[str, Fraction]]:
    """One percentage is miscopied, and either a step is inverted or the other period's figure is used."""
    turned, slipped = rng.below(len(problem.links)), rng.below(len(problem.links))
    inverts, slip = rng.coin(), rng.choice((-1, 1)) * rng.between(3, 5)

    def answer(wrong: bool, miscopied: bool) -> Fraction:
        links = list(problem.links)
        if miscopied:
            links[slipped] = Link(links[slipped].hundredths + slip, links[slipped].forward)
        if wrong and inverts:
            links[turned] = links[turned].inverted()
        return follow(problem.starts[1 - problem.asked if wrong and not inverts else problem.asked], links)

    return crossed("operation_inverted" if inverts else "wrong_starting_figure", "factor_miscopied", answer, 2)


class MultDiv(AnswerElement[Chain | CloseChain]):
    """Carry a quantity through ratios, each of which calls for multiplying or for dividing."""

    id = "1.1.b"
    title = "Multiplication and Division"
    module = "1.1"
    prerequisites = ("add_sub",)
    types = {
        "rates": "Each step is a rate between two different things.",
        "percentages": "Each step says that one amount is some percent above or below another.",
        "close_percentages": "The same, with larger steps and options that lie close together.",
    }
    levels = (
        Level("One step.", steps=1, shuffled=False),
        Level("Two steps.", steps=2, shuffled=False),
        Level("Three steps, stated in any order.", steps=3, shuffled=True),
    )
    mistakes = {
        "operation_inverted": "Multiplies at a step that calls for dividing, or the reverse.",
        "factor_dropped": "Skips one of the steps.",
        "factor_miscopied": "Works with a rate or a percentage that is slightly off.",
        "wrong_starting_figure": "Starts from the other period's figure.",
        **BOTH_MISTAKES,
    }

    def is_retired(self, type: str, level: int) -> bool:
        """Adding up the percentages nearly always lands next to the key."""
        return type == "percentages"

    def draw(self, rng: Rng, brief: Brief) -> Chain:
        steps = range(brief.sizes["steps"])
        links = tuple(_link(rng, brief.type) for _ in steps)
        told = rng.shuffled(steps) if brief.sizes["shuffled"] else tuple(steps)
        # An order or a price stays much the same from one period to the next.
        span, unit = (brief.ranges["quantity"], 1) if brief.type == "rates" else (brief.ranges["amount"], 10)
        usual = rng.whole(span)
        lower, higher = [usual * (100 + sign * rng.between(2, 8)) // (100 * unit) * unit for sign in (-1, 1)]
        starts = (lower, higher) if rng.coin() else (higher, lower)
        kind = CloseChain if brief.type == "close_percentages" else Chain
        return kind(starts, rng.below(2), links, told)

    def suits_story(self, problem: Chain, brief: Brief) -> bool:
        """Percentages compare peers, such as rents in one city, which are never many times one another.

        A key that is exactly halfway between two roundings would need a convention.
        """
        sizes = [follow(1, problem.links[:steps]) for steps in range(len(problem.links) + 1)]
        key = self.solve(problem)
        is_halfway = (key * Fraction(10) ** sig(key).places).denominator == 2
        return not is_halfway and (brief.type == "rates" or max(sizes) <= WIDEST_GAP * min(sizes))

    def solve(self, problem: Chain) -> Fraction:
        """Multiplies by each ratio that is stated forwards, and divides by each that is stated backwards."""
        return follow(problem.starts[problem.asked], problem.links)

    def check(self, problem: Chain) -> Fraction:
        """Works back from one unit of the last quantity, and scales that solution to the given figure."""
        needed = Fraction(1)
        for link in reversed(problem.links):
            needed *= Fraction(link.hundredths, 100) ** (-1 if link.forward else 1)
        return problem.starts[problem.asked] / needed

    def distractors(self, problem: Chain, rng: Rng) -> Iterable[tuple[str, Fraction]]:
        if isinstance(problem, CloseChain):
            return _close_mistakes(problem, rng)
        return _one_step_mistakes(problem, rng) if len(problem.links) == 1 else _chain_mistakes(problem, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Chain]]:
        if self.is_retired(type, level):
            return ()
        added = () if type == "rates" else (rules.changes_added,)  # rates between different things cannot be added
        if level == 1:  # a single multiplication or division is the whole solution
            return rules.starting_figure, rules.rate_rounded, *added
        one_step = rules.first_step_only, rules.last_step_only, rules.largest_step_only
        return rules.starting_figure, rules.always_multiply, rules.always_divide, *one_step, *added
