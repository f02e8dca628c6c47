"""The released questions change only on purpose: `make generated` records a change."""

import pytest

import autosteer
from autosteer.catalog import load_catalog
from autosteer.packs import BUILT_IN
from autosteer.release.manifest import read_manifest
from autosteer.release.plan import plan_split
from autosteer.release.recipe import Recipe

NAMES = load_catalog().select()


@pytest.mark.parametrize("name", NAMES)
def test_the_default_questions_match_their_digest(tmp_path, name):
    autosteer.build(tmp_path, elements=name)
    built = {split: record.digest for split, record in read_manifest(tmp_path)[name].splits.items()}
    assert built == dict(map(str.split, (BUILT_IN / "release" / "digests" / f"{name}.txt").read_text().splitlines()))


def test_builds_with_neighbouring_seeds_share_under_one_percent():
    shared = total = 0
    for entry in map(load_catalog().entry, NAMES):
        size = Recipe.of().sizes(entry)["test"]
        one, two = (
            {question.problem_id for question in map(plan_split(entry, seed, "test").question, range(size))}
            for seed in (1, 2)
        )
        shared, total = shared + len(one & two), total + size
    assert shared < total / 100
