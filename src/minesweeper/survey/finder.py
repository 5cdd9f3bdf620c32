"""Look through random fields for one whose 3BV, or best possible efficiency, is in a range."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.size import Size
from minesweeper.survey.batch import Counts, Masks, batches
from minesweeper.survey.units import Units
from minesweeper.survey.zini import eight_way_zinis
from minesweeper.words import decimal, percent, say


class Measure(StrEnum):
    BBBV = "bbbv"
    EFFICIENCY = "efficiency"
    """3BV over 8-way ZiNi, as a rounded percentage."""


class FoundField(NamedTuple):
    field: Field
    value: int
    tried: int


class TooRare(NamedTuple):
    """No field was in the range. These are the extremes of those tried."""

    tried: int
    lowest: int
    highest: int


def find_field(
    size: Size,
    measure: Measure,
    low: int,
    high: int,
    seed: int,
    budget: int | None = None,
    progress: Callable[[float], None] | None = None,
) -> FoundField | TooRare:
    """The seed's first field from `low` to `high`, both included, within `budget` fields."""
    _check(size.playable(), measure, low, high)
    budget = budget or _default_budget(size, measure)
    tried = 0
    extremes: list[int] = []
    for batch in batches(size, budget, seed):
        values = _measure(batch.mines, measure)
        fits = np.flatnonzero((low <= values) & (values <= high))
        if len(fits):
            first = int(fits[0])
            return FoundField(batch.field(first), int(values[first]), tried + first + 1)
        tried += len(values)
        extremes += int(values.min()), int(values.max())
        if progress:
            progress(tried / budget)
    return TooRare(tried, min(extremes), max(extremes))


def _check(size: Size, measure: Measure, low: int, high: int) -> None:
    if low > high:
        raise InputError(
            say("The range runs backwards: {low} is more than {high}.", low=low, high=high)
        )
    if measure is Measure.BBBV:
        # The first opening is one click, and holds at least a corner's block.
        least, most = 1, size.safe_squares - min(2, size.width) * min(2, size.height) + 1
    else:
        # Plain clicks always reach 100%, and no click solves more than eight squares' worth.
        least, most = 100, 800
    if high < least or low > most:
        text = decimal if measure is Measure.BBBV else lambda value: percent(value / 100)
        raise InputError(
            say(
                "No such field exists. It cannot be under {least} or over {most}.",
                least=text(least),
                most=text(most),
            )
        )


def _measure(mines: Masks, measure: Measure) -> Counts:
    units = Units.of(mines)
    if measure is Measure.BBBV:
        return units.bbbv()
    clicks = eight_way_zinis(units)
    return (200 * units.bbbv() + clicks) // (2 * clicks)


def _default_budget(size: Size, measure: Measure) -> int:
    """Some 5 to 20 seconds in the worker. A ZiNi scans the whole field at every turn."""
    area = size.area
    work = area if measure is Measure.BBBV else 12 * area + area * area // 150
    return 80_000_000 // max(work, 100)
