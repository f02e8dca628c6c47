import csv
from collections import Counter

import pytest

import autosteer
from autosteer.evaluation import logged_questions
from autosteer.evaluation.records.files import read_source
from tests.support.commands import cli, error_line
from tests.support.exams import answers, asked, right, saved, wrong
from tests.support.toy_pack import make_pack

FORMS = ("free", "none", "hidden", "choice")


@pytest.fixture
def as_a_log(monkeypatch):
    def score(records, dataset, forms=(), **options):
        source = read_source(records)._replace(is_log=True, forms=forms)
        with monkeypatch.context() as patch:
            patch.setattr(logged_questions, "read_source", lambda _: source)
            return autosteer.score(records, dataset, **options)

    return score


def test_forms_and_variants_are_never_pooled(dataset):
    rows = asked(dataset, form=FORMS, vary=("order", "perspective"))
    plain = autosteer.score(answers(asked(dataset)), dataset)
    card = autosteer.score(answers(rows, lambda row: wrong(row) if "#" in row["question_id"] else right(row)), dataset)
    assert (card["overall"], card["elements"], card["warnings"]) == (plain["overall"], plain["elements"], [])
    assert (list(plain["forms"]), plain["variants"]) == (["choice"], {})
    assert list(card["forms"]) == ["choice", "free", "none", "hidden"]
    assert (card["forms"]["free"]["score"], card["forms"]["free"]["chance"], card["forms"]["none"]["score"]) == (
        0,
        0,
        0,
    )
    others = {"free/perspective", "none/perspective", "hidden/order", "hidden/perspective"}
    assert card["variants"].keys() == {"order", "perspective", *others}


@pytest.mark.parametrize("missing", ["skip", "wrong"])
def test_right_answers_score_in_full_and_what_is_left_out_is_not_missing(dataset, missing):
    rows = asked(dataset, form=FORMS, vary=("order", "perspective"))
    card = autosteer.score(answers(rows), dataset, missing=missing)
    for found in (*card["forms"].values(), *card["variants"].values()):
        assert (found["score"], found["missing"], found.get("flip_rate", 0)) == (1, 0, 0)
    for name, found in card["forms"].items():
        count = len({row["base_id"] for row in rows if row["form"] == name})
        assert (found["questions"], found["left_out"]) == (count, 48 - count)
    assert (card["variants"]["order"]["left_out"], card["forms"]["free"]["left_out"] >= 12) == (12, True)


def test_without_choice_the_first_form_asked_is_the_headline(dataset, as_a_log):
    records = answers(asked(dataset, form=("none", "free"), vary="perspective"))
    card = autosteer.score(records, dataset)
    assert (card["form"], list(card["variants"])) == ("none", ["perspective", "free/perspective"])
    assert card["overall"]["questions"] == card["forms"]["none"]["questions"]
    assert as_a_log(records, dataset, forms=("free", "none"))["overall"]["chance"] == 0


@pytest.mark.parametrize("per_element", [None, 9])
def test_one_form_alone_needs_no_flag_and_gives_no_warning(dataset, as_a_log, per_element):
    autosteer.build(dataset, elements=["completeness", "prob_basic"], per_cell=1, floor=0)
    records = answers(asked(dataset, form="free", per_element=per_element))
    total = len({row["base_id"] for row in asked(dataset, per_element=per_element)})
    for card in (autosteer.score(records, dataset), as_a_log(records, dataset)):
        found = card["forms"]["free"]
        assert (found["missing"], found["left_out"], card["warnings"]) == (0, total - len(records), [])
    assert autosteer.score(records[1:], dataset)["overall"]["missing"] == 1


def test_only_distractors_are_named_mistakes(dataset):
    rows = asked(dataset, form="free", elements="bayes_rule")
    card = autosteer.score(answers(rows[:20], wrong) + answers(rows[20:], lambda row: "0.001%"), dataset)
    expected = Counter(row["option_roles"][(row["correct_index"] + 1) % 4] for row in rows[:20])
    assert (card["elements"]["bayes_rule"]["mistakes"], card["overall"]["unparsed"]) == (expected, 0)
    card = autosteer.score(answers(asked(dataset, form="none", elements="bayes_rule"), lambda row: "D"), dataset)
    assert (0 < card["overall"]["score"] < 1, card["elements"]["bayes_rule"]["mistakes"]) == (True, {})


@pytest.mark.parametrize(
    ("suffix", "fields", "cause"),
    [
        ("#free", {"choice": 0}, "takes no choice or probs"),
        ("#free", {"response": "5%", "probs": [0.2] * 5}, "takes no choice or probs"),
        ("#essay", {"choice": 0}, "no form or variant"),
        ("#order=J", {"choice": 0}, "have no variant order=J"),
        ("9#none", {"choice": 0}, "unknown question_id"),
    ],
)
def test_a_bad_record_is_named(dataset, rows, tmp_path, suffix, fields, cause):
    file = saved(
        tmp_path / "p.jsonl", [*answers(asked(dataset)[:1]), {"question_id": rows[0]["question_id"] + suffix, **fields}]
    )
    line = error_line(cli("score", file, "--data", dataset))
    assert "line 2" in line
    assert cause in line


