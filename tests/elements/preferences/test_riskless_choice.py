from fractions import Fraction

from elements.preferences._riskless_choice import best_bundles, leaning_weights

BUNDLES = (5, 1, 9, 4), (2, 7, 8, 4)


def test_a_leaning_decides_between_two_bundles():
    chosen = [best_bundles(BUNDLES, leaning_weights(*BUNDLES, Fraction(tenths, 10))) for tenths in (9, 10, 11)]
    assert chosen == [(1,), (0, 1), (0,)]


def test_a_loss_averse_owner_needs_two_and_a_quarter_times_as_much():
    def chosen(leaning):
        return best_bundles(BUNDLES, leaning_weights(*BUNDLES, leaning), reference=BUNDLES[1])

    assert [chosen(Fraction(quarters, 4)) for quarters in (8, 9, 10)] == [(1,), (0, 1), (0,)]
