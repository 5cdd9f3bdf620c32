"""Fields that logic alone can clear from their start."""

from collections.abc import Callable
from typing import NamedTuple

from minesweeper.core.errors import MinesweeperError
from minesweeper.core.field import Field
from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT, LARGE, Size
from minesweeper.fields.clearing import Clearing, Grade, has_coin_toss
from minesweeper.fields.repair import repair
from minesweeper.solver.errors import TooHard
from minesweeper.words import say

__all__ = ["GaveUp", "Grade", "NoGuessField", "generate", "grade_of", "is_quick"]

# A step is one square gone over once. A small field is charged as one of _LEAST_AREA squares.
_REDRAW_STEPS = 12_000_000
_REDRAW_PASSES = 8_000
_REPAIR_STEPS = 12_000_000
_LEAST_AREA = 300
_PASSES_PER_COUNT = 4
_MOVES_PER_PASS = 8
_PASSES_PER_FIELD = 200


class NoGuessField(NamedTuple):
    field: Field
    grade: Grade


class GaveUp(MinesweeperError):
    """The search used up its steps without finding a field."""


def grade_of(field: Field, start: int) -> Grade | None:
    """The hardest step needed to clear the field from `start`, or None if it takes a guess.

    Raises TooHard where exact counting does, since the answer is then unknown.
    """
    if field.mines >> start & 1:
        return None
    return _grade(field, start, Grade.DEEP)[0]


def is_quick(size: Size, grade: Grade | None = None) -> bool:
    """Will `generate` be done before a player notices?"""
    if grade is None:
        roomy = min(size.width, size.height) >= 8
        return roomy and _area(size) <= _area(EXPERT) and _is_sparse(size)
    # Bigger presets seldom come out needing single numbers only.
    return size.preset is not None and not (grade is Grade.SINGLE and size in (LARGE, EXPERT))


def generate(
    size: Size,
    start: int,
    rng: Rng,
    grade: Grade | None = None,
    progress: Callable[[float], None] | None = None,
) -> NoGuessField:
    """A no-guess field, of this very grade if one is given. Raises GaveUp if none is found.

    Up to Expert's density, fields are redrawn, so each no-guess field is as likely as any other.
    Denser ones, and those for which redrawing does not succeed, have mines moved.
    `progress` hears how much of the search's budget is spent.
    """
    pass_steps = max(_area(size.playable()), _LEAST_AREA)
    redraw_steps = min(_REDRAW_STEPS, _REDRAW_PASSES * pass_steps) if _is_sparse(size) else 0
    budget = redraw_steps + _REPAIR_STEPS
    hardest = grade or Grade.DEEP
    spent, reported = 0.0, 0
    field, passes_left = None, 0
    while spent < budget:
        work = 0.0
        if field is None or not passes_left:
            field = _draw(size, start, rng)
            passes_left = _PASSES_PER_FIELD if spent >= redraw_steps else 0
        if passes_left:
            passes_left -= 1
            field, moves = repair(field, start, rng, grade or Grade.PAIRS)
            work = 1 + moves / _MOVES_PER_PASS
            if not moves:
                passes_left = 0
        if not passes_left:
            try:
                found, passes = _grade(field, start, hardest)
            except TooHard:
                found, passes = None, _PASSES_PER_FIELD
            if found and grade in (None, found):
                return NoGuessField(field, found)
            work += passes
        spent += work * pass_steps
        if progress and (percent := min(int(100 * spent / budget), 100)) > reported:
            reported = percent
            progress(percent / 100)
    raise GaveUp(
        say("No no-guess field of that grade turned up. Another grade or mine count may have one.")
        if grade
        else say("No field turned up that can be cleared without a guess. Try fewer mines.")
    )


def _area(size: Size) -> int:
    return size.width * size.height


def _is_sparse(size: Size) -> bool:
    return size.mines * _area(EXPERT) <= EXPERT.mines * _area(size)


def _draw(size: Size, start: int, rng: Rng) -> Field:
    """As uniform as `Field.random`, whose frozen order is several times slower on a big field."""
    grid, span, left = size.grid, size.grid.span, size.mines
    allowed = grid.all & ~grid.block(start)
    free = bytearray(grid.unpack(allowed))
    digits = bytearray(b"0" * span)
    while left:
        value = rng.next()
        for _ in range(3):  # 64 bits hold three squares, with a bias under 1e-7
            value, square = divmod(value, span)
            if left and free[square]:
                free[square] = 0
                digits[square] = 49  # "1"
                left -= 1
    return Field(grid, int(digits[::-1], 2), start)


def _grade(field: Field, start: int, hardest: Grade) -> tuple[Grade | None, int]:
    """The grade if it is at most `hardest`, and the passes over the field that it cost."""
    if field.zeros >> start & 1 and has_coin_toss(field.grid, field.mines):
        return None, 1
    clearing = Clearing(field.grid, field.mines, start)
    cleared = clearing.run(hardest)
    return clearing.grade if cleared else None, 1 + clearing.counts * _PASSES_PER_COUNT
