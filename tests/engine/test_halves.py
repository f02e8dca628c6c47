"""Every element's main stories fall into two fixed halves."""

from collections import Counter
from itertools import islice

import pytest

import autosteer
from autosteer.engine.catalog import load_catalog
from autosteer.engine.halves import HALVES, half_of, half_tagged
from autosteer.engine.kinds import Kinds
from autosteer.engine.plan import split_templates
from tests.support.toy_pack import make_pack

CATALOG = load_catalog()
ELEMENTS = CATALOG.select(benchmark=list(CATALOG.benchmarks))
MORE = "stories:\n  - {number: 101, domain: retail, role: baker, setup: <Name> <bakes>., words: {item: tin}}\n"


def numbers(element, half, **options):
    return {q.rows(extras=False)[0]["tags"][0] for q in islice(autosteer.stream(element, stories=half, **options), 24)}


def test_the_halves_never_change():
    train = [number for number in (*range(1, 17), *range(101, 109)) if half_of(number) == "train"]
    assert train == [1, 4, 6, 7, 10, 11, 13, 16, 102, 103, 106, 107]


@pytest.mark.parametrize("element", ELEMENTS)
def test_each_half_has_every_type_and_level_and_its_share_of_each_domain(element):
    entry = CATALOG.entry(element)
    whole = split_templates(entry, "test")
    train, test = (split_templates(entry, "test", Kinds(stories=half)) for half in HALVES)
    assert sorted(each.id for each in train + test) == sorted(each.id for each in whole)
    assert {each.story for each in train}.isdisjoint(each.story for each in test)
    for half in (train, test):
        assert {(each.type, each.level) for each in half} == {(each.type, each.level) for each in whole}
    ones, others = (Counter(story.domain for story in {each.story for each in half}) for half in (train, test))
    assert all(abs(ones[domain] - others[domain]) <= 1 for domain in ones | others)
    assert abs(ones.total() - others.total()) <= 1
    for half in HALVES:
        assert split_templates(entry, "few_shot", Kinds(stories=half)) == split_templates(entry, "few_shot")


def test_a_stream_and_a_sample_keep_to_their_half():
    assert numbers("bayes_rule", "train") == {f"story:{number}" for number in (1, 4, 6, 7)}
    assert {half_tagged(q.rows()[0]["tags"]) for q in autosteer.sample("bayes_rule", 12, stories="test")} == {"test"}


def test_added_stories_move_no_others(tmp_path):
    pack, more = make_pack(tmp_path / "pack"), tmp_path / "more"
    (more / "templates").mkdir(parents=True)
    (more / "templates" / "toy.yaml").write_text(MORE)
    assert numbers("toy", "train", packs=[pack, more]) == numbers("toy", "train", packs=pack) == {"story:1"}
    assert numbers("toy", "test", packs=[pack, more]) == {"story:2", "story:3", "story:101"}


@pytest.mark.parametrize("half", HALVES)
def test_stories_that_cannot_be_split_say_which_number_to_add(half, tmp_path):
    pack = make_pack(tmp_path, ("{number: 1,", "{number: 5,"))
    with pytest.raises(autosteer.AutosteerError, match=r"toy's .* train half has none for type default .* numbered 6$"):
        autosteer.stream("toy", stories=half, packs=pack)
    assert next(autosteer.stream("toy", packs=pack)).element == "toy"


def test_the_message_says_when_few_shot_took_the_story(tmp_path):
    edits = [
        ("{number: 2,", "{number: 6,"),
        ("{number: 3,", "{number: 7,"),
        ("4, pool: example, domain: travel", "8, domain: food"),
    ]
    with pytest.raises(autosteer.AutosteerError, match=r"`pool: example`.*\[8\]"):
        autosteer.sample("toy", stories="train", packs=make_pack(tmp_path, *edits))


@pytest.mark.parametrize("stories", ["Train", "", ["train"], 0, True])
def test_another_name_is_refused(stories):
    with pytest.raises(autosteer.AutosteerError, match="'train' or 'test'"):
        autosteer.stream("add_sub", stories=stories)
