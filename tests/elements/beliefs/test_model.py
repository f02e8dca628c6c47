from elements.beliefs._model import Change, Message, Passage, recall, simulate


def outcome(events):
    thinks = simulate(3, events)
    assert thinks == [[recall(events, a, b) for b in range(3)] for a in range(3)]
    return thinks


def test_someone_who_was_away_keeps_the_old_belief():
    thinks = outcome([Passage(0, False), Change(1, ()), Passage(0, True)])
    assert (thinks[0][0], thinks[1][1], thinks[1][0]) == (0, 1, 0)


def test_a_secret_watcher_is_thought_to_be_ignorant():
    thinks = outcome([Passage(0, False), Change(1, (0,))])
    assert (thinks[0][0], thinks[0][1], thinks[1][0]) == (1, 1, 0)


def test_a_message_is_private_and_may_be_stale():
    thinks = outcome([Passage(0, False), Change(1, ()), Passage(1, False), Change(2, ()), Message(1, 0)])
    assert (thinks[0][0], thinks[1][0], thinks[2][0], thinks[2][2]) == (1, 1, 0, 2)
