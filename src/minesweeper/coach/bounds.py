"""Arguments of the kind people make: "at least one here, so at most one there, so none beyond"."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from minesweeper.core.grid import mask_of
from minesweeper.solver.deduce import Need

MINE_COUNT = -1
"""Stands for the number's square when the field's mine count is used like one."""

_STEPS = 1_000


class Bound(NamedTuple):
    """One number puts at least, or at most, so many mines in some of its squares."""

    number: int
    need: Need
    squares: int
    mines: int
    at_least: bool
    because: tuple["Bound", ...]
    """Bounds of the opposite kind, on parts of the number's other squares that do not overlap."""

    def in_order(self) -> Iterator["Bound"]:
        """The whole argument, each bound after those it rests on."""
        for reason in self.because:
            yield from reason.in_order()
        yield self


def ringed(numbers: Iterable[int]) -> int:
    """Their squares, as a bitboard. The mine count has none."""
    return mask_of(number for number in numbers if number != MINE_COUNT)


def argue(needs: Mapping[int, Need], squares: int, *, mines: bool) -> Bound | None:
    """An argument from `needs` that the squares are all mines, or all safe, if there is one.

    The bound it gives covers every square that its last number settles.
    """
    search = _BoundSearch(needs)
    best = None
    for number, need in needs.items():
        if squares & ~need.squares:
            continue
        others = tuple(other for other in needs if other != number)
        count, length, bound = search.through(number, squares, mines, others)
        if count == squares.bit_count() and (best is None or length < best[0]):
            best = length, bound
    if best is None:
        return None
    bound = best[1]
    settled = bound.need.squares & ~sum(reason.squares for reason in bound.because)
    return bound._replace(squares=settled, mines=settled.bit_count() if mines else 0)


_Found = tuple[int, int, tuple[Bound, ...]]
"""How many squares are shown to be of the wanted kind, by how many bounds in all, and the last."""


class _BoundSearch:
    """At most n mines is at least all but n safe, so one search finds both kinds of bound."""

    def __init__(self, needs: Mapping[int, Need]) -> None:
        self._needs = needs
        self._memo: dict[tuple[int, bool, tuple[int, ...]], _Found] = {}
        self._steps = _STEPS

    def through(
        self, number: int, squares: int, mines: bool, others: tuple[int, ...]
    ) -> tuple[int, int, Bound]:
        """The most that this number can show about these of its squares."""
        self._steps -= 1
        need = self._needs[number]
        rest = need.squares ^ squares
        wanted = need.mines if mines else need.squares.bit_count() - need.mines
        unwanted, length, because = self._best(rest, not mines, others)
        count = wanted - (rest.bit_count() - unwanted)
        limit = count if mines else squares.bit_count() - count
        return count, length + 1, Bound(number, need, squares, limit, mines, because)

    def _best(self, squares: int, mines: bool, numbers: tuple[int, ...]) -> _Found:
        needs = self._needs
        touching = [number for number in numbers if needs[number].squares & squares]
        best: _Found = 0, 0, ()
        if not touching or self._steps <= 0:
            return best
        if known := self._memo.get((squares, mines, numbers)):
            return known
        # Only numbers that compete for the same squares need trying in another order.
        contested = needs[touching[0]].squares & squares
        for number in touching:
            part = needs[number].squares & squares
            if not part & contested:
                continue
            others = tuple(other for other in numbers if other != number)
            count, length, bound = self.through(number, part, mines, others)
            if count > 0:
                more, longer, rest = self._best(squares ^ part, mines, others)
                found = count + more, length + longer, (bound, *rest)
            else:
                found = self._best(squares, mines, others)
            if (found[0], -found[1]) > (best[0], -best[1]):
                best = found
        self._memo[squares, mines, numbers] = best
        return best
