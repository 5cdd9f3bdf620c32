"""How large a picture may be, and what was read from one."""

from typing import NamedTuple

MAX_PIXELS = 64_000_000  # an 8K screen has 33 million


class Scan(NamedTuple):
    rows: tuple[str, ...]
    """The whole squares seen: `0` to `8`, `?` for covered and `F` for a flag."""
    box: tuple[int, int, int, int]
    """Left, top, right and bottom of those squares, in pixels."""
    cut: tuple[str, ...]
    """Of `left`, `top`, `right` and `bottom`, the sides where the field may go on."""
    unsure: tuple[tuple[int, int], ...]
    """The (x, y) of squares that were read with doubt."""
    groups: tuple[int, ...]
    """A number for each square, row by row. Squares that look alike share one."""
