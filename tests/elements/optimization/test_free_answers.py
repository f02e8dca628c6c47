"""Replies without the options, worded as models word them."""

import pytest

from tests.support.free_wordings import assert_wordings_are_read


@pytest.mark.parametrize("type", ["best", "worst"])
def test_an_alternative_is_named(type):
    assert_wordings_are_read("micro_utility", type, lambda _, __, name: [name.lower(), f"the {name}."])
