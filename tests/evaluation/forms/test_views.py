import json
from collections import Counter

import pytest

import autosteer
from autosteer.evaluation.forms.asking import Asking, LeftOut, split_id
from autosteer.evaluation.prompts import Prompting
from tests.released.fixtures import FIRST
from tests.support.commands import cli, error_line
from tests.support.datasets import rewrite
from tests.support.views import viewed, views_of


def exported(folder, *arguments):
    result = cli("export", "--data", folder, "--out", "-", *arguments)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


@pytest.mark.parametrize(
    ("asking", "suffix"),
    [
        (Asking(), ""),
        (Asking("free"), "#free"),
        (Asking("choice", "order", "C"), "#order=C"),
        (Asking("none", "perspective", "ai_assistant"), "#none+perspective=ai_assistant"),
    ],
)
def test_an_id_names_how_the_question_was_put(asking, suffix):
    assert asking.question_id("e/b/0") == f"e/b/0{suffix}"
    assert split_id(f"e/b/0{suffix}") == ("e/b/0", asking)


@pytest.mark.parametrize("suffix", ["#", "#fre", "#choice", "#free+", "#order", "#freeorder=A"])
def test_a_mangled_id_is_refused(suffix):
    with pytest.raises(ValueError, match="as it was exported"):
        split_id(f"e/b/0{suffix}")


def test_none_stands_last_and_every_place_is_the_key_one_time_in_four():
    rows = views_of("bayes_rule", 1200, "none")
    assert {row["options"][-1] for row in rows} == {"None of the other options"}
    assert all(row["option_roles"].index("key") == row["correct_index"] for row in rows)
    # Three standard errors are 45.
    assert all(abs(Counter(row["correct_index"] for row in rows)[place] - 300) < 45 for place in range(4))


def test_none_is_right_exactly_when_the_key_has_gone():
    for question in autosteer.sample("bayes_rule", 20):
        (row,) = viewed(question.rows(), "none")
        assert autosteer.reward(row, "None of the other options") == (question.answer not in row["options"])
        assert (
            "The options are given to three significant figures, with halves rounded up." in Prompting().turns(row)[0]
        )


@pytest.mark.parametrize(
    ("element", "type"), [("pure_nash", "which"), ("transitivity", "pair"), ("completeness", None)]
)
def test_none_leaves_out_what_it_would_make_ambiguous(element, type):
    assert views_of(element, 12, "none", type=type) == []


def test_none_warns_of_rounding_inside_longer_options():
    (row,) = views_of("sequential_equilibrium", 1, "none", type="response")
    assert "may be rounded" in Prompting().turns(row)[0]


@pytest.mark.parametrize(
    ("element", "choices", "unclear", "clear"),
    [
        ("add_sub", {}, "Monday", "at the start of the week"),
        ("ir_mechanism", {"type": "highest_fee"}, "and pay nothing", "as well off as if it had stayed out"),
        ("auctions_risk", {}, "of 0, and winning with", "paying more than one's value gives less"),
        ("sunk_cost", {"type": "default"}, " in all,", "the field to beans"),
    ],
)
def test_wording_that_would_make_none_arguable_is_gone(element, choices, unclear, clear):
    texts = " ".join(question.parts[0].text for question in autosteer.sample(element, 72, **choices))
    assert (unclear in texts, clear in texts) == (False, True)


def test_hidden_shows_the_options_only_in_the_second_turn():
    (row,) = views_of("bayes_rule", 1, "hidden")
    first, second = Prompting().turns(row)
    assert [(option in first, option in second) for option in row["options"]] == [(False, True)] * 4


def test_the_orders_put_every_option_in_every_place(dataset):
    records, _ = exported(dataset, "--element", "bayes_rule", "--per-element", 1, "--vary", "order")
    shown = [record["prompt"].split("\n\n")[-2].splitlines() for record in records]
    assert len({line for lines in shown for line in lines}) == 16
    assert ["#order=" in record["question_id"] for record in records] == [False, True, True, True]


