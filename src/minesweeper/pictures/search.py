"""Trying lattices for numbers, and taking the field around those that are found."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, islice, product
from typing import NamedTuple

import numpy as np

from minesweeper.pictures.boxes import FEWEST_LINES, WHOLE, Box
from minesweeper.pictures.extent import Extent, cluster_around, field_around
from minesweeper.pictures.lattice import Edges
from minesweeper.pictures.network import FLAG, NUMBERS, Floats, median, name_squares
from minesweeper.pictures.squares import Axis, Pixels, Place, Squares, reduction_for, shrunk

_MOST_LATTICES = 6
_MOST_CANDIDATES = 8
_FINEST = 10  # pixels, below which no number can be read
_WEAVE = 14  # the most that a backdrop's pattern steps by, in levels of colour
_PROBES = 24
_CLOSE = 0.07  # lattices that differ by less of a square than this are read the same


class Candidate(NamedTuple):
    across: Axis
    down: Axis
    seeds: list[Place]
    """Where numbers or flags were seen."""


def likely_fields(pixels: Pixels) -> Iterator[Extent]:
    """The likeliest first."""
    edges, at_size = Edges(pixels), cache(partial(shrunk, pixels))

    lattices, least_ink = edges.lattices(), 0.3
    first = list(islice(lattices, 1))
    if first and first[0].across[0].pitch < _FINEST:  # a woven backdrop drowns out the field
        edges, least_ink = Edges(pixels, faint=_WEAVE), _WEAVE / 2
        first, lattices = [], edges.lattices()

    def squares_on(across: Axis, down: Axis) -> Squares:
        factor = reduction_for(min(across.pitch, down.pitch))
        return Squares(at_size(factor), across, down, factor)

    def field(across: Axis, down: Axis, seeds: list[Place]) -> Extent:
        squares = squares_on(across, down)
        rough = field_around(squares, cluster_around(squares, seeds))
        if min(rough.box.size) < 4:
            return rough
        # With the frame and the toolbars left out, the lattice can be fitted better.
        bounds, (x, y) = squares.bounds(rough.box), np.mean(seeds, axis=0) + 0.5
        new = edges.fitted(bounds, across.pitch, down.pitch)
        better = squares_on(_in_step(new.across, across, x), _in_step(new.down, down, y))
        shift = np.abs(np.subtract(better.bounds(rough.box), bounds)).max()
        return field_around(better, rough.box) if shift > _CLOSE * across.pitch else rough

    def candidates() -> Iterator[Candidate]:
        doubtful = []
        for acrosses, downs, window in islice(chain(first, lattices), _MOST_LATTICES):
            for across, down in product(acrosses, downs):
                if found := _probed(squares_on(across, down), window, least_ink):
                    seeds, weight, offset = found
                    right, below = offset * (np.abs(offset) > _CLOSE)
                    centred = _widest(Candidate(across.moved(right), down.moved(below), seeds))
                    if weight >= _PROBES / 3 and max(abs(offset)) < 0.2:
                        yield centred
                    else:
                        doubtful.append((weight * across.pitch, centred))
        yield from (centred for _, centred in sorted(doubtful, reverse=True))

    tried: list[Extent] = []
    for across, down, seeds in islice(candidates(), _MOST_CANDIDATES):
        for _ in range(2):  # a counter may have been taken for the first numbers
            if not seeds or any(_repeats(Candidate(across, down, seeds), old) for old in tried):
                break
            found = field(across, down, seeds)
            tried.append(found)
            if min(found.box.size) >= FEWEST_LINES:
                yield found
                break
            seeds = sorted(set(seeds) - set(found.box.places()))


def _widest(found: Candidate) -> Candidate:
    """Numbers on only every second or third line, both ways, belong to squares that much larger."""
    for step in (3, 2) if len(found.seeds) >= 5 else ():
        ((x, y), count), *_ = Counter((x % step, y % step) for x, y in found.seeds).most_common()
        if count >= 0.85 * len(found.seeds):
            across, down = (
                Axis(axis.at(line + (1 - step) / 2), axis.pitch * step)
                for axis, line in ((found.across, x), (found.down, y))
            )
            seeds = [
                (a // step, b // step) for a, b in found.seeds if (a % step, b % step) == (x, y)
            ]
            return Candidate(across, down, seeds)
    return found


def _repeats(new: Candidate, old: Extent) -> bool:
    """Whether the numbers are those of a field already tried, cut out in the same way."""
    axes = ((new.across, old.squares.across), (new.down, old.squares.down))
    for index, (axis, known) in enumerate(axes):
        lines = np.array([(axis.at(seed[index]) - known.start) / known.pitch for seed in new.seeds])
        inside = (old.box[index] <= lines.round()) & (lines.round() < old.box[index + 2])
        aligned = np.abs(lines - lines.round()) < _CLOSE
        if abs(axis.pitch / known.pitch - 1) > 0.03 or (inside & aligned).mean() < 0.8:
            return False
    return True


def _in_step(axes: list[Axis], old: Axis, line: float) -> Axis:
    """The new pitch, with this line kept close to where the numbers were found."""
    for axis in axes:
        apart = (old.at(line) - axis.at(line)) / axis.pitch
        if abs(apart - round(apart)) < _CLOSE:
            return axis.moved(round(apart))
    return axis.moved(apart)


def _probed(
    squares: Squares, window: tuple[float, ...], least_ink: float
) -> tuple[list[Place], float, Floats] | None:
    """The numbers and flags among a few squares, their weight as evidence, and their offset."""
    axes = (squares.across, squares.down) * 2
    box = Box(*(round((at - a.start) / a.pitch) for at, a in zip(window, axes, strict=True)))
    places = [place for place in box.places() if squares.seen(place) >= WHOLE]
    if not places:
        return None
    ink = squares.ink(places)
    # Most have much ink. Some have little, since words or ornaments may have more than numbers.
    inked = max(1, (ink > least_ink).sum())
    count = min(_PROBES, inked)
    ranks = np.arange(count) + (np.linspace(0, 1, count) ** 2 * (inked - count)).astype(int)
    probes = [places[index] for index in np.argsort(-ink, kind="stable")[ranks]]
    chances, offsets = name_squares(squares.cut(probes))
    weights = (chances[:, NUMBERS].max(axis=1) > 0.7) + (chances[:, FLAG] > 0.7) / 4
    seeds = [place for place, weight in zip(probes, weights, strict=True) if weight]
    return (seeds, weights.sum(), median(offsets[weights > 0])) if seeds else None
