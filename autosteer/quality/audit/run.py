"""Audits the chosen elements, in one process or several."""

import zlib
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from autosteer.errors import AutosteerError, unknown
from autosteer.quality.audit.contest import best_guesser
from autosteer.quality.audit.learned import require_scikit_learn
from autosteer.quality.audit.policies import policy_scores
from autosteer.quality.audit.report import AuditReport, ElementAudit, summarise
from autosteer.quality.audit.samples import drawn_questions, stored_questions
from autosteer.release.reading import Row, stored_elements


def audit(
    folder: str | Path | None = None,
    *,
    elements: Sequence[str] = (),
    modules: Sequence[str] = (),
    settings: Sequence[str] = (),
    packs: Sequence[str | Path] = (),
    seed: int = 0,
    workers: int = 1,
) -> AuditReport:
    """Tries to score without solving, on the dataset in `folder` or else on questions drawn from `seed`.

    More than one worker spawns processes, so a script must call this under `if __name__ == "__main__":`.
    """
    if seed < 0:
        raise AutosteerError(f"the seed must be 0 or more, not {seed}")
    if workers < 1:
        raise AutosteerError(f"workers must be 1 or more, not {workers}")
    require_scikit_learn()
    dataset = None if folder is None else Path(folder)
    pack_paths = tuple(map(Path, _several(packs)))
    names = _select(dataset, _several(elements), _several(modules), _several(settings), pack_paths)
    job = partial(_audit_element, folder=dataset, packs=pack_paths, seed=seed)
    if workers == 1 or len(names) == 1:
        return summarise([job(name) for name in names])
    with ProcessPoolExecutor(min(workers, len(names)), get_context("spawn")) as pool:
        return summarise(list(pool.map(job, names)))


def audit_questions(element: str, questions: Sequence[Sequence[Row]], seed: int, *, drawn: bool) -> ElementAudit:
    answered = [row for parts in questions for row in parts if row["grading"] == "answer"]
    groups = [parts for parts in questions if parts[0]["grading"] == "consistency"]
    # Each element has its own split, so that their errors are independent.
    split_seed = zlib.crc32(f"{element}/{seed}".encode())
    guessing = best_guesser(answered, split_seed, drawn=drawn) if answered else None
    return ElementAudit(element, guessing, policy_scores(groups))


def _audit_element(element: str, folder: Path | None, packs: tuple[Path, ...], seed: int) -> ElementAudit:
    if folder is None:
        return audit_questions(element, drawn_questions(element, packs, seed), seed, drawn=True)
    try:
        return audit_questions(element, stored_questions(element, folder), seed, drawn=False)
    except AutosteerError as error:
        raise AutosteerError(f"{element}: {error}") from error


def _several(values: Sequence[str | Path] | Path) -> list[str]:
    """A lone name is one name, not a sequence of letters."""
    return [str(values)] if isinstance(values, str | Path) else list(map(str, values))


def _select(
    folder: Path | None, elements: list[str], modules: list[str], settings: list[str], packs: tuple[Path, ...]
) -> list[str]:
    stored = stored_elements(folder) if folder else []
    for name in elements:
        if folder and name not in stored:
            raise unknown("element", name, stored)
    if folder and not modules and not settings:
        return [name for name in stored if not elements or name in elements]

    from autosteer.catalog import load_catalog

    selected = load_catalog(packs).select(elements=elements, modules=modules, settings=settings)
    names = [name for name in selected if not folder or name in stored]
    if not names:
        raise AutosteerError(f"{folder or 'the catalog'} has no element in that selection")
    return names
