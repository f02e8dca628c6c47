from elements.preferences._utility_cone import advantages, fitting_rays, witness

# With utilities from 0 to 1, the third prize is worth 0.6 and the second more than 0.3.
RAYS = fitting_rays(((0, 0, 10, 0), (4, 0, 0, 6)), ((0, 10, 0, 0), (7, 0, 0, 3)))
SECOND = (0, 10, 0, 0)


def test_the_rays_are_the_two_extreme_utilities():
    assert sorted(RAYS) == [(3, 0, 2), (3, 3, 4)]


def test_a_prize_is_ranked_only_against_odds_outside_its_bounds():
    assert witness(RAYS, (7, 0, 0, 3), SECOND) is None
    assert witness(RAYS, SECOND, (4, 0, 0, 6)) is None
    assert advantages(RAYS, (0, 0, 10, 0), (4, 0, 0, 6)) == [0, 0]
    high, low = witness(RAYS, SECOND, (5, 0, 0, 5)), witness(RAYS, (5, 0, 0, 5), SECOND)
    assert 5 * high[3] < 10 * high[1] < 6 * high[3]
    assert 3 * low[3] < 10 * low[1] < 5 * low[3]
