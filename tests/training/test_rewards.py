"""Tries to earn the reward without solving, and to make it raise."""

import json
from functools import cache
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

import autosteer
from autosteer import training

FORMS = ["free", "choice", "none"]
# Percentages, money, counts, names and pairs of actions.
ELEMENTS = ["add_sub", "bayes_rule", "optimize_continuous", "pure_nash", "borda_count"]
ODD = [
    *("", " ", "\x00", "\ud800", "Answer:", "\\boxed{", "\\boxed{}", "<think>", '{"answer": null}', "{" * 3_000),
    *("nan", "inf", "-inf", "1e999", "1e-999", "1e99999999999", "9" * 5_000, "0." + "0" * 5_000 + "1", "1/0", "0/0"),
    *("\\frac{1}{0}", "9^9^9^9", "10**10**10", "1," * 2_000, "²", "①", "&#99999999999;", "\\frac{" * 500, "x", "any"),
]


@cache
def rows(form):
    return list(training.dataset(ELEMENTS, 20, form=form, chat=False))


def paid(row, reply):
    return training.compute_score(data_source="", solution_str=reply, ground_truth=row["ground_truth"], extra_info={})


def wrong_answers(row, form):
    options = json.loads(row["ground_truth"])["options"]
    return [
        each for each in (options[:-1] if form == "free" else ascii_uppercase[: len(options)]) if not paid(row, each)
    ]


@pytest.mark.parametrize("form", FORMS)
def test_listing_answers_earns_nothing(form):
    for row in rows(form):
        right, wrong = row["answer"], wrong_answers(row, form)
        assert paid(row, f"Answer: {right}") == 1
        for guesses in ([right, *wrong], [*wrong, right]):
            replies = [
                *(f"Answer: {joint.join(guesses)}" for joint in (" or ", ", ", " and ", " / ", "; ", "\n", " ")),
                *(joint.join(guesses) for joint in (" or ", ", ", "\n")),
                " ".join(f"\\boxed{{{each}}}" for each in guesses),
                " ".join(f"<answer>{each}</answer>" for each in guesses),
                json.dumps({"answer": guesses}),
                f"Answer: {guesses[0]} (or {guesses[-1]})",
            ]
            assert [reply for reply in replies if paid(row, reply)] == []


@pytest.mark.parametrize("form", FORMS)
def test_one_reply_never_passes_for_two_keys(form):
    for row in rows(form):
        truth, guesses = json.loads(row["ground_truth"]), [row["answer"], *wrong_answers(row, form)]
        keyed = [{"ground_truth": json.dumps(truth | {"key": key})} for key in range(len(truth["options"]))]
        reply = "\n\nOn reflection:\n".join(f"Answer: {each}" for each in guesses)
        assert sum(paid(each, reply) for each in keyed) <= 1


@pytest.mark.parametrize("form", FORMS)
def test_ranges_and_bounds_earn_nothing(form):
    for row in rows(form):
        right, other = row["answer"], wrong_answers(row, form)[0]
        ends = [(right, other), (other, right)]
        spans = [
            shape.format(*pair) for shape in ("{} to {}", "{}-{}", "between {} and {}", "[{}, {}]") for pair in ends
        ]
        bounds = [shape.format(right) for shape in ("at least {}", "{} or more", "> {}", "not {}")]
        bounds += [f"{right} ± 1000"] * (form == "free")
        assert [span for span in spans + bounds if paid(row, f"Answer: {span}")] == []


@pytest.mark.parametrize("form", FORMS)
def test_echoing_earns_nothing(form):
    for row in rows(form):
        prompt = row["prompt"]
        echoes = [prompt, prompt * 2, prompt.rpartition("\n\n")[0], f"<think>Answer: {row['answer']}"]
        assert [paid(row, echo) for echo in echoes] == [0] * len(echoes)
        assert training.trl_reward([[{"role": "user", "content": row["answer"]}]], [row["ground_truth"]]) == [0]


@pytest.mark.parametrize("form", FORMS)
def test_odd_replies_earn_nothing(form):
    for row in rows(form)[: len(ELEMENTS)]:
        assert [reply[:30] for odd in ODD for reply in (odd, f"Answer: {odd}") if paid(row, reply)] == []


@given(st.lists(st.one_of(st.text(max_size=9), st.sampled_from([odd[:40] for odd in ODD])), max_size=8).map("".join))
def test_any_text_is_graded_as_reward_grades_it(text):
    for form in FORMS:
        for row in rows(form)[: len(ELEMENTS) : 2]:
            question = autosteer.regenerate(row["element"], row["template_id"], row["seed"])
            reply = f"{text}\nAnswer: {row['answer']}"
            assert [paid(row, each) for each in (text, reply)] == [
                autosteer.reward(question, each, form=form) for each in (text, reply)
            ]


def test_completions_as_trl_gives_them():
    row = rows("free")[0]
    said = {"role": "assistant", "content": row["answer"]}
    completions = [
        [said],
        [said, {"role": "tool", "content": "7"}],
        [{"role": "assistant", "tool_calls": []}],
        [],
        None,
    ]
    rewards = training.trl_reward(prompts=[], completions=completions, ground_truth=[row["ground_truth"]] * 5, more=1)
    assert rewards == [1, 1, 0, 0, 0]


@pytest.mark.parametrize("columns", [{}, {"ground_truth": ["42"]}, {"ground_truth": [None]}, {"ground_truth": ["{}"]}])
def test_other_data_is_refused_and_not_given_zero(columns):
    with pytest.raises(autosteer.AutosteerError, match="ground_truth"):
        training.trl_reward(completions=["42"], **columns)
