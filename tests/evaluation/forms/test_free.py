import pytest

import autosteer
from autosteer.evaluation.forms.asking import LeftOut
from tests.support.toy_pack import make_pack
from tests.support.views import read, viewed, views_of

SHARES = ["52.6%", "47.4%", "5.26%", "0.653%"]
OTHER = "other"


def free(options, question="What is it?", generator="autosteer@0.1.0"):
    row = {"question_id": "e/b/0", "grading": "answer", "question_text": question, "options": options}
    return viewed([row | {"generator": generator, "correct_index": 0, "consistency_rule": None}], "free")[0]


def reading(row, response):
    place = read(row, response)
    return OTHER if place == len(row["options"]) - 1 else place


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        *((right, 0) for right in ("52.6%", "0.526", r"\frac{263}{500}", "52.6", "52.6316%", "10/19", "0.52632")),
        (r"So $P = \boxed{52.6\%}$", 0),
        ("<think>47.4%?</think>It comes to 0.5263.\n\n**Answer:** about 52.6% (to 3 significant figures)", 0),
        ("Answer: 10/19 ≈ 52.6%", 0),
        ("Answer: 47.4%", 1),
        ("0.0526", 2),
        *((wrong, OTHER) for wrong in ("53%", "0.5", "52.7%", "0.526%", "$52.60", "-52.6%", "Answer: 1e300")),
        *((several, None) for several in ("52.6% or 60%", "Answer: 60%, 52.6%", "52.6%-60%", "between 52.6% and 60%")),
        *((unread, None) for unread in ("", "A", "Answer: at least 52.6%", "Answer: not 52.6%", "<think>52.6%")),
    ],
)
def test_a_percentage_is_read_however_it_is_written(response, expected):
    assert reading(free(SHARES), response) == expected


@pytest.mark.parametrize(
    ("question", "options", "shape", "right", "wrong"),
    [
        ("How much?", ["$7,498.31", "$7,498.13"], "an amount in dollars, to the nearest cent", "7498.31", "$7,500"),
        ("How many?", ["207", "208"], "the exact number", "207.0", "207.4"),
        ("How many?", ["92", "27"], "the exact number", "92 reels of cable.", "92 or more"),
        ("How much?", ["$247,000", "$246,000"], "the exact amount in dollars", "$247k", "$247,300"),
        (
            "To the nearest $10, what?",
            ["$16,570", "$16,580"],
            "an amount in dollars, to the nearest $10",
            "16574",
            "16564",
        ),
        (
            "To the nearest dollar, what?",
            ["$90", "$80"],
            "an amount in dollars, to the nearest dollar",
            "$90.40",
            "$91",
        ),
        (
            "To three significant figures?",
            ["1,020", "559"],
            "a number, to three significant figures",
            "1,024.3",
            "1,000",
        ),
        ("To two decimal places?", ["1.25", "3.10"], "a number, to two decimal places", "1.254", "1.3"),
        ("To the nearest tenth?", ["12.5%", "31.0%"], "a percentage, to one decimal place", "12.54%", "13%"),
        ("How many points?", ["1.5", "3.0"], "a number, to one decimal place", "3/2", "1"),
        ("How long?", ["1 hour", "12 hours"], "the exact number of hours", "1 hour", "2 hours"),
        ("What share?", ["1/3", "3/8"], "a number, to three significant figures", "0.333", "0.33"),
        ("What change?", ["-$75.00", "$75.00"], "an amount in dollars, to the nearest cent", "$-75", "75"),
    ],
)
def test_the_prompt_states_the_precision_that_is_marked(question, options, shape, right, wrong):
    row = free(options, question)
    assert (row["shape"], autosteer.reward(row, right), autosteer.reward(row, wrong)) == (shape, 1, 0)


def test_another_generators_whole_numbers_may_have_been_rounded():
    row = free(["207", "208"], generator="theirs")
    assert (row["shape"], autosteer.reward(row, "207.4")) == ("a number, to the nearest whole number", 1)


def test_an_element_can_say_more_of_an_amount(tmp_path):
    pack = make_pack(
        tmp_path, ("    explanation:", "    free: {shape: 'the cost of each {{ item }}'}\n    explanation:")
    )
    (row,) = views_of("toy", 1, "free", packs=pack)
    assert (row["shape"][:16], autosteer.reward(row, row["model_answer"])) == ("the cost of each", 1)


