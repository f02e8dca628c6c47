"""What a crew of workers with some machines makes in a shift."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ..micro import _check
from ..micro._forms import CobbDouglas
from ..micro._text import raised, summed


@dataclass(frozen=True)
class PerWorker:
    """Output per worker is `per_machine` K + `teamwork` L - `crowding` L^2."""

    per_machine: Fraction
    teamwork: Fraction
    crowding: Fraction

    def value(self, inputs: Sequence[int]) -> Fraction:
        workers, machines = inputs
        return workers * (self.per_machine * machines + (self.teamwork - self.crowding * workers) * workers)

    def formula(self, names: Sequence[str]) -> str:
        return summed((self.per_machine, names[1]), (self.teamwork, names[0]), (-self.crowding, raised(names[0], 2)))


@dataclass(frozen=True)
class Routine:
    """A worker's minutes for a unit: the first step with a machine or without one, and then the second step."""

    by_machine: Fraction
    by_hand: Fraction
    finishing: Fraction
    shift: int  # hours

    def capacity(self, machines: int) -> Fraction:
        return 60 * self.shift * machines / self.by_machine

    def crew_for(self, machines: int) -> Fraction:
        """The workers who just keep the machines busy."""
        return machines * (self.by_machine + self.finishing) / self.by_machine

    def value(self, inputs: Sequence[int]) -> Fraction:
        workers, machines = inputs
        spare = workers - self.crew_for(machines)
        first_step = self.by_hand if spare > 0 else self.by_machine
        return self.capacity(machines) + 60 * self.shift * spare / (first_step + self.finishing)


Technology = CobbDouglas | PerWorker | Routine


def measured_output(technology: Technology, workers: int, machines: int) -> float:
    """For the second route. With a routine, it searches for the best share of the work to do by machine."""
    if isinstance(technology, CobbDouglas):
        return _check.of_two(technology)(workers, machines)
    if isinstance(technology, PerWorker):
        each = technology.per_machine * machines + technology.teamwork * workers - technology.crowding * workers**2
        return float(sum([each] * workers))
    fast, slow, last = map(float, (technology.by_machine, technology.by_hand, technology.finishing))
    minutes = 60 * technology.shift

    def output(share: float) -> float:
        return minutes * min(workers / (share * fast + (1 - share) * slow + last), machines / (share * fast))

    return output(_check.peak(output, 0.01, 1))
