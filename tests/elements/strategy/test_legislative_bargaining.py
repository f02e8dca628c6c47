from dataclasses import replace

import pytest

from autosteer.element import Redraw
from elements.strategy.legislative_bargaining import Legislature, Party
from tests.support.elements import agreed_key, drawn, element

NAME = "legislative_bargaining"
THREE = Legislature(100, (Party(1, 50, 50, 10), Party(1, 30, 50, 20), Party(1, 20, 50, 30)), quota=2, rounds=1, asked=0)


def test_the_party_with_the_worst_fallback_is_in_every_last_majority():
    assert [agreed_key(NAME, replace(THREE, asked=party)) for party in range(3)] == [40 + 5, 27 + 10, 18]


def test_a_round_earlier_that_party_is_too_dear_to_buy():
    # Votes cost 22.5, 18.5 and 9, so the first party gains only by proposing.
    assert agreed_key(NAME, replace(THREE, rounds=2)) == (100 - 9) / 2


def test_a_tie_between_coalitions_is_refused():
    with pytest.raises(Redraw):
        element(NAME).solve(replace(THREE, parties=(*THREE.parties[:2], Party(1, 20, 50, 20))))


def test_the_whole_budget_is_handed_out():
    for legislature in (each.problem for each in drawn(NAME, 10, level=4)):
        assert sum(legislature.opening.values) == legislature.budget
        assert sum(party.fallback for party in legislature.parties) < legislature.budget
