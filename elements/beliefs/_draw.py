"""Episodes in which people come and go while something keeps changing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import Any

from autosteer.element import Brief, Rng

from ._model import Change, Event, Message, Passage, simulate
from ._text import narrate

TYPES = {"moved_object": "An object is moved about.", "changed_fact": "A price, a plan or a box's contents changes."}
LEVELS = (
    "Three people come and go during two changes.",
    "Four people and three changes, some of them watched in secret.",
    "Five people and five changes, with news passed from hand to hand while it goes stale.",
)
PEOPLE = (3, 4, 5)
STATES = (3, 4, 6)
# By person, a leaving and an entering. Looking one up is quicker than making it.
PASSAGES = [(Passage(person, False), Passage(person, True)) for person in range(max(PEOPLE))]
_change, _message = cache(Change), cache(Message)
# By a number's bits, the people whom they stand for.
_GROUPS = [{person for person in range(max(PEOPLE)) if bits >> person & 1} for bits in range(1 << max(PEOPLE))]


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


def draw_relay(rng: Rng, cast: Sequence[int], order: int, times: range) -> list[tuple[int, Message]]:
    """Two or three messages that pass one belief along, each with the change that it follows."""
    last = rng.shuffled(cast[:order])
    route = [*cast[order : rng.choice((3, 3, 4))], *last]
    sent = sorted([rng.choice(times) for _ in route[1:]])
    return [(time, _message(*ends)) for time, ends in zip(sent, pairwise(route), strict=True)]


def draw_episode(rng: Rng, brief: Brief, order: int) -> Episode:
    """The key is drawn first, evenly from the states: it is the last that the thinker knows the subject learned."""
    count, states = PEOPLE[brief.level - 1], STATES[brief.level - 1]
    key = brief.evenly(range(states))
    cast = rng.shuffled(range(count))
    thinker, subject, others = cast[0], cast[order - 1], cast[order:]
    pair = {thinker, subject}
    # A second-order relay leaves time for another change, or the key would be what both people really believe.
    latest = states - 1 if order == 1 else max(key, states - 2)
    relay = draw_relay(rng, cast, order, range(max(key, 1), latest + 1)) if brief.level == 3 and rng.below(5) else []
    # Those on the relay learn nothing else until their part in it is over.
    busy_until = {person: time for time, message in relay for person in (message.sender, message.listener)}
    witnesses = {relay[0][1].sender} if relay else pair

    events: list[Event] = []
    present, beliefs = set(cast), [0] * count
    for state in range(1, states):
        inside = _GROUPS[rng.below(1 << count)].copy()
        watching = {rng.choice(cast)} if brief.level > 1 and rng.below(3) else set()
        unaware = {person for person, time in busy_until.items() if key <= state <= time} if relay else set()
        if state == key:
            unaware -= witnesses
            inside |= witnesses | {rng.choice(others)}
            watching -= witnesses
            if brief.level > 1 and rng.below(4) == 0:
                watching = witnesses - {subject} if order == 2 else witnesses.copy()
                inside -= watching
        elif state > key:
            if order == 1 or rng.below(3 if relay else 2) == 0:
                unaware.add(thinker)
                inside.add(subject)
            else:
                inside.add(thinker)
                inside.discard(subject)
                watching = {subject} if watching else watching
        inside = inside - unaware or {rng.choice([p for p in others if p not in unaware | (watching & witnesses)])}
        watching = watching - inside - unaware
        # A visit between changes reveals nothing, so the last mention of a person need not mark what that person knows.
        visitor = rng.choice((thinker, subject, rng.choice(cast)))
        if brief.level > 1 and visitor not in present and visitor not in inside and rng.below(3):
            events.append(PASSAGES[visitor][True])
            present.add(visitor)
        for person in rng.shuffled(sorted(inside ^ present)):
            events.append(PASSAGES[person][person in inside])
        informed = [person for person in sorted(inside) if beliefs[person] == state - 1]
        # The one asked about mostly looks on, so that the key seldom stands next to that person's name.
        looks_on = state == key and order == 1 and (brief.level > 1 or rng.coin())
        actors = [person for person in informed if person not in witnesses] if looks_on else informed
        events.append(_change(rng.choice(actors or informed or sorted(inside)), tuple(watching)))
        present = inside
        for person in inside | watching:
            beliefs[person] = state
        for time, message in relay:
            if time == state:
                events.append(message)
                beliefs[message.listener] = beliefs[message.sender]
        if brief.level == 3:
            sender, listener = rng.sample(cast, 2)
            moves_key = listener == thinker if order == 1 else {sender, listener} == pair
            is_barred = state >= key and (moves_key or state < busy_until.get(listener, 0))
            # Older news is never passed on, so that the listener has no reason to doubt it.
            if beliefs[sender] > beliefs[listener] and not is_barred:
                events.append(_message(sender, listener))
                beliefs[listener] = beliefs[sender]
    events += [PASSAGES[person][True] for person in cast if person not in present and rng.coin()]
    return Episode(rng.sample(brief.words["states"], states), count, tuple(events), thinker, subject)


def narration(episode: Episode) -> Mapping[str, Any]:
    return {
        "narrate": partial(narrate, episode.events, episode.states),
        "has_messages": Message in map(type, episode.events),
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
