import json
import math
import random
import sys

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from autosteer.cli.main import main
from autosteer.quality.audit import audit
from autosteer.quality.audit.contest import FULL_SAMPLE, best_guesser
from autosteer.quality.audit.features import Visible, describe
from autosteer.quality.audit.learned import LEARNED
from autosteer.quality.audit.policies import policy_scores
from autosteer.quality.audit.report import ElementAudit, Excess, Guessing, summarise
from autosteer.quality.audit.samples import drawn_questions
from autosteer.quality.audit.simple import credit, record_scores, rule_scores
from autosteer.quality.audit.text import first_mentions, read_option
from autosteer.release.reading import data_file

NAMES = ["Acme", "Bolt", "Crux", "Dyna"]


def make_rows(draw, count, seed=0):
    """`draw` gives the options with the key first, and may set the row's other columns."""
    rng = random.Random(seed)
    rows = []
    for index in range(count):
        row = {
            "base_id": f"{index:016x}",
            "grading": "answer",
            "question_text": "Which is it?",
            "type": rng.choice("ab"),
            "difficulty": rng.randint(1, 2),
            "tags": [f"story:{rng.randrange(4)}"],
        }
        options = [str(option) for option in draw(rng, row)]
        shuffled = rng.sample(options, len(options))
        rows.append(row | {"options": shuffled, "correct_index": shuffled.index(options[0])})
    return rows


def numbers(rng, count=4):
    return rng.sample(range(101, 999, 2), count)


def clean(rng, row):
    return numbers(rng, rng.randint(2, 5))


def largest(rng, row):
    return [f"${value * 10:,}" for value in sorted(numbers(rng), reverse=True)]


def mentioned(pick):
    def draw(rng, row):
        names = rng.sample(NAMES, 4)
        row["question_text"] = f"The firms are {', '.join(pick(names)).upper()}."
        return [f"Choose {name}" for name in names]

    return draw


def favourite(place):
    return lambda rng, row: np.roll(NAMES, place(row))


def tuples(rng, row):
    a, b, c, d, e = numbers(rng, 5)
    return [(a, b), (a, c), (d, b), (e, e)]


def middle(rng, row):
    low, mid, high = sorted(numbers(rng, 3))
    return [f"{value / 10}%" for value in (mid, low, high)]


LEAKS = {
    "longest": lambda rng, row: ["a much longer phrase", *rng.sample(NAMES, 3)],
    "shortest": lambda rng, row: ["No", *rng.sample(NAMES, 3)],
    "largest": largest,
    "smallest": lambda rng, row: [f"-{option}" for option in largest(rng, row)],
    "middle": middle,
    "roundest": lambda rng, row: [100 * rng.randint(1, 9), *numbers(rng, 3)],
    "most like the others": tuples,
    "first in the question": mentioned(lambda names: names),
    "last in the question": mentioned(lambda names: names[::-1]),
    "absent from the question": mentioned(lambda names: names[1:]),
    "present in the question": mentioned(lambda names: names[:1]),
    "commonest key text": favourite(lambda row: 1),
    "commonest key text per story": favourite(lambda row: int(row["tags"][0][-1])),
    "commonest key text per type": favourite(lambda row: "ab".index(row["type"])),
    "commonest key text per level": favourite(lambda row: row["difficulty"]),
    "commonest key words": lambda rng, row: [f"{name} at {rng.random()}" for name in NAMES],
}


def accuracies(rows):
    features = describe([Visible.of(row) for row in rows])
    keys = np.array([row["correct_index"] for row in rows])
    train, test = np.array_split(np.arange(len(rows)), 2)
    scores = {name: values[test] for name, values in rule_scores(features).items()}
    scores |= record_scores(features, keys, train, test)
    return {name: credit(values, features.offered[test], keys[test]).mean() for name, values in scores.items()}


def write(folder, element, rows):
    path = folder / data_file(element, "test")
    path.parent.mkdir(parents=True)
    pq.write_table(pa.Table.from_pylist(rows), path)


def run(*arguments):
    return CliRunner().invoke(main, ["audit", *map(str, arguments)])


