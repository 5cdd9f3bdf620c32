"""Fields and positions as rows of text, however an editor saved them."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import MAX_SIDE
from minesweeper.core.position import Position
from minesweeper.words import say

# Spaces of all kinds go, and a word processor's ellipsis becomes its three dots again.
_SPACES = " \t\f\v\xa0\u200b\u2009\u202f\u3000\ufeff"
_TIDY = str.maketrans({**dict.fromkeys(_SPACES), "…": "..."})
_LONGEST_TEXT = 100 * MAX_SIDE**2  # ample for any spacing, and quick to go through
_HEADING = r"\s*+[^\n]{0,100}\bstart_([0-9]{1,4})_,_([0-9]{1,4})_\n".replace("_", f"[{_SPACES}]*+")


def read_text_field(text: str) -> Field:
    """Rows of `*` and `.`, perhaps under a heading such as `heading` writes."""
    start = None
    if found := re.match(_HEADING, text):
        start, text = (int(found[1]), int(found[2])), text[found.end() :]
    rows = _rows(text)
    if rows and not "".join(rows).strip("012345678?Ff"):
        raise InputError(
            say("This is a position. A field is rows of * and . that show every mine.")
        )
    return Field.from_rows(rows, start)


def read_text_position(text: str, mines: int) -> Position:
    rows = _rows(text.replace("f", "F"))
    if rows and not "".join(rows).strip("*."):
        raise InputError(say("This is a field. A position is rows of 0 to 8, ? and F."))
    return Position.from_rows(rows, mines)


def write_text_field(field: Field) -> bytes:
    return f"{field}\n".encode()


def heading(title: str, start: tuple[int, int]) -> str:
    """A line to go above a field's rows, from which its start can be read back."""
    return "{}, start {},{}".format(title, *start)


def has_heading(text: str) -> bool:
    return re.match(_HEADING, text) is not None


def _rows(text: str) -> list[str]:
    text = text.strip()
    if len(text) > _LONGEST_TEXT:
        raise InputError(
            say("There is far more text than {limit} rows of {limit} squares.", limit=MAX_SIDE)
        )
    text = text.translate(_TIDY).strip()
    if (gap := text.find("\n\n")) >= 0:
        raise InputError(
            say(
                "There is a blank line after row {row}. A file holds one field.",
                row=text.count("\n", 0, gap) + 1,
            )
        )
    if (height := text.count("\n") + 1) > MAX_SIDE:
        raise InputError(
            say(
                "A field has 1 to {limit} squares a side, not {width} × {height}.",
                limit=MAX_SIDE,
                width=text.find("\n"),
                height=height,
            )
        )
    return text.split("\n") if text else []
