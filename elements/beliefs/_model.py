"""Who believes what, given who saw what. A state is numbered by how many changes led to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Passage:
    person: int
    enters: bool


@dataclass(frozen=True)
class Change:
    """Seen by all who are present, in sight of one another, and by the watchers, whom nobody notices."""

    actor: int
    watchers: tuple[int, ...]


@dataclass(frozen=True)
class Message:
    """The sender privately passes on what the sender believes, and is believed."""

    sender: int
    listener: int


Event = Passage | Change | Message


@dataclass(frozen=True)
class Episode:
    states: tuple[str, ...]  # in the order that they arise
    count: int  # of people
    events: tuple[Event, ...]
    thinker: int
    subject: int  # whose belief the thinker has in mind; in a first-order question, the thinker's own

    @cached_property
    def outcome(self) -> list[list[int]]:
        return simulate(self.count, self.events)


def simulate(count: int, events: Sequence[Event]) -> list[list[int]]:
    """At the end, what person i thinks person j believes; i's own belief if j is i. All start out present."""
    present, state = set(range(count)), 0
    thinks = [[0] * count for _ in range(count)]
    for event in events:
        if isinstance(event, Passage):
            if event.enters:
                present.add(event.person)
            else:
                present.discard(event.person)
        elif isinstance(event, Change):
            state += 1
            for witness in (*present, *event.watchers):
                for other in (witness, *present):
                    thinks[witness][other] = state
        else:
            a, b = event.sender, event.listener
            thinks[a][b] = thinks[b][a] = thinks[b][b] = thinks[a][a]
    return thinks


def unaware_actors(episode: Episode) -> set[int]:
    """Those who make a change without knowing the state before it."""
    beliefs, present, state, unaware = [0] * episode.count, set(range(episode.count)), 0, set()
    for event in episode.events:
        if isinstance(event, Passage):
            present ^= {event.person}
        elif isinstance(event, Message):
            beliefs[event.listener] = beliefs[event.sender]
        else:
            if beliefs[event.actor] != state:
                unaware.add(event.actor)
            state += 1
            for witness in (*present, *event.watchers):
                beliefs[witness] = state
    return unaware


def recall(events: Sequence[Event], thinker: int, subject: int) -> int:
    """What the thinker takes the subject to believe, found by searching back for the thinker's latest evidence."""

    def is_present(person: int, time: int) -> bool:
        return [True, *(e.enters for e in events[:time] if isinstance(e, Passage) and e.person == person)][-1]

    for time, event in reversed(list(enumerate(events))):
        if isinstance(event, Message) and {thinker, subject} <= {event.sender, event.listener}:
            return recall(events[:time], event.sender, event.sender)
        if isinstance(event, Change):
            saw = thinker in event.watchers or is_present(thinker, time)
            if saw and (subject == thinker or is_present(subject, time)):
                return sum(isinstance(earlier, Change) for earlier in events[: time + 1])
    return 0
