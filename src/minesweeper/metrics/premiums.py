"""The pretend game that every ZiNi plays, with each square's premium kept up to date.

A square's premium is the 3BV that chording it would solve, less the clicks that would take.
A click changes only the premiums near it, so a whole game takes about linear time.
"""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush

from minesweeper.core.field import Field
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action, Move
from minesweeper.metrics.bbbv import groups

# What is still to do at a square. DONE is also every place off the field.
DONE, MINE, LONE, BORDER, ZERO = range(5)

_NEVER = -100  # the premium of a square that cannot be chorded; eight flags leave it negative


class FieldLayout:
    """What a field's pretend games share: its openings, and the premiums before any click.

    Sequences are indexed by square and have a spare row at the end. Negative indices wrap round
    to that row too, so `square + step` needs no bounds check.
    """

    __slots__ = ("opening_at", "premiums", "steps", "todo")

    def __init__(self, field: Field, opened: int = 0, flagged: int = 0) -> None:
        """For a game under way, these squares are already open and these mines flagged."""
        grid = field.grid
        stride = grid.stride
        self.steps = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
        covered = field.safe & ~opened
        zeros, mines = field.zeros & covered, field.mines & ~flagged
        lone = covered & ~grid.spread(zeros)
        kinds = ((MINE, mines), (LONE, lone), (BORDER, covered ^ zeros ^ lone), (ZERO, zeros))
        lanes = sum(kind * int.from_bytes(grid.unpack(mask), "little") for kind, mask in kinds)
        self.todo = todo = lanes.to_bytes(grid.span + stride + 1, "little")

        self.premiums = premiums = [_NEVER] * len(todo)
        unflagged = Field(grid, mines).numbers if flagged else field.numbers
        for square in squares_of(field.safe & ~field.zeros & grid.spread(covered)):
            premiums[square] = -unflagged[square] - 1 - (todo[square] == BORDER)
        for square in squares_of(lone):
            for step in self.steps:
                premiums[square + step] += 1

        self.opening_at: dict[int, tuple[list[int], list[int]]] = {}
        """For each covered zero, the zeros of its opening and the squares around them."""
        for mask in groups(grid, zeros):
            members, rim = opening = squares_of(mask), squares_of(grid.spread(mask) ^ mask)
            self.opening_at.update(dict.fromkeys(members, opening))
            for square in rim:
                premiums[square] += 1


class Pretend:
    """One pretend game. `order` lists every square of the field, and breaks ties.

    A `human` player chords only numbers that are already open.
    """

    def __init__(self, layout: FieldLayout, order: Sequence[int], *, human: bool) -> None:
        self.path: list[Move] = []
        self.todo = bytearray(layout.todo)
        self.shown: list[int] = []
        """The numbers that have opened, in that order."""
        self._steps = layout.steps
        self._opening_at = layout.opening_at
        self._premiums = premiums = layout.premiums.copy()
        self._human = human
        self._order = order
        self._ranks = ranks = [0] * len(premiums)
        for rank, square in enumerate(order):
            ranks[square] = rank
        # Keys sort by premium, then by rank. A rise adds a key; a fall is found when it surfaces.
        self._keys = (
            [] if human else [self._key(square) for square in order if premiums[square] >= 0]
        )
        heapify(self._keys)

    def play_premiums(self) -> None:
        """Chord the square with the best premium, for as long as that loses no click."""
        keys, count = self._keys, len(self._order)
        while keys:
            key = heappop(keys)
            square = self._order[key % count]
            if self._premiums[square] == -(key // count):
                self.chord(square)
            else:
                self._offer(square)

    def click(self, square: int) -> None:
        self.path.append(Move(Action.OPEN, square))
        self._open(square)

    def chord(self, square: int) -> None:
        """Open this number if need be, flag its mines, and chord it."""
        todo = self.todo
        if todo[square]:
            self.click(square)
        for step in self._steps:
            if todo[square + step] == MINE:
                self._flag(square + step)
        self.path.append(Move(Action.CHORD, square))
        for step in self._steps:
            if todo[square + step]:
                self._open(square + step)

    def show(self, number: int) -> None:
        """Take note of an open number."""
        self.shown.append(number)
        self._offer(number)

    def _flag(self, mine: int) -> None:
        self.path.append(Move(Action.FLAG, mine))
        self.todo[mine] = DONE
        premiums = self._premiums
        for step in self._steps:
            premiums[mine + step] += 1
            if premiums[mine + step] >= 0:
                self._offer(mine + step)

    def _open(self, square: int) -> None:
        todo, premiums = self.todo, self._premiums
        if todo[square] == ZERO:
            zeros, rim = self._opening_at[square]
            for zero in zeros:
                todo[zero] = DONE
            for number in rim:
                premiums[number] -= 1
                if todo[number]:
                    self._open(number)
            return
        if todo[square] == LONE:
            for step in self._steps:
                premiums[square + step] -= 1
        else:
            premiums[square] += 1
        todo[square] = DONE
        self.show(square)

    def _offer(self, square: int) -> None:
        if self._premiums[square] >= 0 and not (self._human and self.todo[square]):
            heappush(self._keys, self._key(square))

    def _key(self, square: int) -> int:
        return self._ranks[square] - self._premiums[square] * len(self._order)
