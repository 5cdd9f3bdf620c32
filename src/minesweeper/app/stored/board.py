"""What was last on the analysis board. It is a draft, so an export leaves it out."""

from typing import NamedTuple

from minesweeper.app.stored.checks import damaged, take
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.packing import pack_field, unpack_field
from minesweeper.app.stored.store import Document
from minesweeper.core.field import Field
from minesweeper.core.grid import Grid
from minesweeper.core.position import Position
from minesweeper.core.size import SMALL
from minesweeper.formats.position_link import position_query, read_position_link


class Board(NamedTuple):
    position: Position
    field: Field
    unsure: frozenset[tuple[int, int]]


def _parse(data: Json) -> Board:
    position = read_position_link(take(data, "position", str))
    if position is None:
        raise damaged("position")
    marked = take(data, "unsure", str) if "unsure" in data else ""
    if len(marked) > position.grid.width * position.grid.height:
        raise damaged("unsure")
    width = position.grid.width
    unsure = frozenset((at % width, at // width) for at, mark in enumerate(marked) if mark == "1")
    return Board(position, unpack_field(data.get("field")), unsure)


def _dump(board: Board) -> Json:
    document = {"position": position_query(board.position), "field": pack_field(board.field)}
    if board.unsure:  # a digit a square, in row order
        rows, columns = range(board.position.grid.height), range(board.position.grid.width)
        document["unsure"] = "".join("01"[(x, y) in board.unsure] for y in rows for x in columns)
    return document


def _blank() -> Board:
    return Board(covered(), Field(SMALL.grid, 0, None), frozenset())


def covered(grid: Grid = SMALL.grid, mines: int | None = SMALL.mines) -> Position:
    return Position(grid, mines, 0, bytes(grid.span))


BOARD = Document("board", Format(), _blank, _parse, _dump)
