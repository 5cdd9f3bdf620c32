"""The names that players give to kinds of proof."""

from enum import StrEnum

from minesweeper.coach.bounds import Bound
from minesweeper.core.grid import mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.solver.deduce import Need
from minesweeper.words import say


class Pattern(StrEnum):
    """Easiest first. The values are stored with drills, so they never change."""

    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    ONE_TWO = "1-2"
    OVERLAP = "overlap"
    CHAIN = "chain"
    CASES = "cases"
    COUNT = "count"

    @property
    def label(self) -> str:
        """What a player sees it called, everywhere."""
        match self:
            case Pattern.SINGLE:
                return say("One number")
            case Pattern.OVERLAP:
                return say("Two overlapping numbers")
            case Pattern.CHAIN:
                return say("A chain of numbers")
            case Pattern.CASES:
                return say("Trying the opposite")
            case Pattern.COUNT:
                return say("Counting mines")
        return say("The {numbers} pattern", numbers=self.value)


NAMED_BY_NUMBERS = Pattern.ONE_ONE, Pattern.ONE_TWO, Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE


def pair_pattern(position: Position, mines: int, first: int, second: int) -> Pattern:
    """The pattern of two numbers once `mines` are taken off. The first is the one needing less."""
    needs = need_at(position, mines, first).mines, need_at(position, mines, second).mines
    if needs == (1, 1):
        return Pattern.ONE_ONE
    if needs != (1, 2):
        return Pattern.OVERLAP
    step = second - first
    wall = _wall(position, mines, second, step)
    if wall is not None:
        if _needs(position, mines, second + step) == 1:
            return Pattern.ONE_TWO_ONE
        onwards = _wall(position, mines, second + step, step) == wall
        if onwards and [_needs(position, mines, second + n * step) for n in (1, 2)] == [2, 1]:
            return Pattern.ONE_TWO_TWO_ONE
    return Pattern.ONE_TWO


def pattern_of(position: Position, mines: int, bound: Bound) -> Pattern:
    """The pattern of an argument that takes `mines` as known."""
    numbers = _numbers(bound)
    if len(numbers) != 2:
        return Pattern.SINGLE if len(numbers) == 1 else Pattern.CHAIN
    return pair_pattern(position, mines, *numbers)


def whole_pattern(pattern: Pattern, bound: Bound) -> int:
    """The numbers that give a two-number argument its name, which may be more than it uses."""
    first, second = _numbers(bound)
    return mask_of(first + n * (second - first) for n in range(len(pattern.split("-"))))


def need_at(position: Position, mines: int, number: int) -> Need:
    """What an open number needs once `mines` are taken off."""
    block = position.grid.block(number)
    found = block & mines
    return Need(block & ~position.opened ^ found, position.numbers[number] - found.bit_count())


def _numbers(bound: Bound) -> list[int]:
    """Those of an argument. Of two, the one that needs less comes first."""
    numbers = [link.number for link in bound.in_order()]
    return numbers if bound.at_least else numbers[::-1]


def _needs(position: Position, mines: int, square: int) -> int | None:
    is_open = square >= 0 and position.opened >> square & 1
    return need_at(position, mines, square).mines if is_open else None


def _wall(position: Position, mines: int, number: int, step: int) -> int | None:
    """The offset of the number's covered squares, if they are three in a line along `step`."""
    if abs(step) not in (1, position.grid.stride) or _needs(position, mines, number) is None:
        return None
    squares = squares_of(need_at(position, mines, number).squares)
    if len(squares) == 3 and squares[1] - squares[0] == squares[2] - squares[1] == abs(step):
        return squares[1] - number
    return None