@pytest.mark.parametrize(
    "reply",
    [
        "6 decrease",
        "Answer: 6 lower",
        "Answer: 6 (a fall)",
        "Answer: a drop of 6",
        "It falls by 6.",
        "6 (in thousands)",
    ],
)
def test_words_that_change_the_sign_or_scale_are_not_dropped(reply):
    assert read(free(["6", "-6"]), reply) is None


def test_a_payoff_in_thousands_may_be_given_in_full():
    rows = views_of("backward_induction", 12, "free", type="bargaining")
    row = next(row for row in rows if "in thousands of" in row["question_text"])
    key = row["model_answer"]
    replies = (key, f"${key},000", f"{key} thousand", f"{key} (in thousands)", f"${key} million")
    assert [autosteer.reward(row, reply) for reply in replies] == [1, 1, 1, 1, 0]


def test_a_stored_question_is_not_asked_in_units_that_its_story_took_later():
    (row,) = autosteer.regenerate("backward_induction", "backward_induction/main/2314", 1).rows()
    stored = row | {"question_text": row["question_text"].replace("in hundreds of", "in thousands of")}
    assert ["hundreds" in viewed([each], "free")[0]["shape"] for each in (row, stored)] == [True, False]


def test_a_number_that_could_be_the_key_or_a_distractor_is_not_read():
    row = free(["0.653%", "65.3%"])
    assert [read(row, reply) for reply in ("0.653%", "0.00653", "0.653", "65.3")] == [0, 0, None, 1]


def test_a_question_that_points_at_its_options_is_left_out():
    with pytest.raises(LeftOut, match="refer to their options"):
        free(["3", "4"], "Which of the following is prime?")


def named(tmp_path, answers, more=""):
    edits = (
        ('option: "{{ option|money }}"', 'option: "Pay {{ option|money }}"'),
        ("    explanation:", f"    free: {{shape: a list of places, answers: ['{answers}']{more}}}\n    explanation:"),
    )
    (row,) = views_of("toy", 1, "free", packs=make_pack(tmp_path, *edits))
    return row


PLACES = '{{ ["Elk Ridge", "Bear Lake", "Heron", "Elk"][(option / price - bought)|int] }}'
ROUTES = '{{ ["Elk, Bear, Fox", "Bear, Elk, Fox", "Elk, Bear", "Fox"][(option / price - bought)|int] }}'


@pytest.mark.parametrize(
    ("response", "score"),
    [
        *((right, 1) for right in ("Elk Ridge", "the elk ridge.", '**Answer:** "Elk Ridge", with 9 votes')),
        ("Bear Lake leads at first.\nAnswer: Elk Ridge wins", 1),
        (r"\boxed{\text{Elk Ridge}}", 1),
        *((wrong, 0) for wrong in ("Elk", "Elk Ridge or Fox Den", "Elk Ridge, Fox Den", "Elk Ridge (or Fox Den)")),
        *((wrong, 0) for wrong in ("Answer: not Elk Ridge", "Elk Ridge is not it", "Elk Ridge East", "Elk Ridge?")),
    ],
)
def test_a_name_passes_only_alone(tmp_path, response, score):
    assert autosteer.reward(named(tmp_path, PLACES), response) == score


def test_a_name_that_is_not_on_offer_is_wrong_rather_than_unread(tmp_path):
    row = named(tmp_path, PLACES)
    roles = [row["option_roles"][read(row, reply)] for reply in ("Fox Den", "Well.\nAnswer: Fox Den", "Heron")]
    assert roles == ["other_answer", "other_answer", "miscounted"]


@pytest.mark.parametrize("joined", ["Elk > Bear > Fox", "Elk, Bear and Fox", "Elk -> Bear -> Fox", "(Elk, Bear, Fox)"])
def test_a_ranking_is_the_same_however_it_is_set(tmp_path, joined):
    assert autosteer.reward(named(tmp_path, ROUTES), f"Answer: {joined}") == 1


def test_only_a_set_may_come_in_any_order(tmp_path):
    answers = ROUTES.replace("Bear, Elk, Fox", "Bear, Fox")
    ranking, group = named(tmp_path / "a", answers), named(tmp_path / "b", answers, ", any_order: true")
    assert [autosteer.reward(row, "Fox, Elk and Bear") for row in (ranking, group)] == [0, 1]
    assert autosteer.reward(group, "Fox, Elk, Bear and Owl") == 0


def test_declared_answers_may_be_amounts(tmp_path):
    row = named(tmp_path, "{{ option|places(2)|money }}")
    assert autosteer.reward(row, row["model_answer"].replace("$", "").replace(",", "") + "0") == 1
