"""What is on the board: a position and a field, each with the changes that led to it."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from minesweeper.app.stored.board import BOARD, Board, covered
from minesweeper.app.stored.store import Store
from minesweeper.app.views.analysis.reading import Reading
from minesweeper.core.cut import with_cut
from minesweeper.core.field import Field
from minesweeper.core.grid import Grid, mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.core.size import SMALL

_MOST_CHANGES = 500

_T = TypeVar("_T")


class Changes(Generic[_T]):
    """A value, with a way back to what it was and forward again."""

    def __init__(self, first: _T, changed: Callable[[], object]) -> None:
        self._changed = changed
        self.now = first
        self.past: list[_T] = []
        self.future: list[_T] = []

    def change(self, value: _T) -> None:
        if value != self.now:
            self.past, self.now, self.future = [*self.past[-_MOST_CHANGES:], self.now], value, []
            self._changed()

    def amend(self, value: _T) -> None:
        """In place of the last change."""
        self.now = value
        self._changed()

    def back(self) -> None:
        self.future.append(self.now)
        self.now = self.past.pop()
        self._changed()

    def forward(self) -> None:
        self.past.append(self.now)
        self.now = self.future.pop()
        self._changed()


class FieldDraft(NamedTuple):
    """A field as a value. Unlike fields, two that differ only in their start are not equal."""

    grid: Grid = SMALL.grid
    mines: int = 0
    start: int | None = None

    def field(self) -> Field:
        """Raises InputError if there is no safe square."""
        return Field(*self)

    def resized(self, grid: Grid) -> "FieldDraft":
        start = 0 if self.start is None else _moved(1 << self.start, self.grid, grid)
        mines = _moved(self.mines, self.grid, grid)
        return FieldDraft(grid, mines, start.bit_length() - 1 if start else None)


def drafts(store: Store, reading: Reading | None) -> tuple[Changes[Reading], Changes[FieldDraft]]:
    """As they were left. A new position leaves the stored one a step back."""

    def keep() -> None:
        now = positions.now
        BOARD.save(store, Board(now.position, layouts.now.field(), now.unsure))

    position, field, unsure = BOARD.load(store)
    first = reading if reading and position == covered() else Reading(position, unsure)
    positions = Changes(first, keep)
    layouts = Changes(FieldDraft(field.grid, field.mines, field.start), keep)
    if reading:
        positions.change(reading)
        keep()
    return positions, layouts


def resized(reading: Reading, grid: Grid, mines: int | None) -> Reading:
    """Cut, or filled out with covered squares, from the top left corner."""
    position = reading.position
    if (position.grid.width, position.grid.height) == (grid.width, grid.height):
        return reading._replace(position=position._replace(mine_count=mines))
    rows = [*position.rows(), *[""] * grid.height][: grid.height]
    fitted = Position.from_rows([row.ljust(grid.width, "?")[: grid.width] for row in rows], mines)
    fitted = fitted._replace(seen_mines=_moved(position.seen_mines, position.grid, grid))
    unsure = frozenset((x, y) for x, y in reading.unsure if x < grid.width and y < grid.height)
    return Reading(with_cut(fitted, position.grid.cut), unsure)


def _moved(squares: int, old: Grid, new: Grid) -> int:
    places = map(old.xy, squares_of(squares))
    return mask_of(new.square(x, y) for x, y in places if x < new.width and y < new.height)
