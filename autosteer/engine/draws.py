"""Seeded draws that are the same on every platform and version.

NumPy promises that a bit generator's raw stream never changes, which neither its `Generator` methods nor `random`
do. So every draw here is derived from `PCG64.random_raw`.
"""

import threading
from collections.abc import Iterable, Sequence
from fractions import Fraction
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

from numpy.random import PCG64

T = TypeVar("T")

_WORDS_PER_BLOCK = 128
_WORDS_PER_FORK = 8
# One generator serves all streams, as making one for each costs a tenth of a question.
_BITS, _BITS_IN_USE = PCG64(0), threading.Lock()


class Range(NamedTuple):
    """The numbers from `low` to `high` inclusive, `step` apart."""

    low: int | Fraction
    high: int | Fraction
    step: int | Fraction = 1


def hash_bits(*key: int | str, bits: int = 64) -> int:
    """A number of up to 512 bits that depends on the key alone."""
    return int.from_bytes(_digest(key)) >> (512 - bits)


def _digest(key: tuple[int | str, ...]) -> bytes:
    return blake2b(repr(key).encode()).digest()


class Rng:
    """A stream of draws that depends only on its key. Released questions fix which words each method uses."""

    def __init__(self, *key: int | str) -> None:
        self._key = key
        self._blocks = 0
        self._words: list[int] = []  # of 64 bits each, used from the end

    def __copy__(self) -> "Rng":
        twin = Rng(*self._key)
        twin._blocks, twin._words = self._blocks, self._words.copy()
        return twin

    def _add_block(self) -> None:
        digest = _digest((*self._key, self._blocks))
        counter = {"state": int.from_bytes(digest[:16]), "inc": int.from_bytes(digest[16:32]) | 1}
        state: Any = {"bit_generator": "PCG64", "state": counter, "has_uint32": 0, "uinteger": 0}
        with _BITS_IN_USE:
            _BITS.state = state
            self._words[:0] = _BITS.random_raw(_WORDS_PER_BLOCK).tolist()
        self._blocks += 1

    def _take(self, count: int) -> list[int]:
        while len(self._words) < count:
            self._add_block()
        start = len(self._words) - count
        taken = self._words[start:]
        del self._words[start:]
        return taken

    def forks(self, *labels: str) -> list["Rng"]:
        """Streams that no later draw from this one affects. Each starts on a few of this one's words."""
        forks = [Rng(*self._key, label) for label in labels]
        for fork in forks:
            fork._words = self._take(_WORDS_PER_FORK)
        return forks

    def below(self, bound: int) -> int:
        """One of 0 to `bound` - 1."""
        if bound < 1:
            raise ValueError("cannot draw from an empty range")
        if not self._words:
            self._add_block()
        return self._words.pop() * bound >> 64

    def between(self, low: int, high: int, step: int = 1) -> int:
        """One of `low`, `low + step`, ... up to `high` inclusive."""
        return low + step * self.below((high - low) // step + 1)

    def integers(self, low: int, high: int, count: int) -> tuple[int, ...]:
        """`count` independent draws from `low` to `high` inclusive."""
        if high < low:
            raise ValueError("cannot draw from an empty range")
        return tuple(low + (word * (high - low + 1) >> 64) for word in self._take(count))

    def whole(self, span: Range) -> int:
        """A number from a story's range of whole numbers."""
        low, high, step = span
        if type(low) is not int or type(high) is not int or type(step) is not int or high < low:
            raise ValueError(f"{span} is not a range of whole numbers")
        return self.between(low, high, step)

    def fraction(self, span: Range) -> Fraction:
        """A number from any of a story's ranges."""
        low, high, step = span
        return Fraction(low + step * self.below((high - low) // step + 1))

    def coin(self) -> bool:
        return self.below(2) == 1

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> tuple[T, ...]:
        """`count` different items in random order. Sets are refused, as their order varies between runs."""
        if isinstance(items, set | frozenset):
            raise TypeError("sort a set before drawing from it")
        pool = list(items)
        if not 0 <= count <= len(pool):
            raise ValueError(f"cannot draw {count} different items from {len(pool)}")
        return tuple([pool.pop(word * len(pool) >> 64) for word in self._take(count)])

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        return self.sample(items, len(items))

    def split(self, total: int, parts: int, least: int = 1) -> tuple[int, ...]:
        """`parts` whole numbers of at least `least` that add up to `total`, all such splits being equally likely."""
        slots = total - parts * least + parts
        if slots < parts:
            raise ValueError(f"{total} cannot be split into {parts} parts of at least {least}")
        sizes, start = [], 0
        for end in (*sorted(self.sample(range(1, slots), parts - 1)), slots):
            sizes.append(end - start + least - 1)
            start = end
        return tuple(sizes)
