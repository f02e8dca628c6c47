"""The seed and the sizes of a build."""

import secrets
import tomllib
from dataclasses import dataclass

from autosteer.engine.arguments import seed_number, whole_number
from autosteer.engine.benchmarks import STEER
from autosteer.engine.entries import Entry
from autosteer.engine.errors import AutosteerError
from autosteer.engine.kinds import EVERY_KIND, Kinds
from autosteer.engine.packs import BUILT_IN
from autosteer.engine.plan import plan_split

# Seeds from here up are too large to guess, and are kept out of a dataset's files.
PRIVATE_SEEDS = 1 << 64
# Repeats are found in memory, one element at a time.
MOST_PER_ELEMENT = 2_000_000


@dataclass(frozen=True)
class Recipe:
    seed: int
    per_cell: int
    floor: int
    few_shot: int
    kinds: Kinds = EVERY_KIND

    @classmethod
    def of(cls, entry: Entry, **chosen: int | None) -> "Recipe":
        """The recipe of the element's benchmark, with any values chosen in place of its own."""
        recipes = tomllib.loads((BUILT_IN / "release" / "recipe.toml").read_text(encoding="utf-8"))
        defaults = recipes[STEER] | recipes.get(entry.benchmark.name, {})
        given = {
            name: seed_number(value) if name == "seed" else whole_number(name, value)
            for name, value in chosen.items()
            if value is not None
        }
        recipe = cls(**defaults | given, kinds=EVERY_KIND)
        if not (recipe.per_cell or recipe.floor):
            raise AutosteerError("the questions per cell and the floor are both 0, which leaves nothing to build")
        return recipe

    def sizes(self, entry: Entry) -> dict[str, int]:
        """The number of questions in each split that has any."""
        cells, types = (len(plan_split(entry, self.seed, split, self.kinds).lanes) for split in ("test", "few_shot"))
        if not cells:
            raise AutosteerError(f"{entry.name} has no main story")
        sizes = {"test": max(self.floor, cells * self.per_cell), "few_shot": types * self.few_shot}
        if (total := sum(sizes.values())) > MOST_PER_ELEMENT:
            raise AutosteerError(
                f"{entry.name} would have {total:,} questions, over the limit of {MOST_PER_ELEMENT:,} for an element; "
                "use `autosteer.stream` for more"
            )
        return {split: size for split, size in sizes.items() if size}


def private_seed() -> int:
    return 1 << 127 | secrets.randbits(127)
