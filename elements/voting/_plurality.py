"""A plurality vote from which some candidates may have withdrawn."""

from dataclasses import dataclass

from ._model import Election, Profile


@dataclass(frozen=True)
class Poll(Election):
    withdrawn: tuple[int, ...]
    asked: int | None  # the candidate whose tally is wanted, or None for the winner

    @property
    def remaining(self) -> Profile:
        """The same blocs, with the withdrawn candidates struck off their ballots."""
        return tuple((count, tuple(c for c in ranking if c not in self.withdrawn)) for count, ranking in self.profile)
