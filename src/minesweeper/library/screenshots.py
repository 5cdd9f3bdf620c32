"""The position in a screenshot."""

from contextlib import suppress
from typing import NamedTuple

from minesweeper.coach.study import covering, resting_on
from minesweeper.core import position as core
from minesweeper.core.cut import with_cut
from minesweeper.core.errors import InputError, MinesweeperError
from minesweeper.core.grid import mask_of
from minesweeper.formats.files import PICTURE_SIGNATURE
from minesweeper.formats.limits import check_size
from minesweeper.library.checks import Square, count, expect
from minesweeper.library.values import Position
from minesweeper.pictures import scan as pictures
from minesweeper.solver.analysis import analyse

MAX_PICTURE_BYTES = 100 * 2**20


class Scan(NamedTuple):
    position: Position
    """With the doubtful numbers covered, if anything certain would rest on them."""
    rows: list[str]
    """As they were read."""
    box: tuple[int, int, int, int]
    """Left, top, right and bottom of those squares, in pixels."""
    cut: list[str]
    """The sides where the field may go on."""
    unsure: list[Square]


def scan(picture: bytes, mines: int | None = None) -> Scan:
    """Read a PNG, JPEG or WebP file's bytes. `mines` is the total, if it is known."""
    expect(picture, bytes | bytearray, "a picture's bytes, as from Path(name).read_bytes()")
    total = None if mines is None else count(mines, "mines")
    found = read_screenshot(bytes(picture))
    position = position_of(found, total)
    with suppress(MinesweeperError):  # the rows are still worth having, to put right
        position = cautious(position, found)
    rows, cut, unsure = list(found.rows), list(found.cut), list(found.unsure)
    return Scan(Position._of(position), rows, found.box, cut, unsure)


def read_screenshot(data: bytes) -> pictures.Scan:
    if not PICTURE_SIGNATURE.match(data):
        raise InputError("This is not a PNG, JPEG or WebP picture.")
    check_size(len(data), MAX_PICTURE_BYTES)
    try:
        from minesweeper.library.decoding import pixels_in
        from minesweeper.pictures.reader import read_picture
    except ModuleNotFoundError:
        raise InputError(
            'Reading a picture needs the extra “pictures”. In a clone: pip install ".[pictures]"'
        ) from None
    return read_picture(pixels_in(data))


def position_of(found: pictures.Scan, mines: int | None) -> core.Position:
    return with_cut(core.Position.from_rows(found.rows, mines), found.cut)


def cautious(position: core.Position, found: pictures.Scan) -> core.Position:
    """With the doubtful numbers covered, if anything certain would rest on them."""
    unsure = position.opened & mask_of(position.grid.square(*place) for place in found.unsure)
    if unsure and resting_on(analyse(position), unsure):
        return covering(position, unsure)
    return position
