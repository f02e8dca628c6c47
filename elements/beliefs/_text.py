"""Tells an episode of comings, goings and changes in a story's own sentences."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from autosteer.element import Person, cap, listing

from ._model import Change, Episode, Event, Message, Passage


def narrate(
    events: Sequence[Event],
    states: Sequence[str],
    people: Sequence[Person],
    sentences: Mapping[str, str],
    later: str = "{}",
) -> str:
    """A list with an item for each message, and for each change together with the passages before it.

    `leave`, `return` and `watch` have a slot for who does so, `change` for a person and the new state, and `message`
    for the sender, the listener and the sender's pronoun. `later` has a slot for a sentence in which someone who has
    just left returns, or the reverse.
    """
    items: list[list[str]] = []
    untold: list[Passage] = []
    is_turning_back = False
    later_states = iter(states[1:])

    def passages() -> list[str]:
        """A sentence for all who leave, and one for all who return."""
        groups = [[passage for passage in untold if passage.enters == enters] for enters in (False, True)]
        told = [
            sentences["return" if group[0].enters else "leave"].format(listing([people[each.person] for each in group]))
            for group in groups
            if group
        ]
        return [later.format(told[0]), *told[1:]] if is_turning_back else told

    for event in events:
        if isinstance(event, Passage):
            if Passage(event.person, not event.enters) in untold:  # the two ends of a trip or visit get an item each
                items.append(passages())
                untold, is_turning_back = [], True
            untold.append(event)
        elif isinstance(event, Change):
            actor = people[event.actor]
            has_just_entered = [each.person for each in untold if each.enters] == [event.actor]
            change = sentences["change"].format(actor.he if has_just_entered else actor, next(later_states))
            watches = [sentences["watch"].format(people[watcher]) for watcher in event.watchers]
            items.append([*passages(), cap(change), *watches])
            untold, is_turning_back = [], False
        else:
            sender = people[event.sender]
            items.append([sentences["message"].format(sender, people[event.listener], sender.he)])
    if untold:
        items.append(passages())
    return "\n".join(f"- {' '.join(item)}" for item in items)


def narration(episode: Episode) -> Mapping[str, Any]:
    return {
        "narrate": partial(narrate, episode.events, episode.states),
        "has_messages": any(isinstance(event, Message) for event in episode.events),
        "has_watchers": any(isinstance(event, Change) and event.watchers for event in episode.events),
    }


def evidence(episode: Episode) -> Mapping[str, Any]:
    """The messages that the thinker's view rests on, in order, and who saw the state that they pass on."""
    state = episode.outcome[episode.thinker][episode.subject]
    witness, concerned = episode.thinker, {episode.thinker, episode.subject}
    trail: list[Message] = []
    changes = len(episode.states) - 1
    for event in reversed(episode.events):
        changes -= isinstance(event, Change)
        if changes < state:
            break
        if isinstance(event, Message):
            reaches = concerned == {event.sender, event.listener} or concerned == {event.listener}
            if reaches:
                trail.insert(0, event)
                witness, concerned = event.sender, {event.sender}
    return {"trail": trail, "witness": witness}
