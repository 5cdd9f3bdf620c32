"""Move mines out of the way of logic, for fields too dense or too big to find by redrawing."""

from minesweeper.core.field import Field
from minesweeper.core.grid import any_of
from minesweeper.core.rng import Rng
from minesweeper.fields.clearing import Clearing, Grade


def repair(field: Field, start: int, rng: Rng, hardest: Grade) -> tuple[Field, int]:
    """Clear the field, moving a mine wherever that gets stuck. Gives the field and the moves made.

    A move can spoil an earlier step, so only a pass without moves shows that the field is sound.
    """
    grid = field.grid
    clearing = Clearing(grid, field.mines, start)
    moves = lifted = 0
    while not clearing.run(hardest):
        moves += 1
        border = grid.spread(clearing.opened)
        # With no undecided square in sight, what is left lies behind a wall of found mines.
        blocking = clearing.hidden_mines & border or _wall(clearing, border)
        clearing.lift(any_of(blocking, rng))
        # Where no number sees it yet, the mine spoils nothing.
        if unseen := clearing.hidden_safe & ~border & ~grid.block(start):
            clearing.drop(any_of(unseen, rng))
        else:
            lifted += 1
    mines = clearing.mines
    for _ in range(lifted):
        mines |= any_of(grid.all & ~mines & ~grid.block(start), rng)
    return Field(grid, mines, start), moves


def _wall(clearing: Clearing, border: int) -> int:
    """The mines in sight that are nearest to a covered safe square."""
    near = clearing.hidden_safe
    while not (wall := near & border & clearing.mines):
        near = clearing.grid.spread(near)
    return wall
