from elements.optimization._knapsack import frontier, greedy_payoff

PROJECTS = [(10, 60), (20, 100), (30, 120)]


def test_the_frontier_keeps_only_undominated_plans_in_any_order_of_projects():
    expected = [(0, 0), (10, 60), (20, 100), (30, 160), (40, 180), (50, 220), (60, 280)]
    assert frontier(PROJECTS) == frontier(reversed(PROJECTS)) == expected


def test_ranking_by_payoff_per_dollar_can_miss_the_best_plan():
    assert greedy_payoff(PROJECTS, 50) == 160


def test_of_two_plans_with_one_cost_the_frontier_keeps_the_better():
    assert frontier([(10, 70), (10, 60)]) == [(0, 0), (10, 70), (20, 130)]
