from collections import Counter

from autosteer.engine.catalog import load_catalog
from autosteer.engine.filling import Drawing


def draws(name, level, count=60):
    entry = load_catalog().entry(name)
    template = next(each for each in entry.templates.values() if each.level == level)
    return [Drawing(entry, template, seed).draw() for seed in range(count)]


def test_the_key_is_at_no_fixed_distance_from_the_average_product():
    steps = Counter(
        sum(draw.offered[draw.key_at][1] < value <= lure for _, value in draw.offered)
        for draw in draws("marginal_production", 1, 400)
        if (lure := dict(draw.offered).get("average_product"))
    )
    assert min(steps[count] for count in (1, 2, 3)) > steps.total() / 12


def test_returns_diminish_only_once_every_machine_has_a_full_day_of_labor():
    assert all(draw.problem.onset > 8 * draw.problem.capital for draw in draws("diminishing_marginal_product", 2))


def test_no_output_is_made_without_an_essential_input():
    assert all(draw.problem.technology.inner < 0 for draw in draws("returns_to_scale", 2))
    assert all(draw.problem.technology.curvature < 0 for draw in draws("output_elasticity", 2))
