"""How far the field reaches: from a cluster of numbers outwards, a line of squares at a time."""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from minesweeper.core.grid import MAX_SIDE
from minesweeper.core.size import PRESETS, RANKED
from minesweeper.pictures.boxes import WHOLE, Box
from minesweeper.pictures.network import BLANK, FLAG, NO_SQUARE, NUMBERS, Floats, judge_line, median
from minesweeper.pictures.overlays import hidden_side, without_bar
from minesweeper.pictures.squares import Place, Squares, distances, looks_of

INSIDE, PARTLY_HIDDEN, OUTSIDE = range(3)
TURNS = (1, 2, 3, 0)  # the quarter turns that bring each side to the bottom
SURE_END = 0.95  # any higher, and many whole fields would lose their total
_MOST_EXAMPLES = 80
_SLIVER = 0.2
_FEWEST_ALIKE = 6
_OUR_SIZES = {tuple(sorted((size.width, size.height))) for size in (*PRESETS.values(), *RANKED)}
_USUAL_SIZES = _OUR_SIZES | {(8, 10), (14, 18), (20, 24)}  # and other games'


class Extent(NamedTuple):
    squares: Squares
    box: Box
    cut: list[bool]
    """For left, top, right and bottom, whether the field may go on."""
    ends: list[float]
    """For each side, the chance that the next line is outside the field. 1 if none is seen."""


def ends_with_picture(squares: Squares, box: Box, side: int) -> bool:
    return _seen_beyond(squares, box, side) < _SLIVER


def _seen_beyond(squares: Squares, box: Box, side: int) -> float:
    """How much of the next line is in the picture."""
    return squares.seen(box.grown(side).edge(side)[0])


