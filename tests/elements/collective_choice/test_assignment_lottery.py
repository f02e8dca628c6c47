from fractions import Fraction
from itertools import permutations

from elements.collective_choice.assignment_lottery import Lottery, Preferences, simultaneous_eating
from tests.support.elements import agreed_key, drawn

NAME = "assignment_lottery"


def test_the_lottery_and_eating_differ_as_in_bogomolnaia_and_moulins_example():
    preferences = Preferences(((0, 1, 2, 3), (0, 1, 2, 3), (1, 0, 3, 2), (1, 0, 3, 2)))
    lotteries = [Lottery(preferences, 0, room) for room in range(4)]
    assert [12 * agreed_key(NAME, each) for each in lotteries] == [5, 1, 5, 1]
    assert [2 * simultaneous_eating(each) for each in lotteries] == [1, 0, 1, 0]


def test_the_key_is_the_share_of_all_orders():
    for _, lottery, key, _ in drawn(NAME, 8, level=2):
        rankings, hits = lottery.preferences.rankings, []
        for order in permutations(range(len(rankings))):
            rooms = {}
            for person in order:
                rooms[person] = next(room for room in rankings[person] if room not in rooms.values())
            hits.append(rooms[lottery.person] == lottery.room)
        assert Fraction(sum(hits), len(hits)) == key
