"""What a build into an existing dataset refuses, and what it says of the questions that it replaces."""

from collections import Counter
from collections.abc import Callable, Sequence

from autosteer.engine.arguments import Folder
from autosteer.engine.errors import AutosteerError
from autosteer.release.differences import changes, in_words
from autosteer.release.folder import Staging
from autosteer.release.manifest import Manifest, dataset_digest, mismatched_files


def changes_in_words(stage: Staging, before: Manifest, rebuilt: Manifest) -> str:
    counts: Counter[str] = Counter()
    damaged = []
    for name, record in rebuilt.items():
        if name not in before:
            counts["added"] += sum(split.questions for split in record.splits.values())
        elif mismatched_files(stage.folder, name, before[name]):
            damaged.append(name)
        elif dataset_digest({name: record}) != dataset_digest({name: before[name]}):
            counts.update(change.kind for change in changes(stage.folder, stage.new, name))
    return in_words(counts) + (f", leaving aside {', '.join(damaged)}, whose files were damaged" if damaged else "")


def keep_halves_apart(
    out: Folder, before: Manifest, names: Sequence[str], half: str | None, note: Callable[[str], None]
) -> None:
    """Replacing the other half would lose it, and joining it would put test stories among the training data."""
    unlike = {name: record.stories for name, record in before.items() if record.stories != half}
    if half and (other := next(filter(None, unlike.values()), None)):
        raise AutosteerError(
            f"{out} holds the {other} stories; build the {half} stories into another folder, with --out"
        )
    wanted = f"the {half} stories" if half else "all stories"
    for held in dict.fromkeys(unlike.values()):
        found = f"the {held} stories" if held else "all stories"
        if any(unlike.get(name, half) == held for name in names):
            note(f"Replacing questions from {found} in {out} with questions from {wanted}.")
        if any(stories == held and name not in names for name, stories in unlike.items()):
            note(f"{out} keeps other elements, whose questions are from {found}.")
