"""A field is the truth: where the mines are."""

from collections.abc import Sequence

from minesweeper.core.errors import InputError
from minesweeper.core.grid import Grid, mask_of, mask_where, read_rows, squares_of
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.words import say

_SYMBOLS = bytes.maketrans(b"\0\1", b".*")


class Field:
    """Mines on a grid, and the square that is promised to be safe, if there is one."""

    __slots__ = ("_numbers", "grid", "mines", "safe", "start", "zeros")

    def __init__(self, grid: Grid, mines: int, start: int | None = None) -> None:
        self.grid = grid
        self.mines = mines
        self.start = start
        self.safe = grid.all & ~mines
        self.zeros = grid.all & ~grid.spread(mines)
        self._numbers: bytes | None = None
        if not self.safe:
            raise InputError(say("The field has no safe square."))
        if start is not None and mines >> start & 1:
            x, y = grid.xy(start)
            raise InputError(say("The start square ({x}, {y}) is a mine.", x=x, y=y))

    @classmethod
    def from_rows(cls, rows: Sequence[str], start: tuple[int, int] | None = None) -> "Field":
        """Read rows of `*` and `.`."""
        grid, text = read_rows(rows, "*.")
        return cls(grid, mask_where(text, "*"), None if start is None else grid.square(*start))

    @classmethod
    def random(cls, size: Size, start: int, rng: Rng, *, opening: bool = True) -> "Field":
        """Lay mines uniformly outside the start's block, or with no `opening` the start alone.

        The daily depends on this very order.
        """
        grid = size.playable().grid
        free = squares_of(grid.all & ~(grid.block(start) if opening else 1 << start))
        return cls(grid, mask_of(rng.sample(free, size.mines)), start)

    @property
    def size(self) -> Size:
        return Size(self.grid.width, self.grid.height, self.mines.bit_count())

    @property
    def numbers(self) -> bytes:
        """How many mines each square's block holds, indexed by square."""
        if self._numbers is None:
            # With a byte a square, adding shifted copies counts every block at once.
            grid = self.grid
            lanes = int.from_bytes(grid.unpack(self.mines), "little")
            lanes += (lanes << 8) + (lanes >> 8)
            lanes += (lanes << 8 * grid.stride) + (lanes >> 8 * grid.stride)
            self._numbers = lanes.to_bytes(grid.span + grid.stride + 1, "little")[: grid.span]
        return self._numbers

    def opening(self, squares: int, blocked: int = 0) -> int:
        """All that opens with these safe squares, never entering `blocked`."""
        return self.grid.flood(squares, self.zeros, ~blocked)

    def with_start(self, start: int | None) -> "Field":
        return Field(self.grid, self.mines, start)

    def rows(self) -> list[str]:
        return self.grid.rows(self.grid.unpack(self.mines).translate(_SYMBOLS).decode())

    def __eq__(self, other: object) -> bool:
        """Fields are equal when their mines are; the start plays no part."""
        return isinstance(other, Field) and (self.size, self.mines) == (other.size, other.mines)

    def __reduce__(self) -> tuple[object, tuple[Grid, int, int | None]]:
        return Field, (self.grid, self.mines, self.start)

    def __hash__(self) -> int:
        return hash((self.size, self.mines))

    def __str__(self) -> str:
        return "\n".join(self.rows())

    def __repr__(self) -> str:
        start = None if self.start is None else self.grid.xy(self.start)
        return f"Field.from_rows({self.rows()}, {start})"
