"""Seeded randomness that is the same on every Python and every word size."""

from collections.abc import Sequence
from typing import TypeVar

_Item = TypeVar("_Item")
_MASK = (1 << 64) - 1


class Rng:
    """SplitMix64. The daily is defined on this stream, so it can never change."""

    __slots__ = ("_state",)

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def next(self) -> int:
        """The next 64-bit output."""
        z = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        return z ^ z >> 31

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1. The bias is under 1e-15 for any field."""
        return self.next() % limit

    def below_huge(self, limit: int) -> int:
        """The same for a limit of any length, such as a count of layouts."""
        value = 0
        for _ in range(limit.bit_length() // 64 + 2):
            value = value << 64 | self.next()
        return value % limit

    def choice(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def sample(self, items: list[int], count: int) -> list[int]:
        """Shuffle this many to the front, and give them. The daily depends on this very order."""
        for i in range(count):
            j = i + self.below(len(items) - i)
            items[i], items[j] = items[j], items[i]
        return items[:count]
