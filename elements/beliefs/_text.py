"""Tells an episode of comings, goings and changes in a story's own sentences."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from autosteer.element import Person, listing

from ._model import Change, Episode, Event, Message, Passage


def narrate(
    events: Sequence[Event], states: Sequence[str], people: Sequence[Person], sentences: Mapping[str, str]
) -> str:
    """A list with an item for each message, and for each change together with the passages before it.

    `leave`, `return` and `watch` have a slot for who does so, `change` for a person and the new state, and `message`
    for the sender, the listener and the sender's pronoun.
    """
    items: list[list[str]] = []
    untold: list[Passage] = []
    later_states = iter(states[1:])
    for event in events:
        if isinstance(event, Passage):
            if Passage(event.person, enters=True) in untold:  # a brief visit, whose start must be told before its end
                items.append(_passages(untold, people, sentences))
                untold = []
            untold.append(event)
        elif isinstance(event, Change):
            change = sentences["change"].format(people[event.actor], next(later_states))
            watches = [sentences["watch"].format(people[watcher]) for watcher in event.watchers]
            items.append([*_passages(untold, people, sentences), change, *watches])
            untold = []
        else:
            sender = people[event.sender]
            items.append([sentences["message"].format(sender, people[event.listener], sender.he)])
    if untold:
        items.append(_passages(untold, people, sentences))
    return "\n".join(f"- {' '.join(item)}" for item in items)


def _passages(passages: Sequence[Passage], people: Sequence[Person], sentences: Mapping[str, str]) -> list[str]:
    """A sentence for all who leave, and one for all who return."""
    leaving = [people[passage.person] for passage in passages if not passage.enters]
    returning = [people[passage.person] for passage in passages if passage.enters]
    return [sentences[verb].format(listing(who)) for verb, who in (("leave", leaving), ("return", returning)) if who]


def narration(episode: Episode) -> Mapping[str, Any]:
    return {
        "narrate": partial(narrate, episode.events, episode.states),
        "has_messages": any(isinstance(event, Message) for event in episode.events),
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
