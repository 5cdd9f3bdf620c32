"""Fields and positions as callers see them."""

import warnings
from collections.abc import Iterable, Sequence
from typing import Self

from minesweeper.coach.marks import Marks
from minesweeper.core import field, position
from minesweeper.core.cut import SIDES, with_cut
from minesweeper.core.grid import Grid, squares_of
from minesweeper.formats.contents import Contents, Kind
from minesweeper.formats.text import read_text
from minesweeper.library.checks import Square, count, listed, reading, square_in
from minesweeper.library.drawing import board


class Field:
    """Where the mines are. Fields are equal when their mines are."""

    __slots__ = ("_field",)

    def __init__(self, rows: str | Sequence[str], start: Square | None = None) -> None:
        """Rows of `*` and `.`, and perhaps a square that is promised to be safe."""
        read = _read(rows, "replay").as_replay().field
        self._field = read if start is None else read.with_start(square_in(read.grid, start))

    @classmethod
    def _of(cls, inner: field.Field) -> Self:
        made = cls.__new__(cls)
        made._field = inner
        return made

    @property
    def width(self) -> int:
        return self._field.grid.width

    @property
    def height(self) -> int:
        return self._field.grid.height

    @property
    def mines(self) -> list[Square]:
        return places(self._field.grid, self._field.mines)

    @property
    def start(self) -> Square | None:
        start = self._field.start
        return None if start is None else self._field.grid.xy(start)

    @property
    def rows(self) -> list[str]:
        return self._field.rows()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and self._field == other._field

    def __hash__(self) -> int:
        return hash(self._field)

    def __str__(self) -> str:
        return str(self._field)

    def __repr__(self) -> str:
        return f"Field({self.rows}, start={self.start})"

    def _repr_svg_(self) -> str:
        """With every number, and a frame on the start."""
        inner = self._field
        solved = position.Position.of(inner, inner.safe)
        rows = [row.replace("?", "*") for row in solved.rows()]
        marks = Marks(click=0 if inner.start is None else 1 << inner.start)
        return board(inner.grid, rows, marks).svg(f"A field of the size {inner.size}")


class Position:
    """What a player sees. It cannot say where the hidden mines are."""

    __slots__ = ("_position",)
    __iter__ = None  # or Python would iterate by asking for position[0]

    def __init__(
        self, rows: str | Sequence[str], mines: int | None = None, cut: Iterable[str] = ()
    ) -> None:
        """Rows of `0` to `8`, `?` for covered and `F` for a flag, or any pasted form.

        `mines` is the total, if it is known. `cut` has those of `left`, `top`, `right` and
        `bottom` where the field may go on, and then the total is not used.
        """
        total = None if mines is None else count(mines, "mines")
        sides = listed(cut, str, f"a list of sides ({', '.join(SIDES)}) for cut")
        read = _read(rows, "position").as_position(total)
        self._position = with_cut(read, [*read.grid.cut, *sides])

    @classmethod
    def _of(cls, inner: position.Position) -> Self:
        made = cls.__new__(cls)
        made._position = inner
        return made

    @property
    def width(self) -> int:
        return self._position.grid.width

    @property
    def height(self) -> int:
        return self._position.grid.height

    @property
    def mines(self) -> int | None:
        """The total, flagged or not. None if it is not known."""
        return self._position.mine_count

    @property
    def covered(self) -> list[Square]:
        """In row order. A flag is only an opinion, so its square is among them."""
        grid = self._position.grid
        return places(grid, self._position.covered & ~grid.beyond)

    @property
    def rows(self) -> list[str]:
        return self._position.rows()

    def neighbours(self, square: Square) -> list[Square]:
        """The up to eight squares around it, in row order."""
        grid = self._position.grid
        return places(grid, grid.around(square_in(grid, square)) & ~grid.beyond)

    def __getitem__(self, square: Square) -> str:
        """`0` to `8`, `?` or `F`."""
        inner = self._position
        at = square_in(inner.grid, square)
        if inner.opened >> at & 1:
            return str(inner.numbers[at])
        return "F" if inner.flags >> at & 1 else "?"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __str__(self) -> str:
        return str(self._position)

    def __repr__(self) -> str:
        cut = f", cut={sides}" if (sides := self._position.grid.cut) else ""
        return f"Position({self.rows}, mines={self._position.mine_count}{cut})"

    def _repr_svg_(self) -> str:
        return board(self._position.grid, self.rows).svg(f"A position: {' '.join(self.rows)}")


def places(grid: Grid, squares: int) -> list[Square]:
    """A bitboard's squares in row order."""
    return [grid.xy(square) for square in squares_of(squares)]


def _read(rows: str | Sequence[str], kind: Kind) -> Contents:
    if not isinstance(rows, str):
        rows = "\n".join(listed(rows, str, "rows as a list of strings, or as one string"))
    with reading(rows, "rows of * and ." if kind == "replay" else "rows of 0 to 8, ? and F"):
        contents = read_text(rows).preferring(kind)
    if contents.warning:
        warnings.warn(contents.warning, stacklevel=3)
    return contents
