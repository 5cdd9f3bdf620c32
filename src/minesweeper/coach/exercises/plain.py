"""Exercises that need one number only: plain steps, and finding the next place for one."""

from collections.abc import Iterator

from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.waits import NEAR
from minesweeper.core.field import Field
from minesweeper.core.grid import any_of, squares_of
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.solver.deduce import by_one_number, needs_of

_STEPS_SIZE, _PLACES_SIZE = Size(10, 10, 16), Size(12, 14, 33)
_MOST_TO_FIND = 6  # safe squares; with more, any glance would do
_LEAST_OPEN = 0.3


def plain_step(rng: Rng, field: Field | None = None, seen: Position | None = None) -> Exercise:
    """The same field goes on, with its right flags. Where one number will not do, it is helped."""
    opened, flags = (seen.opened, seen.flags & field.mines) if field and seen else (0, 0)
    while True:
        if field is None or opened == field.safe:
            field, opened = begun(_STEPS_SIZE, rng)
            flags = 0
        elif by_single_numbers(Position.of(field, opened))[0]:
            return Exercise.of(Position.of(field, opened, flags), Pattern.SINGLE, field)
        else:
            opened |= field.opening(lucky_guess(field, opened, rng), opened)


def next_places(rng: Rng) -> Iterator[tuple[Exercise, int]]:
    """Each with the last square played, from which every plain step is far. Fields are played
    through by the nearest step, as a person would.
    """
    while True:
        field, opened = begun(_PLACES_SIZE, rng)
        grid, last = field.grid, squares_of(opened)[0]
        while opened != field.safe:
            safe, mines = by_single_numbers(Position.of(field, opened))
            choices = squares_of(safe or lucky_guess(field, opened, rng))
            away, nearest = min((grid.distance(last, square), square) for square in choices)
            under_way = opened.bit_count() >= _LEAST_OPEN * field.safe.bit_count()
            if under_way and away > NEAR and 0 < safe.bit_count() <= _MOST_TO_FIND:
                yield Exercise.of(Position.of(field, opened, mines), Pattern.SINGLE, field), last
            last = nearest
            opened |= field.opening(safe & grid.block(last) | 1 << last, opened)


def begun(size: Size, rng: Rng) -> tuple[Field, int]:
    """A random field, and what its first click opens."""
    start = size.grid.square(rng.below(size.width), rng.below(size.height))
    field = Field.random(size, start, rng)
    return field, field.opening(1 << start)


def by_single_numbers(position: Position) -> tuple[int, int]:
    """The safe squares, and the mines that show them."""
    safe = mines = 0
    for step in by_one_number(needs_of(position)):
        mines |= step.mines
    for step in by_one_number(needs_of(position, mines)):
        safe |= step.safe
    return safe, mines


def lucky_guess(field: Field, opened: int, rng: Rng, kept: int = 0) -> int:
    """A safe square, as a bitboard. If it can be, it is beside an open one, and none of `kept`."""
    closed = field.safe & ~opened
    closed = closed & ~kept or closed
    return any_of(field.grid.spread(opened) & closed or closed, rng)
