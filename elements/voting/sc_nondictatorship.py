from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, product
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, table

from ._power import NO_ONE, POWERS, Bylaws, Charter, Record
from ._power_draw import QUOTAS, draw_bylaws, draw_charter, draw_record
from ._power_rules import BYLAWS_RULES, RECORD_RULES
from ._text import ordering

LONG_RANKING = 5  # alternatives


def record_table(record: Record, header: Sequence[str]) -> str:
    order, meetings = ordering(record.names), zip(*record.submitted, record.adopted, strict=True)
    return table(header, ([number, *map(order, rankings)] for number, rankings in enumerate(meetings, 1)))


def holdings_table(charter: Charter | Bylaws, units: Sequence[str], members: Sequence[str]) -> str:
    header = ["name", *(f"{unit}s" for unit in units[: len(charter.votes_each)])]
    return table(header, ([member, *holding] for member, holding in zip(members, charter.holdings, strict=False)))


def ways_to_vote(problem: Charter | Bylaws) -> list[tuple[bool, int]]:
    """The second route: for each way to vote, whether the member asked about is in favor, and the votes in favor."""
    return [
        (
            ayes[problem.asked],
            sum(
                problem.holdings[member][kind] * each
                for member, aye in enumerate(ayes)
                for kind, each in enumerate(problem.votes_each)
                if aye
            ),
        )
        for ayes in product((True, False), repeat=len(problem.holdings))
        if problem.proxy is None or ayes[problem.proxy] == ayes[problem.asked]
    ]


class ScNondictatorship(AnswerElement[Record | Charter | Bylaws]):
    """Tell whether one member's preference decides for the group, whatever the others want."""

    id = "4.1.d"
    title = "Non-Dictatorial Social Welfare Function"
    module = "4.1"
    prerequisites = ("pareto_sc",)
    types = {
        "record": "Who, if anyone, could still be a dictator after several decisions.",
        "weights": "Whether weighted voting makes a member a dictator.",
        "long_record": "Who, if anyone, could still be a dictator, when five alternatives are ranked each time.",
        "quotas": "Over how many kinds of decision, each with its own supermajority, a member is a dictator.",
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
            "Six decisions and four alternatives or more, or votes cast by proxy as well.",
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
        "blocking_misjudged": "Is wrong about whether the others reach the quota, or takes a veto for dictatorship.",
        "both_misjudged": "Is wrong about both passing and blocking, or about more than one quota.",
    }

    def option_count(self, type: str, level: int) -> int:
        if type in ("record", "long_record"):
            return int(self.levels[level - 1].sizes["members"]) + 1
        return QUOTAS + 1 if type == "quotas" else len(POWERS)

    def is_retired(self, type: str, level: int) -> bool:
        # `weights` needs quotas under half. In a ranking of three, the top or the bottom shows every defeat.
        return type == "weights" or (type == "record" and level < 3)

    def draw(self, rng: Rng, brief: Brief) -> Record | Charter | Bylaws:
        if brief.type == "record":
            return draw_record(rng, brief, brief.sizes["alternatives"], (brief.sizes["decisions"] - 1) // 2)
        if brief.type == "long_record":
            return draw_record(rng, brief, LONG_RANKING, 1)
        return draw_bylaws(rng, brief) if brief.type == "quotas" else draw_charter(rng, brief)

    def solve(self, problem: Record | Charter | Bylaws) -> int | str:
        """Compares whole rankings with those adopted, or each side's votes with the quota."""
        if isinstance(problem, Record):
            never: list[int | str] = [m for m, own in enumerate(problem.submitted) if own == problem.adopted]
            return only(never or [NO_ONE])
        if isinstance(problem, Bylaws):
            return sum(all(charter.powers) for charter in problem.charters())
        return POWERS[problem.powers]

    def check(self, problem: Record | Charter | Bylaws) -> int | str:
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
        cast = ways_to_vote(problem)
        if isinstance(problem, Bylaws):
            total = max(ayes for _, ayes in cast)
            return sum(
                all(own == (100 * ayes >= needed * total) for own, ayes in cast) for needed in problem.percentages
            )
        outcomes = {(own, ayes >= problem.quota) for own, ayes in cast}
        if (True, False) in outcomes:  # a proposal fails with the member's support
            return "neither" if (False, True) in outcomes else "blocks"
        return "passes" if (False, True) in outcomes else "dictator"

    def distractors(self, problem: Record | Charter | Bylaws, rng: Rng) -> Iterator[tuple[str, int | str]]:
        if isinstance(problem, Record):
            key = self.solve(problem)
            yield from [("matches_mostly", member) for member in range(len(problem.submitted)) if member != key]
            if key != NO_ONE:
                yield "dictator_overlooked", NO_ONE
            return
        if isinstance(problem, Bylaws):
            met = self.solve(problem)
            # The member can block every kind of decision.
            for wrong in range(QUOTAS + 1):
                slip = "passing_misjudged" if met in (wrong - 1, wrong + 1) else "both_misjudged"
                if wrong != met:
                    yield "blocking_misjudged" if wrong == QUOTAS else slip, wrong
            return
        passes, blocks = problem.powers
        yield "passing_misjudged", POWERS[not passes, blocks]
        yield "blocking_misjudged", POWERS[passes, not blocks]
        yield "both_misjudged", POWERS[not passes, not blocks]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        if self.is_retired(type, level):
            return ()
        return [rule for added in BYLAWS_RULES[:level] for rule in added] if type == "quotas" else RECORD_RULES

    def view(self, problem: Record | Charter | Bylaws, part: int) -> Mapping[str, Any]:
        if not isinstance(problem, Record):
            return {"holdings_table": partial(holdings_table, problem)}
        return {"order": ordering(problem.names), "record_table": partial(record_table, problem)}
