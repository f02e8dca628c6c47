"""Forms of reply, and seeded mixtures of them, against options of every shape."""

import random
from pathlib import Path

import pytest

from autosteer.engine.text_files import read_text
from autosteer.evaluation.replies import closing_letter, parse_answer, read_in_full
from autosteer.evaluation.replies.reasoning import without_reasoning

OPTION_LISTS = (
    ["41.0%", "4.10%", "59.0%", "8.25%"],
    ["$1,480", "-$148", "$14.80", "$0"],
    ["2", "0", "3", "1"],
    ["(12, 30)", "(30, 12)", "None of the pairs"],
    ["Oak > Elm > Ash", "Elm > Oak > Ash", "Ash > Elm > Oak"],
    ["A deficit of $40", "A surplus of $40", "No surplus or deficit"],
    ["Enter", "Enter → cut prices", "Enter → cut prices → advertise"],
    ["I will hire if demand is high; the rival will not", "If it is late, then it is not free"],
)


def forms():
    for block in read_text(Path(__file__).with_name("reply_forms.txt")).split("\n\n")[1:]:
        heading, *lines = block.strip("\n").split("\n")
        yield heading.strip("[]"), lines


FORMS = dict(forms())
EVERY_FORM = [form for lines in FORMS.values() for form in lines]


def filled(form, options, meant, other):
    marks = {"L": "ABCD"[meant], "l": "abcd"[meant], "W": "ABCD"[other], "T": options[meant], "X": options[other]}
    for mark, text in marks.items():
        form = form.replace(f"«{mark}»", text)
    return form.replace("¶", "\n")


@pytest.mark.parametrize("heading", FORMS)
def test_each_form_of_reply(heading):
    rng = random.Random(0)
    for form in FORMS[heading]:
        for options in OPTION_LISTS:
            meant, other = rng.sample(range(len(options)), 2)
            allowed = {"read": [meant], "unparsed": [None], "either": [meant, None]}[heading.partition(":")[0]]
            reply = filled(form, options, meant, other)
            assert parse_answer(reply, options) in allowed, (reply, options)


def test_no_working_before_a_closing_answer_line_changes_the_reading():
    rng = random.Random(1)
    # Working that opens reasoning or ends the turn hides what follows, as it should.
    markers = ("<", "[THINK", "◁", "analysis", "Thinking", "[END", "Question:")
    steps = [form for form in EVERY_FORM if not any(marker in form for marker in markers)]
    for _ in range(2000):
        options = rng.choice(OPTION_LISTS)
        working = [filled(form, options, *rng.sample(range(len(options)), 2)) for form in rng.sample(steps, 3)]
        meant = rng.randrange(len(options))
        closing = rng.choice(["Answer: «L»", "**Answer: «L»**", "Answer: «T»", "Final answer: («L»)"])
        reply = "\n".join([*working, "That settles it.", filled(closing, options, meant, 0)])
        assert parse_answer(reply, options) == meant, (reply, options)


def test_listing_the_options_is_never_read_as_one():
    rng = random.Random(2)
    for _ in range(2000):
        options = rng.choice(OPTION_LISTS)
        item = rng.choice(["«L»", "(«L»)", "«L». «T»", "**«L»**", "Option «L»", r"\boxed{«L»}", "Answer: «L»"])
        items = [filled(item, options, place, 0) for place in rng.sample(range(len(options)), len(options))]
        # Of two announcements on lines of their own, the second is a correction.
        breaks = [] if len(options) == 2 and item.startswith(("Answer", "\\")) else ["\n", "\n\n", "\n- "]
        reply = rng.choice(["", "Answer: ", "The answer is:\n"]) + rng.choice([", ", " or ", " / ", *breaks]).join(
            items
        )
        assert parse_answer(reply, options) is None, (reply, options)


def test_any_splice_of_replies_gives_an_option_or_none():
    rng = random.Random(3)
    for _ in range(2000):
        options = rng.choice(OPTION_LISTS)
        pieces = [filled(form, options, 0, 1) for form in rng.sample(EVERY_FORM, 3)]
        reply = "".join(piece[rng.randrange(len(piece)) :][: rng.randrange(40)] for piece in pieces)
        assert parse_answer(reply, options) in (None, *range(len(options)))


def test_the_shortcut_gives_what_the_full_reader_gives():
    rng = random.Random(4)
    cues = ("", "Answer: ", "**Answer:** ", "**Final answer: ", "The answer is ", "The correct answer is: **")
    answers = ("«L»", "(«L»).", "«L»**", "«L». «T»", "(«L») «T».", "«L») «T»**", "«L». «X»")
    taken = 0
    for _ in range(4000):
        options = rng.choice(OPTION_LISTS)
        lines = [*rng.sample(EVERY_FORM, rng.randrange(3)), rng.choice(cues) + rng.choice(answers)]
        reply = "\n".join(filled(line, options, *rng.sample(range(len(options)), 2)) for line in lines)
        assert parse_answer(reply, options) == read_in_full(without_reasoning(reply), options), (reply, options)
        taken += closing_letter(reply, options) is not None
    assert taken > 1000
