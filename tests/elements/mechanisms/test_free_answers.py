"""Of all that could be answered, on offer or not, only the key passes."""

from itertools import permutations, product

import pytest

from tests.support.free_replies import asked_freely

CLASSES = {
    "bic_mechanism": {
        "dominant": "Both",
        "bayesian_only": "Bayesian incentive compatibility",
        "neither": "neither",
        "impossible": "Dominant-strategy incentive compatibility",
    },
    "budget_balance": {
        "exact": "always breaks even",
        "no_deficit": "Never running a deficit",
        "no_expected_deficit": "No expected deficit",
        "expected_deficit": "none",
        "impossible": "Always a deficit",
    },
    "ir_mechanism": {
        "ex_post": "ex ante, interim, ex post",
        "interim": "Ex-ante and interim",
        "ex_ante": "ex ante",
        "never": "None",
        "impossible": "Ex post, but neither interim nor ex ante",
    },
}


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_is_given_in_the_words_of_the_question(name):
    for asked in asked_freely(name, "classify"):
        assert asked.passing(CLASSES[name]) == [asked.key]


@pytest.mark.parametrize(
    "form", ["{word} of ${size:,}", "{word} ${size:,}", "${size} {word}", "{word}, {size}", "${size} ({word})"]
)
def test_a_balance_needs_its_sign(form):
    for asked in asked_freely("budget_balance", "clarke_surplus"):
        size = abs(asked.key) or 5
        answers = {sign * size: form.format(word=word, size=size) for sign, word in ((1, "surplus"), (-1, "deficit"))}
        assert asked.passing(answers | {0: "none"}) == [asked.key]


def test_a_lie_is_the_truth_then_the_report_then_the_rivals():
    for asked in asked_freely("dsic_mechanism", "profitable_lie"):
        values, rivals = asked.problem.schedule.values, asked.problem.rival_values
        answers = {
            (truth, report, rival): f"${values[truth]}, ${values[report]}, ${rivals[rival]}"
            for (truth, report), rival in product(permutations(range(len(values)), 2), range(len(rivals)))
        }
        assert asked.passing(answers | {"dominant": "Yes"}) == [asked.key]


def test_a_refusal_needs_the_party_and_the_value():
    for asked in asked_freely("ir_mechanism", "close_refusal"):
        answers = {
            (who, at): f"{asked.words['names'][who]}, ${value:,}"
            for who, party in enumerate(asked.problem.parties)
            for at, value in enumerate(party.values)
        }
        assert asked.passing(answers | {"nobody": "Neither"}) == [asked.key]
