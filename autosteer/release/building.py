"""Builds a dataset: plans, fills, drops repeats, writes the files and installs them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from autosteer.engine.arguments import Folder, Folders, Names, whole_number
from autosteer.engine.benchmarks import STEER
from autosteer.engine.catalog import Catalog, load_catalog
from autosteer.engine.entries import Entry
from autosteer.engine.errors import AutosteerError
from autosteer.engine.kinds import Kinds, Levels
from autosteer.engine.plan import entries_with
from autosteer.engine.version import generator
from autosteer.release.batches import BATCH_SIZE, Batch, fill_batches, sources_of
from autosteer.release.card import card_body, card_header
from autosteer.release.checkpoints import LARGE_BUILD, Checkpoints
from autosteer.release.descriptions import ElementInfo, describe, stored_descriptions
from autosteer.release.documents import element_documents
from autosteer.release.folder import Staging, staging
from autosteer.release.manifest import (
    CARD,
    MANIFEST,
    ElementRecord,
    Manifest,
    data_files,
    manifest_text,
    mismatched_files,
    read_manifest,
)
from autosteer.release.reading import data_file, dataset_folders
from autosteer.release.rebuilds import changes_in_words, keep_halves_apart
from autosteer.release.recipe import PRIVATE_SEEDS, Recipe
from autosteer.release.repeats import stored_fingerprints
from autosteer.release.sources import benchmark_folder
from autosteer.release.splits import SplitWriter
from autosteer.release.stored_cards import Card, read_card
from autosteer.release.workers import worker_map


@dataclass(frozen=True)
class BuiltElement:
    element: str
    test: int  # questions
    few_shot: int
    rows: int
    redraws: int  # draws that made no good question
    repeats: int  # good questions dropped as already taken or excluded


class Progress:
    """Hears how a build is going. This one says nothing."""

    def note(self, message: str) -> None:
        pass

    def advance(self, done: int, total: int) -> None:
        pass


class _Job(NamedTuple):
    entry: Entry
    recipe: Recipe
    exclude: Sequence[Path]
    batches: dict[str, list[Batch]]  # by split


def build(
    out: Folder | None = None,
    *,
    elements: Names = (),
    modules: Names = (),
    settings: Names = (),
    published: bool = False,
    benchmark: Names = (),
    type: Names = (),
    difficulty: Levels = None,
    stories: str | None = None,
    seed: int | None = None,
    per_cell: int | None = None,
    floor: int | None = None,
    few_shot: int | None = None,
    exclude: Folders = (),
    packs: Folders = (),
    workers: int = 1,
    scheduler: str | None = None,
    _progress: Progress | None = None,
) -> list[BuiltElement]:
    """Writes the chosen elements into the dataset at `out`, and keeps any others that it has.

    `out` defaults to a folder of the benchmark's name.

    More than one worker spawns processes, so a script must then call this under `if __name__ == "__main__":`.
    """
    progress = _progress or Progress()
    catalog = load_catalog(packs)
    workers = whole_number("workers", workers, least=1)
    kinds = Kinds.of(type, difficulty, stories)
    selected = catalog.select(elements, modules, settings, published, benchmark)
    names = [entry.name for entry in entries_with(kinds, list(map(catalog.entry, selected)))]
    out = default_out(catalog, names, benchmark) if out is None else out
    excluded = dataset_folders(exclude)
    if Path(out).resolve() in map(Path.resolve, excluded):
        raise AutosteerError(f"{out} is the dataset to exclude, and would be replaced; build into another folder")
    chosen = {"seed": seed, "per_cell": per_cell, "floor": floor, "few_shot": few_shot}
    jobs = [_job(e, replace(Recipe.of(e, **chosen), kinds=kinds), excluded) for e in map(catalog.entry, names)]
    with staging(Path(out), progress.note) as stage:
        before, old_card = read_manifest(stage.folder) or {}, read_card(stage.folder)
        keep_halves_apart(out, before, names, kinds.stories, progress.note)
        if jobs[0].recipe.seed < PRIVATE_SEEDS and any(before[name].seed is None for name in names if name in before):
            progress.note(f"Replacing private questions in {out} with public ones. Their own seed rebuilds them.")
        jobs += _repairs(stage.folder, {n: r for n, r in before.items() if n not in names}, catalog, progress)
        planned = {data_file(job.entry.name, split) for job in jobs for split in job.batches}
        for name in planned - set(data_files(before)):
            if (stage.folder / name).exists():
                raise AutosteerError(f"{stage.folder / name} is in the way, and no build wrote it; move it elsewhere")
        built, described = _write_elements(stage, jobs, workers, scheduler, progress)
        records = {report.element: record for record, report in built}
        after = {**before, **records}
        infos = _descriptions(stage.folder, after, described, catalog)
        # The manifest goes first, so that after a kill it says which files are still to come.
        documents = {MANIFEST: manifest_text(after), **element_documents(infos)}
        card = Card.fresh(card_header(infos, after), card_body(infos, after))
        for name, text in (*documents.items(), (CARD, (card.after(old_card) if old_card else card).text)):
            (stage.new / name).write_text(text, encoding="utf-8", newline="")
        stale = sorted(set(data_files(before)) - set(data_files(after)))
        changed = changes_in_words(stage, before, records) if before and _progress else None
        stage.install([*documents, *data_files(records), CARD], stale)
    if changed:
        progress.note(f"Since the last build in {out}: {changed}.")
    return [report for _, report in built]


def default_out(catalog: Catalog, elements: Sequence[str], benchmark: Names) -> str:
    """With no benchmark named, elements that are all outside STEER go to their own benchmark's folder."""
    belongs = [catalog.entry(name).benchmarks for name in elements]
    outside = belongs and all(STEER not in benchmarks for benchmarks in belongs)
    return benchmark_folder(benchmark or ([benchmarks[0] for benchmarks in belongs] if outside else STEER))


