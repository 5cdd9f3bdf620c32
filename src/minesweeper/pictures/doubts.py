"""Giving up what is doubtful at a field's edge, so that nothing certain rests on it.

A cut side holds whether the field ends there or goes on, and so is the answer to either doubt.
"""

from collections.abc import Sequence

import numpy as np

from minesweeper.pictures.boxes import FEWEST_LINES
from minesweeper.pictures.conflicts import COVERED, conflicts
from minesweeper.pictures.extent import SURE_END, TURNS, Extent, ends_with_picture
from minesweeper.pictures.overlays import lone_sides
from minesweeper.pictures.reading import Interpretation

_DEEPEST_FRAME = 3  # lines


def without_frame(field: Extent, reading: Interpretation) -> Extent | None:
    """The field cut short of outer lines that may be its frame, which numbers would call safe."""
    box, cut = field.box, list(reading.cut)
    numbers = np.where(reading.unsure, COVERED, reading.numbers)
    groups = np.reshape(reading.groups, numbers.shape)
    ended = (True, True, True, False)  # each side is turned to the bottom
    for side, turns in enumerate(TURNS):
        lines, looks = np.rot90(numbers, turns), np.rot90(groups, turns)
        depth = int((lines[::-1] != COVERED).any(axis=1).argmax())
        if not 0 < depth <= min(_DEEPEST_FRAME, box.size[side % 2] - FEWEST_LINES):
            continue
        # Real squares are clearly like others further in, or hold a mine that a number needs.
        alike = (np.bincount(looks[:-depth].ravel(), minlength=looks.size) > 0)[looks[-depth]]
        if (alike & ~np.rot90(reading.unsure, turns)[-depth]).mean() < 0.5 and (
            conflicts(lines[:-depth], ended).sum() <= conflicts(lines, ended).sum()
        ):
            box, cut[side] = box.grown(side, -depth), True
    return None if box == field.box else field._replace(box=box, cut=cut)


def open_sides(field: Extent, cut: Sequence[bool]) -> list[bool]:
    """The cut sides, with those where the field's end is in doubt."""
    cut = [known or end < SURE_END for known, end in zip(cut, field.ends, strict=True)]
    if not any(cut):
        return cut
    # A part is held to more proof, since it has no total to lose. A bar that lies along a line
    # looks like the field's end, and a usual size is then only chance.
    lone = lone_sides(field.squares, field.box)
    return [
        known or side in lone or ends_with_picture(field.squares, field.box, side)
        for side, known in enumerate(cut)
    ]
