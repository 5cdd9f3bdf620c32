"""The fewest clicks that clear a known field, starting anywhere.

A shortest solution is fixed by the numbers that it chords. `chord_sweep` looks for those, and this
module runs it in rounds and turns its answer into clicks.
"""

from collections.abc import Callable
from typing import NamedTuple

from minesweeper.core.field import Field
from minesweeper.core.grid import Grid, mask_of, squares_of
from minesweeper.core.move import Action, Move
from minesweeper.metrics.bbbv import groups, lone_squares
from minesweeper.metrics.chord_choices import choices_of, sweep_order
from minesweeper.metrics.chord_sweep import sweep
from minesweeper.metrics.zini import eight_way_zini

Progress = Callable[[float], None]

_WIDTHS = (30, 300, 3000)
_WIDEST_WHOLE = 20  # across more squares than this, too much differs between states to rank them
_BAND = 10
_STATE_STEPS = 1_500_000  # a round's width times the field's squares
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
    widest = _STATE_STEPS // (field.grid.width * field.grid.height)
    return tuple(sorted({min(width, widest) for width in _WIDTHS}))


def improve(field: Field, best: Fewest, width: int, progress: Progress | None = None) -> Fewest:
    """One search that keeps `width` states. Its answer is never longer than `best`."""
    if best.proved:
        return best
    choices = choices_of(field, field.grid.all, 0)
    chords, proved = sweep(choices, sweep_order(field, choices), width, _part(progress, 0, 1, 1))
    return Fewest(min(best.path, _path(field, chords), key=len), proved)


def fewest_clicks(field: Field, progress: Progress | None = None) -> Fewest:
    """The best of all the rounds, which stop at a proof."""
    best, widths = first_bound(field), rounds(field)
    for at, width in enumerate(widths):
        best = improve(field, best, width, _part(progress, sum(widths[:at]), width, sum(widths)))
    return best


def _part(progress: Progress | None, before: int, size: int, whole: int) -> Progress:
    return lambda share: progress((before + share * size) / whole) if progress else None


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
