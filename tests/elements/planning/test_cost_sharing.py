from dataclasses import replace
from fractions import Fraction

import pytest

from elements.planning._network import Network
from tests.support.elements import agreed_key, drawn

NAME = "cost_sharing"


def test_towns_along_a_line_share_each_stretch_equally_as_in_the_airport_game():
    costs = ((6,), (12, 6), (24, 18, 12))
    assert [agreed_key(NAME, Network(costs, town)) for town in (1, 2, 3)] == [2, 2 + 3, 2 + 3 + 12]


def test_a_town_cannot_go_through_an_outsider():
    # Alone, the second town pays 10 and not 3. So the first, which saves it that, is paid to join.
    assert [agreed_key(NAME, Network(((2,), (10, 1)), town)) for town in (1, 2)] == [-2.5, 5.5]


def test_with_relays_a_town_goes_through_an_outsider():
    assert [agreed_key(NAME, Network(((2,), (10, 1)), town, relays=True)) for town in (1, 2)] == [1, 2]


def test_with_relays_an_outsider_can_be_a_junction_that_no_shortest_path_uses():
    # Each spoke to the third town costs 3, and each other link 5.
    network = Network(((5,), (5, 5), (3, 3, 3)), 1, relays=True)
    assert (network.cost(1), network.cost(1, 2), replace(network, relays=False).cost(1, 2)) == (5, 9, 10)
    assert agreed_key(NAME, network) == Fraction(23, 6)


@pytest.mark.parametrize("level", [4, 6])
def test_the_shares_add_up_to_the_cost_of_the_whole_network(level):
    for network in (each.problem for each in drawn(NAME, 5, level=level)):
        assert sum(replace(network, asked=town).share for town in network.towns) == network.cost(*network.towns)
