"""Which template and seed go to each place of a split.

A plan is endless, and a split is its first so many places. So a smaller build is a subset of a larger one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from autosteer.catalog import Entry, Template
from autosteer.draws import hash_bits, hash_text
from autosteer.errors import AutosteerError, unknown
from autosteer.filling import fill, fill_all
from autosteer.question import Question
from autosteer.stories import Story

# Larger groups gain no more, and hold enough objects to wake the garbage collector.
LARGEST_GROUP = 16


class Cell(NamedTuple):
    type: str
    domain: str
    level: int


def cell_of(template: Template) -> Cell:
    return Cell(template.type, template.story.domain, template.level)


def split_templates(entry: Entry, split: str) -> list[Template]:
    """few_shot has the example stories, or failing that the main stories that can be spared; test has the rest."""
    templates = list(entry.templates.values())
    apart = {story for story in entry.stories if story.pool == "example"} or _held_out(entry, templates)
    return [template for template in templates if (template.story in apart) == (split == "few_shot")]


def _held_out(entry: Entry, templates: Sequence[Template]) -> set[Story]:
    """Whole stories, the last first, until each type has one. None, if some test cell would be left empty."""
    cells = set(map(cell_of, templates))
    held: set[Story] = set()
    uncovered = {cell.type for cell in cells}
    for story in reversed(entry.stories):
        left = {cell_of(template) for template in templates if template.story not in held | {story}}
        if left == cells and uncovered & story.setups.keys():
            held.add(story)
            uncovered -= story.setups.keys()
    return set() if uncovered else held


def _interleaved(cells: Iterable[Cell]) -> list[Cell]:
    """An order in which the first few cells already vary in type, domain and level."""
    waiting, ordered = list(cells), []
    used: Counter[tuple[int, object]] = Counter()
    while waiting:
        cell = min(waiting, key=lambda cell: sum(used[trait] for trait in enumerate(cell)))
        waiting.remove(cell)
        ordered.append(cell)
        used.update(enumerate(cell))
    return ordered


class _Rounds:
    """Deals each of `size` things once in every round. Each key has its own orders, so one says nothing of another."""

    def __init__(self, key: int, choice: str) -> None:
        self._key = f"({key}, {choice!r}, %d)".encode()
        self._latest: tuple[int, int, list[int]] = 0, 0, []

    def deal(self, size: int, turn: int) -> int:
        if size == 1:
            return 0
        dealt_size, number, order = self._latest
        if dealt_size != size or number != turn // size:
            order = _permutation(size, hash_text(self._key % (turn // size)))
            self._latest = size, turn // size, order
        return order[turn % size]


def _permutation(size: int, bits: int) -> list[int]:
    left, order = list(range(size)), []
    while left:
        bits, taken = divmod(bits, len(left))
        order.append(left.pop(taken))
    return order


class Plan:
    """Places cycle through lanes: the cells, or for few_shot the types. `purpose` keeps plans' seeds apart."""

    def __init__(
        self, entry: Entry, seed: int, purpose: str, templates: Iterable[Template], shard: tuple[int, int] = (0, 1)
    ) -> None:
        self.entry = entry
        self._shard = shard
        lanes: dict[Cell, dict[tuple[int, int], list[Template]]] = defaultdict(lambda: defaultdict(list))
        for template in templates:
            lane = Cell(template.type, "", 0) if purpose == "few_shot" else cell_of(template)
            lanes[lane][template.story.number, template.level].append(template)
        self.lanes = _interleaved(lanes)
        keys = [hash_bits(seed, entry.name, purpose, *lane, bits=128) for lane in self.lanes]
        self._keys = [f"({key}, %d, %d)".encode() for key in keys]
        self._rounds = [[_Rounds(key, choice) for choice in ("story", "perspective", "slot")] for key in keys]
        self._tellings = [list(lanes[lane].values()) for lane in self.lanes]

    def place(self, position: int, attempt: int = 0) -> tuple[Template, int]:
        """A further attempt, after a repeat, has a new seed but the same template and key position."""
        turn, lane = divmod(position, len(self.lanes))
        stories, (by_story, by_perspective, by_slot) = self._tellings[lane], self._rounds[lane]
        perspectives = stories[by_story.deal(len(stories), turn)]
        template = perspectives[by_perspective.deal(len(perspectives), turn)]
        options = self.entry.element.option_count(template.type, template.level)
        slot = by_slot.deal(options, turn)
        shard, shards = self._shard
        bits = hash_text(self._keys[lane] % (turn, attempt), 59)
        # The seed's lowest digits, in mixed radix, are the slot and then the shard.
        return template, (bits // shards * shards + shard) * options + slot

    def question(self, position: int, attempt: int = 0) -> Question:
        return fill(self.entry, *self.place(position, attempt))

    def questions(self, positions: range) -> Iterator[Question]:
        """The first attempt at each position, made a few at a time."""
        start, size = 0, 1
        while group := positions[start : start + size]:
            yield from fill_all(self.entry, list(map(self.place, group)))
            # Groups start small, so that a reader of a few questions doesn't wait for many.
            start, size = start + size, min(2 * size, LARGEST_GROUP)


@lru_cache(maxsize=256)
def plan_split(entry: Entry, seed: int, split: str) -> Plan:
    return Plan(entry, seed, split, split_templates(entry, split))


def planned_questions(
    entry: Entry, seed: int, type: str | None = None, difficulty: int | None = None
) -> Iterator[Question]:
    """Endless questions from the test templates. Their seeds are not a release's, and repeats are not dropped."""
    if type is not None and type not in entry.element.types:
        raise unknown(f"{entry.name} type", type, entry.element.types)
    templates = [
        template
        for template in split_templates(entry, "test")
        if type in (None, template.type) and difficulty in (None, template.level)
    ]
    if not templates:
        levels = len(entry.element.levels)
        raise AutosteerError(f"{entry.name} has no such questions; its difficulty runs from 1 to {levels}")
    return map(Plan(entry, seed, "sample", templates).question, count())
