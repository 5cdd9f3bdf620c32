"""The fewest clicks that clear a known field, starting anywhere.

A shortest solution is fixed by the numbers that it chords. `chord_sweep` looks for those, and this
module runs it in rounds and turns its answer into clicks.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minesweeper.core.field import Field
from minesweeper.core.grid import Grid, mask_of, squares_of
from minesweeper.core.move import Action, Move
from minesweeper.metrics.bbbv import groups, lone_squares
from minesweeper.metrics.chord_choices import choices_of
from minesweeper.metrics.chord_sweep import sweep
from minesweeper.metrics.zini import eight_way_zini

Progress = Callable[[float], None]

_WIDTHS = (100, 8000)
_BAND_WIDTHS = (40, 150, 400)
_BUDGET = 350_000  # states in a round over the whole field
_BANDS_BUDGET = 1_000_000
_WIDEST_WHOLE = 20  # on wider fields a proof is rare, and bands find as much in a tenth of the time
_FEW = 120  # so few mines, or safe squares, leave few choices on a field of any size
_FRONT = 6  # the path finishes this many lines before it goes further


class Fewest(NamedTuple):
    """Moves that win, each of them one click. Unless `proved`, a shorter way may exist."""

    path: tuple[Move, ...]
    proved: bool = False

    @property
    def clicks(self) -> int:
        return len(self.path)


def first_bound(field: Field) -> Fewest:
    """The chords of 8-way ZiNi, with no search."""
    return Fewest(_path(field, _chords(eight_way_zini(field).path)))


def rounds(field: Field) -> tuple[int, ...]:
    """The widths to give `improve`, one after the other."""
    return _WIDTHS if _is_swept_whole(field) else _BAND_WIDTHS


def improve(field: Field, best: Fewest, width: int, progress: Progress | None = None) -> Fewest:
    """One search that keeps `width` states. Its answer is never longer than `best`."""
    if best.proved:
        return best
    grid, report = field.grid, _part(progress, 0, 1)
    if _is_swept_whole(field):
        choices = choices_of(field, grid.all, 0, by_columns=grid.width > grid.height)
        chords, proved = sweep(choices, width, _BUDGET, report)
    else:
        chords, proved = _by_bands(field, _chords(best.path), width, report), False
    report(1)
    return Fewest(min(best.path, _path(field, chords), key=len), proved)


def fewest_clicks(field: Field, progress: Progress | None = None) -> Fewest:
    """The best of all the rounds, which stop at a proof."""
    best, widths = first_bound(field), rounds(field)
    for at, width in enumerate(widths):
        best = improve(field, best, width, _part(progress, at, len(widths)))
    if progress:
        progress(1)
    return best


def _is_swept_whole(field: Field) -> bool:
    narrow = min(field.grid.width, field.grid.height) <= _WIDEST_WHOLE
    return narrow or min(field.mines.bit_count(), field.safe.bit_count()) <= _FEW


def _by_bands(field: Field, chords: int, width: int, progress: Progress) -> int:
    """Choose the chords of one band of lines after another, while all others stand."""
    # More states can span more lines, and so the bands of each round end in other places.
    depth = width.bit_length() + 3
    bands = []
    for columns in (False, True):
        lines = _lines(field.grid, columns=columns)
        bands += [(sum(lines[at : at + depth]), columns) for at in range(0, len(lines), depth)]
    for at, (band, columns) in enumerate(bands):
        settled = chords & ~band
        choices = choices_of(field, band, settled, by_columns=not columns)
        report = _part(progress, at, len(bands))
        found, _ = sweep(choices, width, _BANDS_BUDGET // len(bands), report)
        chords = min(settled | found, chords, key=partial(_clicks, field))
    return chords


def _clicks(field: Field, chords: int) -> int:
    reached = field.grid.spread(chords)
    flags, singles = field.mines & reached, lone_squares(field) & ~reached
    return (chords | flags | singles).bit_count() + len(groups(field.grid, field.zeros | chords))


def _part(progress: Progress | None, before: int, parts: int) -> Progress:
    return lambda share: progress((before + share) / parts) if progress else None


def _chords(path: tuple[Move, ...]) -> int:
    return mask_of(move.square for move in path if move.action is Action.CHORD)


def _lines(grid: Grid, *, columns: bool) -> list[int]:
    if columns:
        first = mask_of(range(0, grid.span, grid.stride))
        return [first << x for x in range(grid.width)]
    return [(1 << grid.width) - 1 << at for at in range(0, grid.span, grid.stride)]


def _path(field: Field, chords: int) -> tuple[Move, ...]:
    """Clicks along the field's long side, each as near to the last as the front allows."""
    grid = field.grid
    lines = _lines(grid, columns=grid.width > grid.height)
    clicks = lone_squares(field) & ~grid.spread(chords)
    for group in groups(grid, field.zeros | chords):
        starts = group & field.zeros or group
        first = next(starts & line for line in lines if starts & line)
        clicks |= first & -first
    path, opened, unflagged, near = [], 0, field.mines, 1
    while ready := clicks | chords & opened:
        rear = next(at for at, line in enumerate(lines) if ready & line)
        ready &= sum(lines[rear : rear + _FRONT])
        while not near & ready:
            near = grid.spread(near)
        near &= ready
        near &= -near
        square = near.bit_length() - 1
        if near & clicks:
            clicks ^= near
            path.append(Move(Action.OPEN, square))
            opened |= field.opening(near)
            continue
        chords ^= near
        block = grid.block(square)
        if covered := block & field.safe & ~opened:
            path += [Move(Action.FLAG, mine) for mine in squares_of(block & unflagged)]
            path.append(Move(Action.CHORD, square))
            unflagged &= ~block
            opened |= field.opening(covered)
    return tuple(path)