def consistency_group(base_id="0", roles=True):
    """Consistent with Acme twice, Bolt twice or no preference twice."""
    shared = {"base_id": base_id, "grading": "consistency", "question_text": "Which?"}
    shared |= {"consistency_rule": "same_brand:01,12,20", "correct_index": None}
    role = {"Acme": "target", "Bolt": "rival", "Either": "indifferent", "Crux": "decoy"}
    orders = [["Acme", "Bolt", "Either"], ["Either", "Acme", "Bolt", "Crux"]]
    return [shared | {"options": o, "option_roles": [role[name] for name in o] if roles else None} for o in orders]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("$1,250", [1250]),
        ("-$30", [-30]),
        ("−$30.50.", [-30.5]),
        ("37.5%", [0.375]),
        ("3/8", [0.375]),
        ("0.25", [0.25]),
        ("(3, -5)", [3, -5]),
        ("10-20 units of B2", [10, 20]),
        ("Acme", []),
    ],
)
def test_numbers_are_read(text, values):
    assert [number.value for number in read_option(text).numbers] == pytest.approx(values)


def test_mentions_are_whole_words_and_whole_numbers():
    question = "Anna pays $5.50, 0.25 or -$30 for 1,200. ANN pays $5."
    options = [read_option(text) for text in ("Ann", "$5", "25", "$30", "200", "-$30")]
    found = [question.index("ANN"), question.rindex("$5"), math.inf, math.inf, math.inf, question.index("-")]
    assert first_mentions(options, question) == found


@pytest.mark.parametrize("guesser", LEAKS)
def test_each_simple_guesser_finds_its_leak(guesser):
    assert accuracies(make_rows(LEAKS[guesser], 120))[guesser] > 0.95


def test_a_fixed_position_is_found():
    rows = [row | {"correct_index": 1} for row in make_rows(clean, 60)]
    found = best_guesser(rows, 0, drawn=False)
    assert (found.guesser, found.passed) == ("option 2", False)


def test_ties_score_as_a_uniform_guess_among_the_options_offered():
    scores = np.array([[1, 1, 0, 9], [np.nan] * 4, [0, 1, 1, 1]])
    offered = np.array([[1, 1, 1, 0], [1, 1, 1, 0], [1, 1, 1, 1]], dtype=bool)
    assert credit(scores, offered, np.array([0, 2, 0])) == pytest.approx([1 / 2, 1 / 3, 0])


def test_the_learned_guesser_finds_a_relation_that_depends_on_the_type():
    def draw(rng, row):
        a, b, c = numbers(rng, 3)
        return [a + b, a, b, 2 * c + 1] if row["type"] == "a" else [2 * c + 1, a + b, a, b]

    found = best_guesser(make_rows(draw, 300), 0, drawn=False)
    assert found.guesser == LEARNED
    assert found.excess.points > 60


def test_a_clean_full_sample_passes():
    found = best_guesser(make_rows(clean, FULL_SAMPLE), 0, drawn=True)
    assert (found.questions, found.full_sample, found.passed) == (2000, True, True)
    assert found.chance == pytest.approx(100 * (1 / 2 + 1 / 3 + 1 / 4 + 1 / 5) / 4, abs=1)
    assert found.excess.low < 0 < found.excess.high < 5


@pytest.mark.parametrize("count", [1, 2, 3, 5, 12, 40])
def test_a_small_clean_sample_raises_no_alarm(count):
    assert best_guesser(make_rows(clean, count, seed=count), 0, drawn=False).passed


def test_a_lucky_handful_raises_no_alarm():
    found = best_guesser(make_rows(largest, 5), 0, drawn=False)
    assert found.excess.points > 10
    assert found.passed


def test_guessers_see_nothing_forbidden():
    row = make_rows(clean, 1)[0]
    hidden = {"option_roles": ["key"], "problem": "{}", "explanation": "It is", "seed": 1, "correct_index": 9}
    assert Visible.of(row | hidden) == Visible.of(row)


def test_slices_locate_a_leak():
    rows = make_rows(lambda rng, row: largest(rng, row) if row["type"] == "a" else numbers(rng), 200)
    slices = {part.name: part for part in best_guesser(rows, 0, drawn=False).slices}
    assert list(slices) == ["all", "type a", "type b", "level 1", "level 2"]
    assert slices["type a"].excess > 60 > 15 > slices["type b"].excess
    assert slices["type a"].hint == "largest"


@pytest.mark.parametrize(
    ("points", "full_sample", "elements", "passed"),
    [(2, True, 4, False), (1, True, 4, True), (2, False, 4, True), (4, False, 4, False), (4, True, 1, True)],
)
def test_the_mean_has_its_own_bar(points, full_sample, elements, passed):
    guessing = Guessing("longest", 2000, 25, Excess(points, points - 4, points + 4), full_sample, True, ())
    assert summarise([ElementAudit("x", guessing, ())] * elements).passed == passed


def test_a_tiny_sample_does_not_excuse_the_mean_of_full_ones():
    full = ElementAudit("full", Guessing("longest", 2000, 25, Excess(6, 4, 8), True, True, ()), ())
    tiny = ElementAudit("tiny", Guessing("longest", 9, 25, Excess(30, 0, 60), False, True, ()), ())
    assert not summarise([full, full, tiny]).passed


