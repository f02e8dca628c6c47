"""Keeps a large build's finished batches on disk, so that the same build, run again, skips them."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa

import autosteer
from autosteer.engine.packs import digest_files
from autosteer.release.batches import Batch, fill_batches
from autosteer.release.workers import Map

# A smaller build is quicker to repeat than to keep.
LARGE_BUILD = 50_000


class Checkpoints:
    def __init__(self, folder: Path, batches: Sequence[Batch]) -> None:
        folder.mkdir(exist_ok=True)
        # Batches made before an edit to the engine must not be reused.
        engine = digest_files(Path(autosteer.__file__).parent.rglob("*.py"))
        self._batches = batches
        self.files = [folder / f"{_name(batch, engine)}.arrow" for batch in batches]
        self._tables_kept = [_is_whole(file) for file in self.files]

    @property
    def questions_kept(self) -> int:
        return sum(len(batch.positions) for batch, kept in zip(self._batches, self._tables_kept, strict=True) if kept)

    def filled(self, run: Map) -> Iterator[pa.Table]:
        fresh = fill_batches(run, (b for b, kept in zip(self._batches, self._tables_kept, strict=True) if not kept))
        for file, kept in zip(self.files, self._tables_kept, strict=True):
            if kept:
                yield pa.ipc.open_file(file.read_bytes()).read_all()
                continue
            table = next(fresh)
            with pa.ipc.new_file(str(file), table.schema, options=pa.ipc.IpcWriteOptions(compression="lz4")) as writer:
                writer.write_table(table)
            yield table


def _name(batch: Batch, engine: str) -> str:
    tags = [story.tags for story in batch.entry.stories]
    return hashlib.sha256(repr((engine, batch.entry.name, tags, *batch[1:])).encode()).hexdigest()[:32]


def _is_whole(file: Path) -> bool:
    """An Arrow file's footer is written last."""
    try:
        with pa.OSFile(str(file)) as source:
            pa.ipc.open_file(source)
    except (OSError, pa.ArrowInvalid):
        return False
    return True
