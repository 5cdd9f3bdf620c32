"""Cut a set of numbers down to those without which a square is not proved."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from minesweeper.core.grid import mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.solver.analysis import BUDGET
from minesweeper.solver.border import Clue, stretches
from minesweeper.solver.deduce import Need, needs_of
from minesweeper.solver.errors import Budget
from minesweeper.solver.sweep import Contradiction, sweep

_SUPPOSED = -2  # stands for the number's square in the clue that supposes the opposite


class _Lot(NamedTuple):
    """Clues that hang together. Bit n of `totals` is set if they can hold `fewest` + n mines."""

    clues: tuple[Clue, ...]
    size: int
    fewest: int
    totals: int


def essential(
    needs: Mapping[int, Need],
    numbers: Sequence[int],
    square: int,
    total: Need | None = None,
    *,
    mine: bool = False,
) -> list[int] | None:
    """Some of `numbers` that prove the square safe, or a mine, with none to spare, or else None.

    Earlier numbers are dropped sooner. `total` is the mine count, if the proof may use it.
    """
    return _irreconcilable(needs, numbers, [_opposite(square, mine)], total)


def essential_nearby(
    needs: dict[int, Need], numbers: list[int], square: int, *, mine: bool
) -> list[int]:
    """Essential numbers for the square: from `numbers` if they will do, else from further out."""
    return _outwards(needs, numbers, 1 << square, [_opposite(square, mine)])


def conflict(position: Position, number: int) -> int:
    """Numbers that no layout fits, with none to spare, from where the solver found one broken."""
    needs = needs_of(position, position.seen_mines)
    if number not in needs:
        return 1 << number
    for other, (squares, mines) in needs.items():
        if not 0 <= mines <= squares.bit_count():
            return 1 << other
    return mask_of(_outwards(needs, [number], 0, []))


def largest_last(needs: dict[int, Need]) -> list[int]:
    """Numbers that say the most are kept longest, so that fewer are needed."""
    return sorted(needs, key=lambda number: needs[number].mines)


def _opposite(square: int, mine: bool) -> Clue:
    return _SUPPOSED, int(not mine), (square,)


def _outwards(
    needs: dict[int, Need], numbers: list[int], reach: int, supposed: list[Clue]
) -> list[int]:
    while (found := _irreconcilable(needs, numbers, supposed, None)) is None:
        for number in numbers:
            reach |= needs[number].squares
        ring = {n: need for n, need in needs.items() if need.squares & reach and n not in numbers}
        assert ring, "some layout fits them all"
        numbers = largest_last(ring) + numbers
    return found


def _irreconcilable(
    needs: Mapping[int, Need], numbers: Sequence[int], supposed: list[Clue], total: Need | None
) -> list[int] | None:
    budget = Budget(BUDGET)
    clues = [(n, needs[n].mines, tuple(squares_of(needs[n].squares))) for n in numbers]
    lots = _lots(supposed + clues, budget)
    if _fit(lots, total):
        return None
    lot_of = {clue[0]: lot for lot in lots for clue in lot.clues}
    for number in numbers:
        lot = lot_of[number]
        parts = _lots((clue for clue in lot.clues if clue[0] != number), budget)
        without = [other for other in lots if other is not lot] + parts
        if not _fit(without, total):
            lots = without
            del lot_of[number]
            lot_of.update((clue[0], part) for part in parts for clue in part.clues)
    return [number for number in numbers if number in lot_of]


def _lots(clues: Iterable[Clue], budget: Budget) -> list[_Lot]:
    lots = []
    for lot in stretches(clues):
        try:
            stretch = sweep(lot, budget)
        except Contradiction:
            lots.append(_Lot(lot, 0, 0, 0))
        else:
            totals = sum(1 << more for more, ways in enumerate(stretch.layouts) if ways)
            lots.append(_Lot(lot, stretch.squares.bit_count(), stretch.fewest, totals))
    return lots


def _fit(lots: list[_Lot], total: Need | None) -> bool:
    """Is there a layout that satisfies them all?"""
    if total is None:
        return all(lot.totals for lot in lots)
    left, room, reachable = total.mines, total.squares.bit_count(), 1
    for _, size, fewest, totals in lots:
        left -= fewest
        room -= size
        if totals != 1:
            before, reachable = reachable, 0
            for more in squares_of(totals):
                reachable |= before << more
    # The squares outside every lot take the mines that remain.
    return left >= 0 and bool((reachable & (2 << left) - 1) >> max(0, left - room))
