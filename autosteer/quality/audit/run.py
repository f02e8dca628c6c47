"""Audits the chosen elements, in one process or several."""

import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from autosteer.engine.arguments import Folder, Folders, Names, as_paths, seed_number, whole_number
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.kinds import Kinds, Levels
from autosteer.engine.plan import entries_with
from autosteer.engine.version import is_earlier
from autosteer.quality.audit.contest import best_guesser
from autosteer.quality.audit.learned import require_scikit_learn
from autosteer.quality.audit.policies import policy_scores
from autosteer.quality.audit.report import ELEMENT_BAR, FIRST_ELEMENT_BAR, AuditReport, ElementAudit, summarise
from autosteer.quality.audit.samples import drawn_questions, stored_questions
from autosteer.quality.audit.thumb import informed_guessing, rule_scores
from autosteer.release.provenance import is_ours
from autosteer.release.reading import Row
from autosteer.release.selection import select
from autosteer.release.workers import worker_map

_BARS_SINCE = "0.2.0"


def audit(
    folder: Folder | None = None,
    *,
    elements: Names = (),
    modules: Names = (),
    settings: Names = (),
    benchmark: Names = (),
    type: Names = (),
    difficulty: Levels = None,
    stories: str | None = None,
    packs: Folders = (),
    seed: int = 0,
    workers: int = 1,
) -> AuditReport:
    """Tries to score without solving, on the dataset in `folder` or else on questions drawn from `seed`.

    More than one worker spawns processes, so a script must call this under `if __name__ == "__main__":`.
    """
    seed, workers = seed_number(seed), whole_number("workers", workers, least=1)
    require_scikit_learn()
    dataset = None if folder is None else Path(folder)
    pack_paths = tuple(as_paths(packs))
    kinds = Kinds.of(type, difficulty, stories)
    if dataset:
        names = select(
            dataset,
            benchmark=benchmark,
            settings=settings,
            modules=modules,
            elements=elements,
            type=kinds.types,
            difficulty=kinds.levels,
            stories=kinds.stories,
            packs=pack_paths,
        ).elements
    else:
        catalog = load_catalog(pack_paths)
        entries = list(map(catalog.entry, catalog.select(elements, modules, settings, benchmark=benchmark)))
        names = [entry.name for entry in entries_with(kinds, entries)]
    job = partial(_audit_element, folder=dataset, kinds=kinds, packs=pack_paths, seed=seed)
    with worker_map(min(workers, len(names))) as run:
        return summarise(list(run(job, names)))


def audit_questions(
    element: str, questions: Sequence[Sequence[Row]], seed: int, *, drawn: bool, is_older: bool = False
) -> ElementAudit:
    answered = [row for parts in questions for row in parts if row["grading"] == "answer"]
    groups = [parts for parts in questions if parts[0]["grading"] == "consistency"]
    # Each element has its own split, so that their errors are independent.
    split_seed = zlib.crc32(f"{element}/{seed}".encode())
    bar = FIRST_ELEMENT_BAR if is_older else ELEMENT_BAR
    guessing = best_guesser(answered, split_seed, drawn=drawn, bar=bar) if answered else None
    informed = informed_guessing(answered, split_seed)
    return ElementAudit(element, guessing, policy_scores(groups), rule_scores(answered), informed, is_older)


def _audit_element(element: str, folder: Path | None, kinds: Kinds, packs: tuple[Path, ...], seed: int) -> ElementAudit:
    if folder is None:
        is_older = any(is_earlier(pack.written_for, _BARS_SINCE) for pack in load_catalog(packs).entry(element).packs)
        questions = drawn_questions(element, packs, seed, kinds)
        return audit_questions(element, questions, seed, drawn=True, is_older=is_older)
    try:
        questions = stored_questions(element, folder, kinds)
        first = questions[0][0]
        is_older = not is_ours(first) or first["generator"].startswith("autosteer@0.1.")
        return audit_questions(element, questions, seed, drawn=False, is_older=is_older)
    except AutosteerError as error:
        raise AutosteerError(f"{element}: {error}") from error
