"""Seeded draws that are the same on every platform and version.

NumPy promises that a bit generator's raw stream never changes, which neither its `Generator` methods nor `random`
do. So every draw here is derived from `PCG64.random_raw`.
"""

import threading
from array import array
from collections.abc import Iterable, Sequence
from fractions import Fraction
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

from numpy.random import PCG64

T = TypeVar("T")

_WORDS_PER_BLOCK = 128
_WORDS_PER_FORK = 8
_SETS = (set, frozenset)
_NO_WORDS = array("Q")
# Setting one generator's state is several times cheaper than seeding a new one.
_BITS = PCG64(0)
_STATE: Any = _BITS.state
_COUNTER = _STATE["state"]
_BITS_LOCK = threading.Lock()
_from_bytes = int.from_bytes


class Range(NamedTuple):
    """The numbers from `low` to `high` inclusive, `step` apart."""

    low: int | Fraction
    high: int | Fraction
    step: int | Fraction = 1


def hash_bits(*key: int | str, bits: int = 64) -> int:
    """A number of up to 512 bits that depends on the key alone."""
    return hash_text(repr(key).encode(), bits)


def hash_text(text: bytes, bits: int = 64) -> int:
    return _from_bytes(blake2b(text).digest()[: bits + 7 >> 3]) >> (-bits & 7)


class Rng:
    """A stream of draws that depends only on its key."""

    __slots__ = ("_block", "_key", "_words")

    def __init__(self, *key: int | str) -> None:
        self._key = key
        self._block = 0
        # An array makes a Python integer of a word only if it is used.
        self._words = _NO_WORDS

    def _refill(self) -> "array[int]":
        digest = blake2b(repr((*self._key, self._block)).encode()).digest()
        with _BITS_LOCK:
            _COUNTER["state"], _COUNTER["inc"] = _from_bytes(digest[:16]), _from_bytes(digest[16:32]) | 1
            _BITS.state = _STATE
            words = array("Q", _BITS.random_raw(_WORDS_PER_BLOCK).tobytes())
        self._block += 1
        self._words = words + self._words if self._words else words
        return self._words

    def forks(self, *labels: str) -> list["Rng"]:
        """Streams that no later draw from this one affects. Each starts on spare words, which saves seeding it."""
        spare, forks = self._take(_WORDS_PER_FORK * len(labels)), []
        end = len(spare)
        for label in labels:
            fork = object.__new__(Rng)
            fork._key, fork._block, fork._words = (*self._key, label), 0, spare[end - _WORDS_PER_FORK : end]
            forks.append(fork)
            end -= _WORDS_PER_FORK
        return forks

    def _take(self, count: int) -> "array[int]":
        words = self._words
        while (start := len(words) - count) < 0:
            words = self._refill()
        taken = words[start:]
        del words[start:]
        return taken

    def below(self, bound: int) -> int:
        """One of 0 to `bound` - 1."""
        if bound < 1:
            raise ValueError("cannot draw from an empty range")
        return (self._words or self._refill()).pop() * bound >> 64

    def between(self, low: int, high: int, step: int = 1) -> int:
        """One of `low`, `low + step`, ... up to `high` inclusive."""
        if high < low:
            raise ValueError("cannot draw from an empty range")
        return low + step * ((self._words or self._refill()).pop() * ((high - low) // step + 1) >> 64)

    def integers(self, low: int, high: int, count: int) -> tuple[int, ...]:
        """`count` independent draws from `low` to `high` inclusive."""
        if high < low:
            raise ValueError("cannot draw from an empty range")
        bound = high - low + 1
        return tuple([low + (word * bound >> 64) for word in self._take(count)])

    def whole(self, span: Range) -> int:
        """A number from a story's range of whole numbers."""
        low, high, step = span
        if type(low) is not int or type(high) is not int or type(step) is not int or high < low:
            raise ValueError(f"{span} is not a range of whole numbers")
        return low + step * ((self._words or self._refill()).pop() * ((high - low) // step + 1) >> 64)

    def fraction(self, span: Range) -> Fraction:
        """A number from any of a story's ranges."""
        low, high, step = span
        scale = low.denominator * step.denominator
        units = self.between(
            low.numerator * step.denominator,
            high.numerator * scale // high.denominator,
            step.numerator * low.denominator,
        )
        return Fraction(units, scale)

    def coin(self) -> bool:
        return (self._words or self._refill()).pop() >> 63 == 1

    def choice(self, items: Sequence[T]) -> T:
        return items[(self._words or self._refill()).pop() * len(items) >> 64]

    def sample(self, items: Iterable[T], count: int) -> tuple[T, ...]:
        """`count` different items in random order. Sets are refused, as their order varies between runs."""
        if isinstance(items, _SETS):
            raise TypeError("sort a set before drawing from it")
        pool = [*items]
        left, words = len(pool), self._words
        if not 0 <= count <= left:
            raise ValueError(f"cannot draw {count} different items from {left}")
        # This is `_take`, written out because no draw is commoner.
        while (start := len(words) - count) < 0:
            words = self._refill()
        drawn = []
        for word in words[start:]:
            drawn.append(pool.pop(word * left >> 64))
            left -= 1
        del words[start:]
        return tuple(drawn)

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
