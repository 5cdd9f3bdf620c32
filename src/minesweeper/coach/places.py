"""Where squares are, in words, for a reader who cannot see the marks and counts from 1."""

from collections.abc import Iterable

from minesweeper.core.grid import Grid, squares_of
from minesweeper.core.position import Position
from minesweeper.words import plural, say

_MOST_NAMED = 8  # a longer list is no help to anyone


def place(grid: Grid, square: int) -> str:
    return place_at(*grid.xy(square))


def place_at(x: int, y: int) -> str:
    """Such as "column 3, row 4"."""
    return say("column {column}, row {row}", column=x + 1, row=y + 1)


def places(grid: Grid, squares: int) -> str:
    """Such as "columns 3 to 5, row 4", in as few runs as will do."""
    runs = _fewest_runs(grid, squares)
    return _listing(grid, squares, (_run(grid, *run) for run in runs), len(runs))


def where(grid: Grid, squares: int, seen_from: int | None = None) -> str:
    """Such as "at column 3, row 4", or "below it" for one neighbour of the square just named."""
    if seen_from is not None and squares.bit_count() == 1 and squares & grid.around(seen_from):
        ways = (
            *(say("above it to the left"), say("above it"), say("above it to the right")),
            *(say("to its left"), "", say("to its right")),
            *(say("below it to the left"), say("below it"), say("below it to the right")),
        )
        return ways[way_to(grid, seen_from, squares.bit_length() - 1)]
    if len(_fewest_runs(grid, squares)) > _MOST_NAMED:
        first = place(grid, squares_of(squares)[0])
        return say("({count} in all, the first at {place})", count=squares.bit_count(), place=first)
    return say("at {places}", places=places(grid, squares))


def way_to(grid: Grid, square: int, neighbour: int) -> int:
    """The neighbour's place in the 3 x 3 block, row by row from 0."""
    (x, y), (to_x, to_y) = grid.xy(square), grid.xy(neighbour)
    return 4 + 3 * (to_y - y) + to_x - x


def numbers_at(position: Position, squares: int) -> str:
    """Such as "the 2 at column 3, row 4"."""

    def name(square: int) -> str:
        x, y = position.grid.xy(square)
        number = position.numbers[square]
        return say(
            "the {number} at column {column}, row {row}", number=number, column=x + 1, row=y + 1
        )

    return _listing(position.grid, squares, map(name, squares_of(squares)), squares.bit_count())


def _listing(grid: Grid, squares: int, items: Iterable[str], length: int) -> str:
    if length <= _MOST_NAMED:
        return "; ".join(items)
    x, y = grid.xy(squares_of(squares)[0])
    return plural(
        "{count} square, starting at column {column}, row {row}",
        "{count} squares, starting at column {column}, row {row}",
        count=squares.bit_count(),
        column=x + 1,
        row=y + 1,
    )


def _fewest_runs(grid: Grid, squares: int) -> list[tuple[int, int]]:
    return min(_runs(squares, 1), _runs(squares, grid.stride), key=len)


def _runs(squares: int, step: int) -> list[tuple[int, int]]:
    """The first and last square of each unbroken line."""
    runs = []
    for first in squares_of(squares & ~(squares << step)):
        last = first
        while squares >> last + step & 1:
            last += step
        runs.append((first, last))
    return runs


def _run(grid: Grid, first: int, last: int) -> str:
    if first == last:
        return place(grid, first)
    (x, y), (last_x, last_y) = grid.xy(first), grid.xy(last)
    if y == last_y:
        return say("columns {first} to {last}, row {row}", first=x + 1, last=last_x + 1, row=y + 1)
    return say(
        "column {column}, rows {first} to {last}", column=x + 1, first=y + 1, last=last_y + 1
    )
