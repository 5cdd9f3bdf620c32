"""Making fields and measuring them."""

import os
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from minesweeper.core import field as core
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.fields import no_guess as no_guess_fields
from minesweeper.fields.daily import daily_field
from minesweeper.library.checks import Square, expect, square_in, switch, whole
from minesweeper.library.values import Field
from minesweeper.metrics.bbbv import bbbv, islands, openings
from minesweeper.metrics.fewest import fewest_clicks
from minesweeper.metrics.mhzini import more_human_zini
from minesweeper.metrics.zini import eight_way_zini, greedy_zini, human_zini

A_FIELD = "a Field, such as generate('small', (4, 4)) or game.field"


class Stats(NamedTuple):
    bbbv: int
    """3BV: the fewest left clicks that clear the field."""
    openings: int
    islands: int
    zini: int
    zini8: int
    hzini: int
    mhzini: int | None
    """None for a field without a start."""
    fewest: int | None = None
    """The length of `clicks`. Like the next two, None unless it was asked for."""
    proved: bool | None = None
    """Whether no solution is shorter."""
    clicks: list[tuple[str, int, int]] | None = None
    """The shortest solution found, from any start: `open`, `flag` or `chord`, then x and y."""


def generate(size: str, start: Square, *, seed: int | None = None, no_guess: bool = False) -> Field:
    """A field whose start is an opening. `size` is a name such as `expert`, or `WxH/M`."""
    expect(size, str, "a size such as 'expert' or '20x20/80'")
    parsed = Size.parse(size)
    square = square_in(parsed.grid, start)
    rng = seeded(seed)
    if switch(no_guess, "no_guess"):
        return Field._of(no_guess_fields.generate(parsed, square, rng).field)
    return Field._of(core.Field.random(parsed, square, rng))


def daily(day: date) -> Field:
    """The same field for everyone on this date."""
    expect(day, date, "a datetime.date")
    return Field._of(daily_field(day))


def stats(field: Field, *, fewest: bool = False) -> Stats:
    """`fewest` adds a search for the shortest solution, which can take seconds."""
    expect(field, Field, A_FIELD)
    return measure(field._field, fewest=switch(fewest, "fewest"))


def measure(
    field: core.Field, *, fewest: bool, progress: Callable[[float], None] | None = None
) -> Stats:
    figures = Stats(
        bbbv=bbbv(field),
        openings=len(openings(field)),
        islands=len(islands(field)),
        zini=greedy_zini(field).clicks,
        zini8=eight_way_zini(field).clicks,
        hzini=human_zini(field).clicks,
        mhzini=None if field.start is None else more_human_zini(field, field.start).clicks,
    )
    if not fewest:
        return figures
    found = fewest_clicks(field, progress)
    clicks = [(move.action.name.lower(), *field.grid.xy(move.square)) for move in found.path]
    return figures._replace(fewest=len(clicks), proved=found.proved, clicks=clicks)


def seeded(seed: int | None) -> Rng:
    return Rng(fresh_seed() if seed is None else whole(seed, "seed"))


def fresh_seed() -> int:
    """Small enough to retype, and to survive a JSON reader that has only floats."""
    return int.from_bytes(os.urandom(6))
