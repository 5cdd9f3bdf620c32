"""Squares and the coach's marks as SVG, for notebooks and for paper.

A drawing brings its own background, since an image cannot learn a notebook's theme. It has no ids
and no style sheet, so that many can share a page.
"""

import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from minesweeper.coach.marks import Marks, Texture
from minesweeper.coach.steps import Step
from minesweeper.core.grid import Grid, squares_of

_SIDE = 28  # of a square; the shapes below are drawn to it
_GAP = 8
_LINE, _LETTERS_A_LINE, _CAPTION_WIDTH = 19, 38, 310
_WIDEST_BESIDE = 16 * _SIDE  # a wider field goes under its words, or a notebook would cut it off
_INK, _PAPER, _MUTED, _BLUE, _RED = "#14161a", "#f3f5fb", "#566075", "#2f5bd3", "#d5332a"
_NUMBERS = ("#2463e0", "#12834f", _RED, "#6a3fd0", "#a85400", "#0a7c8a", _INK, _MUTED)


class Sketch(NamedTuple):
    width: int
    height: int
    shapes: str

    def svg(self, label: str) -> str:
        width, height = self.width + 2 * _GAP, self.height + 2 * _GAP
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" aria-label="{escape(label)}" '
            'font-family="sans-serif" text-anchor="middle" stroke-linecap="round">'
            f'<rect width="{width}" height="{height}" rx="6" fill="{_PAPER}"/>'
            f"{_at(_GAP, _GAP, self.shapes)}</svg>"
        )


def _at(x: int, y: int, shapes: str) -> str:
    return f'<g transform="translate({x} {y})">{shapes}</g>'


def _path(outline: str, stroke: str, width: float = 2, fill: str = "none") -> str:
    return f'<path d="{outline}" stroke="{stroke}" stroke-width="{width}" fill="{fill}"/>'


def _text(words: object, colour: str, size: int, y: int = 18, style: str = 'x="14"') -> str:
    return f'<text {style} y="{y}" fill="{colour}" font-size="{size}">{escape(str(words))}</text>'


def _tile(fill: str) -> str:
    return _path("M0 0H28V28H0Z", "#7f8db0", 1, fill)


_DISC = "M4 14a10 10 0 1 0 20 0a10 10 0 1 0-20 0"
_SPIKES = "M14 7V21M7 14H21M9 9L19 19M19 9L9 19M10 14a4 4 0 1 0 0-.01Z"
_TICK, _CROSS = "M9 14.5L12.5 18L19 10.5", "M6 6L22 22M22 6L6 22"
_OPEN, _COVERED = _tile("#fff"), _tile("#b4ccfa")
_FLAGGED = _COVERED + _path("M10 6L22 11L10 16Z", _RED, 1, _RED) + _path("M10 6V23", _INK)
_MARKS = {
    "click": _path("M2 2H26V26H2Z", _BLUE, 3),
    "clues": _path("M2 14a12 12 0 1 0 24 0a12 12 0 1 0-24 0", _INK),
    "safe": _path(_DISC, _INK, 1, "#4be07f") + _path(_TICK, _INK),
    "mines": _path(_DISC, _INK, 1, _INK) + _path(_SPIKES, "#fff", 1.5, "#fff"),
    "if_safe": _path(_TICK, _INK, 5) + _path(_TICK, "#fff", 3),
    "if_mines": _path(_SPIKES, _INK, 4) + _path(_SPIKES, "#fff", 2, "#fff"),
    "guess": _path("M14 2L26 14L14 26L2 14Z", _INK, 1, "#ffd23c") + _text("?", _INK, 14, 19),
    "wrong": _path(_CROSS, _INK, 4) + _path(_CROSS, "#fff"),
}
_CELLS = {
    "0": _OPEN,
    "?": _COVERED,
    "F": _FLAGGED,
    "W": _FLAGGED + _MARKS["wrong"],
    "S": _COVERED + _MARKS["safe"],
    "*": _COVERED + _MARKS["mines"],
    "X": _tile(_RED) + _MARKS["mines"],
} | {
    str(number): _OPEN + _text(number, colour, 17, 20, 'x="14" font-weight="bold"')
    for number, colour in enumerate(_NUMBERS, 1)
}
_TEXTURES = {
    Texture.STRIPED: ("M0 9L9 0M0 19L19 0M0 28L28 0M9 28L28 9M19 28L28 19", 1.5, "#0a58b8"),
    Texture.DOTTED: ("".join(f"M5 {y}h.1m9 0h.1m9 0h.1" for y in (5, 14, 23)), 4, "#a84a00"),
    Texture.WAVY: ("".join(f"M0 {y}q3.5-4 7 0t7 0t7 0t7 0" for y in (5, 14, 23)), 1.5, "#7226c4"),
}
_NO_MARKS = Marks()


