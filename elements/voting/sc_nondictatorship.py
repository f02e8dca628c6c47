from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, product
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, only, require, table

from .._draws import swapped
from ._draw import draw_names
from ._model import Ranking
from ._text import ordering

NO_ONE = "none"
# By whether the member can pass a proposal alone, and block one alone.
POWERS = {(True, True): "dictator", (True, False): "passes", (False, True): "blocks", (False, False): "neither"}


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

    @property
    def powers(self) -> tuple[bool, bool]:
        own, rest = self.sides()
        return own >= self.quota, rest < self.quota


def votes(holding: tuple[int, ...], votes_each: tuple[int, ...]) -> int:
    return sum(units * each for units, each in zip(holding, votes_each, strict=True))


def record_table(record: Record, header: Sequence[str]) -> str:
    order, meetings = ordering(record.names), zip(*record.submitted, record.adopted, strict=True)
    return table(header, ([number, *map(order, rankings)] for number, rankings in enumerate(meetings, 1)))


def holdings_table(charter: Charter, units: Sequence[str], members: Sequence[str]) -> str:
    header = ["name", *(f"{unit}s" for unit in units[: len(charter.votes_each)])]
    return table(header, ([member, *holding] for member, holding in zip(members, charter.holdings, strict=False)))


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
        Level(
            "Three members and four decisions, or one kind of voting right.",
            members=3,
            decisions=4,
            alternatives=3,
            rights=1,
            proxy=False,
        ),
        Level(
            "Four members and five decisions, or two kinds of voting right.",
            members=4,
            decisions=5,
            alternatives=3,
            rights=2,
            proxy=False,
        ),
        Level(
            "Four alternatives and six decisions, or votes cast by proxy as well.",
            members=4,
            decisions=6,
            alternatives=4,
            rights=2,
            proxy=True,
        ),
    )
    mistakes = {
        "matches_mostly": "Picks a member who gets their way in most decisions, but not in all.",
        "dictator_overlooked": "Rules out a member who has never been overruled.",
        "passing_misjudged": "Is wrong about whether the member's votes reach the quota.",
        "blocking_misjudged": "Is wrong about whether the others can reach the quota.",
        "both_misjudged": "Is wrong about both passing and blocking.",
    }

    def option_count(self, type: str, level: int) -> int:
        return int(self.levels[level - 1].sizes["members"]) + 1 if type == "record" else len(POWERS)

    def draw(self, rng: Rng, brief: Brief) -> Record | Charter:
        return self._record(rng, brief) if brief.type == "record" else self._charter(rng, brief)

    def _record(self, rng: Rng, brief: Brief) -> Record:
        members, decisions, size = brief.sizes["members"], brief.sizes["decisions"], brief.sizes["alternatives"]
        dictator = brief.evenly(range(members + 1))  # the last is no one
        adopted = tuple(rng.shuffled(range(size)) for _ in range(decisions))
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
        passes, blocks = brief.evenly(list(POWERS))
        each = (1,) if brief.sizes["rights"] == 1 else (1, rng.between(2, 5))
        span, has_proxy = brief.ranges["holding"], brief.sizes["proxy"]

        def holding() -> tuple[int, ...]:
            ordinary = rng.whole(span) + 1
            return (ordinary,) if len(each) == 1 else (ordinary, rng.whole(span) // each[1] + 1)

        holdings = [holding() for _ in range(4 if has_proxy else 3)]
        rest = sum(votes(other, each) for other in holdings)
        # The two sides are close, so that only the quota's exact place among them decides.
        gap = rng.between(2, 12)
        own = rest + gap if (passes if passes == blocks else rng.coin()) else rest - gap
        low, high = sorted((own, rest))
        quota = rng.between(1, gap) + (low if passes == blocks else low - gap if passes else high)
        if has_proxy:
            holdings.append(holding())
            own -= votes(holdings[-1], each)
        weighty = [rng.between(own // 4, 2 * own // 3) // weight for weight in each[1:]]
        holdings.append((own - votes((0, *weighty), each), *weighty))
        require(min(holdings[-1]) > 0, "an empty holding")
        seats = rng.shuffled(range(len(holdings)))
        asked = seats.index(len(holdings) - 1)
        proxy = seats.index(len(holdings) - 2) if has_proxy else None
        return Charter(each, tuple(holdings[member] for member in seats), quota, asked, proxy)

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
        if (True, False) in outcomes:  # a proposal fails with the member's support
            return "neither" if (False, True) in outcomes else "blocks"
        return "passes" if (False, True) in outcomes else "dictator"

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
        return {"order": ordering(problem.names), "record_table": partial(record_table, problem)}
