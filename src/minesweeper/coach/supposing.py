"""Suppose the opposite of what is to be proved, and follow the numbers until one of them breaks."""

from collections.abc import Mapping
from itertools import permutations
from typing import NamedTuple

from minesweeper.core.grid import Grid
from minesweeper.solver.deduce import Deduction, Need, by_one_number, by_two_numbers


class Refutation(NamedTuple):
    steps: list[Deduction]
    broken: tuple[int, ...]
    """A number that cannot be satisfied after the steps, or two that cannot both be."""
    too_many: bool = False


def refute(grid: Grid, needs: Mapping[int, Need], square: int, *, mine: bool) -> Refutation | None:
    """None if one and two numbers at a time do not reach a contradiction."""
    supposed = Deduction((), 1 << square, 0) if mine else Deduction((), 0, 1 << square)
    found = _follow(grid, needs, supposed)
    if found is None:
        return None
    # Working back from the contradiction drops the steps that led nowhere.
    kept: list[Deduction] = []
    used = list(found.broken)
    for step in reversed(found.steps):
        if any(needs[number].squares & (step.safe | step.mines) for number in used):
            kept.insert(0, step)
            used += step.numbers
    return found._replace(steps=kept)


def _follow(grid: Grid, needs: Mapping[int, Need], step: Deduction | None) -> Refutation | None:
    steps: list[Deduction] = []
    while step:
        left = {}
        for number, (squares, mines) in needs.items():
            mines -= (squares & step.mines).bit_count()
            squares &= ~(step.safe | step.mines)
            if not 0 <= mines <= squares.bit_count():
                return Refutation(steps, (number,), mines < 0)
            if squares:
                left[number] = Need(squares, mines)
        needs = left
        step = next(by_one_number(needs), None)
        if step is None:
            for (first, one), (second, other) in permutations(needs.items(), 2):
                if one.mines - other.mines > (one.squares & ~other.squares).bit_count():
                    return Refutation(steps, (first, second))
            step = next(by_two_numbers(grid, needs), None)
        if step:
            steps.append(step)
    return None
