"""Fields and games in an address: the community's `?b=&m=`, plus our `s`, `k`, `d` and `g`."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import Grid, grid_of
from minesweeper.core.mode import Mode
from minesweeper.core.replay import Replay
from minesweeper.formats.bitmap import bits_of_field, field_from_bits
from minesweeper.formats.limits import MAX_LINK_LENGTH, check_writable
from minesweeper.formats.link_moves import read_click_path, read_timed_moves, write_timed_moves
from minesweeper.formats.refusals import copied_doubt, cut_link, damaged_link
from minesweeper.words import decimal, say

_LLAMASWEEPER = "https://llamasweeper.com/#/game/zini-explorer?"
_NAMED_SIDES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_QUINTETS = {ord(digit): f"{value:05b}" for value, digit in enumerate(_DIGITS)}
_PART = r"(?:^|[?&#])(?:amp;)?([bmskdgc])=([^?&#]*)"
_CLOSING_PUNCTUATION = r"(?<=[\w-])(?:%2[0-9A-F]|[^\w=-]){1,12}$"


def read_link(text: str) -> Replay | None:
    """The field or game in a query string or a whole address, or None if it names no field."""
    if len(text) > MAX_LINK_LENGTH:
        raise InputError(
            say("The link is longer than {limit} characters.", limit=decimal(MAX_LINK_LENGTH))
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
        raise damaged_link("m")
    # Missing digits may mean no mines, but not when a line break has parted them from the link.
    if text_follows and 5 * len(digits) < grid.area:
        raise cut_link("m")
    field = field_from_bits(grid, digits.translate(_QUINTETS))
    if "s" in parts:
        field = field.with_start(_read_start(grid, parts["s"]))
    if "g" in parts:
        mode = next((mode for mode in Mode if mode == parts.get("k")), Mode.STANDARD)
        doubt = copied_doubt() if "d" in parts else ""
        return read_timed_moves(field, parts["g"])._replace(mode=mode, doubt=doubt)
    if parts.get("c"):
        return read_click_path(field, parts["c"])
    return Replay(field)


def link_warning(text: str) -> str:
    """For a link that reads: other sites leave out trailing zeros, so a cut looks no different."""
    parts, _ = _parts(text.strip())
    if list(parts)[-1:] not in (["b"], ["m"]) or "b" not in parts:
        return ""
    grid = _read_sides(parts["b"])
    if 5 * len(parts.get("m", "")) >= grid.area:
        return ""
    return say("The link may have been cut short, and then some mines are missing.")


def field_query(field: Field) -> str:
    """Such as `b=43&m=g88&s=1,1`, without the question mark."""
    bits = bits_of_field(field)
    bits += "0" * (-len(bits) % 5)
    mines = "".join(_DIGITS[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))
    start = "" if field.start is None else "&s={},{}".format(*field.grid.xy(field.start))
    return f"b={_write_sides(field.grid)}&m={mines}{start}"


def game_query(replay: Replay) -> str:
    """The field and every timed move. The player's name stays out of it."""
    check_writable(replay)
    kind = "" if replay.mode is Mode.STANDARD else f"&k={replay.mode}"
    doubt = "&d=1" if replay.doubt else ""  # before the moves, so that no cut loses it alone
    return f"{field_query(replay.field)}{kind}{doubt}&g={write_timed_moves(replay)}"


def llamasweeper_address(field: Field) -> str:
    return _LLAMASWEEPER + field_query(field.with_start(None))


def _parts(text: str) -> tuple[dict[str, str], bool]:
    """Our parameters, in the query or LlamaSweeper's fragment, and whether other words follow."""
    first = re.search(_PART, text)
    if first is None:
        return {}, False
    link, *rest = text[first.start() :].split(None, 1)
    # Pasted text may be a whole sentence. A chat takes only its stop or bracket into the link.
    link = link.rstrip(".)") if text.startswith("?") else re.sub(_CLOSING_PUNCTUATION, "", link)
    parts: dict[str, str] = {}
    for name, value in re.findall(_PART, link):
        plain = re.sub(r"%([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), value)
        parts.setdefault(name, plain)
    return parts, bool(rest)


def _read_sides(text: str) -> Grid:
    if text in _NAMED_SIDES:
        return grid_of(*_NAMED_SIDES[text])
    if not (2 <= len(text) <= 8 and text.isascii() and text.isdigit()):
        raise damaged_link("b")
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
        raise damaged_link("s")
    return grid.square(int(found[1]), int(found[2]))
