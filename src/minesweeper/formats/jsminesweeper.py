"""The positions in JSMinesweeper's `analysis=` links."""

import re
from functools import reduce
from itertools import groupby

from minesweeper.core.errors import InputError
from minesweeper.core.grid import Grid, grid_of, mask_where, read_rows
from minesweeper.core.position import Position
from minesweeper.formats.refusals import cut_link, damaged_link
from minesweeper.words import say

_PART = "analysis"
_DIGITS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
# H is covered, F a flag, I a mine without one, and O a number that was not kept.
_BASES = dict(zip("012345678IHFO", (10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1), strict=True))
_DEALT = [(symbol, value) for symbol, base in _BASES.items() for value in range(base)]


def read_analysis_link(text: str) -> Position | None:
    found = re.search(rf"(?:^|[?&;]){_PART}=([A-Za-z0-9]*+)", text)
    if found is None:
        return None
    digits = [_DIGITS.index(letter) for letter in found[1]]
    if len(digits) < 8:
        raise cut_link(_PART)
    width, height, mines = (_number(digits[a:b], 62) for a, b in ((0, 2), (2, 4), (4, 8)))
    grid = grid_of(width, height)
    squares = _squares(digits[8:], grid.area)
    if "O" in squares:
        raise InputError(say("The link has lost a number that had too many flags around it."))
    rows = [squares[at : at + width] for at in range(0, len(squares), width)]
    return Position.from_rows(_restored(grid, rows), mines)


def _number(digits: list[int], base: int) -> int:
    return reduce(lambda number, digit: number * base + digit, digits, 0)


def _squares(digits: list[int], area: int) -> str:
    squares = ""
    if len(digits) > area:
        raise damaged_link(_PART)
    for symbol, run in groupby((_DEALT[digit] for digit in digits), key=lambda dealt: dealt[0]):
        values, base = [value for _, value in run], _BASES[symbol]
        length = len(values) if base == 1 else _number(values, base)
        if len(squares) + length > area:
            raise damaged_link(_PART)
        squares += symbol * length
    if len(squares) < area:
        raise cut_link(_PART)
    return squares


def _restored(grid: Grid, rows: list[str]) -> list[str]:
    """Each number was stored less the mines marked around it."""
    text = read_rows(rows, "".join(_BASES))[1]
    marked = mask_where(text, "FI")
    symbols = [
        str(int(symbol) + (grid.around(square) & marked).bit_count())
        if symbol.isdigit()
        else symbol
        for square, symbol in enumerate(text)
    ]
    if any(symbol == "9" or len(symbol) > 1 for symbol in symbols):
        raise damaged_link(_PART)
    return grid.rows("".join(symbols).replace("H", "?").replace("I", "?"))
