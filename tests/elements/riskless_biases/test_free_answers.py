"""Replies without the options, worded as models word them."""

from tests.support.elements import drawn
from tests.support.free_wordings import assert_wordings_are_read
from tests.support.views import read, viewed


def test_a_project_is_decided_in_one_word():
    assert_wordings_are_read("sunk_cost", "default", lambda _, action, __: [action, f'"{action.title()}."'])


def test_a_rival_project_is_named_as_the_table_has_it():
    for question, _, _, values in drawn("sunk_cost", 16, "rival_projects"):
        (row,) = viewed(question.rows(), "free")
        names = [line.split("|")[1].strip() for line in row["question_text"].splitlines() if line.startswith("|")]
        assert [values[read(row, f"Answer: {name}")] for name in names[2:]] == [0, 1, 2]


def test_a_payment_is_named_by_its_amount():
    def wordings(problem, side, _):
        if side == "undetermined":
            return [side]
        amount = problem.asked[side == "later"]
        return [f"${amount:,}", f"${amount:,}.00", f"{amount} dollars", f"the {side} payment"]

    assert_wordings_are_read("time_inconsistency", "stated_choices", wordings)


def test_a_schedule_is_named_as_the_question_lists_it():
    for question, problem, _, values in drawn("time_inconsistency", 20, "discount_factor"):
        (row,) = viewed(question.rows(), "free")
        listed = [line.removeprefix("- ") for line in row["question_text"].splitlines() if line.startswith("- ")]
        assert [values[read(row, f"Answer: {line}")] for line in listed] == list(problem.schedules)
