from fractions import Fraction

import pytest

from elements.voting._model import Election
from elements.voting._pareto import Review
from elements.voting._plurality import Poll
from elements.voting._power import Bylaws, Charter, Record
from elements.voting._runoff import Forecasts, Revote, Switch
from elements.voting.borda_count import Count
from elements.voting.copeland_method import Tournament
from elements.voting.sc_transitivity_rules import Inquiry, PairwiseRule
from tests.support.elements import element

NAMES = ("Memphis", "Nashville", "Chattanooga", "Knoxville")
TENNESSEE = ((42, (0, 1, 2, 3)), (26, (1, 2, 3, 0)), (15, (2, 3, 1, 0)), (17, (3, 2, 1, 0)))
PARADOX = ((4, (0, 1, 2, 3)), (3, (1, 2, 0, 3)), (2, (2, 0, 1, 3)))
RUNOFF = ((12, (0, 1, 2)), (10, (2, 0, 1)), (8, (1, 2, 0)), (4, (1, 0, 2)))
MEMBERS = ((0, 1, 2), (1, 0, 2), (1, 2, 0))
# Memphis and Chattanooga each win two contests, and Chattanooga wins the one between them.
TWO_LEADERS = ((1, (0, 1, 2, 3)), (1, (2, 3, 0, 1)), (1, (3, 1, 2, 0)), (1, (2, 0, 3, 1)), (1, (0, 1, 2, 3)))
CHANGES = ((Switch(3, 3, (0, 2, 1)),), (Switch(3, 1, (0, 1, 2)),), (Switch(3, 3, (0, 1, 2)),))
UP, DOWN = (0, 1, 2), (2, 1, 0)


@pytest.mark.parametrize(
    ("name", "problem", "key"),
    [
        ("condorcet_criterion", Election(NAMES, TENNESSEE), 1),
        ("condorcet_criterion", Election(NAMES, PARADOX), "none"),
        ("plurality_voting", Poll(NAMES, TENNESSEE, (), None), 0),
        ("plurality_voting", Poll(NAMES, TENNESSEE, (1, 2), None), 3),
        ("plurality_voting", Poll(NAMES, TENNESSEE, (2,), 3), 32),
        ("borda_count", Count(NAMES, TENNESSEE, 0, "winner"), 1),
        ("borda_count", Count(NAMES, ((1, (0, 1, 2, 3)), (1, (0, 2, 1, 3))), 0, "winner"), 0),
        ("borda_count", Count(NAMES, TENNESSEE, 1, 2), 273),
        ("borda_count", Count(NAMES, TENNESSEE, 0, "ranking"), (1, 2, 0, 3)),
        ("copeland_method", Tournament(NAMES, TENNESSEE, None), 1),
        ("copeland_method", Tournament(NAMES, ((2, (0, 1, 2, 3)), (2, (1, 0, 2, 3))), 0), Fraction(5, 2)),
        ("pareto_sc", Review(NAMES, MEMBERS, (DOWN,), ((0, 2), (1, 2))), (1, 2)),
        ("pareto_sc", Review(NAMES, MEMBERS, (UP,), ((0, 1), (1, 2))), "none"),
        ("pareto_sc", Review(NAMES, MEMBERS, (DOWN, UP), ()), UP),
        ("sc_transitivity_rules", PairwiseRule(NAMES, PARADOX, None), (0, 1, 2)),
        ("sc_transitivity_rules", PairwiseRule(NAMES, PARADOX, 7), (0, 1, 2)),
        ("sc_transitivity_rules", PairwiseRule(NAMES, PARADOX, 8), "transitive"),
        ("sc_nondictatorship", Record(NAMES, (UP, DOWN), ((UP, UP), (UP, DOWN))), 1),
        ("sc_nondictatorship", Record(NAMES, (UP, DOWN), ((UP, UP), (DOWN, DOWN))), "none"),
        ("sc_nondictatorship", Charter((1,), ((6,), (3,), (2,)), 6, 0, None), "dictator"),
        ("sc_nondictatorship", Charter((1,), ((6,), (3,), (2,)), 5, 0, None), "passes"),
        ("sc_nondictatorship", Charter((1,), ((6,), (3,), (2,)), 7, 0, None), "blocks"),
        ("sc_nondictatorship", Charter((1, 3), ((1, 1), (3, 2), (2, 0)), 7, 0, 2), "neither"),
        ("sc_nondictatorship", Bylaws((1,), ((65,), (20,), (15,)), (60, 65, 70), 0, None), 2),
        ("sc_nondictatorship", Bylaws((1, 3), ((2, 3), (6, 1), (0, 0)), (60, 65, 70), 0, None), 0),
        ("sc_nondictatorship", Bylaws((1, 3), ((2, 3), (3, 1), (0, 1)), (60, 65, 70), 0, 2), 3),
        ("copeland_method", Tournament(NAMES, TWO_LEADERS, None), 2),
        ("sc_transitivity_rules", Inquiry(NAMES, PARADOX, None, ((0, 1, 3), (0, 1, 2))), (0, 1, 2)),
        ("sc_transitivity_rules", Inquiry(NAMES, PARADOX, None, ((0, 1, 3), (1, 2, 3))), "transitive"),
        ("sc_monotonicity_rules", Forecasts(NAMES[:3], RUNOFF, CHANGES), 2),
    ],
)
def test_a_case_worked_by_hand(name, problem, key):
    assert element(name).solve(problem) == element(name).check(problem) == key


@pytest.mark.parametrize(
    ("switch", "key"),
    [
        ((3, 3, (0, 1, 2)), "violated"),
        ((2, 1, (1, 0, 2)), "passed"),
        ((3, 3, (0, 2, 1)), "no_test_new_winner"),
        ((1, 1, (0, 1, 2)), "no_test_same_winner"),
        ((0, 1, (1, 0, 2)), "no_test_same_winner"),
        ((0, 3, (1, 0, 2)), "no_test_new_winner"),
    ],
)
def test_a_runoff_held_again(switch, key):
    monotonicity, problem = element("sc_monotonicity_rules"), Revote(NAMES[:3], RUNOFF, (Switch(*switch),))
    assert monotonicity.solve(problem) == monotonicity.check(problem) == key
