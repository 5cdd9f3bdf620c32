"""Fields that logic alone can clear from their start."""

from collections.abc import Callable
from typing import NamedTuple

from minesweeper.core.errors import MinesweeperError
from minesweeper.core.field import Field
from minesweeper.core.grid import mask_of, squares_of
from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT, LARGE, Size
from minesweeper.fields.clearing import Clearing, Grade, has_coin_toss
from minesweeper.fields.repair import repair
from minesweeper.solver.errors import TooHard
from minesweeper.words import say

__all__ = ["Grade", "NoFieldFound", "NoGuessField", "generate", "grade_of", "is_quick"]

# A step is one square gone over once. A small field is charged as one of _LEAST_AREA squares.
_REDRAW_STEPS = 12_000_000
_REDRAW_PASSES = 8_000
_REPAIR_STEPS = 12_000_000
_LEAST_AREA = 300
_PASSES_PER_COUNT = 4
_MOVES_PER_PASS = 8
_PASSES_PER_FIELD = 200
_MIXING_SQUARES = 500_000  # proposals times the field's area
_LEAST_PROPOSALS = 250
_PASSES_PER_PROPOSAL = 16  # a limit on the mean, which only huge fields reach


class NoGuessField(NamedTuple):
    field: Field
    grade: Grade


class NoFieldFound(MinesweeperError):
    """The search used up its steps without finding a field."""


class _Meter:
    """Tells `progress` of each new percent, as every report is a message from the worker."""

    def __init__(self, progress: Callable[[float], None] | None) -> None:
        self._progress = progress
        self.percent = 0

    def show(self, fraction: float) -> None:
        if self._progress and (percent := min(int(100 * fraction), 100)) > self.percent:
            self.percent = percent
            self._progress(percent / 100)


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
        return roomy and size.area <= EXPERT.area and _excess(size) <= 0
    # Bigger presets seldom come out needing single numbers only.
    return size.preset is not None and not (grade is Grade.SINGLE and size in (LARGE, EXPERT))


def generate(
    size: Size,
    start: int,
    rng: Rng,
    grade: Grade | None = None,
    progress: Callable[[float], None] | None = None,
) -> NoGuessField:
    """A no-guess field, of this very grade if one is given. Raises NoFieldFound if none is found.

    Fields are redrawn where that can succeed, so each no-guess field is as likely as any other.
    Otherwise one is repaired, and above Expert's density mixed. Up to it, seeds are frozen.
    `progress` hears how much of the search's budget is spent.
    """
    pass_steps = max(size.playable().area, _LEAST_AREA)
    redraw_steps = _redraw_steps(size, pass_steps)
    budget = redraw_steps + _REPAIR_STEPS
    meter = _Meter(progress)
    spent = 0.0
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
            found, passes = _test(field, start, grade)
            if found and (spent < redraw_steps or _excess(size) <= 0):
                return found
            if found:
                return _mix(found, start, rng, grade, meter)
            work += passes
        spent += work * pass_steps
        meter.show(spent / budget)
    raise NoFieldFound(
        say("No no-guess field of that grade turned up. Another grade or mine count may have one.")
        if grade
        else say("No field turned up that can be cleared without a guess. Try fewer mines.")
    )


def _excess(size: Size) -> int:
    """How many mines must go for the field to be no denser than Expert."""
    return size.mines - EXPERT.mines * size.area // EXPERT.area


def _redraw_steps(size: Size, pass_steps: int) -> int:
    steps, excess = min(_REDRAW_STEPS, _REDRAW_PASSES * pass_steps), _excess(size)
    if excess <= 0:
        return steps
    # Half is about what mixing costs. Past this measured bound, it hardly ever finds a field.
    return steps // 2 if excess**2 <= 3 * size.area else 0


def _mix(
    found: NoGuessField, start: int, rng: Rng, grade: Grade | None, meter: _Meter
) -> NoGuessField:
    """Walk among the fields that redrawing would keep, towards the same equal chances.

    A proposal swaps some mines with as many safe squares. It is as likely as its reverse, and
    may reach any field. A refused one counts too, or fields with many neighbours would gain.
    """
    size, grid = found.field.size, found.field.grid
    mines = squares_of(found.field.mines)
    safe = squares_of(found.field.safe & ~grid.block(start))
    most_swaps = min(len(mines), len(safe))
    # The nearer to Expert's density, the more swaps at once a field survives.
    stop_percent = min(max(400 * _excess(size) // size.area, 3), 75)
    # The length is set beforehand, since stopping by cost alone would favour hard fields.
    proposals = max(_MIXING_SQUARES // max(size.area, _LEAST_AREA), _LEAST_PROPOSALS)
    budget = proposals * _PASSES_PER_PROPOSAL
    made, spent, before = 0, 0, meter.percent / 100
    while most_swaps and made < proposals and spent < budget:
        swaps = 1
        while swaps < most_swaps and rng.below(100) >= stop_percent:
            swaps += 1
        lifted, dropped = rng.sample(mines, swaps), rng.sample(safe, swaps)
        proposed = Field(grid, found.field.mines ^ mask_of(lifted + dropped), start)
        accepted, passes = _test(proposed, start, grade)
        if accepted:
            found = accepted
            mines[:swaps], safe[:swaps] = dropped, lifted  # `sample` left them at the front
        made += 1
        spent += passes
        meter.show(before + (1 - before) * max(made / proposals, spent / budget))
    return found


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


def _test(field: Field, start: int, grade: Grade | None) -> tuple[NoGuessField | None, int]:
    """The field if it is no-guess and of any grade asked for, and the passes that it cost."""
    try:
        found, passes = _grade(field, start, grade or Grade.DEEP)
    except TooHard:
        return None, _PASSES_PER_FIELD
    return NoGuessField(field, found) if found and grade in (None, found) else None, passes


def _grade(field: Field, start: int, hardest: Grade) -> tuple[Grade | None, int]:
    """The grade if it is at most `hardest`, and the passes over the field that it cost."""
    if field.zeros >> start & 1 and has_coin_toss(field.grid, field.mines):
        return None, 1
    clearing = Clearing(field.grid, field.mines, start)
    cleared = clearing.run(hardest)
    return clearing.grade if cleared else None, 1 + clearing.counts * _PASSES_PER_COUNT
