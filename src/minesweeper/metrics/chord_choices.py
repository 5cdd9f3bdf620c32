"""Which numbers are worth deciding on, and in what order, for the sweep in `chord_sweep`.

A *hub* is an opening together with the chords that are already settled and touch it, or a group
of settled chords alone. One left click pays for a hub and for every chord that is joined to it.
"""

from typing import NamedTuple

from minesweeper.core.field import Field
from minesweeper.core.grid import mask_of, squares_of
from minesweeper.metrics.bbbv import groups, lone_squares


class Choice(NamedTuple):
    """What chording one number would involve, as bitboards."""

    mines: int
    lone: int
    beside: int
    """The other numbers that it opens."""
    hubs: int
    """One square of each hub that it touches."""
    linked: int
    """The numbers beside it or on its hubs, itself included."""


def choices_of(field: Field, free: int, settled: int, *, by_columns: bool) -> dict[int, Choice]:
    """The numbers of `free`, line by line, less those that some best solution can do without."""
    grid, done = field.grid, field.grid.spread(settled)
    mines, lone = field.mines & ~done, lone_squares(field) & ~done
    left = free & field.safe & ~field.zeros
    choices = {}
    for square in squares_of(left):
        block = grid.block(square)
        choices[square] = Choice(block & mines, block & lone, block & left, 0, block & left)
    for hub in groups(grid, field.zeros | settled):
        rim = grid.spread(hub) & left
        for square in squares_of(rim):
            old = choices[square]
            choices[square] = old._replace(hubs=old.hubs | hub & -hub, linked=old.linked | rim)

    doubtful = left
    while doubtful:
        square = doubtful.bit_length() - 1
        doubtful ^= 1 << square
        others = left ^ 1 << square
        if _is_needless(field, choices, square, others):
            left = others
            doubtful |= grid.spread(grid.block(square)) & left
    order = sorted(squares_of(left), key=grid.xy if by_columns else None)
    return {square: choices[square] for square in order}


def _is_needless(field: Field, choices: dict[int, Choice], square: int, others: int) -> bool:
    """Whether leaving this chord out, or making another in its place, never costs a click."""
    grid, own = field.grid, choices[square]
    beside = own.beside & others
    for near in squares_of(grid.spread(grid.block(square)) & others):
        other = choices[near]
        if not (
            other.mines & ~own.mines
            or own.lone & ~other.lone
            or own.hubs & ~other.hubs
            or beside & ~other.linked
        ):
            return True

    def most_left_clicks(chords: int, lone: int) -> int:
        """For the lone numbers and the separate groups that this chord would have opened."""
        most = lone.bit_count()
        for chord in squares_of(chords):
            chords ^= 1 << chord
            other = choices[chord]
            most = max(most, 1 + most_left_clicks(chords & ~other.linked, lone & ~other.lone))
        return most

    apart = mask_of(near for near in squares_of(beside) if not choices[near].hubs & own.hubs)
    own_flags = sum(not grid.block(mine) & others for mine in squares_of(own.mines))
    return own.hubs.bit_count() + most_left_clicks(apart, own.lone) <= 2 + own_flags
