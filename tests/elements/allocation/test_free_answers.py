"""Of all that could be answered, on offer or not, only the key passes."""

import re
from itertools import combinations, permutations

from tests.support.free_replies import asked_freely


def owners(asked):
    return re.findall(r"^- (\w+):", asked.row["question_text"], re.MULTILINE)


def test_an_item_needs_no_label():
    for asked in asked_freely("top_trading", "item"):
        answers = {item: name.removesuffix(" Hall") for item, name in enumerate(asked.problem.items)}
        assert asked.passing(answers) == [asked.key]


def test_a_recipient_is_named():
    for asked in asked_freely("top_trading", "contested_item"):
        assert asked.passing(dict(enumerate(owners(asked)))) == [asked.key]


def test_the_first_cycle_is_a_set():
    for asked in asked_freely("top_trading", "first_cycle", 6):
        names = owners(asked)
        groups = [group for size in range(1, 6) for group in combinations(range(len(names)), size)]
        assert asked.passing({group: ", ".join(names[at] for at in group[::-1]) for group in groups}) == [asked.key]


def test_an_allocation_follows_the_order_of_the_owners():
    for asked in asked_freely("top_trading", "allocation", level=1):
        items = asked.problem.items
        answers = {gets: ", ".join(items[item] for item in gets) for gets in permutations(range(len(items)))}
        assert asked.passing(answers) == [asked.key]


def test_a_guarantee_is_one_property_both_or_neither():
    answers = {"envy_free": "Both", "proportional": "proportional", "neither": "Neither", "impossible": "Envy-free"}
    for asked in asked_freely("fair_division", "guarantee"):
        assert asked.passing(answers) == [asked.key]
