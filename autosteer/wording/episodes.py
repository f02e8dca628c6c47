"""Tells an episode of comings, goings and changes in a story's own sentences."""

from collections.abc import Mapping, Sequence

from autosteer.solvers.beliefs import Change, Event, Passage
from autosteer.wording.people import Person
from autosteer.wording.phrases import listing


def narrate(
    events: Sequence[Event], states: Sequence[str], people: Sequence[Person], sentences: Mapping[str, str]
) -> str:
    """A list with an item for each message, and for each change together with the passages before it.

    `leave`, `return` and `watch` have a slot for who does so, `change` for a person and the new state, and `message`
    for the sender, the listener and the sender's pronoun.
    """
    lines: list[str] = []
    moving: dict[str, list[str]] = {"leave": [], "return": []}
    upcoming = iter(states[1:])

    def passages() -> list[str]:
        told = []
        for way, group in moving.items():
            if group:
                told.append(sentences[way].format(listing(group)))
                group.clear()
        return told

    for event in events:
        if isinstance(event, Passage):
            if people[event.person] in moving["return"]:  # a brief visit, whose start must be told before its end
                lines.append(" ".join(passages()))
            moving["return" if event.enters else "leave"].append(people[event.person])
        elif isinstance(event, Change):
            change = sentences["change"].format(people[event.actor], next(upcoming))
            watching = [sentences["watch"].format(people[person]) for person in event.watchers]
            lines.append(" ".join([*passages(), change, *watching]))
        else:
            sender = people[event.sender]
            lines.append(sentences["message"].format(sender, people[event.listener], sender.he))
    lines.append(" ".join(passages()))
    return "\n".join([f"- {line}" for line in lines if line])
