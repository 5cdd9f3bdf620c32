"""What was last on the analysis board. It is a draft, so an export leaves it out."""

from typing import NamedTuple

from minesweeper.app.stored.checks import damaged, take
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.packing import pack_field, unpack_field
from minesweeper.app.stored.store import Store
from minesweeper.core.field import Field
from minesweeper.core.position import Position
from minesweeper.formats.position_link import position_query, read_position_link

KEY = "board"
FORMAT = Format()


class Board(NamedTuple):
    position: Position
    field: Field


def parse(data: Json) -> Board:
    position = read_position_link(take(data, "position", str))
    if position is None:
        raise damaged("position")
    return Board(position, unpack_field(data.get("field")))


def load(store: Store) -> Board | None:
    return store.read(KEY, FORMAT, parse)


def save(store: Store, board: Board) -> None:
    document = {"position": position_query(board.position), "field": pack_field(board.field)}
    store.write(KEY, FORMAT, document)
