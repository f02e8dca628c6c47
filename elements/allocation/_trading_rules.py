"""Rules of thumb for top trading cycles."""

from collections.abc import Callable, Sequence
from operator import eq
from typing import Any

from autosteer.element import RuleOfThumb, highest, lowest

from ._market import Market, picked_in_order, serial_dictatorship, trading_rounds, unpopularity

Group = tuple[int, ...]  # the people on a cycle, or what each person gets


def _asked(market: Market) -> int:
    return market.asked or 0


def _match(market: Market, option: int) -> tuple[int, int]:
    """The person and the item that an option pairs."""
    return (_asked(market), option) if market.asks == "item" else (option, _asked(market))


def _best_matches(market: Market, options: Sequence[int], cost: Callable[[int, int], Any]) -> list[int]:
    return lowest(options, lambda option: cost(*_match(market, option)))


def _closest(market: Market, options: Sequence[Any], gets: Sequence[int]) -> list[Any]:
    """The options that agree most with an allocation."""
    if market.asked is None:
        return highest(options, lambda option: sum(map(eq, option, gets)))
    return _best_matches(market, options, lambda person, item: gets[person] != item)


def _places(market: Market, gets: Group) -> list[int]:
    return list(map(tuple.index, market.rankings, gets))


def pick_in_turn(market: Market, options: Sequence[Any]) -> list[Any]:
    """Lets people pick in the order listed."""
    return _closest(market, options, serial_dictatorship(market.rankings))


def popular_owners_pick_first(market: Market, options: Sequence[Any]) -> list[Any]:
    """Lets people pick in the order of their own items' popularity."""
    order = sorted(range(len(market.items)), key=lambda item: unpopularity(market.rankings, item))
    return _closest(market, options, picked_in_order(market.rankings, order))


def keenest_wish(market: Market, options: Sequence[int]) -> list[int]:
    """Takes the match in which the person ranks the item highest."""
    return _best_matches(market, options, lambda person, item: market.rankings[person].index(item))


def direct_swap(market: Market, options: Sequence[int]) -> list[int]:
    """Takes the two owners who rank each other's items highest."""
    ranks = market.rankings
    return _best_matches(
        market, options, lambda one, other: (one == other, ranks[one].index(other) + ranks[other].index(one))
    )


def owner_wants_back(market: Market, options: Sequence[int]) -> list[int]:
    """Takes the match in which the item's owner ranks the person's own item highest."""
    return _best_matches(market, options, lambda person, item: market.rankings[item].index(person))


def like_for_like(market: Market, options: Sequence[int]) -> list[int]:
    """Gives the person an item about as popular as the one that they own."""

    def gap(person: int, item: int) -> tuple[bool, int]:
        return person == item, abs(unpopularity(market.rankings, person) - unpopularity(market.rankings, item))

    return _best_matches(market, options, gap)


def keener_than_others(market: Market, options: Sequence[int]) -> list[int]:
    """Takes the match in which the person ranks the item furthest above its average place."""

    def lead(person: int, item: int) -> int:
        return len(market.items) * market.rankings[person].index(item) - unpopularity(market.rankings, item)

    return _best_matches(market, options, lead)


def no_first_choice_of_others(market: Market, options: Sequence[int]) -> list[int]:
    """Takes the best item that is nobody else's first choice."""
    firsts = {ranking[0] for person, ranking in enumerate(market.rankings) if person != market.asked}
    return _best_matches(market, options, lambda person, item: (item in firsts, market.rankings[person].index(item)))


def left_after_round_one(market: Market, options: Sequence[int]) -> list[int]:
    """Runs one round, and then takes the keenest wish among the people and items that are left."""
    gone = market.first_cycle

    def place(person: int, item: int) -> int:
        ranking = market.rankings[person]
        if person in gone or item in gone:
            return -1 if person in gone and ranking[0] == item else len(ranking)
        return sum(better not in gone for better in ranking[: ranking.index(item)])

    return _best_matches(market, options, place)


def first_trade_only(market: Market, options: Sequence[Any]) -> list[Any]:
    """Stops at the first round in which items change hands, and guesses among the options that agree with it."""
    settled: dict[int, int] = {}
    for trades in trading_rounds(market.rankings):
        settled |= trades
        if any(person != item for person, item in trades.items()):
            break

    def agrees(person: int, item: int) -> bool:
        return settled[person] == item if person in settled else item not in settled

    if market.asked is None:
        return [gets for gets in options if all(map(agrees, range(len(gets)), gets))]
    return [option for option in options if agrees(*_match(market, option))]


def most_popular_owners(market: Market, options: Sequence[Group]) -> list[Group]:
    """Takes the group whose items are ranked highest on average."""
    return lowest(options, lambda group: sum(unpopularity(market.rankings, item) for item in group))


def first_listed(market: Market, options: Sequence[Group]) -> list[Group]:
    """Guesses among the groups that include the first person listed."""
    return [group for group in options if 0 in group]


def first_arrow_checked(market: Market, options: Sequence[Group]) -> list[Group]:
    """Guesses among the groups whose first member points to another member."""
    return [group for group in options if market.rankings[group[0]][0] in group]


def best_total_rank(market: Market, options: Sequence[Group]) -> list[Group]:
    """Takes the allocation in which people rank their items highest on average."""
    return lowest(options, lambda gets: sum(_places(market, gets)))


def most_first_choices(market: Market, options: Sequence[Group]) -> list[Group]:
    """Takes the allocation that gives the most people their first choice."""
    return highest(options, lambda gets: _places(market, gets).count(0))


def best_for_the_worst_off(market: Market, options: Sequence[Group]) -> list[Group]:
    """Takes the allocation whose worst-placed person does best."""
    return lowest(options, lambda gets: max(_places(market, gets)))


def most_swaps(market: Market, options: Sequence[Group]) -> list[Group]:
    """Takes the allocation with the most mutual swaps."""
    return highest(options, lambda gets: sum(gets[item] == person != item for person, item in enumerate(gets)))


def happiest_swaps(market: Market, options: Sequence[Group]) -> list[Group]:
    """Takes the allocation in which those who swap directly rank their items highest."""

    def total(gets: Group) -> int:
        return sum(place for person, place in enumerate(_places(market, gets)) if gets[gets[person]] == person)

    return lowest(options, total)


_FOR_A_MATCH = (
    pick_in_turn,
    popular_owners_pick_first,
    keenest_wish,
    direct_swap,
    owner_wants_back,
    like_for_like,
    keener_than_others,
    left_after_round_one,
)
RULES: dict[str, Sequence[RuleOfThumb[Market]]] = {
    "item": (*_FOR_A_MATCH, no_first_choice_of_others),
    "contested_item": (*_FOR_A_MATCH, first_trade_only),
    # Following the first choices is the whole solution here, so it is no shortcut.
    "first_cycle": (most_popular_owners, first_listed, first_arrow_checked),
    "outcome": (
        pick_in_turn,
        popular_owners_pick_first,
        best_total_rank,
        most_first_choices,
        best_for_the_worst_off,
        most_swaps,
        happiest_swaps,
        first_trade_only,
    ),
}
