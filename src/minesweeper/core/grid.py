"""Squares as ints and sets of squares as bitboards.

Square (x, y) is bit y * stride + x. The stride leaves a spare column between rows, so a shift
never wraps from one edge to the other. Ascending squares are in row order.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from minesweeper.core.errors import InputError
from minesweeper.core.rng import Rng
from minesweeper.words import plural, say

MAX_SIDE = 100


class Grid:
    """The geometry of one width and height. Get one with `grid_of`, which shares them."""

    __slots__ = ("_block", "_neighbours", "all", "area", "height", "span", "stride", "width")

    cut: tuple[str, ...] = ()
    beyond = 0
    """The squares that stand for what lies past a cut side. See `core.cut`."""

    def __init__(self, width: int, height: int) -> None:
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise InputError(
                say(
                    "A field has 1 to {limit} squares a side, not {width} × {height}.",
                    limit=MAX_SIDE,
                    width=width,
                    height=height,
                )
            )
        self.width = width
        self.height = height
        self.area = width * height
        self.stride = stride = width + 1
        self.span = stride * height  # the length of a sequence indexed by square
        self.all = sum(((1 << width) - 1) << y * stride for y in range(height))
        self._block = 7 | 7 << stride | 7 << 2 * stride
        self._neighbours: dict[int, tuple[int, ...]] = {}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return False
        return (self.width, self.height, self.cut) == (other.width, other.height, other.cut)

    def __hash__(self) -> int:
        return hash((self.width, self.height))

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return grid_of, (self.width, self.height)

    def square(self, x: int, y: int) -> int:
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise InputError(
                say(
                    "Square ({x}, {y}) is outside the {width} × {height} field.",
                    x=x,
                    y=y,
                    width=self.width,
                    height=self.height,
                )
            )
        return y * self.stride + x

    def xy(self, square: int) -> tuple[int, int]:
        return square % self.stride, square // self.stride

    def spread(self, squares: int) -> int:
        """The squares and all their neighbours."""
        wide = squares | squares << 1 | squares >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.all

    def block(self, square: int) -> int:
        """The square and its neighbours."""
        return self._block << square >> self.stride + 1 & self.all

    def distance(self, one: int, other: int) -> int:
        """In a king's moves."""
        (x, y), (a, b) = self.xy(one), self.xy(other)
        return max(abs(x - a), abs(y - b))

    def box(self, squares: int) -> tuple[range, range]:
        """The columns and the rows that the squares span."""
        columns, rows = zip(*map(self.xy, squares_of(squares)), strict=True)
        return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)

    def around(self, square: int) -> int:
        """The neighbours alone, as a bitboard."""
        return self.block(square) ^ 1 << square

    def neighbours(self, square: int) -> tuple[int, ...]:
        """The neighbours in row order."""
        found = self._neighbours.get(square)
        if found is None:
            found = self._neighbours[square] = tuple(squares_of(self.around(square)))
        return found

    def flood(self, seeds: int, through: int, within: int) -> int:
        """Grow `seeds` inside `within`: each reached square of `through` adds its neighbours."""
        reached = fresh = seeds
        while fresh := fresh & through:
            fresh = self.spread(fresh) & within & ~reached
            reached |= fresh
        return reached

    def unpack(self, squares: int) -> bytes:
        """One byte a square, 1 for members, indexed by square."""
        return format(squares, f"0{self.span}b").encode()[::-1].translate(_DIGIT_VALUES)

    def rows(self, text: str) -> list[str]:
        """Cut text indexed by square into rows, dropping the spare column."""
        return [text[at : at + self.width] for at in range(0, self.span, self.stride)]


_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


@lru_cache(maxsize=16)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def squares_of(squares: int) -> list[int]:
    """The members of a bitboard, ascending."""
    found = []
    # Peeling a bit copies the whole integer, so crowds are quicker to read as text.
    if squares.bit_count() > 24:
        digits = bin(squares)[:1:-1]
        at = digits.find("1")
        while at >= 0:
            found.append(at)
            at = digits.find("1", at + 1)
        return found
    while squares:
        top = squares.bit_length() - 1
        found.append(top)
        squares ^= 1 << top
    found.reverse()
    return found


def any_of(squares: int, rng: Rng) -> int:
    """One of the squares, as a bitboard."""
    return 1 << rng.choice(squares_of(squares))


def mask_of(squares: Iterable[int]) -> int:
    mask = 0
    for square in squares:
        mask |= 1 << square
    return mask


def read_rows(rows: Sequence[str], allowed: str) -> tuple[Grid, str]:
    """Check a picture, and give its grid and its text indexed by square."""
    if not rows:
        raise InputError(say("There are no rows of squares."))
    grid = grid_of(len(rows[0]), len(rows))
    for number, row in enumerate(rows, 1):
        if stray := row.lstrip(allowed):
            raise InputError(
                say(
                    "Row {row} holds {symbol}, which is none of: {allowed}",
                    row=number,
                    symbol=repr(stray[0]),
                    allowed=" ".join(allowed),
                )
            )
        if len(row) != grid.width:
            raise InputError(
                plural(
                    "Row {row} has {count} square, but the first row has {width}.",
                    "Row {row} has {count} squares, but the first row has {width}.",
                    count=len(row),
                    row=number,
                    width=grid.width,
                )
            )
    return grid, " ".join(rows) + " "


def mask_where(text: str, symbols: str) -> int:
    """The squares at which text indexed by square holds one of `symbols`."""
    table = bytearray(b"0" * 256)
    for code in symbols.encode():
        table[code] = ord("1")
    return int(text.encode().translate(table)[::-1], 2)
