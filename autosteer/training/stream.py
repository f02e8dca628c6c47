"""An endless stream of questions, for training."""

from collections.abc import Iterator, Sequence
from typing import Any

from autosteer.engine.arguments import Folders, Names, as_names, seed_number, whole_number
from autosteer.engine.catalog import load_catalog
from autosteer.engine.entries import Entry
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.engine.kinds import Kinds, Levels
from autosteer.engine.plan import Plan, cell_of, split_templates
from autosteer.engine.question import Question
from autosteer.release.batches import checked_rows
from autosteer.release.reading import Row, dataset_folders
from autosteer.release.repeats import MOST_REPEATS, exhausted, fingerprints, stored_fingerprints
from autosteer.release.schema import SCHEMA

# Each takes a share of the seeds.
_MOST_SHARDS = 10**9


class Stream(Iterator[Question]):
    """Takes the elements in turn. `position` counts the questions so far: the same version resumes from it."""

    def __init__(self, plans: Sequence[Plan], excluded: Sequence[set[int]], check: bool, position: int) -> None:
        self.position = position
        self._plans = plans
        self._excluded = excluded
        self._check = check

    def __next__(self) -> Question:
        place, turn = divmod(self.position, len(self._plans))
        plan, excluded = self._plans[turn], self._excluded[turn]
        for attempt in range(MOST_REPEATS):
            filled = plan.fill(place, attempt)
            if not excluded or excluded.isdisjoint(fingerprints(filled.question.rows())):
                if self._check:
                    checked_rows(filled)
                self.position += 1
                return filled.question
        raise exhausted(plan.entry.name, cell_of(plan.place(place)[0]))

    def to_dataset(self) -> Any:
        """A `datasets.IterableDataset` of the rows from the present position on. The stream itself doesn't move."""
        from datasets import Features, IterableDataset

        # Tuples, because `datasets` would take lists for shards to split up.
        state = (tuple(self._plans), tuple(self._excluded), self._check, self.position)
        return IterableDataset.from_generator(_rows, Features.from_arrow_schema(SCHEMA), {"state": state})


def _rows(state: tuple[Sequence[Plan], Sequence[set[int]], bool, int]) -> Iterator[Row]:
    for question in Stream(*state):
        yield from question.rows()


def stream(
    elements: Names = None,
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

    `stories` is "train" or "test", for one fixed half of each element's stories.
    `consistency` adds consistency questions, which a model in training would learn to pass with a constant answer.
    `check` runs the second route on every key. `shard` is (index, count): no two shards share a seed.
    """
    catalog = load_catalog(packs)
    named = as_names(elements)
    entries = [catalog.entry(name) for name in catalog.select(named, modules, settings, benchmark=benchmark)]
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
    return Stream(plans, excluded, check, whole_number("start", start))


def _nothing_to_stream(empty: Sequence[Entry], kinds: Kinds) -> AutosteerError:
    """Blames the filter that left an element without questions."""
    types = kinds.types
    typed = [entry for entry in empty if not types or entry.element.types.keys() & types]
    for entry in typed:
        if _plan(entry, 0, kinds, consistency=True, shard=(0, 1)).lanes:
            return AutosteerError(
                f"{entry.name} has no questions of the kind asked for (consistency questions need consistency=True)"
            )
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
