"""What a model is asked: the chosen questions, in each form and variant, with their prompts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from autosteer.engine.arguments import Folders, Names
from autosteer.engine.catalog import load_catalog
from autosteer.engine.draws import Rng
from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.forms.asking import Asking, LeftOut, chosen_forms, chosen_variations
from autosteer.evaluation.forms.variants import other_variants
from autosteer.evaluation.forms.views import can_vary, view
from autosteer.evaluation.prompts import Prompting
from autosteer.release.reading import Row, read_rows
from autosteer.release.selection import Selection


class Part(NamedTuple):
    row: Row  # a view, whose id names its form and variant
    turns: tuple[str, ...]  # each is one call to the model, in one conversation
    stored: Row


class Exam:
    """`per_element` takes an element's first questions, which are a fair sample, before any form leaves some out."""

    def __init__(
        self,
        selection: Selection,
        prompting: Prompting | None = None,
        *,
        per_element: int | None = None,
        form: Names = (),
        vary: Names = (),
        packs: Folders = (),
    ) -> None:
        self.selection = selection
        self.prompting = prompting or Prompting()
        self.forms, self.variations = chosen_forms(form), chosen_variations(vary)
        self._per_element = per_element
        self._catalog = load_catalog(packs)
        self._left_out: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)  # each question's id and reason
        for variation in self.variations:
            if not any(can_vary(form, variation) for form in self.forms):
                raise AutosteerError(f"the {variation} can vary only in the forms choice and hidden")

    def __iter__(self) -> Iterator[list[Part]]:
        """One form after another. Raises if all the questions are left out."""
        asked = 0
        for form in self.forms:
            for element in self.selection.elements:
                for parts in self.questions(element, form):
                    asked += 1
                    yield parts
        if not asked:
            raise AutosteerError(f"there is nothing to ask. {' '.join(self.left_out())}")

    def questions(self, element: str, form: str) -> Iterator[list[Part]]:
        """Each question, followed by its other variants."""
        examples = self._examples(element, form) if self.prompting.shots else []
        for stored in islice(self.selection.questions(element), self._per_element):
            for rows in self._views(stored, form):
                turns = (self.prompting.turns(row, self._shots(row, examples)) for row in rows)
                yield list(map(Part, rows, turns, stored))

    def left_out(self) -> list[str]:
        """A sentence for each selection, form or variation that has left out questions so far."""
        sentences = []
        if uncovered := self.selection.uncovered:
            shown = ", ".join(uncovered[:5]) + (f" and {len(uncovered) - 5} more" if len(uncovered) > 5 else "")
            half = self.selection.kinds.stories
            sentences.append(f"The dataset's {half} stories lack some or all of the types and levels of {shown}.")
        for (form, variation), reasons in self._left_out.items():
            whom = f"Varying the {variation} of the form {form}" if variation else f"The form {form}"
            why = "; ".join(f"{count:,} {reason}" for reason, count in Counter(reasons.values()).most_common())
            sentences.append(f"{whom} left out {len(reasons):,} of the questions: {why}.")
        return sentences

    def _views(self, stored: Sequence[Row], form: str) -> Iterator[list[Row]]:
        for variation in ("", *(each for each in self.variations if can_vary(form, each))):
            try:
                variants = other_variants(stored, variation, self._catalog) if variation else [""]
                yield from [view(stored, Asking(form, variation, variant), self._catalog) for variant in variants]
            except LeftOut as reason:
                self._left_out[form, variation][stored[0]["question_id"]] = str(reason)
                if not variation:
                    return

    def _examples(self, element: str, form: str) -> list[Row]:
        examples = []
        for row in read_rows(self.selection.folder, element, "few_shot"):
            with suppress(LeftOut):
                examples += view([row], Asking(form), self._catalog) if row["grading"] == "answer" else []
        return examples

    def _shots(self, row: Row, examples: Sequence[Row]) -> list[Row]:
        """Examples of the row's own type first, drawn by its id. A consistency question gets none, as it has no key to
        show and an example's choice would lead the model."""
        count = self.prompting.shots
        if not count or row["grading"] != "answer":
            return []
        if len(examples) < count:
            raise AutosteerError(
                f"{row['element']} has {len(examples)} few_shot examples, not {count}, for the form {row['form']}; ask "
                "for fewer shots, or build with a larger --few-shot"
            )
        drawn = Rng(row["base_id"], "shots").shuffled(examples)
        return sorted(drawn, key=lambda example: example["type"] != row["type"])[:count]
