"""The game ids of Mines, from Simon Tatham's puzzle collection."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import grid_of
from minesweeper.formats.bitmap import field_from_bits
from minesweeper.words import say

_ID = (
    r"(?<![0-9])([0-9]{1,4})x([0-9]{1,4})(?:n[0-9]{1,5})?a?:"
    r"(?:([0-9]{1,4}),\s?([0-9]{1,4}),\s?)?([um])([0-9a-f]++)(?![0-9a-z])"
)
_SAVED = (r"^PARAMS *+:[0-9]++:([0-9x]++)", r"^DESC *+:[0-9]++:(\S++)")


def read_game_id(text: str) -> Field | None:
    """The field of the id in this text, address or saved game, if there is one."""
    if text.startswith("SAVEFILE:"):
        sides, mines = (re.search(pattern, text, re.MULTILINE) for pattern in _SAVED)
        text = f"{sides[1]}:{mines[1]}" if sides and mines else ""
        if not re.match(_ID, text):
            raise InputError(say("The game id is cut short or damaged."))
    found = re.search(_ID, text.lower().replace("%3a", ":").replace("%2c", ","))
    if found is None:
        return None
    width, height, x, y, form, digits = found.groups()
    grid = grid_of(int(width), int(height))
    if len(digits) != (grid.area + 3) // 4:
        raise InputError(say("The game id is cut short or damaged."))
    data = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if form == "m":
        data = _unmasked(data, spare_bits=-grid.area % 8)
    field = field_from_bits(grid, f"{int.from_bytes(data):0{8 * len(data)}b}")
    return field.with_start(grid.square(int(x), int(y))) if x else field


def _unmasked(data: bytes, spare_bits: int) -> bytes:
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = (_mixed(second, first) >> spare_bits << spare_bits).to_bytes(len(second))
    return _mixed(first, second).to_bytes(len(first)) + second


def _mixed(part: bytes, seed: bytes) -> int:
    """The part XOR the stream that `seed` gives."""
    from hashlib import sha1

    blocks = (sha1(b"%b%d" % (seed, count)).digest() for count in range(len(part) // 20 + 1))
    return int.from_bytes(part) ^ int.from_bytes(b"".join(blocks)[: len(part)])
