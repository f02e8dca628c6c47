from fractions import Fraction

from elements.mechanisms._check import known_rivals, largest_change, stays_truthful
from elements.mechanisms._model import Lie, Schedule, clarke, participation_gains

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
    assert SECOND_PRICE.bayesian_cents(1, True, beliefs) == 750
    assert largest_change(SECOND_PRICE, [beliefs], 1, raised=True) == Fraction(15, 2)


def test_a_charge_that_depends_only_on_the_rival_changes_no_incentive():
    charged = Schedule((10, 30), WINS, ((10 + 7, 0 + 90), (30 + 7, 30 + 90)))
    assert charged.loss_table == FIRST_PRICE.loss_table


def test_participation_gains_rise_as_knowledge_falls():
    assert participation_gains([[-10, 5], [20, 10]], own=(50, 50), rival=(40, 60)) == (-10, -1, Fraction(13, 2))


def test_the_clarke_tax_for_one_item_is_the_second_price():
    chosen, pivots = clarke([[5, 0, 0], [0, 9, 0], [0, 0, 7]])
    assert (chosen, [pivot.tax for pivot in pivots]) == (1, [0, 7, 0])


def test_clarke_taxes_ignore_a_constant_added_to_one_participants_values():
    assert clarke([[8, 0], [0, 5], [0, 6]]) == clarke([[108, 100], [0, 5], [0, 6]])
