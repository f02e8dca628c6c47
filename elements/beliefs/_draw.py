"""Episodes in which people come and go while something keeps changing."""

from collections.abc import Sequence
from itertools import pairwise

from autosteer.element import Brief, Level, Rng, require

from ._model import Change, Episode, Event, Message, Passage

TYPES = {
    "moved_object": "An object is moved about.",
    "changed_fact": "A price, a plan or a box's contents changes.",
    "in_and_out": "Either of these, with people also stepping out or looking in at times when nothing changes.",
}
LEVELS = (
    Level("Three people come and go during two changes.", people=3, states=3, secrets=False, news=False),
    Level(
        "Four people and three changes, some of them watched in secret.", people=4, states=4, secrets=True, news=False
    ),
    Level(
        "Five people and five changes, with news passed from hand to hand while it goes stale.",
        people=5,
        states=6,
        secrets=True,
        news=True,
    ),
)


def draw_episode(rng: Rng, brief: Brief, order: int) -> Episode:
    """The key is drawn first, evenly from the states: it is the last that the thinker knows the subject learned."""
    count, states = brief.sizes["people"], brief.sizes["states"]
    script = _Script(rng, brief, order, key=brief.evenly(range(states)))
    for state in range(1, states):
        inside, watching = script.audience(state)
        if script.is_restless and state == 1:
            script.step_out(inside)
        script.gather(inside)
        script.change(state, inside, watching)
        script.pass_news(state)
    script.close()
    if script.is_restless and order == 2 and not script.has_news:
        older = min(script.beliefs[script.thinker], script.beliefs[script.subject])
        require(older > script.key or script.key == states - 1, "the key is a real belief")
    return Episode(
        rng.sample(brief.words["states"], states), count, tuple(script.events), script.thinker, script.subject
    )


def is_given_away_by_exits(type: str, level: int) -> bool:
    """In a short episode without idle trips, a person's first or last exit marks the last change that was seen."""
    return type != "in_and_out" and level < 3


def _relay(rng: Rng, cast: Sequence[int], order: int, times: range) -> list[tuple[int, Message]]:
    """Two or three messages that pass one belief along, each with the change that it follows."""
    last = rng.shuffled(cast[:order])
    route = [*cast[order : rng.choice((3, 3, 4))], *last]
    sent = sorted(rng.choice(times) for _ in route[1:])
    return [(time, Message(*ends)) for time, ends in zip(sent, pairwise(route), strict=True)]


