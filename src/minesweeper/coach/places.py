"""Squares and numbers in words, for a reader who cannot see the highlights and counts from 1."""

from collections.abc import Sequence

from minesweeper.core.grid import Grid, squares_of
from minesweeper.core.position import Position
from minesweeper.words import plural, say


def place(grid: Grid, square: int) -> str:
    """Such as "column 3, row 4"."""
    x, y = grid.xy(square)
    return say("column {column}, row {row}", column=x + 1, row=y + 1)


def number_at(position: Position, square: int) -> str:
    """Such as "the 2 at column 3, row 4"."""
    return say(
        "the {number} at {place}",
        number=position.numbers[square],
        place=place(position.grid, square),
    )


def places(grid: Grid, squares: int) -> str:
    """Such as "columns 3 to 5, row 4", in as few rows or columns as will do."""
    rows: dict[int, list[int]] = {}
    columns: dict[int, list[int]] = {}
    for x, y in map(grid.xy, squares_of(squares)):
        rows.setdefault(y + 1, []).append(x + 1)
        columns.setdefault(x + 1, []).append(y + 1)
    key, lines = ("place.row", rows) if len(rows) < len(columns) else ("place.column", columns)
    return listing(
        [say(key, line=line, count=len(run), run=_run(run)) for line, run in sorted(lines.items())],
        "list.long",
    )


def squares_at(grid: Grid, squares: int) -> str:
    """Such as "the squares at columns 3 to 5, row 4"."""
    return plural(
        "the square at {places}",
        "the squares at {places}",
        count=squares.bit_count(),
        places=places(grid, squares),
    )


def listing(items: Sequence[str], style: str = "list.short") -> str:
    """Items in a sentence. The style "list.long" is for items that hold commas themselves."""
    if len(items) == 1:
        return items[0]
    first = say(f"{style}.between").join(items[:-1])
    return say(style, count=len(items) - 1, first=first, last=items[-1])


def sentence(key: str, /, **values: object) -> str:
    """Like `say`, for text that may begin with a blank."""
    text = say(key, **values)
    return text[0].upper() + text[1:]


def percent(chance: float) -> str:
    """Rounded, but never to 0% or 100% unless it is so."""
    if 0 < chance < 0.005:
        return say("under 1%")
    if 0.995 <= chance < 1:
        return say("over 99%")
    return say("{percent}%", percent=int(chance * 100 + 0.5))


def _run(lines: list[int]) -> str:
    if len(lines) > 2 and lines[-1] - lines[0] == len(lines) - 1:
        return say("{first} to {last}", first=lines[0], last=lines[-1])
    return listing([str(line) for line in lines])