def test_policies_are_scored_by_role_or_else_by_text():
    by_role = {policy.name: policy.score for policy in policy_scores([consistency_group()])}
    assert by_role["random choice"] == pytest.approx(25)
    assert by_role['always "indifferent"'] == 100
    assert by_role['always "decoy"'] == by_role["always option 1"] == 0
    by_text = {policy.name: policy.score for policy in policy_scores([consistency_group(roles=False)])}
    assert by_text['always "Either"'] == 100


def test_pairwise_policies_come_from_the_rule():
    part = {"base_id": "0", "options": list("wxyz"), "consistency_rule": "pairwise_complete:010123,023210"}
    scores = {policy.name: policy.score for policy in policy_scores([[part, part]])}
    assert scores["random choice"] == pytest.approx(100 * 9 / 16)
    assert (scores['always "indifferent"'], scores['always "cannot_decide"']) == (100, 0)


def test_the_command_names_the_leaking_element_and_its_guesser(tmp_path):
    write(tmp_path, "leaky", make_rows(largest, 40))
    write(tmp_path, "sound", make_rows(clean, 20))
    result = run(tmp_path)
    assert result.exit_code == 1
    assert "FAIL  largest" in result.output
    assert "past 10 points on leaky." in result.output
    assert run(tmp_path, "--element", "sound").exit_code == 0


def test_a_mixed_element_gets_both_reports(tmp_path):
    write(tmp_path, "mixed", consistency_group("g") + make_rows(clean, 4))
    result = run(tmp_path, "--json")
    (found,) = json.loads(result.output)["elements"]
    assert result.exit_code == 0
    assert found["guessing"]["questions"] == 4
    assert found["policies"][1]["score"] == 100


def test_workers_give_the_same_report(tmp_path):
    write(tmp_path, "one", consistency_group())
    write(tmp_path, "two", consistency_group(roles=False))
    assert audit(tmp_path, workers=2) == audit(tmp_path)


@pytest.mark.parametrize(
    ("rows", "arguments", "message"),
    [
        ([make_rows(clean, 1)[0] | {"correct_index": 7}], [], "no key among its options"),
        ([{"base_id": "0"}], [], "has no question_text"),
        (consistency_group()[:1], [], "other parts than its rule"),
        (consistency_group(), ["--element", "thnig"], "did you mean 'thing'"),
        (consistency_group(), ["--workers", "0"], "x>=1"),
        (consistency_group(), ["--seed", "-1"], "at least 0"),
    ],
)
def test_bad_input_gives_one_line(tmp_path, rows, arguments, message):
    write(tmp_path, "thing", rows)
    result = run(tmp_path, *arguments)
    assert result.exit_code != 0
    assert message in result.output
    assert len(result.output.splitlines()) == 1


def test_missing_scikit_learn_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    (line,) = run().output.splitlines()
    assert '".[audit]"' in line


FILLER = """
from dataclasses import dataclass
from autosteer.engine.bases import AnswerElement

@dataclass(frozen=True)
class Problem:
    price: int

class Leaky(AnswerElement[Problem]):
    title, module, types, levels, mistakes = "Leaky", "1.1", {"default": "?"}, ["one"], {"less": "Too little"}

    def draw(self, rng, brief):
        return Problem(10 + rng.below(PRICES))

    def solve(self, problem):
        return 2 * problem.price

    check = solve

    def distractors(self, problem, rng):
        return [("less", 2 * problem.price - step) for step in (1, 2, 3)]
"""
TEMPLATES = """
types:
  default: {question: "What do two cost?", option: "{{ option }}", explanation: "Double it."}
stories:
  - {number: 1, domain: shops, setup: "One costs {{ price }}."}
"""


def leaky_pack(folder, prices):
    files = {"elements/leaky.py": FILLER.replace("PRICES", str(prices)), "templates/leaky.yaml": TEMPLATES}
    for name, text in files.items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(text)
    return folder


def test_a_drawn_element_is_scored_on_2000_fresh_questions(tmp_path):
    report = audit(elements="leaky", packs=[leaky_pack(tmp_path, 10**6)])
    found = report.elements[0].guessing
    assert (found.guesser, found.questions, found.excess.points, report.passed) == ("largest", 2000, 75, False)


def test_drawing_drops_repeats_and_ends_when_an_element_runs_out(tmp_path):
    questions = drawn_questions("leaky", (leaky_pack(tmp_path, 30),), 0)
    assert len(questions) == len({parts[0]["question_text"] for parts in questions}) == 30
