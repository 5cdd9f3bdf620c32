"""ZiNi: how few clicks clear a field for a player who knows every mine, flags and chords.

Each variant is a greedy estimate of the minimum, and comes with the clicks that reach it.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from minesweeper.core.field import Field
from minesweeper.core.grid import Grid
from minesweeper.core.move import Move
from minesweeper.metrics.premiums import LONE, ZERO, FieldLayout, Pretend


class ClickPath(NamedTuple):
    """Moves that win, each of them one click."""

    path: tuple[Move, ...]

    @property
    def clicks(self) -> int:
        return len(self.path)


def greedy_zini(field: Field) -> ClickPath:
    """The classic ZiNi, with ties going to the first square in column order."""
    return _greedy(FieldLayout(field), _scan(field.grid))


def eight_way_zini(field: Field, progress: Callable[[float], None] | None = None) -> ClickPath:
    """The best greedy ZiNi over the field's eight rotations and reflections."""
    layout = FieldLayout(field)
    solutions = []
    for by_rows, x_step, y_step in product((False, True), (1, -1), (1, -1)):
        solutions.append(_greedy(layout, _scan(field.grid, by_rows, x_step, y_step)))
        if progress:
            progress(len(solutions) / 8)
    return min(solutions, key=lambda solution: solution.clicks)


def human_zini(field: Field) -> ClickPath:
    """HZiNi: every opening first, and then chords on open numbers only."""
    order = _scan(field.grid)
    game = Pretend(FieldLayout(field), order, human=True)
    for square in order:
        if game.todo[square] == ZERO:
            game.click(square)
    game.play_premiums()
    for square in order:
        if game.todo[square] == LONE:
            game.click(square)
            game.play_premiums()
    return ClickPath(tuple(game.path))


def _greedy(layout: FieldLayout, order: list[int]) -> ClickPath:
    game = Pretend(layout, order, human=False)
    game.play_premiums()
    # These clicks raise no premium, so there is nothing more to chord.
    for square in order:
        if game.todo[square] in (LONE, ZERO):
            game.click(square)
    return ClickPath(tuple(game.path))


def _scan(grid: Grid, by_rows: bool = False, x_step: int = 1, y_step: int = 1) -> list[int]:
    across = range(grid.width)[::x_step]
    down = range(0, grid.span, grid.stride)[::y_step]
    outer, inner = (down, across) if by_rows else (across, down)
    return [line + place for line in outer for place in inner]