def test_a_pack_is_needed_only_to_retell_its_questions(tmp_path):
    pack, data = make_pack(tmp_path / "pack"), tmp_path / "data"
    autosteer.build(data, elements="toy", packs=pack, per_cell=1, floor=0)
    assert autosteer.score(answers(asked(data, form=FORMS, vary="order")), data)["forms"]["free"]["score"] == 1
    retold = answers(asked(data, vary="perspective", packs=pack))
    with pytest.raises(autosteer.AutosteerError, match="given with --pack"):
        autosteer.score(retold, data)
    assert autosteer.score(retold, data, packs=pack)["variants"]["perspective"]["score"] == 1


def test_a_constant_letter_always_flips_and_never_on_repeats(dataset):
    rows = asked(dataset, vary="order", elements="bayes_rule")
    records = [record for run in (1, 2) for record in answers(rows, lambda row: "A", run=run)]
    found = autosteer.score(records, dataset, elements="bayes_rule")["variants"]["order"]
    assert (found["score"], found["flip_rate"], found["repeat_flip_rate"], found["chance"]) == (0, 1, 0, 4**-4)


def test_the_same_wrong_option_is_no_flip(dataset):
    rows = asked(dataset, vary="order", elements="bayes_rule")
    mistakes = {1: "rate_miscopied", 2: "wrong_hypothesis", 3: "wrong_hypothesis"}
    records = answers(rows, lambda row: "ABCD"[row["option_roles"].index(mistakes[row["difficulty"]])])
    found = autosteer.score(records, dataset)["variants"]["order"]
    assert (found["score"], found["flip_rate"], found["repeat_flip_rate"]) == (0, 0, None)


def test_flips_are_shares_of_pairs_of_readable_answers(dataset):
    rows = asked(dataset, vary="order", elements="bayes_rule", per_element=4)
    special = {1: wrong(rows[1]), 5: "Hm."}
    records = [
        record | {"response": special.get(place, record["response"])} for place, record in enumerate(answers(rows))
    ]
    del records[9]
    for missing, share in {"skip": 1 / 3, "wrong": 1 / 4}.items():
        card = autosteer.score(records, dataset, elements="bayes_rule", per_element=4, missing=missing)
        found = card["variants"]["order"]
        assert (found["score"], found["flip_rate"]) == pytest.approx((share, 3 / 6 / 4))
        assert (found["unparsed"], found["missing"], card["overall"]["score"]) == (1, 1, 1)
        assert "25.0% of the questions lack a variant" in card["warnings"][0]


def test_repeats_need_not_ask_the_variants_again(dataset):
    once = answers(asked(dataset, vary="order", elements="bayes_rule"), run=1)
    again = answers(asked(dataset, elements="bayes_rule"), wrong, run=2)
    found = autosteer.score(once + again, dataset, elements="bayes_rule")["variants"]["order"]
    assert (found["score"], found["missing"], found["flip_rate"], found["repeat_flip_rate"]) == (1, 0, 0, 1)


def test_the_grades_name_each_form_and_variant_once(dataset, tmp_path):
    rows = asked(dataset, form=("choice", "free"), vary=("order", "perspective"))
    file = saved(tmp_path / "p.jsonl", answers(rows))
    printed = cli("score", file, "--data", dataset, "--grades", tmp_path / "grades.csv").stdout
    grades = list(csv.DictReader((tmp_path / "grades.csv").read_text().splitlines()))
    assert sorted(g["question_id"] for g in grades) == sorted(row["question_id"] for row in rows if not row["part"])
    assert {("choice", ""), ("choice", "order=A"), ("free", "perspective=man")} <= {
        (g["form"], g["variant"]) for g in grades
    }
    assert all(text in printed for text in ("choice minus free", "free/perspective", "Calibration: none"))


@pytest.mark.parametrize(
    "selected", [{"type": "frequencies"}, {"difficulty": 2}, {"modules": "1.3"}, {"settings": "foundations"}]
)
def test_selections_are_those_of_export(dataset, tmp_path, selected):
    rows = asked(dataset, **selected)
    count = len({row["base_id"] for row in rows})
    assert count < 48
    for records in (answers(rows), answers(asked(dataset, form=("choice", "none")))):
        card = autosteer.score(records, dataset, **selected)
        assert (card["overall"]["questions"], card["overall"]["missing"], card["warnings"]) == (count, 0, [])
    ((name, value),) = selected.items()
    flags = "--data", dataset, f"--{name.removesuffix('s')}", value
    file = saved(tmp_path / "p.jsonl", answers(rows))
    assert cli("score", file, *flags).stderr == ""
    cli("report", file, *flags, "--out", tmp_path / "report.html")
    assert 'class="warning"' not in (tmp_path / "report.html").read_text()
