"""What a filler implements. docs/writing-elements.md is the guide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import InitVar, dataclass, field
from fractions import Fraction
from itertools import combinations, pairwise
from typing import Any, ClassVar, Generic, TypeVar

from autosteer.engine.draws import Range, Rng
from autosteer.engine.rules import PAIRWISE, PAIRWISE_ROLES

P = TypeVar("P")
T = TypeVar("T")

# From the problem and the options' values to one of them, a list of tied ones, or None.
RuleOfThumb = Callable[[P, Sequence[Any]], Any]
# From the problem to the number that a simpler method gives.
Heuristic = Callable[[P], int | Fraction]


class Redraw(Exception):
    """The draw won't make a good question. The engine tries again, a bounded number of times."""


def require(condition: object, reason: str = "a condition of the filler failed") -> None:
    if not condition:
        raise Redraw(reason)


def only(items: Iterable[T]) -> T:
    """The one item. None or several make a redraw, or in `check` a disagreement."""
    found = list(items)
    if len(found) != 1:
        raise Redraw(f"{len(found)} answers are right")
    return found[0]


def apart(values: Iterable[int | Fraction], percent: int = 3) -> bool:
    """Whether every two values differ by more than this percentage of the larger magnitude."""
    # Floats are quick, and their division is the same everywhere. They filter draws and never decide a key.
    neighbours = pairwise(sorted(map(float, values)))
    return all(100 * (high - low) > percent * max(high, -low) for low, high in neighbours)


class Level:
    """What a level adds, and the named sizes that `brief.sizes` gives the filler."""

    def __init__(self, description: str, /, **sizes: Any) -> None:
        self.description = description
        self.sizes = sizes

    def __str__(self) -> str:
        return self.description


@dataclass
class Brief:
    """What a filler is asked to draw. It leaves out the perspective, which must not change the problem."""

    type: str
    level: int
    options: int
    words: Mapping[str, Any]
    ranges: Mapping[str, Range]
    rng: InitVar[Rng]
    sizes: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self, rng: Rng) -> None:
        self._even_rng = rng
        self.classes_taken: list[tuple[int, int]] = []  # each choice's place, and among how many

    def evenly(self, classes: Sequence[T]) -> T:
        """A uniform choice that stays the same through redraws, so that rejection can't favour a class."""
        place = self._even_rng.below(len(classes))
        self.classes_taken.append((place, len(classes)))
        return classes[place]


class Element(ABC, Generic[P]):
    """The economics of one skill. `P` is the frozen dataclass, or union of them, that holds a drawn problem.

    A subclass's docstring describes the skill. With the attributes below it makes the element's documentation.
    """

    title: ClassVar[str]
    module: ClassVar[str]  # such as "1.3", or "my_benchmark/2.1" outside STEER
    id: ClassVar[str] = ""  # in the STEER paper, such as "1.3.c"
    published: ClassVar[bool] = True  # whether the published STEER dataset has the element
    types: ClassVar[Mapping[str, str]]  # each name and what it asks; the order is part of the template ids
    levels: ClassVar[Sequence[str | Level]]  # what each adds
    prerequisites: ClassVar[Sequence[str]] = ()
    distinct_problems: ClassVar[int] = 100_000  # at least
    level_growth: ClassVar[int] = 1  # about how many times the work of the level before

    @abstractmethod
    def draw(self, rng: Rng, brief: Brief) -> P:
        """A problem, or `Redraw`."""

    def grading(self, type: str) -> str:
        """`answer` or `consistency`. An element with both gradings overrides this."""
        return "consistency"

    def option_count(self, type: str, level: int) -> int:
        """How many options an answer-graded question has."""
        return 4

    def suits_story(self, problem: P, brief: Brief) -> bool:
        """Whether a plan should keep this draw. Unlike a redraw, this leaves every seed its problem."""
        return True

    def is_retired(self, type: str, level: int) -> bool:
        """Whether these questions come only when they are asked for by name."""
        return False

    def view(self, problem: P, part: int) -> Mapping[str, Any]:
        """Values that the templates need besides the problem's fields."""
        return {}

    def workings(self, problem: P) -> Mapping[str, Any]:
        """Further values that only the explanation needs."""
        return {}


class AnswerElement(Element[P]):
    """Questions with one right option."""

    mistakes: ClassVar[Mapping[str, str]]  # each name and what it means, the classic mistake first

    def grading(self, type: str) -> str:
        return "answer"

    @abstractmethod
    def solve(self, problem: P) -> Any:
        """The key, exactly and quickly. The docstring says how."""

    @abstractmethod
    def check(self, problem: P) -> Any:
        """The key again, by a method that shares no solving code with `solve`. The docstring says how."""

    @abstractmethod
    def distractors(self, problem: P, rng: Rng) -> Iterable[tuple[str, Any]]:
        """The wrong options, each after the name of the mistake that leads to it."""

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[P]]:
        """Cheap ways to pick an option, which plans hold near chance. Each function's docstring says what it does."""
        return ()

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[P]]:
        """Simpler methods that give a wrong number. The option nearest to each counts as a rule of thumb."""
        return ()


class ConsistencyElement(Element[P]):
    """Questions of several parts, graded on whether the choices fit together."""

    rule: ClassVar[str]

    @abstractmethod
    def parts(self, problem: P) -> Sequence[Sequence[str]]:
        """For each part, the roles of its options."""

    @abstractmethod
    def allowed(self, problem: P) -> Iterable[tuple[str, ...]]:
        """The combinations of roles that pass, one role for each part. The docstring says why."""

    @abstractmethod
    def rational_choices(self, problem: P) -> Iterable[tuple[str, ...]]:
        """The combinations that simulated rational agents of many tastes choose: the second route to `allowed`."""

    @abstractmethod
    def biased_choices(self, problem: P) -> Iterable[tuple[str, ...]]:
        """The combination that each of some simulated agents with the bias chooses."""


class PairwiseElement(Element[P]):
    """Questions with a part for each pair of alternatives, graded on whether every pair is decided.

    The templates get the names of a part's pair as `first` and `second`.
    """

    rule: ClassVar[str] = PAIRWISE

    @abstractmethod
    def alternatives(self, problem: P) -> Sequence[str]:
        """The names of the alternatives, in the order that the question lists them."""

    def pairs(self, problem: P) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.alternatives(problem))), 2))

    def parts(self, problem: P) -> Sequence[Sequence[str]]:
        return [PAIRWISE_ROLES] * len(self.pairs(problem))

    def view(self, problem: P, part: int) -> dict[str, Any]:
        names = self.alternatives(problem)
        a, b = list(combinations(range(len(names)), 2))[part]
        return {"first": names[a], "second": names[b]}
