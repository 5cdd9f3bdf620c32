"""A position in an address: `position=5x4x3-0000000111111Ff`.

After the width, height and mine total come the squares, row by row: `0` to `8`, `F` for a flag,
and `a` to `z` for 1 to 26 covered squares. The total may be left out, and a part of a field has
the initials of its cut sides instead: `position=5x4xLT-…`.
"""

import re

from minesweeper.core.cut import SIDES, with_cut
from minesweeper.core.grid import grid_of
from minesweeper.core.position import Position
from minesweeper.formats.refusals import cut_link, damaged_link

_PART = "position"
_FORM = r"([0-9]{1,4})x([0-9]{1,4})(?:x([0-9]{1,9})|x([LTRB]{1,4}))?-([0-8Fa-z]{0,10000})"
_BEFORE_A = ord("a") - 1


def position_query(position: Position) -> str:
    """Without the question mark."""
    grid = position.grid
    squares = re.sub(
        r"\?{1,26}", lambda run: chr(_BEFORE_A + len(run[0])), "".join(position.rows())
    )
    third = "".join(side[0].upper() for side in grid.cut) or position.mine_count
    return f"{_PART}={grid.width}x{grid.height}{'' if third is None else f'x{third}'}-{squares}"


def puzzle_query(position: Position, pattern: str) -> str:
    """The pattern comes first, so that no cut link opens the analysis board with the answers."""
    return f"puzzle={pattern}&{position_query(position)}"


def read_position_link(text: str) -> Position | None:
    """The position in a query string or a whole address, or None if it names none."""
    part = re.search(rf"(?:^|[?&])(?:amp;)?{_PART}=([\w-]*+)", text)
    if part is None:
        return None
    found = re.fullmatch(_FORM, part[1])
    if found is None:
        raise damaged_link(_PART)
    grid = grid_of(int(found[1]), int(found[2]))
    width, area = grid.width, grid.area
    squares = re.sub("[a-z]", lambda run: "?" * (ord(run[0]) - _BEFORE_A), found[5])
    if len(squares) != area:
        raise cut_link(_PART) if len(squares) < area else damaged_link(_PART)
    rows = [squares[at : at + width] for at in range(0, area, width)]
    position = Position.from_rows(rows, int(found[3]) if found[3] else None)
    return with_cut(position, (side for side in SIDES if side[0].upper() in (found[4] or "")))
