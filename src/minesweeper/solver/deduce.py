"""What one number or two numbers prove, and why.

Nothing here checks that the position is possible. If it is not, the answers mean nothing.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from minesweeper.core.grid import Grid, squares_of
from minesweeper.core.position import Position


class Need(NamedTuple):
    """Exactly this many mines lie among these squares."""

    squares: int
    mines: int


class Deduction(NamedTuple):
    """What follows from one or two numbers, given all that was known before."""

    numbers: tuple[int, ...]
    """Of two, the first has the safe squares to itself and the second has the mines."""
    safe: int
    mines: int


class Known(NamedTuple):
    safe: int
    mines: int


def needs_of(position: Position, mines: int = 0, safe: int = 0, among: int = -1) -> dict[int, Need]:
    """What each open number beside an undecided square still needs, by its square, in row order."""
    grid, numbers = position.grid, position.numbers
    undecided = position.covered & ~(mines | safe)
    needs = {}
    for square in squares_of(grid.spread(undecided) & position.opened & among):
        block = grid.block(square)
        needs[square] = Need(block & undecided, numbers[square] - (block & mines).bit_count())
    return needs


def by_one_number(needs: Mapping[int, Need]) -> Iterator[Deduction]:
    """Numbers that have all their mines, or that need all their squares."""
    for square, (squares, mines) in needs.items():
        if not mines:
            yield Deduction((square,), squares, 0)
        elif mines == squares.bit_count():
            yield Deduction((square,), 0, squares)


def by_two_numbers(grid: Grid, needs: Mapping[int, Need]) -> Iterator[Deduction]:
    """Pairs in which one number needs more than the other by just the squares it has to itself."""
    stride = grid.stride
    reach = {dy * stride + dx for dy in range(3) for dx in range(-2, 3)}
    later = sorted(step for step in reach if step > 0)
    for first, (squares, mines) in needs.items():
        for step in later:
            other = needs.get(first + step)
            if other is None or not (shared := squares & other[0]) or squares == other[0]:
                continue
            own, others, more = squares ^ shared, other[0] ^ shared, other[1] - mines
            if more == others.bit_count():
                yield Deduction((first, first + step), own, others)
            elif -more == own.bit_count():
                yield Deduction((first + step, first), others, own)


def deductions(position: Position) -> Iterator[Deduction]:
    """Every step until both rules are stuck. Two numbers are tried only when one will not do."""
    safe, mines = 0, position.seen_mines
    while True:
        needs = needs_of(position, mines, safe)
        before = safe | mines
        for step in list(by_one_number(needs)) or by_two_numbers(position.grid, needs):
            if (step.safe | step.mines) & ~(safe | mines):
                yield step
                safe |= step.safe
                mines |= step.mines
        if safe | mines == before:
            return


def deduce(position: Position) -> Known:
    """The covered squares that the two rules decide. Flags play no part."""
    safe, mines = 0, position.seen_mines
    for step in deductions(position):
        safe |= step.safe
        mines |= step.mines
    return Known(safe, mines)
