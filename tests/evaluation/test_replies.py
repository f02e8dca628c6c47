import pytest

import autosteer
from autosteer.evaluation.replies import parse_answer

OPTIONS = ["12.5%", "$1,250", "A larger fleet", "No action is dominant"]


@pytest.mark.parametrize(
    "response",
    [
        "B",
        " b\n",
        "(b)",
        "B.",
        "**B**",
        "`B`",
        "\x1b[1mB\x1b[0m\x00",
        "<p>The answer is&nbsp;<b>B</b></p>",
        r"$\boxed{B}$",
        r"\[ \boxed{\text{B}} \]",
        r"\boxed{\$1,250}",
        "The answer is B.",
        "The correct answer is: **(B)** $1,250",
        "Answer:\n\nB",
        "ANSWER: b",
        "Option B",
        "B) $1,250",
        "B. $1,250, because A and C are too small.",
        "B\n\nExplanation: the others ignore the base rate.",
        "$1,250",
        "1,250.",
        "<answer>B</answer>",
        '{"answer": "B"}',
        "I would choose B because it is cheaper.",
        "<think>The answer is A.</think>\nB",
        "A firm has costs. So the total is $1,250.",
        "A. 12.5% is too low.\nB. $1,250 fits.\nC. A larger fleet is dear.\n\nAnswer: B",
        "A. 12.5%\nB. $1,250\nC. A larger fleet\n\nB",
        "At first the answer is A. Wait, I slipped. The answer is B.",
        "One might say the answer is C.\nFinal answer: B",
        "The answer is B. A is wrong, and C is not feasible.",
        "The answer is B, not A or C.",
        "Option A is wrong. So option B is correct.",
        "So I end up with B.",
        "B is the correct answer.",
        "The answer is B. However, a common incorrect answer is C.",
        "The answer is B. But if you ignore the base rate, the answer would be C.",
        "A tempting answer is C. The rate is 12.5%, so B.",
        "If we add them up, the answer is B.",
        "Since C is not feasible, the answer is B.",
        "The answer is B because the prior is 12.5%.",
        "B\n\nQuestion:\nA firm...\nA. 1\nB. 2\nAnswer: C",
        "So 0.1/0.4. <answer>B</answer>",
        "B. $1,250\n\nThe prior was 12.5%.",
        "Answer: 'B'",
        "The answer is $1250.00",
        "The answer to the question is B. Hope that helps!",
    ],
)
def test_an_answer_is_read(response):
    assert parse_answer(response, OPTIONS) == 1


@pytest.mark.parametrize(
    ("response", "expected"),
    [("A", 0), ("The answer is A because it is.", 0), ("A larger fleet", 2), ("Answer: A larger fleet.", 2)],
)
def test_the_letter_a_is_told_from_the_article(response, expected):
    assert parse_answer(response, OPTIONS) == expected


@pytest.mark.parametrize(
    "response",
    [
        "",
        "E",
        "2",
        "I don't know.",
        "A firm would need more data.",
        "The answer is a matter of taste.",
        "A or B",
        "A, B",
        "A B C D",
        "B/C",
        "B\nC",
        "The answer is B or C.",
        "The answer is B and C.",
        "Answer: (b) or (c)",
        "The answer is B. Or maybe C.",
        "The answer is A. The answer is B.",
        r"\boxed{A} \boxed{B}",
        r"\boxed{A, B}",
        "It is either 12.5% or $1,250.",
        "12.5% or $1,250",
        "It is between A and B.",
        "A. $1,250",
        "A. 12.5%\nB. $1,250\nC. A larger fleet\nD. No action is dominant",
        "The answer is not B.",
        "B is wrong.",
        "The answer is B, or maybe C, I'm not sure.",
        "Answer: B. C is also correct.",
        "Answer: B vs. C",
        "Answer: B | C",
        "Answer: B (12.5%)",
        "Answer: A\nB\nC\nD",
        "I don't think the answer is A.",
        "So we can rule out option A.",
        "A is too low.",
        "So we need to compute P(D)",
        "The prior is 12.5%.",
        "Answer: C is wrong, D is too.",
        "Let's work out the answer:\nA) 12.5% - no\nB) $1,250 - yes",
        "It cannot be $1,250.",
        "The total is $11,250.",
        "<think>The answer is B",
    ],
)
def test_nothing_is_guessed(response):
    assert parse_answer(response, OPTIONS) is None


@pytest.mark.parametrize(
    ("response", "expected"), [("Yes, it follows.", 0), ("no", 1), ("No one knows.", None), ("No, never.", 2)]
)
def test_short_options_and_options_within_options(response, expected):
    assert parse_answer(response, ["Yes", "No", "No, never"]) == expected


@pytest.mark.parametrize("form", ["The answer is {} given the base rate.", "{}<|eot_id|>", "Answer: {} ✅", "{}</s>"])
def test_all_letters_are_read_alike(form):
    assert [parse_answer(form.format(letter), OPTIONS) for letter in "ABCD"] == [0, 1, 2, 3]


def test_a_numbered_step_is_not_a_numeric_option():
    assert parse_answer("1. First find the best responses, which", ["3", "2", "1", "0"]) is None


def test_every_options_own_text_is_read():
    for info in autosteer.elements():
        for question in autosteer.sample(info.element, 12):
            options = question.parts[0].options
            for place, option in enumerate(options):
                for response in (option, f"{'ABCDEFGHIJ'[place]}. {option}", f"The answer is: {option}"):
                    assert parse_answer(response, options) == place, (response, options)


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        ("Answer: 2*3", None),
        ("The answer is 23 - 17 = 6.", 1),
        ("The answer is 23 - 17", None),
        ("Answer: 6.00", 1),
        ("Answer: -6", 2),
        ("Answer: - 6", 2),
        ("Answer: 6x", None),
        (r"\boxed{\frac{1}{4}}", 3),
        ("Answer: 0.25", 3),
        ("Answer: 6\nFinal answer: 7", None),
    ],
)
def test_a_number_is_read_by_its_value(response, expected):
    assert parse_answer(response, ["23", "6", "-6", "25%"]) == expected


def test_a_lone_letter_is_a_label_even_among_options_that_are_letters():
    assert [parse_answer(reply, ["B", "A", "X"]) for reply in ("A", "Answer: B.", "(B) A", "**A**")] == [0, 1, 1, 0]
    assert parse_answer("Answer: X", ["B", "A", "X"]) == 2


def test_a_ranking_is_read_whole_however_it_is_set():
    options = ["Oak > Elm", "Oak > Elm > Ash", "Elm > Oak > Ash"]
    replies = ("Answer: Oak>Elm", r"\boxed{Oak \succ Elm \succ Ash}", "Answer: Oak > Elm > Fir", "Answer: Oak < Elm")
    assert [parse_answer(reply, options) for reply in replies] == [0, 1, None, None]
