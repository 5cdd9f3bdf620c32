"""Fields and games in an address: the community's `?b=&m=`, plus our start `s` and game `g`."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import Grid, grid_of
from minesweeper.core.replay import Replay
from minesweeper.formats.bitmap import bits_of_field, field_from_bits
from minesweeper.formats.limits import MAX_LINK_LENGTH
from minesweeper.formats.link_moves import read_click_path, read_timed_moves, write_timed_moves
from minesweeper.words import say

_LLAMASWEEPER = "https://llamasweeper.com/#/game/zini-explorer?"
_NAMED_SIDES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_QUINTETS = {ord(digit): f"{value:05b}" for value, digit in enumerate(_DIGITS)}
_PART = r"(?:^|[?&#])(?:amp;)?([bmsgc])=([^?&#]*)"
_CLOSING_PUNCTUATION = r"""(?<=[\w-])["'>)\].,;!]{1,4}$"""


def read_link(text: str) -> Replay | None:
    """The field or game in a query string or a whole address, or None if it names no field."""
    if len(text) > MAX_LINK_LENGTH:
        raise InputError(
            say("The link is longer than {limit:,} characters.", limit=MAX_LINK_LENGTH)
        )
    parts, text_follows = _parts(text.strip())
    if "b" not in parts:
        if "m" in parts:
            raise InputError(
                say("The link is damaged: it has mines, but no “b” part to give the size.")
            )
        return None
    grid = _read_sides(parts["b"])
    digits = parts.get("m", "").lower()
    if digits.strip(_DIGITS):
        raise InputError(say("The link is damaged: its “{part}” part cannot be read.", part="m"))
    # Missing digits may mean no mines, but not when a line break has parted them from the link.
    if text_follows and 5 * len(digits) < grid.width * grid.height:
        raise InputError(say("The link is cut short in its “{part}” part.", part="m"))
    field = field_from_bits(grid, digits.translate(_QUINTETS))
    if "s" in parts:
        field = field.with_start(_read_start(grid, parts["s"]))
    if "g" in parts:
        return read_timed_moves(field, parts["g"])
    if parts.get("c"):
        return read_click_path(field, parts["c"])
    return Replay(field)


def field_query(field: Field) -> str:
    """Such as `b=43&m=g88&s=1,1`, without the question mark."""
    bits = bits_of_field(field)
    bits += "0" * (-len(bits) % 5)
    mines = "".join(_DIGITS[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))
    start = "" if field.start is None else "&s={},{}".format(*field.grid.xy(field.start))
    return f"b={_write_sides(field.grid)}&m={mines}{start}"


def game_query(replay: Replay) -> str:
    """The field and every timed move. The player's name stays out of it."""
    return f"{field_query(replay.field)}&g={write_timed_moves(replay)}"


def llamasweeper_address(field: Field) -> str:
    return _LLAMASWEEPER + field_query(field.with_start(None))


def _parts(text: str) -> tuple[dict[str, str], bool]:
    """Our parameters, in the query or LlamaSweeper's fragment, and whether other words follow."""
    first = re.search(_PART, text)
    if first is None:
        return {}, False
    link, *rest = text[first.start() :].split(None, 1)
    if not text.startswith("?"):  # pasted, and so perhaps in a sentence
        link = re.sub(_CLOSING_PUNCTUATION, "", link)
    parts: dict[str, str] = {}
    for name, value in re.findall(_PART, link):
        plain = re.sub(r"%([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), value)
        parts.setdefault(name, plain)
    return parts, bool(rest)


def _read_sides(text: str) -> Grid:
    if text in _NAMED_SIDES:
        return grid_of(*_NAMED_SIDES[text])
    if not (2 <= len(text) <= 8 and text.isascii() and text.isdigit()):
        raise InputError(say("The link is damaged: its “{part}” part cannot be read.", part="b"))
    # Others write 9 x 100 as 9100, which by the rule of halves would be 91 x 0.
    cut = 1 if text[1:] == "100" else len(text) // 2
    return grid_of(int(text[:cut]), int(text[cut:]))


def _write_sides(grid: Grid) -> str:
    for name, sides in _NAMED_SIDES.items():
        if sides == (grid.width, grid.height):
            return name
    # Readers take the first half for the width, so 9 x 100 needs the padding of 09100.
    width = str(grid.width).zfill(len(str(grid.height)) - 1)
    return width + str(grid.height).zfill(len(width))


def _read_start(grid: Grid, text: str) -> int:
    found = re.fullmatch(r"([0-9]{1,4}),([0-9]{1,4})", text)
    if found is None:
        raise InputError(say("The link is damaged: its “{part}” part cannot be read.", part="s"))
    return grid.square(int(found[1]), int(found[2]))
