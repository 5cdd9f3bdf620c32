"""The numbers behind the charts."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

_MOST_DOTS = 100
TREND = 12
_MOST_BARS = 14


class Plot(NamedTuple):
    group: int  # the wins in each dot
    pinned: bool  # some dots far above the rest are drawn, and averaged, at the top of the scale
    dots: list[float]
    trend: list[float]
    ticks: list[float]


class Histogram(NamedTuple):
    """Bar i counts from `edges[i]` up to the next edge."""

    edges: list[float]
    wins: list[int]
    endless: bool  # the last bar has no upper edge


def progress_plot(values: Sequence[float]) -> Plot | None:
    """A dot for each win, or for each group of wins, with a running average through them."""
    if len(values) < 2:
        return None
    group = ceil(len(values) / _MOST_DOTS)
    # Groups are counted back from the latest win, so only the oldest can be short.
    ends = range(len(values), 0, -group)[::-1]
    dots = [_mean_before(values, end, group) for end in ends]
    low, high = min(dots), _highest_usual(sorted(dots))
    step = _round_step((high - low or high or 1) / 4)
    first = floor(low / step)
    last = max(ceil(high / step), first + 1)
    pinned = max(dots) > last * step + 1e-9
    dots = [min(dot, last * step) for dot in dots]
    trend = [_mean_before(dots, end, TREND) for end in range(1, len(dots) + 1)]
    ticks = [round(tick * step, 6) for tick in range(first, last + 1)]
    return Plot(group, pinned, dots, trend, ticks)


def histogram(values: Sequence[float]) -> Histogram | None:
    if len(values) < 2:
        return None
    ordered = sorted(values)
    top = _highest_usual(ordered)
    step = _round_step((top - ordered[0] or top or 1) / (_MOST_BARS - 2))
    edges = [round(n * step, 6) for n in range(int(ordered[0] / step), int(top / step) + 2)]
    endless = ordered[-1] >= edges[-1]
    if endless:
        edges.append(round(edges[-1] + step, 6))
    cuts = [0, *(bisect_left(ordered, edge) for edge in edges[1:-1]), len(ordered)]
    counts = [after - before for before, after in pairwise(cuts)]
    return Histogram(edges, counts, endless)


def _highest_usual(ordered: list[float]) -> float:
    """Where a scale can end. One game left running over lunch must not squeeze all the rest."""
    lower, upper = ordered[len(ordered) // 4], ordered[3 * (len(ordered) - 1) // 4]
    reach = max(upper + 3 * (upper - lower), 2 * upper)
    return ordered[bisect_right(ordered, reach) - 1]


def _mean_before(values: Sequence[float], end: int, count: int) -> float:
    taken = values[max(0, end - count) : end]
    return sum(taken) / len(taken)


def _round_step(least: float) -> float:
    """The smallest of ..., 0.5, 1, 2, 5, 10, ... that is at least this."""
    power = 10.0 ** floor(log10(max(least, 0.001)))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)
