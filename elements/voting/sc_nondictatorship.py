from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations, product
from operator import mul
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, headed, only, require

from .._draws import swapped
from ._draw import draw_names
from ._model import Ranking
from ._text import ordering

NO_ONE = "none"
RECORDS = ((3, 4, 3), (4, 5, 3), (4, 6, 4))  # members, decisions and alternatives, by level
# By whether the member can pass a proposal alone, and block one alone.
POWERS = {(True, True): "dictator", (True, False): "passes", (False, True): "blocks", (False, False): "neither"}
ABILITIES = tuple(POWERS)


@dataclass(frozen=True)
class Record:
    names: tuple[str, ...]
    adopted: tuple[Ranking, ...]  # by decision
    submitted: tuple[tuple[Ranking, ...], ...]  # by member, then decision

    def overruled(self) -> list[list[int]]:
        """For each member, the decisions that differ from their ranking."""
        return [[d for d, ranking in enumerate(own) if ranking != self.adopted[d]] for own in self.submitted]


@dataclass(frozen=True)
class Charter:
    votes_each: tuple[int, ...]  # for each kind of holding
    holdings: tuple[tuple[int, ...], ...]  # by member, then kind
    quota: int
    asked: int  # a member
    proxy: int | None  # a member whose votes the one asked about casts

    def weights(self) -> list[int]:
        return [votes(holding, self.votes_each) for holding in self.holdings]

    def sides(self) -> tuple[int, int]:
        """The votes that the member asked about casts, and all the others."""
        weights = self.weights()
        own = weights[self.asked] + (0 if self.proxy is None else weights[self.proxy])
        return own, sum(weights) - own

    @cached_property
    def powers(self) -> tuple[bool, bool]:
        own, rest = self.sides()
        return own >= self.quota, rest < self.quota


def votes(holding: tuple[int, ...], votes_each: tuple[int, ...]) -> int:
    return sum(map(mul, holding, votes_each))


def record_table(record: Record, order: Callable[[Ranking], str], header: Sequence[str]) -> str:
    lines = []
    for number, (adopted, *submitted) in enumerate(zip(record.adopted, *record.submitted, strict=True), 1):
        text = order(adopted)  # most members submit this very ranking
        cells = [text if ranking == adopted else order(ranking) for ranking in submitted]
        lines.append(f"| {number} | {' | '.join(cells)} | {text} |")
    return headed(tuple(header), lines)


def holdings_table(charter: Charter, units: Sequence[str], members: Sequence[str]) -> str:
    kinds = len(charter.votes_each)
    line = "| {} |" + " {} |" * kinds
    header = ("name", *[f"{unit}s" for unit in units[:kinds]])
    return headed(header, map(line.format, members, *zip(*charter.holdings, strict=True)))


