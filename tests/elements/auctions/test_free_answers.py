import pytest

from tests.support.free_replies import asked_freely


@pytest.mark.parametrize(("name", "type"), [("auctions_risk", "format"), ("auctions_affiliated", "ranking")])
def test_a_venue_is_named_with_or_without_its_article(name, type):
    for asked in asked_freely(name, type):
        first, second = asked.words["venues"]
        answers = {"first": first.removeprefix("the ").title(), "second": second, "same": "Neither"}
        assert asked.passing(answers) == [asked.key]


def test_a_tie_is_not_suggested_where_fees_rule_it_out():
    for asked in asked_freely("auctions_risk", "format"):
        assert ("neither" in asked.row["shape"]) == ("if either" in asked.row["question_text"])


@pytest.mark.parametrize("type", ["revenue_gap", "disclosure"])
@pytest.mark.parametrize("form", ["{}", "Scenario {}"])
def test_a_scenario_is_named_by_its_number(type, form):
    for asked in asked_freely("auctions_affiliated", type):
        answers = {at: form.format(at + 1) for at in range(len(asked.problem.cases))}
        assert asked.passing(answers | {"none": "none"}) == [asked.key]