def board(
    grid: Grid,
    rows: Sequence[Sequence[str]],
    marks: Marks = _NO_MARKS,
    *,
    first: int | None = 0,
    shown: int = 0,
) -> Sketch:
    """The box around `shown`, or all of it. Columns and rows are numbered from `first`, if given.

    A cell is a symbol of a game's picture, `S` for safe, or words to write on a covered square.
    """
    across, down = grid.box(shown or grid.all)
    margin = 0 if first is None else 1
    parts = []

    def put(x: int, y: int, shapes: str) -> None:
        parts.append(_at((x - across[0] + margin) * _SIDE, (y - down[0] + margin) * _SIDE, shapes))

    for square in squares_of(grid.all):
        x, y = grid.xy(square)
        if x in across and y in down and not grid.beyond >> square & 1:
            put(x, y, _CELLS.get(rows[y][x]) or _COVERED + _text(rows[y][x], _INK, 10))
    for squares, shapes in _layers(grid, marks):
        for x, y in map(grid.xy, squares_of(squares)):
            if x in across and y in down:
                put(x, y, shapes)
    if first is not None:
        for x in range(grid.width):
            put(x, down[0] - 1, _text(x + first, _MUTED, 11, 21))
        for y in range(grid.height):
            put(across[0] - 1, y, _text(y + first, _MUTED, 11))
    return Sketch((len(across) + margin) * _SIDE, (len(down) + margin) * _SIDE, "".join(parts))


def proof(grid: Grid, rows: Sequence[str], steps: Sequence[Step]) -> Sketch:
    """Each step beside its words. If the first outlines an area, the others close in on it."""
    near = 0
    for step in steps:
        groups = (group.squares for group in step.marks.groups)
        for squares in (step.marks.focus, *step.marks.drawn().values(), *groups):
            near |= squares
    parts, width, top = [], 0, 0
    for number, step in enumerate(steps, 1):
        close = number > 1 and steps[0].marks.area
        drawn = board(grid, rows, step.marks, first=None, shown=near if close else 0)
        lines = textwrap.wrap(f"{number}. {step.text}", _LETTERS_A_LINE)
        words = (_text(line, _INK, 14, _LINE * at, "") for at, line in enumerate(lines, 1))
        parts.append(_at(0, top, f'<g text-anchor="start">{"".join(words)}</g>'))
        depth = _LINE * len(lines) + _GAP
        left, down = (0, depth) if drawn.width > _WIDEST_BESIDE else (_CAPTION_WIDTH, 0)
        parts.append(_at(left, top + down, drawn.shapes))
        width = max(width, left + drawn.width)
        top += max(down + drawn.height, depth) + _GAP
    return Sketch(width, top - _GAP, "".join(parts))


def _layers(grid: Grid, marks: Marks) -> Iterator[tuple[int, str]]:
    """From the bottom up, the squares and what to draw on each."""
    yield grid.beyond, f'<g stroke-dasharray="3 4">{_path("M3 3H25V25H3Z", _MUTED, 1)}</g>'
    if marks.area:
        yield grid.all & ~marks.area, f'<g opacity=".55">{_tile(_PAPER)}</g>'
    for group in marks.groups:
        texture, width, colour = _TEXTURES[group.texture]
        shapes = _OPEN * (not group.waiting) + _path(texture, colour, width)
        yield group.squares, f'<g opacity="{0.45 if group.waiting else 1}">{shapes}</g>'
    area, down = marks.area, grid.stride
    edges = {"M0 0H28": area << down, "M0 28H28": area >> down, "M0 0V28": area << 1}
    for edge, inner in (*edges.items(), ("M28 0V28", area >> 1)):
        yield area & ~inner, _path(edge, _BLUE)
    for group in marks.groups:
        colour = _TEXTURES[group.texture][2]
        badge = _path("M3 7H25V21H3Z", colour, 1, "#fff") + _text(group.badge, _INK, 12)
        yield group.squares & -group.squares, badge
    for name, shapes in _MARKS.items():
        yield getattr(marks, name), shapes
