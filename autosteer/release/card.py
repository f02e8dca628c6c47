"""The dataset card, whose header tells `load_dataset` and the Hub what the configs are."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from autosteer.engine.halves import HALVES
from autosteer.engine.version import version_of
from autosteer.release.descriptions import ElementInfo
from autosteer.release.documents import in_taxonomy_order, render_document
from autosteer.release.manifest import Manifest, dataset_digest
from autosteer.release.reading import SPLITS, data_file

_SIZE_CATEGORIES = ("n<1K", "1K<n<10K", "10K<n<100K", "100K<n<1M", "1M<n<10M", "10M<n<100M", "100M<n<1B")
DEFAULT_METADATA = {
    "pretty_name": "autosteer",
    "license": "cc-by-4.0",
    "language": ["en"],
    "task_categories": ["multiple-choice", "question-answering"],
    "tags": ["economics", "game-theory", "reasoning", "synthetic"],
}


def card_header(infos: Iterable[ElementInfo], manifest: Manifest) -> dict[str, Any]:
    records = {info.element: manifest[info.element] for info in in_taxonomy_order(infos)}
    return {
        **DEFAULT_METADATA,
        "size_categories": [_SIZE_CATEGORIES[min(max(len(str(_rows(records))) - 3, 0), len(_SIZE_CATEGORIES) - 1)]],
        "configs": [
            *(_config(name, {name: record}) for name, record in records.items()),
            _config("default", records) | {"default": True},
        ],
    }


def card_body(infos: Iterable[ElementInfo], manifest: Manifest, template: str = "card.md.j2") -> str:
    ordered = in_taxonomy_order(infos)
    records = {info.element: manifest[info.element] for info in ordered}
    return render_document(
        template,
        elements=ordered,
        rows=_rows(records),
        halves=_halves(records),
        benchmark=_benchmark(ordered),
        versions=sorted({version_of(record.generator) for record in records.values()}),
        commands=_rebuild_commands(ordered, records),
    )


def _rows(records: Manifest) -> int:
    return sum(split.rows for record in records.values() for split in record.splits.values())


def _benchmark(infos: Sequence[ElementInfo]) -> str | None:
    """One that all the elements belong to."""
    return next((name for name in infos[0].benchmarks if all(name in info.benchmarks for info in infos)), None)


def _halves(records: Manifest) -> dict[str, list[str]]:
    """The elements that were built from each half of their stories."""
    found = {half: [name for name, record in records.items() if record.stories == half] for half in HALVES}
    return {half: names for half, names in found.items() if names}


def _config(name: str, records: Manifest) -> dict[str, Any]:
    files = {
        split: [data_file(e, split) for e, record in records.items() if split in record.splits] for split in SPLITS
    }
    # `datasets` keys its cache on the config, so a rebuild must change something in it. The hashes of the files
    # would change with every commit, which the `generator` column records and the digest leaves out.
    return {
        "config_name": name,
        "description": f"Rows with digest {dataset_digest(records)}",
        "data_files": [{"split": split, "path": paths} for split, paths in files.items() if paths],
    }


def _rebuild_commands(infos: Sequence[ElementInfo], manifest: Manifest) -> list[str]:
    by_flags = defaultdict(list)
    for info in infos:
        record = manifest[info.element]
        flags = [
            f"--seed {'PRIVATE_SEED' if record.seed is None else record.seed}",
            f"--per-cell {record.per_cell} --floor {record.floor} --few-shot {record.few_shot}",
            *(f"--type {shlex.quote(type)}" for type in record.types),
            *(f"--difficulty {level}" for level in record.levels),
            *([f"--stories {record.stories}"] if record.stories else []),
            *(["--exclude OTHER_DATASET"] if record.excluded else []),
            *(f"--pack {shlex.quote(pack)}" for pack in info.packs),
        ]
        by_flags[" ".join(flags)].append(f"--element {info.element}")
    return [
        " \\\n  ".join([f"autosteer build {flags}", *(" ".join(names[i : i + 3]) for i in range(0, len(names), 3))])
        for flags, names in by_flags.items()
    ]
