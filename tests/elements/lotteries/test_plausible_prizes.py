import re

import pytest

from autosteer.engine.seeds.choosing import chosen
from tests.support.elements import entry


@pytest.mark.parametrize(
    ("name", "role", "least"),
    [
        ("compute_expected_utility", "real estate agent", 1000),
        ("compute_expected_utility", "street performer", 60),
        ("maximize_expected_utility", "lawyer", 1000),
        ("risk_averse", "farmer", 100),
    ],
)
def test_no_prize_is_too_small_for_its_story(name, role, least):
    templates = [each for each in entry(name).templates.values() if each.story.role == role]
    assert templates
    for place, template in enumerate(templates):
        text = chosen(entry(name), template, range(1000 * place, 1000 * place + 1000)).question.parts[0].text
        prizes = re.findall(r"\$([\d,]+) (?:with |\()probability", text)
        assert min(int(prize.replace(",", "")) for prize in prizes) >= least
