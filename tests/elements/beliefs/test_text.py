from unittest.mock import Mock

import pytest

from elements.beliefs._model import Change, Passage
from elements.beliefs._text import narrate
from tests.support.elements import entry


@pytest.mark.parametrize("name", ["first_order_false_belief", "second_order_false_belief"])
def test_each_belief_story_has_its_own_narration(name):
    stories = entry(name).stories
    for sentence in ("leave", "change", "watch", "message"):
        assert len({story.words["telling"][sentence] for story in stories}) == len(stories)


def test_a_brief_visit_is_told_in_order():
    events = [Passage(0, False), Change(1, ()), Passage(0, True), Passage(0, False), Change(1, ())]
    sentences = {"leave": "{} left.", "return": "{} returned.", "change": "{} chose {}."}
    assert narrate(events, ("red", "blue", "green"), ("Ana", "Ben"), sentences).splitlines() == [
        "- Ana left. Ben chose blue.",
        "- Ana returned.",
        "- Ana left. Ben chose green.",
    ]


def test_a_trip_takes_time_and_one_who_returns_alone_is_not_named_twice():
    events = [Passage(0, False), Passage(0, True), Change(0, ())]
    sentences = {"leave": "{} left.", "return": "{} returned.", "change": "{} chose {}."}
    ana = Mock(he="she", __str__=lambda _: "Ana")
    assert narrate(events, ("red", "blue"), [ana], sentences, later="Later, {}").splitlines() == [
        "- Ana left.",
        "- Later, Ana returned. She chose blue.",
    ]
