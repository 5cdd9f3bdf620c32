"""The pointer's path as it stands at a moment of the replay."""

from bisect import bisect_right
from math import sqrt

from minesweeper.app.bridge.contract.live.replay import Track as Drawn
from minesweeper.core.replay import POINTER_STEPS, Pointer, Replay
from minesweeper.metrics.pointer import Pause, distances, pauses
from minesweeper.words import decimal, say, seconds

_TRAIL_MS = 1200
_MOST_POINTS = 1500  # of the whole path, which crosses to the page with every drawing
_LARGEST_RING = 1.2  # its radius in squares


class PointerTrack:
    def __init__(self, replay: Replay) -> None:
        self._path = replay.pointer
        self._distances = distances(self._path)
        self._pauses = pauses(self._path, replay.time_ms)

    def draw(self, clock_ms: float, whole: bool) -> Drawn:
        """The latest stretch, and with `whole` all that came before it too."""
        since = 0 if whole else clock_ms - _TRAIL_MS
        first, end = max(self._reached(clock_ms - _TRAIL_MS) - 1, 0), self._reached(clock_ms)
        every = len(self._path) // _MOST_POINTS + 1
        earlier = [*self._path[:first:every], self._path[first]] if whole and first else []
        return Drawn(
            trail=list(map(_in_squares, self._path[first:end])),
            earlier=list(map(_in_squares, earlier)),
            pauses=[
                (*_in_squares(place), min(round(0.35 * sqrt(ms / 1000), 2), _LARGEST_RING))
                for place, ms in self._pauses_by(clock_ms)
                if place.time_ms + ms >= since
            ],
        )

    def figures(self, clock_ms: float) -> list[tuple[str, str]]:
        squares = self._distances[max(self._reached(clock_ms) - 1, 0)]
        rests = [pause.length_ms for pause in self._pauses_by(clock_ms)]
        return [
            (say("Path in squares"), decimal(squares)),
            (say("Pauses"), decimal(len(rests))),
            (say("Time in pauses"), seconds(sum(rests), 1)),
        ]

    def _reached(self, clock_ms: float) -> int:
        return bisect_right(self._path, clock_ms, key=lambda point: point.time_ms)

    def _pauses_by(self, clock_ms: float) -> list[Pause]:
        return [
            Pause(place, min(ms, int(clock_ms) - place.time_ms))
            for place, ms in self._pauses
            if place.time_ms < clock_ms
        ]


def _in_squares(point: Pointer) -> tuple[float, float]:
    return point.x / POINTER_STEPS, point.y / POINTER_STEPS