class _Script:
    """An episode as it is being written, change by change, so that it ends with the given key."""

    def __init__(self, rng: Rng, brief: Brief, order: int, key: int) -> None:
        self.rng, self.order, self.key = rng, order, key
        self.is_restless, self.has_news = brief.type == "in_and_out", brief.sizes["news"]
        # It takes a secret watcher for two people to learn of one change without knowing that of each other.
        self.has_secrets = brief.sizes["secrets"] or (self.is_restless and order == 2)
        self.cast = rng.shuffled(range(brief.sizes["people"]))
        self.thinker, self.subject, self.others = self.cast[0], self.cast[order - 1], self.cast[order:]
        # A second-order relay leaves time for another change, or the key would be what both people really believe.
        last_state = brief.sizes["states"] - 1
        times = range(max(key, 1), (last_state if order == 1 else max(key, last_state - 1)) + 1)
        self.relay = _relay(rng, self.cast, order, times) if self.has_news and rng.below(5) else []
        # Those on the relay learn nothing else until their part in it is over.
        self.busy_until = {person: time for time, sent in self.relay for person in (sent.sender, sent.listener)}
        self.witnesses = {self.relay[0][1].sender} if self.relay else {self.thinker, self.subject}  # of the key
        self.events: list[Event] = []
        self.present = set(self.cast)
        self.beliefs = dict.fromkeys(self.cast, 0)

    def audience(self, state: int) -> tuple[set[int], set[int]]:
        """Who is in the room for the change to this state, and who watches it in secret."""
        rng = self.rng
        subset = rng.below(2 ** len(self.cast))  # its binary digits say who is in it
        inside = {person for person in self.cast if subset >> person & 1}
        watching = {rng.choice(self.cast)} if self.has_secrets and rng.below(3) else set()
        unaware = {person for person, time in self.busy_until.items() if self.key <= state <= time}
        if state == self.key:
            unaware -= self.witnesses
            inside |= self.witnesses | {rng.choice(self.others)}
            watching -= self.witnesses
            if self.has_secrets and rng.below(4) == 0:
                watching = self.witnesses - {self.subject} if self.order == 2 else set(self.witnesses)
                inside -= watching
        elif state > self.key:
            # The thinker must not see the subject learn of a later change.
            if self.order == 1 or rng.below(3 if self.relay else 2) == 0:
                unaware.add(self.thinker)
                inside.add(self.subject)
            else:
                inside.add(self.thinker)
                inside.discard(self.subject)
                watching = {self.subject} if watching else watching
        inside -= unaware
        if not inside:  # someone has to make the change
            barred = unaware | (watching & self.witnesses)
            inside = {rng.choice([person for person in self.others if person not in barred])}
        return inside, watching - inside - unaware

    def step_out(self, inside: set[int]) -> None:
        """Some who will see the first change leave before it, so a first exit need not mark what they know."""
        for person in sorted(inside):
            if self.rng.below(8) < (7 if person in (self.thinker, self.subject) else 2):
                self.events.append(Passage(person, enters=False))
                self.present.remove(person)

    def gather(self, inside: set[int]) -> None:
        """People come and go until just these are in the room."""
        # A visit between changes reveals nothing, so the last mention of a person need not mark what that person knows.
        visitor = self.rng.choice((self.thinker, self.subject, self.rng.choice(self.cast)))
        if (self.has_secrets or self.is_restless) and visitor not in self.present | inside and self.rng.below(3):
            self.events.append(Passage(visitor, enters=True))
            self.present.add(visitor)
        moving = self.rng.shuffled(sorted(inside ^ self.present))
        self.events += [Passage(person, enters=person in inside) for person in moving]
        self.present = inside

    def change(self, state: int, inside: set[int], watching: set[int]) -> None:
        """If possible, it is made by someone who knows the state before it."""
        informed = [person for person in sorted(inside) if self.beliefs[person] == state - 1]
        # The one asked about mostly looks on, so that the key seldom stands next to that person's name.
        looks_on = state == self.key and self.order == 1 and (self.has_secrets or self.rng.coin())
        actors = [person for person in informed if person not in self.witnesses] if looks_on else informed
        self.events.append(Change(self.rng.choice(actors or informed or sorted(inside)), tuple(sorted(watching))))
        self.beliefs |= dict.fromkeys(inside | watching, state)

    def pass_news(self, state: int) -> None:
        """The relay's messages that follow this change, and perhaps one more that has no bearing on the key."""
        for time, message in self.relay:
            if time == state:
                self._send(message)
        if self.has_news:
            sender, listener = self.rng.sample(self.cast, 2)
            moves_key = {self.thinker, self.subject} in ({listener}, {sender, listener})
            is_barred = state >= self.key and (moves_key or state < self.busy_until.get(listener, 0))
            # Older news is never passed on, so that the listener has no reason to doubt it.
            if self.beliefs[sender] > self.beliefs[listener] and not is_barred:
                self._send(Message(sender, listener))

    def close(self) -> None:
        """Some of those who are away come back, too late to see anything. In a restless episode, some then leave."""
        away = [person for person in self.cast if person not in self.present]
        back = [person for person in away if self.rng.below(4 if self.is_restless else 2)]
        self.events += [Passage(person, enters=True) for person in back]
        if self.is_restless:
            self.events += [
                Passage(person, enters=False) for person in (*sorted(self.present), *back) if self.rng.coin()
            ]

    def _send(self, message: Message) -> None:
        self.events.append(message)
        self.beliefs[message.listener] = self.beliefs[message.sender]
