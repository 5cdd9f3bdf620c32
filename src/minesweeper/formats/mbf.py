"""MBF, also named ABF: a field as its size and its mines' places, binary or in spaced hex."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import MAX_SIDE, grid_of, squares_of
from minesweeper.formats.bitmap import field_from_places
from minesweeper.formats.cursor import Cursor
from minesweeper.words import plural, say

_HEADER = 4


def is_mbf(data: bytes) -> bool:
    """MBF has no signature, so the whole file has to add up."""
    return len(data) == _length(data) and _begins_well(data) and max(data[:2]) <= MAX_SIDE


def resembles_mbf(data: bytes) -> bool:
    return len(data) == _length(data) or _begins_well(data)


def _begins_well(data: bytes) -> bool:
    if len(data) < _HEADER:
        return False
    width, height, mines = data[0], data[1], int.from_bytes(data[2:4])
    places = data[_HEADER : _length(data)]
    return (
        0 < width * height >= mines
        and max(places[::2], default=0) <= width
        and max(places[1::2], default=0) <= height
    )


def read_mbf(data: bytes) -> Field:
    cursor = Cursor("MBF", data)
    grid = grid_of(cursor.number(1), cursor.number(1))
    places = cursor.pairs(cursor.number(2))
    if cursor.at < len(data):
        raise InputError(
            plural(
                "The file begins like an MBF field but has a byte too many.",
                "The file begins like an MBF field but has {count:,} bytes too many. If it "
                "is an old MVF (Minesweeper Clone) replay, those cannot be read.",
                count=len(data) - cursor.at,
            )
        )
    return field_from_places(grid, places)


def is_hex_mbf(text: str) -> bool:
    return re.fullmatch(r"\s*+(?:[0-9A-Fa-f]{2}\s++){3}[0-9A-Fa-f\s]++", text) is not None


def read_hex_mbf(text: str) -> Field:
    try:
        data = bytes.fromhex(text.replace("\xa0", " "))
    except ValueError:
        raise InputError(say("The MBF text is not all pairs of hex digits.")) from None
    return read_mbf(data)


def write_mbf(field: Field) -> bytes:
    width, height, mines = field.size
    places = (place for mine in squares_of(field.mines) for place in field.grid.xy(mine))
    return bytes((width, height, *mines.to_bytes(2), *places))


def _length(data: bytes) -> int:
    return _HEADER + 2 * int.from_bytes(data[2:4])
