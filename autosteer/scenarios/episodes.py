"""Episodes in which people come and go while something keeps changing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from autosteer.element import Brief, Rng
from autosteer.solvers.beliefs import Change, Event, Message, Passage, simulate

TYPES = {"moved_object": "An object is moved about.", "changed_fact": "A price, a plan or a box's contents changes."}
LEVELS = (
    "Three people come and go during two changes.",
    "Four people and three changes, some of them watched in secret.",
    "Five people and five changes, with private messages too.",
)
PEOPLE = (3, 4, 5)
STATES = (3, 4, 6)


@dataclass(frozen=True)
class Episode:
    states: tuple[str, ...]  # in the order that they arise
    count: int  # of people
    events: tuple[Event, ...]
    thinker: int
    subject: int  # whose belief the thinker has in mind; in a first-order question, the thinker's own

    def outcome(self) -> list[list[int]]:
        return list(simulate(self.count, self.events))[-1]


def draw_episode(rng: Rng, brief: Brief, order: int) -> Episode:
    """The key is drawn first, evenly from the states: it is the last that the thinker knows the subject learned."""
    count, states = PEOPLE[brief.level - 1], STATES[brief.level - 1]
    key = brief.evenly(range(states))
    cast = rng.shuffled(range(count))
    thinker, subject, others = cast[0], cast[order - 1], cast[order:]
    pair = {thinker, subject}
    told = None
    if brief.level == 3 and key and rng.below(3):
        told = Message(rng.choice(others), thinker) if order == 1 else Message(*rng.shuffled((thinker, subject)))
    told_after = rng.between(key, states - 1)

    events: list[Event] = []
    present, beliefs = set(cast), [0] * count
    for state in range(1, states):
        inside = {person for person in cast if rng.coin()}
        watching = {rng.choice(cast)} if brief.level > 1 and rng.below(3) else set()
        unaware: set[int] = set()
        if told and key <= state <= told_after:
            unaware = {told.listener} if state == key else {told.listener, told.sender}
            inside |= {told.sender}
        elif state == key:
            inside = (inside | pair) - (watching & {thinker})
        if state > key:
            if order == 1 or rng.coin():
                unaware |= {thinker}
                inside |= {subject}
            else:
                inside = (inside | {thinker}) - {subject}
                watching = {subject} if watching else watching
        inside = inside - unaware or {rng.choice([person for person in others if person not in unaware])}
        watching -= inside | unaware
        events += [Passage(p, p in inside) for p in rng.shuffled(sorted(inside ^ present))]
        events.append(Change(rng.choice(sorted(inside)), tuple(watching)))
        present = inside
        for person in inside | watching:
            beliefs[person] = state
        message = told if state == told_after else None
        if brief.level == 3 and not message:
            message = Message(*rng.sample(cast, 2))
            is_held = told and key <= state < told_after and message.listener in (told.sender, told.listener)
            ends = {message.sender, message.listener}
            moves_key = state >= key and (message.listener == thinker if order == 1 else ends == pair)
            if is_held or moves_key:
                message = None
        # Only fresher news is passed on, so that the listener has no reason to doubt it.
        if message and beliefs[message.sender] > beliefs[message.listener]:
            events.append(message)
            beliefs[message.listener] = beliefs[message.sender]
    events += [Passage(person, True) for person in cast if person not in present and rng.coin()]
    return Episode(rng.sample(brief.words["states"], states), count, tuple(events), thinker, subject)


def narration(episode: Episode) -> Mapping[str, Any]:
    """Each change with the state that it brings, the passages before it and the messages after it."""
    scenes: list[dict[str, Any]] = [{"leaving": [], "entering": [], "change": None, "messages": []}]
    for event in episode.events:
        if isinstance(event, Passage):
            scenes[-1]["entering" if event.enters else "leaving"].append(event.person)
        elif isinstance(event, Change):
            scenes[-1] |= {"change": event, "state": episode.states[len(scenes)]}
            scenes.append({"leaving": [], "entering": [], "change": None, "messages": []})
        else:
            scenes[-2]["messages"].append(event)
    return {"scenes": scenes}


def evidence(episode: Episode) -> Iterator[tuple[Message | None, str]]:
    """Each state that the thinker comes to ascribe to the subject, with the message, if any, that brought it."""
    held = 0
    for event, thinks in zip(episode.events, simulate(episode.count, episode.events), strict=True):
        if thinks[episode.thinker][episode.subject] != held:
            held = thinks[episode.thinker][episode.subject]
            yield event if isinstance(event, Message) else None, episode.states[held]
