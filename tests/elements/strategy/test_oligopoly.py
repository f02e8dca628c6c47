from elements.strategy._oligopoly import Firm, Market, Plant, pooled_plan, shortsighted_plan, simultaneous_plan
from tests.support.elements import agreed_key, drawn

NAME = "oligopoly"


def free_outputs(timing, *costs):
    """The price is 130 - Q."""
    return Market(130, 100, timing, tuple(map(Firm, costs)))


def test_a_firm_whose_cost_exceeds_the_cournot_price_stays_out():
    assert agreed_key(NAME, free_outputs("together", 10, 60, 10)) == 1000 * 2 * 40**2


def test_a_stackelberg_leader_makes_twice_as_much_as_its_follower():
    assert agreed_key(NAME, free_outputs("leader", 10, 10)) == 1000 * (60 + 30) * 30


def test_a_leader_may_hold_the_price_at_a_followers_cost():
    # Alone it would charge 70, and against an active follower 52.50.
    assert agreed_key(NAME, free_outputs("leader", 10, 60)) == 1000 * 70 * 50


def test_the_first_firm_overbuilds_to_deter_entry():
    # Alone, 60 would earn 3,600. It invites entry and earns 2,400, while 80 keeps the rival out and earns 3,200.
    market = Market(130, 100, "in_turn", (Firm(10, (Plant(60, 0), Plant(80, 0))), Firm(10, (Plant(20, 500),))))
    assert agreed_key(NAME, market) == 3_200_000
    assert [plant.capacity for plant in shortsighted_plan(market, 0)] == [60, 20]


def test_an_indifferent_firm_builds_less():
    first = Firm(10, (Plant(60, 0),))
    assert agreed_key(NAME, Market(130, 100, "in_turn", (first, Firm(10, (Plant(20, 800),))))) == 3_600_000
    assert agreed_key(NAME, Market(130, 100, "in_turn", (first, Firm(10, (Plant(20, 0), Plant(40, 0)))))) == 3_200_000


def test_the_table_agrees_with_the_whole_game_tree():
    for market in (each.problem for each in drawn(NAME, 5, level=3)):
        assert market.with_plants(shortsighted_plan(market, len(market.firms))) == market.equilibrium
        assert 0 in market.equilibrium.outputs


def test_the_first_firm_deters_entry_by_its_mix_of_outputs():
    # Both prices are 130 - Q. The even split would earn 6,400 alone, but invites entry and earns 5,560.
    # Sending more to the second market keeps the rival out and earns 6,219.
    firms = (Firm(10, (Plant(80, 0, 40), Plant(81, 40, 50))), Firm(10, (Plant(21, 1_150, 20),)))
    market = Market(130, 100, "in_turn", firms, 130, 100)
    assert agreed_key(NAME, market) == 1000 * (31 * 89 + 50 * 70 - 40)
    assert [plant.capacity for plant in shortsighted_plan(market, 0)] == [80, 21]


def test_a_firm_indifferent_across_two_markets_builds_less():
    # Either plant earns 4,000, and the last firm would just break even after the smaller.
    tied = Firm(10, (Plant(40, 0, 20), Plant(60, 1_400, 30)))
    market = Market(130, 100, "in_turn", (tied, Firm(10, (Plant(20, 1_800, 10),))), 130, 100)
    assert agreed_key(NAME, market) == 4_000_000
    assert market.equilibrium.outputs == [40, 0]


def test_the_pruned_tree_agrees_with_the_whole_one_and_not_with_one_pooled_market():
    for market in (each.problem for each in drawn(NAME, 3, level=6)):
        assert market.with_plants(shortsighted_plan(market, len(market.firms))) == market.equilibrium
        assert market.with_plants(pooled_plan(market)) != market.equilibrium
        assert 0 in market.equilibrium.outputs


def test_large_prices_do_not_overflow():
    firms = (Firm(10, (Plant(800, 0, 400),)),) * 2
    assert agreed_key(NAME, Market(100_810, 100, "in_turn", firms, 100_810, 100)) == 1000 * 1_600 * 100_000


def test_no_firm_gains_by_leaving_the_simultaneous_plan():
    for market in (each.problem for each in drawn(NAME, 5, level=4)):
        plan = simultaneous_plan(market)
        for place, firm in enumerate(market.firms):
            changed = ([*plan[:place], plant, *plan[place + 1 :]] for plant in firm.choices)
            assert (
                max(market.with_plants(each).profits[place] for each in changed)
                == market.with_plants(plan).profits[place]
            )
