"""How far the pointer went, and where it rested."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist
from typing import NamedTuple

from minesweeper.core.replay import POINTER_STEPS, Pointer

PAUSE_MS = 500
_STILL = POINTER_STEPS // 2  # a resting hand drifts


class Pause(NamedTuple):
    place: Pointer
    length_ms: int


def distances(path: Sequence[Pointer]) -> list[float]:
    """In squares, from the start to each point."""
    steps = (dist(one[1:], other[1:]) / POINTER_STEPS for one, other in pairwise(path))
    return list(accumulate(steps, initial=0.0))


def pauses(path: Sequence[Pointer], end_ms: int) -> list[Pause]:
    """Each stay of half a second or more within half a square of one place."""
    stays = list(path[:1])
    for point in path:
        if dist(point[1:], stays[-1][1:]) > _STILL:
            stays.append(point)
    ends = [*(stay.time_ms for stay in stays[1:]), end_ms]
    found = (Pause(stay, end - stay.time_ms) for stay, end in zip(stays, ends, strict=False))
    return [pause for pause in found if pause.length_ms >= PAUSE_MS]
