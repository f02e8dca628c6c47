"""Which template and seed go to each place of a split.

A plan is endless, and a split is its first so many places. So a smaller build is a subset of a larger one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, product
from typing import NamedTuple

from autosteer.engine.draws import hash_bits
from autosteer.engine.entries import Entry, Template
from autosteer.engine.errors import AutosteerError
from autosteer.engine.filling import Filled
from autosteer.engine.halves import HALVES, half_of
from autosteer.engine.kinds import EVERY_KIND, Kinds
from autosteer.engine.seeds.choosing import chosen
from autosteer.engine.sparseness import thinning
from autosteer.engine.stories import Story


class Cell(NamedTuple):
    type: str
    domain: str
    level: int


def cell_of(template: Template) -> Cell:
    return Cell(template.type, template.story.domain, template.level)


def split_templates(entry: Entry, split: str, kinds: Kinds = EVERY_KIND) -> list[Template]:
    """few_shot has the example stories, or failing that the main stories that can be spared; test has the rest."""
    templates = list(entry.templates.values())
    apart = {story for story in entry.stories if story.pool == "example"} or _held_out(entry, templates)
    wanted = _kinds_wanted(entry, kinds)
    in_split = (template for template in templates if (template.story in apart) == (split == "few_shot"))
    stranded = _stranded_stories(entry)
    fitting = [
        each
        for each in in_split
        if (each.type, each.level) in wanted or (each.story in stranded and kinds.has(each.type, each.level))
    ]
    if split == "few_shot" or not kinds.stories:
        return fitting
    _expect_halves(entry, [each for each in fitting if (each.type, each.level) in wanted], apart)
    return [each for each in fitting if half_of(each.story.number) == kinds.stories]


def _expect_halves(entry: Entry, templates: Sequence[Template], examples: set[Story]) -> None:
    """Both halves, whichever was asked for: after training is too late to learn that nothing can test it."""
    told = {(each.type, each.level, half_of(each.story.number)) for each in templates}
    for (type, level, _), half in product(sorted(told), HALVES):
        if (type, level, half) not in told:
            free = next(number for number in count(entry.stories[-1].number + 1) if half_of(number) == half)
            spared = sorted(story.number for story in examples if story.pool == "main")
            advice = f", and one with `pool: example`, for want of which few_shot takes {spared}" if spared else ""
            raise AutosteerError(
                f"{entry.name}'s stories can't be split: the {half} half has none for type {type} at level {level}. "
                f"A story's number fixes its half: add a main story numbered {free}{advice}"
            )


def _stranded_stories(entry: Entry) -> set[Story]:
    """Other packs' stories that have only retired types. They keep those, or their authors would lose them."""
    current = {each.story for each in entry.templates.values() if not entry.element.is_retired(each.type, each.level)}
    return {story for story in entry.stories if story.file != entry.home.template_files[entry.name]} - current


def _kinds_wanted(entry: Entry, kinds: Kinds) -> set[tuple[str, int]]:
    """A retired type comes when it is named, and a retired level of a type when both are."""
    fitting = {(each.type, each.level) for each in entry.templates.values() if kinds.has(each.type, each.level)}
    current = {kind for kind in fitting if not entry.element.is_retired(*kind)}
    named = set(kinds.types) - (set() if kinds.levels else {type for type, _ in current})
    return current | {kind for kind in fitting if kind[0] in named}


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


def _dealt(key: int, choice: str, size: int, turn: int) -> int:
    """Deals each of `size` things once in every round. One choice's orders say nothing of another's."""
    bits, left = hash_bits(key, choice, turn // size), list(range(size))
    for _ in range(turn % size + 1):
        bits, taken = divmod(bits, len(left))
        dealt = left.pop(taken)
    return dealt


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
        self._keys = [hash_bits(seed, entry.name, purpose, *lane, bits=128) for lane in self.lanes]
        self._stories = [list(lanes[lane].values()) for lane in self.lanes]

    def place(self, position: int, attempt: int = 0) -> tuple[Template, Iterator[int]]:
        """Its template, and the seeds to choose among. They all put the key in the same position.

        A further attempt, after a repeat, has new seeds.
        """
        turn, lane = divmod(position, len(self.lanes))
        key, stories = self._keys[lane], self._stories[lane]
        perspectives = stories[_dealt(key, "story", len(stories), turn)]
        template = perspectives[_dealt(key, "perspective", len(perspectives), turn)]
        options = self.entry.element.option_count(template.type, template.level)
        slot = _dealt(key, "slot", options, turn)
        shard, shards = self._shard
        labels = chain([()], zip(count(1)))
        hashes = (hash_bits(key, turn, attempt, *label, bits=59) for label in labels)
        # The seed's lowest digits, in mixed radix, are the slot and then the shard.
        return template, ((bits // shards * shards + shard) * options + slot for bits in hashes)

    def fill(self, position: int, attempt: int = 0) -> Filled:
        return chosen(self.entry, *self.place(position, attempt))

    def sparse_positions(self) -> Iterator[int]:
        """Endless positions, which pass over most of those at costly levels."""
        every = [thinning(self.entry.element, lane.level) for lane in self.lanes]
        every = [each // min(every) for each in every]
        lanes = range(len(self.lanes))
        return (turn * len(lanes) + lane for turn in count() for lane in lanes if (turn + lane) % every[lane] == 0)


@lru_cache(maxsize=256)  # every batch and every redrawn repeat asks for its plan
def plan_split(entry: Entry, seed: int, split: str, kinds: Kinds = EVERY_KIND) -> Plan:
    """Examples may be of any level."""
    kinds = kinds if split == "test" else kinds._replace(levels=())
    return Plan(entry, seed, split, split_templates(entry, split, kinds))


def entries_with(kinds: Kinds, entries: Sequence[Entry]) -> list[Entry]:
    """Those that have test questions of these kinds."""
    if kinds == EVERY_KIND:
        return list(entries)
    offered = {
        entry.name: {(t.type, t.level) for asked in (EVERY_KIND, kinds) for t in split_templates(entry, "test", asked)}
        for entry in entries
    }
    kept = kinds.elements_among(offered)
    return [entry for entry in entries if entry.name in kept]


def fresh_questions(entry: Entry, seed: int, kinds: Kinds = EVERY_KIND) -> Iterator[Filled]:
    """Endless questions from the test templates. Their seeds are not a release's, and repeats are not dropped."""
    return map(_sample_plan(entry, seed, kinds).fill, count())


def sparse_questions(entry: Entry, seed: int, kinds: Kinds = EVERY_KIND) -> Iterator[Filled]:
    """Fresh questions for checks, with few from costly levels."""
    plan = _sample_plan(entry, seed, kinds)
    return map(plan.fill, plan.sparse_positions())


def _sample_plan(entry: Entry, seed: int, kinds: Kinds) -> Plan:
    templates = split_templates(entry, "test", kinds)
    if not templates:
        raise AutosteerError(f"{entry.name} has no main story")
    return Plan(entry, seed, "sample", templates)
