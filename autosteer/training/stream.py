"""An endless stream of questions, for training."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from autosteer.engine.arguments import Folders, Names, as_names, seed_number, whole_number
from autosteer.engine.catalog import Catalog, load_catalog
from autosteer.engine.entries import Entry
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.engine.kinds import Kinds, Levels
from autosteer.engine.plan import Plan, cell_of, split_templates
from autosteer.engine.question import Question
from autosteer.release.batches import checked_rows
from autosteer.release.reading import Row, dataset_folders
from autosteer.release.repeats import MOST_REPEATS, exhausted, fingerprints, stored_fingerprints
from autosteer.release.schema import SCHEMA
from autosteer.training.endless import endless_dataset
from autosteer.training.weights import read_weights, turn_at, whole_weights

# Each takes a share of the seeds.
_MOST_SHARDS = 10**9

Elements = Names | Mapping[str, float]


class Mix(NamedTuple):
    """All that fixes the question at each position. The lists have an item for each element."""

    catalog: Catalog
    named: list[str]
    plans: list[Plan]
    weights: list[int]
    excluded: list[set[int]]
    check: bool

    def turn_at(self, position: int) -> tuple[int, int]:
        """The index of an element, and a place in its plan."""
        return turn_at(position, self.weights)

    def question(self, turn: int, place: int) -> Question:
        plan, excluded = self.plans[turn], self.excluded[turn]
        for attempt in range(MOST_REPEATS):
            filled = plan.fill(place, attempt)
            if not excluded or excluded.isdisjoint(fingerprints(filled.question.rows())):
                if self.check:
                    checked_rows(filled)
                return filled.question
        raise exhausted(plan.entry.name, cell_of(plan.place(place)[0]))


class Stream(Iterator[Question]):
    """`position` counts the questions so far: the same version resumes from it."""

    def __init__(self, mix: Mix, position: int) -> None:
        self.position = position
        self._mix = mix

    def __next__(self) -> Question:
        question = self._mix.question(*self._mix.turn_at(self.position))
        self.position += 1
        return question

    def to_dataset(self) -> Any:
        """A `datasets.IterableDataset` of the rows from the present position on. The stream itself doesn't move."""
        return endless_dataset(partial(_rows, self._mix), self.position, SCHEMA)


def _rows(mix: Mix, position: int) -> Iterator[Row]:
    for question in Stream(mix, position):
        yield from question.rows()


class OnlyConsistency(AutosteerError):
    """Callers without a `consistency` argument word this for themselves."""

    element = ""


def stream(
    elements: Elements = None,
    seed: int = 0,
    *,
    benchmark: Names = (),
    settings: Names = (),
    modules: Names = (),
    type: Names = None,
    difficulty: Levels = None,
    stories: str | None = None,
    consistency: bool = False,
    check: bool = False,
    exclude: Folders = (),
    shard: tuple[int, int] = (0, 1),
    start: int = 0,
    packs: Folders = (),
) -> Stream:
    """Questions without end, in constant memory. A long stream may repeat a question.

    The elements come in turn, or by weight if `elements` maps names to weights.
    `stories` is "train" or "test", for one fixed half of each element's stories.
    `consistency` adds consistency questions, which a model in training would learn to pass with a constant answer.
    `check` runs the second route on every key. `shard` is (index, count): no two shards share a seed.
    """
    catalog = load_catalog(packs)
    weights = read_weights(elements) if isinstance(elements, Mapping) else {}
    named = list(weights) or as_names(elements)
    selected = catalog.select(named, modules, settings, benchmark=benchmark)
    entries = [catalog.entry(name) for name in selected if weights.get(name, 1)]
    if not entries:
        raise AutosteerError("every weight is 0")
    kinds = Kinds.of(type, difficulty, stories)
    known = dict.fromkeys(name for entry in entries for name in entry.element.types)
    for name in kinds.types:
        if name not in known:
            raise unknown("type", name, known)
    plans = [_plan(entry, seed_number(seed), kinds, consistency, _shard(shard)) for entry in entries]
    # A filter by type may well leave out some of the elements named, but nothing else should.
    empty = [plan.entry for plan in plans if not plan.lanes]
    if len(empty) == len(plans) or (any(entry.name in named for entry in empty) and not kinds.types):
        raise _nothing_to_stream(empty, kinds)
    plans = [plan for plan in plans if plan.lanes]
    folders = dataset_folders(exclude)
    excluded = [stored_fingerprints(folders, plan.entry.name) for plan in plans]
    shares = whole_weights([weights.get(plan.entry.name, Fraction(1)) for plan in plans])
    return Stream(Mix(catalog, named, plans, shares, excluded, check), whole_number("start", start))


def _nothing_to_stream(empty: Sequence[Entry], kinds: Kinds) -> AutosteerError:
    """Blames the filter that left an element without questions."""
    types = kinds.types
    typed = [entry for entry in empty if not types or entry.element.types.keys() & types]
    for entry in typed:
        if _plan(entry, 0, kinds, consistency=True, shard=(0, 1)).lanes:
            error = OnlyConsistency(
                f"{entry.name} has no questions of the kind asked for (consistency questions need consistency=True)"
            )
            error.element = entry.name
            return error
    found = sorted({each.level for each in split_templates(typed[0], "test") if not types or each.type in types})
    return AutosteerError(
        f"{typed[0].name} has no questions of the kind asked for; `difficulty` can be {', '.join(map(str, found))}"
    )


def _shard(shard: tuple[int, int]) -> tuple[int, int]:
    if not isinstance(shard, Sequence) or len(shard) != 2:
        raise AutosteerError(f"shard must be (index, count), not {shard!r}")
    index = whole_number("a shard's index", shard[0])
    return index, whole_number("the number of shards", shard[1], least=index + 1, most=_MOST_SHARDS)


def _plan(entry: Entry, seed: int, kinds: Kinds, consistency: bool, shard: tuple[int, int]) -> Plan:
    templates = (
        template
        for template in split_templates(entry, "test", kinds)
        if consistency or entry.element.grading(template.type) == "answer"
    )
    return Plan(entry, seed, f"stream {shard[0]}", templates, shard)