def _job(entry: Entry, recipe: Recipe, exclude: Sequence[Path]) -> _Job:
    batches = {
        split: [
            Batch(entry, recipe.seed, split, recipe.kinds, places, generator(), sources_of(entry))
            for places in (range(size)[start : start + BATCH_SIZE] for start in range(0, size, BATCH_SIZE))
        ]
        for split, size in recipe.sizes(entry).items()
    }
    return _Job(entry, recipe, exclude, batches)


def _repairs(folder: Path, kept: Manifest, catalog: Catalog, progress: Progress) -> Iterator[_Job]:
    """Rebuilds the elements whose files are not what the manifest says, as after a kill."""
    described = stored_descriptions(folder)
    for name, record in kept.items():
        if mismatched := mismatched_files(folder, name, record):
            # Without its pack, a user's element would be rebuilt as a built-in one of the same name.
            given = {root.name for root in catalog.entry(name).user_packs} if name in catalog else set()
            lacks_pack = name not in catalog or (name in described and not given.issuperset(described[name].packs))
            if record.seed is None or record.excluded or lacks_pack:
                raise AutosteerError(
                    f"{folder / mismatched[0]} does not match the manifest; build it again with --element {name} "
                    "and its own --seed, --exclude or --pack"
                )
            progress.note(f"Rebuilding {name}, whose files do not match the manifest.")
            kinds = Kinds(record.types, record.levels, record.stories)
            yield _job(
                catalog.entry(name), Recipe(record.seed, record.per_cell, record.floor, record.few_shot, kinds), ()
            )


def _write_elements(
    stage: Staging, jobs: Sequence[_Job], workers: int, scheduler: str | None, progress: Progress
) -> tuple[list[tuple[ElementRecord, BuiltElement]], list[ElementInfo]]:
    batches = [batch for job in jobs for split in job.batches.values() for batch in split]
    total = sum(len(batch.positions) for batch in batches)
    # A worker takes about as long to start as to fill a few batches.
    with worker_map(min(workers, total // (2 * BATCH_SIZE)), scheduler, progress.note) as run:
        if total < LARGE_BUILD:
            filled = fill_batches(run, batches)
        else:
            checkpoints = Checkpoints(stage.checkpoints, batches)
            stage.spent = checkpoints.files
            if checkpoints.questions_kept:
                progress.note(f"Resuming: {checkpoints.questions_kept:,} questions are already done.")
            filled = checkpoints.filled(run)
        counted = _counted(filled, lambda done: progress.advance(done, total))
        built = [_write_element(stage.new, job, counted, progress) for job in jobs]
        return built, list(run(_describe, [(job.entry, job.recipe.sizes(job.entry)) for job in jobs]))


def _describe(sized: tuple[Entry, dict[str, int]]) -> ElementInfo:
    return describe(*sized)


def _counted(tables: Iterable[pa.Table], report: Callable[[int], None]) -> Iterator[pa.Table]:
    done = 0
    report(done)
    for table in tables:
        done += len(table)
        report(done)
        yield table


def _write_element(
    folder: Path, job: _Job, filled: Iterator[pa.Table], progress: Progress
) -> tuple[ElementRecord, BuiltElement]:
    name, recipe = job.entry.name, job.recipe
    taken = stored_fingerprints(job.exclude, name)
    excluded = bool(taken)
    tested: set[int] = set()
    writers = {}
    for split, batches in job.batches.items():
        with SplitWriter(folder / data_file(name, split), taken, tested) as writers[split]:
            for batch in batches:
                writers[split].add(batch, next(filled))
    splits = {split: writer.record() for split, writer in writers.items()}
    if "few_shot" in splits and (lacking := recipe.sizes(job.entry)["few_shot"] - splits["few_shot"].questions):
        progress.note(f"{name} has {lacking:,} fewer examples than asked for, as test leaves them no problem.")
    splits = {split: stored for split, stored in splits.items() if stored.questions}
    seed = recipe.seed if recipe.seed < PRIVATE_SEEDS else None
    record = ElementRecord(
        seed, recipe.per_cell, recipe.floor, recipe.few_shot, excluded, generator(), splits, *recipe.kinds
    )
    return record, BuiltElement(
        element=name,
        test=splits["test"].questions,
        few_shot=splits["few_shot"].questions if "few_shot" in splits else 0,
        rows=sum(split.rows for split in splits.values()),
        redraws=sum(writer.redraws for writer in writers.values()),
        repeats=sum(writer.repeats for writer in writers.values()),
    )


def _descriptions(
    folder: Path, manifest: Manifest, fresh: Sequence[ElementInfo], catalog: Catalog
) -> list[ElementInfo]:
    """An element that is kept keeps its description, since another version or pack may have built it."""
    known = stored_descriptions(folder) | {info.element: info for info in fresh}
    infos = []
    for name, record in manifest.items():
        sizes = {split: stored.questions for split, stored in record.splits.items()}
        info = known.get(name) or describe(catalog.entry(name), sizes)
        infos.append(replace(info, test_questions=sizes["test"], few_shot_questions=sizes.get("few_shot", 0)))
    return infos
