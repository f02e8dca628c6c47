"""Tells an episode of comings, goings and changes in a story's own sentences."""

from collections.abc import Mapping, Sequence

from autosteer.element import Person, listing

from ._model import Change, Event, Passage


def narrate(
    events: Sequence[Event], states: Sequence[str], people: Sequence[Person], sentences: Mapping[str, str]
) -> str:
    """A list with an item for each message, and for each change together with the passages before it.

    `leave`, `return` and `watch` have a slot for who does so, `change` for a person and the new state, and `message`
    for the sender, the listener and the sender's pronoun.
    """
    lines: list[str] = []
    leaving: list[str] = []
    returning: list[str] = []
    state = 0

    def passages() -> str:
        """Tells those that are still untold, each sentence after a space."""
        told = ""
        if leaving:
            told = " " + sentences["leave"].format(listing(leaving))
            leaving.clear()
        if returning:
            told += " " + sentences["return"].format(listing(returning))
            returning.clear()
        return told

    for event in events:
        if isinstance(event, Passage):
            person = people[event.person]
            if person in returning:  # a brief visit, whose start must be told before its end
                lines.append(f"-{passages()}")
            (returning if event.enters else leaving).append(person)
        elif isinstance(event, Change):
            state += 1
            line = f"-{passages()} {sentences['change'].format(people[event.actor], states[state])}"
            for watcher in event.watchers:
                line += " " + sentences["watch"].format(people[watcher])
            lines.append(line)
        else:
            sender = people[event.sender]
            lines.append("- " + sentences["message"].format(sender, people[event.listener], sender.he))
    if leaving or returning:
        lines.append(f"-{passages()}")
    return "\n".join(lines)
