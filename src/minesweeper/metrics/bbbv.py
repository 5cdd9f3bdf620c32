"""3BV: the left clicks that clear a field, one for each opening and each lone number."""

from minesweeper.core.field import Field
from minesweeper.core.grid import Grid


def lone_squares(field: Field) -> int:
    """The numbers that no opening reveals."""
    return field.safe & ~field.grid.spread(field.zeros)


def openings(field: Field) -> list[int]:
    """The zeros of each opening."""
    return groups(field.grid, field.zeros)


def islands(field: Field) -> list[int]:
    """Each connected group of lone numbers."""
    return groups(field.grid, lone_squares(field))


def bbbv(field: Field) -> int:
    return len(openings(field)) + lone_squares(field).bit_count()


def solved_bbbv(field: Field, opened: int) -> int:
    """The part of the 3BV that is done: an opening counts once all its zeros are open."""
    finished = sum(zeros & opened == zeros for zeros in openings(field))
    return finished + (lone_squares(field) & opened).bit_count()


def groups(grid: Grid, squares: int) -> list[int]:
    """The squares that hang together, diagonals included."""
    found = []
    while squares:
        group = grid.flood(squares & -squares, squares, squares)
        found.append(group)
        squares ^= group
    return found
