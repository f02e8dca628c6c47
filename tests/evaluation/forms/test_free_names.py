import json

import pytest

from autosteer.evaluation.forms.free_replies import read_free_reply

RANKINGS = [["Elk > Bear > Fox"], ["Bear > Elk > Fox"]]
STAGES = [["Ex ante"], ["Ex ante, interim"]]
CELLS = [["Racing, Voice", "I build a racing game and Olga adds voice control"], ["Puzzle, Voice"]]
PROPERTIES = [["Proportional", "It is proportional but not envy-free"], ["Both"]]
PREFERRED = [["Arden", "Felix prefers Arden to Glen"], ["Glen", "Felix prefers Glen to Arden"]]
SIDES = [["Me, June"], ["Olga, July"], ["July"]]
BELIEFS = [["26.7%, press high"], ["26.1%, press high"], ["$1,520"]]
OTHER = "other"


@pytest.mark.parametrize(
    ("names", "reply", "expected"),
    [
        (RANKINGS, "Answer: 1. Elk, 2. Bear, 3. Fox", 0),
        (RANKINGS, "Answer:\n1. Elk\n2. Bear\n3. Fox", 0),
        (RANKINGS, "- Bear\n- Elk\n- Fox", 1),
        (RANKINGS, "Answer: Elk (9), Bear (8), Fox (2)", 0),
        (RANKINGS, "Answer: Fox > Bear > Elk", OTHER),
        (STAGES, "Answer:\nEx ante\nEx post", None),
        (STAGES, "Answer: Ex ante (yes), interim (yes), ex post (no)", None),
        (STAGES, "Answer: Ex ante as well as ex post", None),
        (STAGES, "Answer: Ex ante (before any value is known)", 0),
        (CELLS, "racing game, voice control", 0),
        (CELLS, "Answer: racing or puzzle, voice", None),
        (PROPERTIES, "Answer: proportional, envy-free", None),
        (PREFERRED, "Answer: Arden and Glen", None),
        (PREFERRED, "Answer: Arden is worse than Glen", None),
        (PREFERRED, "Answer: Arden, 52 points", 0),
        (PREFERRED, "Working on Arden\nWorking on Glen\nAnswer: Glen", 1),
        (SIDES, "Answer: You, June", 0),
        (SIDES, "Answer: You (the tennis open), June", None),
        (SIDES, "Answer: July (me)", None),
        ([["Luigi's"], ["Mario's"]], "Answer: Luigi's", 0),
        (BELIEFS, "Answer: 26.667%, press high", 0),
        (BELIEFS, "Answer: 26.8%, press high", OTHER),
        (BELIEFS, "Answer: $1,520.00", 2),
        ([["Deficit of $94", "Deficit $94.00"], ["None"]], "Deficit of $94.00", 0),
        (SIDES, r'{"answer": "Olga \"July\""}', 1),
        (BELIEFS, "Answer: $1,520.40", OTHER),
    ],
)
def test_an_answer_in_words(names, reply, expected):
    place = read_free_reply(reply, json.dumps({"names": names, "any_order": False}))
    assert (OTHER if place == len(names) else place) == expected
