"""Where a field's 3BV stands among the fields of its size."""

from itertools import accumulate
from typing import TypedDict


class BbbvTable(TypedDict):
    """A survey's result: `counts[i]` of its fields had a 3BV of `lowest + i`."""

    lowest: int
    counts: list[int]


def shares(table: BbbvTable, bbbv: int) -> tuple[float, float]:
    """The shares of surveyed fields with a lower 3BV, and with a higher one."""
    counts, at = table["counts"], bbbv - table["lowest"]
    total = sum(counts)
    return sum(counts[: max(at, 0)]) / total, sum(counts[max(at + 1, 0) :]) / total


def percentile(table: BbbvTable, percent: int) -> int:
    """The least 3BV that this share of the surveyed fields do not exceed."""
    running = list(accumulate(table["counts"]))
    return table["lowest"] + sum(100 * seen < percent * running[-1] for seen in running)
