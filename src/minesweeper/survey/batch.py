"""Many random fields as one array, indexed by field, row and column."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from minesweeper.core.field import Field
from minesweeper.core.size import Size

Masks = NDArray[np.bool_]
Counts = NDArray[np.intp]

_SQUARES_A_BATCH = 500_000  # enough to hide numpy's cost a call, and light on a phone's memory


class Batch(NamedTuple):
    mines: Masks
    starts: Counts
    """Each field's first square, as y * width + x."""

    def field(self, index: int) -> Field:
        rows = ["".join(row) for row in np.where(self.mines[index], "*", ".")]
        y, x = divmod(int(self.starts[index]), len(rows[0]))
        return Field.from_rows(rows, (x, y))


def batches(size: Size, count: int, seed: int) -> Iterator[Batch]:
    """The first `count` fields of a seed, each from a random first square.

    They are the very fields that one `Rng(seed)` gives by drawing a square and calling
    `Field.random`, over and over.
    """
    size.playable()
    step = _SQUARES_A_BATCH // size.area
    draws = size.mines + 1
    for first in range(0, count, step):
        fields = min(step, count - first)
        yield _lay(size, _stream(seed, first * draws, fields * draws).reshape(fields, draws))


def block_sums(squares: Masks) -> NDArray[np.int8]:
    """How many members each square's block holds."""
    values = squares.view(np.int8)
    wide = values.copy()
    wide[:, :, 1:] += values[:, :, :-1]
    wide[:, :, :-1] += values[:, :, 1:]
    sums = wide.copy()
    sums[:, 1:] += wide[:, :-1]
    sums[:, :-1] += wide[:, 1:]
    return sums


def _stream(seed: int, skipped: int, count: int) -> NDArray[np.uint64]:
    """SplitMix64's state only counts up, so any stretch of it can be computed at once."""
    z = np.arange(skipped + 1, skipped + count + 1, dtype=np.uint64)
    z *= np.uint64(0x9E3779B97F4A7C15)
    z += np.uint64(seed % 2**64)
    z ^= z >> np.uint64(30)
    z *= np.uint64(0xBF58476D1CE4E5B9)
    z ^= z >> np.uint64(27)
    z *= np.uint64(0x94D049BB133111EB)
    z ^= z >> np.uint64(31)
    return z


def _lay(size: Size, draws: NDArray[np.uint64]) -> Batch:
    fields, area = len(draws), size.area
    starts = (draws[:, 0] % np.uint64(area)).astype(np.intp)
    near_rows = abs(np.arange(size.height) - starts[:, None] // size.width) <= 1
    near_columns = abs(np.arange(size.width) - starts[:, None] % size.width) <= 1
    allowed = ~(near_rows[:, :, None] & near_columns[:, None, :])
    lengths = area - near_rows.sum(axis=1) * near_columns.sum(axis=1)

    # Every field's list of allowed squares, end to end, is shuffled a step at a time.
    free = np.flatnonzero(allowed)
    turns = np.arange(size.mines)[:, None]
    heads = np.cumsum(lengths) - lengths + turns
    picks = heads + (draws[:, 1:].T % (lengths - turns).astype(np.uint64)).astype(np.intp)
    mines = np.zeros(fields * area, np.bool_)
    for head, pick in zip(heads, picks, strict=True):
        mines[free[pick]] = True
        free[pick] = free[head]
    return Batch(mines.reshape(allowed.shape), starts)