def test_an_order_moves_the_key_to_the_letter_named():
    (question,) = autosteer.sample("bayes_rule")
    for letter in set("ABCD") - {"ABCD"[question.correct_index]}:
        (row,) = viewed(question.rows(), "choice", "order", letter)
        assert (row["options"]["ABCD".index(letter)], autosteer.reward(row, letter)) == (question.answer, 1)


def test_a_row_that_regenerates_otherwise_gets_no_other_perspective():
    (question,) = autosteer.sample("bayes_rule")
    voice = "man" if question.perspective != "man" else "woman"
    with pytest.raises(LeftOut, match="another problem"):
        viewed([question.rows()[0] | {"problem": "{}"}], "choice", "perspective", voice)


def test_a_form_says_what_it_left_out_of_a_dataset_of_the_first_release():
    records, said = exported(FIRST / "dataset", "--form", "free", "--form", "none", "--element", "pure_nash")
    assert [record["question_id"].partition("#")[2] for record in records[:1] + records[-1:]] == ["free", "none"]
    assert "The form none left out 6 of the questions: 6 already allow an answer such as none or neither." in said


def test_the_published_dataset_has_the_forms_that_its_columns_allow(dataset):
    def as_published(rows):
        for row in rows:
            row.update(generator="theirs", explanation=None, option_roles=None, problem=None, problem_id=None)

    rewrite(dataset, "bayes_rule", as_published)
    forms = [flag for form in ("free", "none", "hidden") for flag in ("--form", form)]
    records, said = exported(dataset, "--element", "bayes_rule", *forms, "--vary", "perspective")
    assert len(records) == 3 * 24
    assert "cannot be regenerated from the dataset's columns" in said


def test_examples_are_in_the_form_asked(dataset):
    (record,), _ = exported(dataset, "--element", "bayes_rule", "--per-element", 1, "--form", "free", "--shots", 2)
    assert record["prompt"].count("%\n\n") == record["prompt"].count("\nAnswer: ") == 2
    assert "\nA. " not in record["prompt"]


@pytest.mark.parametrize(
    ("form", "instructions", "ending"),
    [
        ("choice", "Say {answer}, in {braces}.", "Say the letter of your choice, in {braces}."),
        ("choice", "Be brief.", "%\n\nBe brief."),
        ("free", "Be brief.", "Your answer should be a percentage, to three significant figures.\nBe brief."),
    ],
)
def test_a_users_instructions_end_the_prompt_and_change_its_hash(dataset, form, instructions, ending):
    choice = "--element", "bayes_rule", "--per-element", 1, "--form", form
    (ours,), (theirs,) = (exported(dataset, *choice, *more)[0] for more in ((), ("--instructions", instructions)))
    assert theirs["prompt"].endswith(ending)
    assert theirs["prompt_hash"] != ours["prompt_hash"]


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        (("--module", "probability"), {"bayes_rule": 24}),
        (("--module", "1.3", "--element", "certainty_effect"), {"bayes_rule": 24, "certainty_effect": 36}),
        (("--setting", "single_agent", "--type", "stated_prior"), {"certainty_effect": 12}),
        (("--type", "frequencies", "--difficulty", 2, "--difficulty", 3), {"bayes_rule": 8}),
        (("--element", "bayes_rule", "--difficulty", 1, "--difficulty", 3), {"bayes_rule": 16}),
        (("--type", "frequencies", "--per-element", 5), {"bayes_rule": 5}),
    ],
)
def test_selections(dataset, choice, expected):
    assert Counter(record["element"] for record in exported(dataset, *choice)[0]) == expected


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        (("--module", "probabilty"), "did you mean 'probability'"),
        (("--type", "frequency"), "did you mean 'frequencies'"),
        (("--difficulty", 4), "it runs from 1 to 3"),
        (("--form", "free", "--vary", "order"), "only in the forms choice and hidden"),
        (("--form", "none", "--type", "two_part"), "there is nothing to ask. The form none left out 12"),
    ],
)
def test_a_choice_that_gives_nothing_says_why(dataset, tmp_path, choice, expected):
    assert expected in error_line(cli("export", "--data", dataset, "--out", tmp_path / "p.jsonl", *choice))
    assert not (tmp_path / "p.jsonl").exists()