class ScNondictatorship(AnswerElement[Record | Charter]):
    """Tell whether one member's preference decides for the group, whatever the others want."""

    id = "4.1.d"
    title = "Non-Dictatorial Social Welfare Function"
    module = "4.1"
    prerequisites = ("pareto_sc",)
    types = {
        "record": "Who, if anyone, could still be a dictator after several decisions.",
        "weights": "Whether weighted voting makes a member a dictator.",
    }
    levels = (
        "Three members and four decisions, or one kind of voting right.",
        "Four members and five decisions, or two kinds of voting right.",
        "Four alternatives and six decisions, or votes cast by proxy as well.",
    )
    mistakes = {
        "matches_mostly": "Picks a member who gets their way in most decisions, but not in all.",
        "dictator_overlooked": "Rules out a member who has never been overruled.",
        "passing_misjudged": "Is wrong about whether the member's votes reach the quota.",
        "blocking_misjudged": "Is wrong about whether the others can reach the quota.",
        "both_misjudged": "Is wrong about both passing and blocking.",
    }

    def option_count(self, type: str, level: int) -> int:
        return RECORDS[level - 1][0] + 1 if type == "record" else len(POWERS)

    def draw(self, rng: Rng, brief: Brief) -> Record | Charter:
        return self._record(rng, brief) if brief.type == "record" else self._charter(rng, brief)

    def _record(self, rng: Rng, brief: Brief) -> Record:
        members, decisions, size = RECORDS[brief.level - 1]
        dictator = brief.evenly(range(members + 1))  # the last is no one
        adopted = tuple([rng.shuffled(range(size)) for _ in range(decisions)])
        submitted = []
        for member in range(members):
            own = list(adopted)
            if member != dictator:
                for decision in rng.sample(range(decisions), rng.between(1, (decisions - 1) // 2)):
                    place = rng.below(size - 1)
                    own[decision] = swapped(own[decision], place, place + 1)
            submitted.append(tuple(own))
        meetings = list(zip(*submitted, strict=True))
        require(len(set(zip(meetings, adopted, strict=True))) == len(set(meetings)), "no fixed rule gives this record")
        return Record(draw_names(rng, brief, size), adopted, tuple(submitted))

    def _charter(self, rng: Rng, brief: Brief) -> Charter:
        passes, blocks = brief.evenly(ABILITIES)
        each = (1,) if brief.level == 1 else (1, rng.between(2, 5))
        span = brief.ranges["holding"]

        def holding() -> tuple[int, ...]:
            ordinary = rng.whole(span) + 1
            return (ordinary,) if len(each) == 1 else (ordinary, rng.whole(span) // each[1] + 1)

        holdings = [holding() for _ in range(4 if brief.level == 3 else 3)]
        rest = sum([votes(other, each) for other in holdings])
        # The two sides are close, so that only the quota's exact place among them decides.
        gap = rng.between(2, 12)
        own = rest + gap if (passes if passes == blocks else rng.coin()) else rest - gap
        low, high = sorted((own, rest))
        quota = rng.between(1, gap) + (low if passes == blocks else low - gap if passes else high)
        if brief.level == 3:
            holdings.append(holding())
            own -= votes(holdings[-1], each)
        weighty = [rng.between(own // 4, 2 * own // 3) // weight for weight in each[1:]]
        holdings.append((own - votes((0, *weighty), each), *weighty))
        require(min(holdings[-1]) > 0, "an empty holding")
        seats = rng.shuffled(range(len(holdings)))
        asked = seats.index(len(holdings) - 1)
        proxy = seats.index(len(holdings) - 2) if brief.level == 3 else None
        return Charter(each, tuple([holdings[member] for member in seats]), quota, asked, proxy)

    def solve(self, problem: Record | Charter) -> int | str:
        """Compares whole rankings with those adopted, or each side's votes with the quota."""
        if isinstance(problem, Record):
            never: list[int | str] = [m for m, own in enumerate(problem.submitted) if own == problem.adopted]
            return only(never or [NO_ONE])
        return POWERS[problem.powers]

    def check(self, problem: Record | Charter) -> int | str:
        """Strikes off members pair by pair, or tries every way in which the members could vote."""
        if isinstance(problem, Record):
            suspects: list[int | str] = [
                member
                for member, own in enumerate(problem.submitted)
                if all(
                    adopted.index(higher) < adopted.index(lower)
                    for ranking, adopted in zip(own, problem.adopted, strict=True)
                    for higher, lower in combinations(ranking, 2)
                )
            ]
            return only(suspects or [NO_ONE])
        outcomes = set()
        for ayes in product((True, False), repeat=len(problem.holdings)):
            if problem.proxy is None or ayes[problem.proxy] == ayes[problem.asked]:
                cast = sum(
                    problem.holdings[member][kind] * each
                    for member, aye in enumerate(ayes)
                    for kind, each in enumerate(problem.votes_each)
                    if aye
                )
                outcomes.add((ayes[problem.asked], cast >= problem.quota))
        return POWERS[(True, False) not in outcomes, (False, True) not in outcomes]

    def distractors(self, problem: Record | Charter, rng: Rng) -> Iterator[tuple[str, int | str]]:
        if isinstance(problem, Record):
            key = self.solve(problem)
            yield from [("matches_mostly", member) for member in range(len(problem.submitted)) if member != key]
            if key != NO_ONE:
                yield "dictator_overlooked", NO_ONE
            return
        passes, blocks = problem.powers
        yield "passing_misjudged", POWERS[not passes, blocks]
        yield "blocking_misjudged", POWERS[passes, not blocks]
        yield "both_misjudged", POWERS[not passes, not blocks]

    def view(self, problem: Record | Charter, part: int) -> Mapping[str, Any]:
        if isinstance(problem, Charter):
            return {"holdings_table": partial(holdings_table, problem)}
        order = ordering(problem.names)
        return {"order": order, "record_table": partial(record_table, problem, order)}
