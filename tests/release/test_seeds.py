from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import plan_split
from autosteer.release.recipe import Recipe


def test_builds_with_neighbouring_seeds_share_no_seed():
    for entry in map(load_catalog().entry, load_catalog().select()):
        places = range(Recipe.of(entry).sizes(entry)["test"])
        one, two = ({next(plan_split(entry, seed, "test").place(place)[1]) for place in places} for seed in (1, 2))
        assert one.isdisjoint(two)
