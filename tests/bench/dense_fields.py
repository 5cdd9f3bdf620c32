"""No-guess fields above Expert's density, beside redrawing for as long as it takes."""

from collections import Counter
from collections.abc import Iterator
from math import inf, sqrt
from statistics import fmean, stdev
from time import process_time
from unittest.mock import patch

from minesweeper.core.field import Field
from minesweeper.core.grid import mask_of
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.fields import no_guess
from minesweeper.fields.no_guess import Grade
from minesweeper.metrics.bbbv import bbbv
from tests.bench.report import Row

# Each method is the generator with some of its budgets changed.
_METHODS = {
    "redrawing": {"_redraw_steps": lambda *_: inf},
    "as played": {},
    "repair and mixing": {"_REDRAW_STEPS": 0},
    "repair alone": {"_REDRAW_STEPS": 0, "_MIXING_SQUARES": 0, "_LEAST_PROPOSALS": 0},
}
# How many fields each method makes.
_CASES = {
    "30x20/130": {"redrawing": 200, "as played": 200, "repair alone": 200},
    "30x16/130": {"redrawing": 40, "as played": 40, "repair and mixing": 40, "repair alone": 200},
    "9x9/35": {"redrawing": 40, "as played": 200, "repair alone": 200},
    "30x16/170": {"as played": 40, "repair alone": 200},
    "100x100/2600": {"as played": 5, "repair alone": 5},
}
_SEEDS_APART = 1000  # so that no two methods' samples share a field


def run() -> Iterator[Row]:
    for name, counts in _CASES.items():
        size = Size.parse(name)
        figures = {method: _measure(size, method, count) for method, count in counts.items()}
        redrawing = figures.pop("redrawing", "")
        for method, ours in figures.items():
            yield Row(f"{name}, {method}", ours, redrawing and f"redrawing, {redrawing}")


def _measure(size: Size, method: str, count: int) -> str:
    start = size.grid.square(size.width // 2, size.height // 2)
    first = _SEEDS_APART * list(_METHODS).index(method)
    with patch.dict(vars(no_guess), _METHODS[method]):
        began = process_time()
        made = [no_guess.generate(size, start, Rng(first + seed)) for seed in range(count)]
        ms = 1000 * (process_time() - began) / count
    edge, inside = zip(*(_mine_percents(field) for field, _ in made), strict=True)
    grades = Counter(grade for _, grade in made)
    return (
        f"{count} fields: edge {_mean(edge)}%, inside {fmean(inside):.1f}%, "
        f"3BV {_mean([bbbv(field) for field, _ in made])}, "
        f"{', '.join(f'{grade} {grades[grade] / count:.0%}' for grade in Grade)}, {ms:,.1f} ms"
    )


def _mine_percents(field: Field) -> list[float]:
    """How much of the outermost ring is mines, and how much of the rest."""
    grid = field.grid
    columns, rows = range(1, grid.width - 1), range(1, grid.height - 1)
    inside = mask_of(grid.square(x, y) for x in columns for y in rows)
    parts = grid.all ^ inside, inside
    return [100 * (field.mines & part).bit_count() / part.bit_count() for part in parts]


def _mean(values: list[float]) -> str:
    """With its standard error."""
    return f"{fmean(values):.1f} ± {stdev(values) / sqrt(len(values)):.1f}"
