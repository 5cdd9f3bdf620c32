"""Counting the layouts of one stretch of border.

Squares that touch the same numbers form a group. The sweep gives each group in turn its possible
mines, and merges partial layouts that leave every number with the same need. A sweep back then
tells how many layouts put a mine on each square.

Layouts are counted apart by how many mines they hold. Such a tally is one integer with a slot for
each mine count, so that adding and multiplying tallies are single operations.
"""

from math import comb, isqrt
from typing import NamedTuple

from minesweeper.solver.border import Clue
from minesweeper.solver.errors import Budget

_CHOICES = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]


class Stretch(NamedTuple):
    """Clues that hang together, counted without regard to the field's mine count."""

    clues: tuple[Clue, ...]
    squares: int
    safe: int
    mines: int
    fewest: int
    layouts: list[int]
    """How many layouts hold `fewest` mines, one more, two more and so on."""
    groups: list[tuple[int, list[int]]]
    """Undecided squares, and how many of each of those layouts have a mine on any one of them."""


class Contradiction(Exception):
    """The sweep could not get past this number."""

    def __init__(self, square: int) -> None:
        self.square = square


class _State:
    """Partial layouts that leave the same needs. Tallies start from the fewest mines so far."""

    __slots__ = ("after", "before", "fewest")

    def __init__(self, fewest: int, before: int) -> None:
        self.fewest = fewest
        self.before = before
        self.after = 0


class Swept(NamedTuple):
    """A stretch after the sweep forward."""

    layers: list[tuple[int, int, list[tuple[_State, int, int, _State]]]]
    """Each group, its size, and its steps: the state before, mines, ways, and the state after."""
    last: _State
    slot: int

    def layouts(self, state: _State | None = None) -> dict[int, int]:
        """How many layouts hold each number of mines: partial ones at `state`, or else whole."""
        state = state or self.last
        full = (1 << self.slot) - 1
        shifts = range(0, state.before.bit_length(), self.slot)
        return {state.fewest + more: state.before >> at & full for more, at in enumerate(shifts)}


def sweep_forward(clues: tuple[Clue, ...], budget: Budget) -> Swept:
    # Each number has five bits: its need or its room, over a top bit that shows a shortfall.
    touches: dict[int, int] = {}
    needs = room = tops = 0
    unit = slot = 1
    for _, need, squares in clues:
        seen = len(touches)
        for square in squares:
            touches[square] = touches.get(square, 0) + unit
        # A number fixes how many of its n new squares are mines, leaving under 2^(n-1) choices.
        if len(touches) > seen:
            slot += len(touches) - seen - 1
        needs += (16 + need) * unit
        room += (32 + len(squares)) * unit
        tops += 16 * unit
        unit <<= 5
    groups: dict[int, int] = {}
    for square, unit in touches.items():
        groups[unit] = groups.get(unit, 0) | 1 << square

    first = _State(0, 1)
    states = {needs: first}
    layers = []
    for unit, group in groups.items():
        size = group.bit_count()
        room -= size * unit
        choices = _CHOICES[size]
        following: dict[int, _State] = {}
        steps = []
        for needs, state in states.items():
            for mines, ways in choices:
                if needs & tops != tops:
                    break
                if (room - needs) & tops == tops:
                    fewest = state.fewest + mines
                    tally = state.before * ways
                    target = following.get(needs)
                    if target is None:
                        target = following[needs] = _State(fewest, tally)
                    elif fewest >= target.fewest:
                        target.before += tally << slot * (fewest - target.fewest)
                    else:
                        target.before = tally + (target.before << slot * (target.fewest - fewest))
                        target.fewest = fewest
                    steps.append((state, mines, ways, target))
                needs -= unit
        if not following:
            raise Contradiction(clues[(unit & -unit).bit_length() // 5][0])
        # Long integers take more time and memory, so their steps count for more.
        budget.spend(len(steps) * (2 + (tally.bit_length() + tops.bit_length() >> 9)))
        layers.append((group, size, steps))
        states = following

    (last,) = states.values()
    return Swept(layers, last, slot)


def sweep(clues: tuple[Clue, ...], budget: Budget) -> Stretch:
    layers, last, slot = sweep_forward(clues, budget)
    last.after = 1
    if length := last.before.bit_length() >> 12:
        # Each step back multiplies two tallies, which takes about their length to the power 1.5.
        budget.spend(sum(len(steps) for _, _, steps in layers) * 3 * length * isqrt(length))
    all_squares = safe = certain = 0
    undecided: dict[int, int] = {}
    for group, size, steps in reversed(layers):
        mined = 0
        for state, mines, ways, target in steps:
            if target.after:
                tally = target.after * ways << slot * (state.fewest + mines - target.fewest)
                state.after += tally
                if mines:
                    mined += state.before * mines * tally
        mined //= size
        all_squares |= group
        if not mined:
            safe |= group
        elif mined == last.before:
            certain |= group
        else:
            undecided[mined] = undecided.get(mined, 0) | group

    full = (1 << slot) - 1
    shifts = range(0, last.before.bit_length(), slot)
    return Stretch(
        clues,
        all_squares,
        safe,
        certain,
        last.fewest,
        [last.before >> shift & full for shift in shifts],
        [(group, [mined >> at & full for at in shifts]) for mined, group in undecided.items()],
    )
