import math

import pytest

from autosteer.evaluation.records.letter_probs import letter_probs, shares_of

OPTIONS = ["A firm should enter", "$40", "$50"]
UNSURE = {"A": 0.3, " A": 0.1, " B": 0.3, "(C": 0.1, " D": 0.1, "The": 0.1}


def probs_of(spelled, response=None):
    """Tokens are parted by |. The one marked ? has the alternatives above, and any other is all but certain."""
    tokens = []
    for text in spelled.split("|"):
        chosen = text.lstrip("?")
        top = UNSURE if text.startswith("?") else {chosen: 0.99, " C": 0.01}
        listed = [{"token": each, "logprob": math.log(prob)} for each, prob in top.items()]
        tokens.append({"token": chosen, "logprob": math.log(top.get(chosen, 1e-12)), "top_logprobs": listed})
    return letter_probs(tokens, response or spelled.replace("|", "").replace("?", ""), OPTIONS)


@pytest.mark.parametrize(
    ("spelled", "response"),
    [
        ("?A", None),
        ("?B|.| $|40", None),
        ("The| answer| is| **|?B|**|.", None),
        ("A| careful| look| helps|.|\n|Answer|:|? A", None),
        ("Answer|:|? A|\n\n|A| rival| would| lose| money|.", None),
        ("<think>|Answer|:| B|</think>|?B", "B"),
        ("Answer|:|?ĠB|Ċ", "Answer: B"),
    ],
)
def test_the_answers_own_token_is_read(spelled, response):
    assert probs_of(spelled, response) == pytest.approx([0.5, 0.375, 0.125])


@pytest.mark.parametrize(
    ("spelled", "response"),
    [
        ("?A| firm| should| enter", None),
        ("?A| guess| is| all| I| have|.", None),
        ("$|40", None),
        ("?A| or| B", None),
        ("?A", "B"),
        ("<think>|Answer|:|? B|</think>|$|40", "$40"),
    ],
)
def test_no_other_token_is(spelled, response):
    assert probs_of(spelled, response) is None


def test_a_token_without_alternatives_says_nothing_of_the_other_letters():
    token = {"token": "B", "logprob": -1.0}
    assert letter_probs([token], "B", OPTIONS) is None
    assert letter_probs([token | {"top_logprobs": [token]}], "B", OPTIONS) is None


def test_log_likelihoods_far_below_zero_keep_their_ratio():
    assert shares_of([-2_000, -2_000 - math.log(3)]) == pytest.approx([0.75, 0.25])
