"""A conditional statement, in one of the forms that English has for it."""

from dataclasses import dataclass
from typing import Literal

from ._propositions import Conditional, Formula, claims, negation

Form = Literal["if", "trailing_if", "sufficient", "only_if", "necessary", "unless", "never"]


@dataclass(frozen=True)
class Sentence:
    topics: tuple[str, ...]  # what each atom is about
    clauses: tuple[str, ...]  # each atom, denied
    form: Form
    main: Formula
    condition: Formula  # what comes after "if", "only if" or "unless", or is called sufficient or necessary
    from_main: bool  # whether the "if" part asked for is about the main part, or else about the condition

    def conditional(self) -> Conditional:
        if self.form in ("only_if", "necessary"):
            return Conditional(self.main, self.condition)
        if self.form == "never":
            return Conditional(self.condition, negation(self.main))
        return Conditional(negation(self.condition) if self.form == "unless" else self.condition, self.main)

    def piles_up_negations(self) -> bool:
        """As in "unless it is not", or "it never happens that it is not"."""
        if self.form not in ("unless", "never", "necessary", "sufficient"):
            return False
        return not all(claim.holds for claim in claims(self.condition if self.form == "unless" else self.main))

    def is_turned(self) -> bool:
        """Whether the answer is the contrapositive of the plain form, and not that form itself."""
        return self.from_main != (self.form in ("only_if", "necessary"))
