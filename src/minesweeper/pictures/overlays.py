"""Bars and banners that lie over a field's edge. The field may go on beneath them."""

import numpy as np

from minesweeper.pictures.boxes import FEWEST_LINES, WHOLE, Box
from minesweeper.pictures.network import Floats, median
from minesweeper.pictures.squares import Place, Squares, distances, looks_of

_FLAT, _ALIKE = 3, 15  # differences of colour


def without_bar(squares: Squares, box: Box, side: int) -> Box:
    """Less the outer lines of one flat colour that runs on past both ends, and is no square's."""
    inner = box
    while inner.size[side % 2] > FEWEST_LINES:
        longer = inner.grown((side + 1) % 4).grown((side + 3) % 4)
        line = _looks(squares, longer.edge(side))
        if len(line) < inner.size[1 - side % 2] + 2 or np.abs(line - line[0, 4, 4]).max() > _FLAT:
            break
        inner = inner.grown(side, -1)
    if inner == box:
        return box
    bar = _looks(squares, box.edge(side)[:1])
    return inner if distances(_looks(squares, inner.places()), bar).min() > _ALIKE else box


def hidden_side(squares: Squares, box: Box) -> int | None:
    """The one side whose surroundings are unlike those that the others share."""
    grounds = _grounds(squares, box)
    for side, ground in grounds.items() if len(grounds) > 2 else ():
        others = np.array([other for at, other in grounds.items() if at != side])
        spread, apart = np.ptp(others, axis=0).max(), np.abs(others[0] - ground).max()
        if spread < _ALIKE and apart > 2 * (spread + _FLAT):
            return side
    return None


def lone_sides(squares: Squares, box: Box) -> list[int]:
    """The sides whose surroundings no other side has. A frame goes round, and a bar does not."""
    grounds = _grounds(squares, box)
    return [
        side
        for side, ground in grounds.items()
        if sum(np.abs(other - ground).max() < _ALIKE for other in grounds.values()) == 1
    ]


def _grounds(squares: Squares, box: Box) -> dict[int, Floats]:
    return {
        side: median(line.reshape(-1, 3))
        for side in range(4)
        if len(line := _looks(squares, box.grown(side).edge(side)))
    }


def _looks(squares: Squares, places: list[Place]) -> Floats:
    seen = [place for place in places if squares.seen(place) >= WHOLE]
    return looks_of(squares.read(seen)[0]) if seen else np.empty((0, 8, 8, 3))
