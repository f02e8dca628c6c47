from fractions import Fraction

from elements.mechanisms._check import known_rivals, largest_change, stays_truthful
from elements.mechanisms._model import Lie, Schedule
from elements.mechanisms.bic_mechanism import bayesian_margin

# One item, values of 10 or 30, against a rival's bid of 4 or 20.
WINS = ((1, 0), (1, 1))
SECOND_PRICE = Schedule((10, 30), WINS, ((4, 0), (4, 20)))
FIRST_PRICE = Schedule((10, 30), WINS, ((10, 0), (30, 30)))


def test_truth_is_dominant_at_the_second_price_but_not_the_first():
    assert SECOND_PRICE.profitable_lies() == []
    assert FIRST_PRICE.profitable_lies() == [Lie(truth=1, report=0, rival=0)]
    assert stays_truthful(SECOND_PRICE, known_rivals(SECOND_PRICE))
    assert not stays_truthful(FIRST_PRICE, known_rivals(FIRST_PRICE))


def test_the_bayesian_margin_averages_where_the_dominant_one_takes_the_worst_case():
    beliefs = ((25, 75),) * 2
    assert SECOND_PRICE.dominant_margin(1, raised=True) == 0
    assert bayesian_margin(SECOND_PRICE, 1, True, beliefs) == Fraction(15, 2)
    assert largest_change(SECOND_PRICE, [beliefs], 1, raised=True) == Fraction(15, 2)


def test_a_charge_that_depends_only_on_the_rival_changes_no_incentive():
    charged = Schedule((10, 30), WINS, ((10 + 7, 0 + 90), (30 + 7, 30 + 90)))
    for lie in ((0, 1), (1, 0)):
        assert charged.losses(*lie) == FIRST_PRICE.losses(*lie)
