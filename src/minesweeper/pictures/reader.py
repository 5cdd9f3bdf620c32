"""Reading a position from a screenshot of any Minesweeper."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from minesweeper.core.cut import SIDES
from minesweeper.core.errors import InputError
from minesweeper.core.grid import MAX_SIDE
from minesweeper.pictures.conflicts import COVERED
from minesweeper.pictures.doubts import open_sides, without_frame
from minesweeper.pictures.extent import Extent, widened
from minesweeper.pictures.hexagons import hexagonal
from minesweeper.pictures.reading import Interpretation, read_squares
from minesweeper.pictures.scan import MAX_PIXELS, Scan
from minesweeper.pictures.search import likely_fields
from minesweeper.pictures.squares import Pixels, looks_of
from minesweeper.words import say

_MOST_FIELDS = 4
_ENOUGH_TRUST = 0.8


def read_picture(pixels: NDArray[np.uint8]) -> Scan:
    """Read RGB or RGBA pixels, of shape (height, width, 3 or 4), at the picture's own size.

    What is transparent is taken to lie on white. Raises InputError if there is no position.
    """
    height, width, _ = pixels.shape
    if width * height > MAX_PIXELS:
        raise too_large()
    found = []
    for field, reading in _readings(_opaque(pixels)) if min(width, height) >= 32 else ():
        clues = int((reading.numbers > 0).sum())
        trust = reading.trust - reading.unsure.mean() / 3
        sure = ((reading.numbers > 0) & ~reading.unsure).sum()
        if sure > clues / 10 and trust >= min(
            0.9, 0.45 + 1.8 / sure
        ):  # few numbers are easily imagined
            left, top, right, bottom = field.squares.bounds(field.box)
            found.append((trust**2 * clues * (right - left) * (bottom - top), field, reading))
        if trust >= _ENOUGH_TRUST and clues >= 8 and reading.unsure.sum() < clues / 2:
            break
    if found:
        return _scan(*max(found, key=lambda each: each[0])[1:])
    raise InputError(
        say(
            "No position was found in this picture. "
            "It needs a field of squares, not hexagons, with a number showing."
        )
    )


def too_large() -> InputError:
    limit = MAX_PIXELS // 10**6
    return InputError(say("The picture has more than {limit} million pixels.", limit=limit))


def _opaque(pixels: Pixels) -> Pixels:
    colours = np.empty((*pixels.shape[:2], 3), np.uint8)
    clear = pixels.shape[2] == 4 and pixels[..., 3].min() < 255
    for channel in range(3):
        plane = pixels[..., channel]
        if clear:
            plane = 255 - (255 - plane).astype(np.uint16) * pixels[..., 3] // 255
        colours[..., channel] = plane
    return colours


def _readings(pixels: Pixels) -> Iterator[tuple[Extent, Interpretation]]:
    for field in islice(likely_fields(pixels), _MOST_FIELDS):
        if max(field.box.size) <= MAX_SIDE:
            squares = field.squares
            patches, _ = squares.read(field.box.places())
            if hexagonal(patches, squares.across.pitch / squares.down.pitch):
                continue
            reading = _read(field)
            wider = widened(field, reading.cut) if (reading.numbers > 0).sum() >= 8 else None
            if wider and max(wider.box.size) <= MAX_SIDE:
                other = _read(wider)
                # A frame taken for squares would be doubted, and would explain no more numbers.
                if other.trust >= reading.trust and other.unsure.sum() <= reading.unsure.sum():
                    yield wider, other
                    continue
            yield field, reading


def _read(field: Extent) -> Interpretation:
    width, height = field.box.size
    patches, chances = field.squares.read(field.box.places())
    looks = looks_of(patches).reshape(height, width, 8, 8, 3)
    return read_squares(looks, chances.reshape(height, width, -1), field.cut)


def _scan(field: Extent, reading: Interpretation) -> Scan:
    if inner := without_frame(field, reading):
        field, reading = inner, _read(inner)
    marks = np.where(reading.numbers == COVERED, "?", reading.numbers.astype(str))
    left, top, right, bottom = map(round, field.squares.bounds(field.box))
    return Scan(
        rows=tuple("".join(row) for row in np.where(reading.flags, "F", marks)),
        box=(left, top, right, bottom),
        cut=tuple(
            side for side, cut in zip(SIDES, open_sides(field, reading.cut), strict=True) if cut
        ),
        unsure=tuple((int(x), int(y)) for y, x in np.argwhere(reading.unsure)),
        groups=reading.groups,
    )