def cluster_around(squares: Squares, seeds: list[Place]) -> Box:
    """The box around the largest cluster of numbers and flags that has one of the seeds."""
    clusters, tried = [], set[Place]()
    for seed in seeds:
        cluster, fresh = [seed], [] if seed in tried else [seed]
        while fresh:
            around = {(x + dx, y + dy) for x, y in fresh for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            fresh = [place for place in sorted(around - tried) if squares.seen(place) >= WHOLE]
            tried |= around
            marked = squares.read(fresh)[1][:, 1 : FLAG + 1].sum(axis=1) > 0.8 if fresh else ()
            fresh = list(compress(fresh, marked))
            cluster += fresh
        clusters.append(cluster)
    columns, rows = zip(*max(clusters, key=len), strict=True)
    return Box(min(columns), min(rows), max(columns) + 1, max(rows) + 1)


def field_around(squares: Squares, box: Box) -> Extent:
    for side in range(4):  # a counter or a half-hidden line may have come in with the numbers
        if box.size[side % 2] > 2:
            box = box.grown(side, -1)
    return _spread(squares, box)


def widened(field: Extent, needed: Sequence[bool]) -> Extent | None:
    """The field taken on past the sides where its numbers need mines, if squares can lie there."""
    box = field.box
    for side in range(4):
        seen = _seen_beyond(field.squares, box, side)
        if needed[side] and not field.cut[side] and field.ends[side] < SURE_END and seen >= WHOLE:
            box = box.grown(side)
    return None if box == field.box else _spread(field.squares, box)


def _spread(squares: Squares, box: Box) -> Extent:
    @cache
    def verdict(box: Box, side: int) -> Floats:
        return judge_line(line_features(squares, box, side))

    def inside(side: int) -> float:
        if _seen_beyond(squares, box, side) < WHOLE:
            return 0
        if _repeats_edge(squares, box, side):
            return 0.8
        # Where the picture ends with this line, its size already says how much is hidden.
        last = ends_with_picture(squares, box.grown(side), side)
        return float(verdict(box, side)[INSIDE] + 0.7 * last * verdict(box, side)[PARTLY_HIDDEN])

    # The surest side goes first, so that a doubtful one is judged on a longer line.
    while inside(side := max(range(4), key=inside)) > 0.5 and max(box.size) <= MAX_SIDE:
        box = box.grown(side)
        while inside(side) > 0.9:
            box = box.grown(side)
    whole = box
    for side in range(4):
        box = without_bar(squares, box, side)
    # Where the picture ends with the squares, only the field's size says that it is whole.
    odd_size = tuple(sorted(box.size)) not in _USUAL_SIZES
    unseen = [ends_with_picture(squares, box, n) for n in range(4)]
    ends = [1 if unseen[n] else float(verdict(box, n)[OUTSIDE]) for n in range(4)]
    cut = [odd_size if unseen[n] else ends[n] < 0.5 for n in range(4)]
    if odd_size:
        hidden = hidden_side(squares, box)
        cut = [cut[n] or n == hidden or box[n] != whole[n] for n in range(4)]
    return Extent(squares, box, cut, ends)


def _repeats_edge(squares: Squares, box: Box, side: int) -> bool:
    """Whether the line beyond is the outermost one again, seams and all, and so is not hidden."""
    beyond, edge = (looks_of(squares.read(b.edge(side))[0]) for b in (box.grown(side), box))
    if len(edge) < _FEWEST_ALIKE:
        return False
    apart = np.abs(beyond - edge).mean(axis=(1, 2, 3))
    relief = np.abs(edge - edge.mean(axis=(1, 2), keepdims=True)).mean(axis=(1, 2, 3))
    return bool((apart < relief / 3).all())


def line_features(squares: Squares, box: Box, side: int) -> Floats:
    """For each square just beyond a side, how it compares with the squares inside.

    There are only differences here and no colours, so that they mean the same in every skin.
    """

    def turned(places: list[Place]) -> tuple[Floats, Floats]:
        patches, chances = squares.read(places)
        return np.rot90(patches, TURNS[side], axes=(1, 2)), chances

    beyond, inside = box.grown(side).edge(side), box.places()
    spread = np.linspace(0, len(inside) - 1, min(len(inside), _MOST_EXAMPLES)).astype(int)
    outer, outer_chances = turned(beyond)
    known, known_chances = turned(box.edge(side) + [inside[index] for index in spread])
    count, looks, known_looks = len(beyond), looks_of(outer), looks_of(known)
    twin = distances(looks, known_looks).argmin(axis=1)
    numbers = known_chances[:, NUMBERS].sum(axis=1).argsort()[-3:]
    ground = median(known_looks[numbers].reshape(-1, 3))
    sizes = [_seams(outer), _seams(known[twin]), _seams(known[:count])]
    for each in (looks, known_looks[:count]):
        sizes.append(np.abs(each[:, 2:6, 2:6].mean(axis=(1, 2)) - ground).max(axis=1))
    for depth in (slice(0, 1), slice(1, 2), slice(2, 4), slice(4, 6), slice(6, 7), slice(7, 8)):
        band, bands = looks[:, depth], known_looks[:, depth]
        shape, shapes = (each - each.mean(axis=(1, 2), keepdims=True) for each in (band, bands))
        sizes += [distances(band, bands).min(axis=1), distances(shape, shapes).min(axis=1)]
        sizes += [np.abs(part).mean(axis=(1, 2, 3)) for part in (shape, band - bands[twin])]
    kinds = [
        np.add.reduceat(chances, (BLANK, 1, FLAG, FLAG + 1, NO_SQUARE), axis=1)
        for chances in (outer_chances, known_chances[:count], known_chances[twin])
    ]
    whole = np.full((count, 3), (squares.seen(beyond[0]), 1 / count, len(inside) ** -0.5), "f")
    return np.column_stack([np.log1p(np.column_stack(sizes)) / 2 - 1, *kinds, whole])


def _seams(patches: Floats) -> Floats:
    """The sharpest straight steps: at each side and between, in three bands, then downwards."""
    bands = patches[:, 5:23].reshape(len(patches), 3, 6, -1, 3).mean(axis=2)
    across = np.abs(bands[:, :, 2:] - bands[:, :, :-2]).max(axis=3)
    column = patches[:, :, 6:22].mean(axis=2)
    down = np.abs(column[:, 2:] - column[:, :-2]).max(axis=2)
    across = np.maximum.reduceat(across, (0, 6, 20), axis=2).reshape(len(patches), -1)
    return np.column_stack([across, np.maximum.reduceat(down, (0, 5, 10, 16, 21), axis=1)])
