import io

import pandas as pd
import pytest

import autosteer


def test_reward():
    (question,) = autosteer.sample("bayes_rule")
    right, wrong = "ABCD"[question.correct_index], "ABCD"[question.correct_index - 1]
    assert autosteer.reward(question, f"Answer: {right}") == autosteer.reward(question.rows()[0], [right]) == 1
    assert autosteer.reward(question, wrong) == autosteer.reward(question, f"{right} or {wrong}") == 0
    (group,) = autosteer.sample("certainty_effect", type="two_part")
    safe, risky = ([part.options[part.option_roles.index(role)] for part in group.parts] for role in ("safe", "risky"))
    assert (autosteer.reward(group, safe), autosteer.reward(group, [safe[0], risky[1]])) == (1, 0)
    with pytest.raises(autosteer.AutosteerError, match="2 part"):
        autosteer.reward(group, "A")


def test_rows_from_pandas():
    (keyed,) = autosteer.sample("bayes_rule")
    (group,) = autosteer.sample("certainty_effect", type="two_part")
    frame = pd.read_parquet(io.BytesIO(pd.DataFrame(keyed.rows() + group.rows()).to_parquet()))
    right, wrong = "ABCD"[keyed.correct_index], "ABCD"[keyed.correct_index - 1]
    for row in (frame.iloc[0], frame.to_dict("records")[0], frame.iloc[:1], frame.convert_dtypes().iloc[0]):
        assert (autosteer.reward(row, right), autosteer.reward(row, wrong)) == (1, 0)
    safe, risky = (["AB"[part.option_roles.index(role)] for part in group.parts] for role in ("safe", "risky"))
    assert autosteer.reward(frame.iloc[1:], pd.Series(safe)) == 1
    assert autosteer.reward(frame.iloc[1:], [safe[0], risky[1]]) == autosteer.reward(group, [safe[0], None]) == 0
    assert autosteer.reward(group, [[{"role": "assistant", "content": letter}] for letter in safe]) == 1
    assert autosteer.reward(group, None) == 0


def test_a_chat_is_graded_by_its_last_assistant_message():
    (question,) = autosteer.sample("bayes_rule")
    right, wrong = (f"Answer: {'ABCD'[question.correct_index - back]}" for back in (0, 1))

    def graded(*turns):
        return autosteer.reward(question, [{"role": role, "content": content} for role, content in turns])

    assert graded(("assistant", wrong), ("user", "Sure?"), ("assistant", right), ("user", wrong)) == 1
    assert graded(("assistant", [{"type": "text", "text": right}, {"type": "reasoning", "text": wrong}])) == 1
    assert graded(("assistant", right), ("assistant", None)) == graded(("user", right)) == graded() == 0
    assert autosteer.reward(question, None) == autosteer.reward(question, float("nan")) == 0
