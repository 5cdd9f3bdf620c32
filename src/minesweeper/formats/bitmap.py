"""Fields to and from the two ways in which files list mines: a bit a square, or as places."""

from collections.abc import Iterable

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import Grid, grid_of
from minesweeper.formats.refusals import bad_value
from minesweeper.words import say


def field_from_bits(grid: Grid, bits: str) -> Field:
    """Read a `0` or `1` for each square, row by row. Squares past the end of `bits` are safe."""
    width, area = grid.width, grid.area
    if "1" in bits[area:]:
        raise InputError(
            say(
                "There are mines past the end of the {width} × {height} field.",
                width=width,
                height=grid.height,
            )
        )
    by_square = "0".join(bits[at : at + width] for at in range(0, area, width))
    return Field(grid, int(by_square[::-1] or "0", 2))


def bits_of_field(field: Field) -> str:
    return "".join(field.rows()).replace(".", "0").replace("*", "1")


def recorded_field(kind: str, width: int, height: int, places: list[tuple[int, int]]) -> Field:
    """A program wrote it, so one that cannot be is damage."""
    try:
        return field_from_places(grid_of(width, height), places)
    except InputError:
        raise bad_value(kind, "mines") from None


def field_from_places(grid: Grid, places: Iterable[tuple[int, int]]) -> Field:
    mines = 0
    for x, y in places:
        bit = 1 << grid.square(x, y)
        if mines & bit:
            raise InputError(say("The mine at ({x}, {y}) is listed twice.", x=x, y=y))
        mines |= bit
    return Field(grid, mines)
