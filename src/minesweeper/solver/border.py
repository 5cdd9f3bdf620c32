"""From a position to the clues that need counting, in stretches that share no square."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from minesweeper.core.grid import squares_of
from minesweeper.core.position import Position
from minesweeper.solver.errors import ImpossiblePosition

Clue = tuple[int, int, tuple[int, ...]]
"""An open square, how many mines it still needs, and the undecided squares beside it."""


class Border(NamedTuple):
    safe: int
    mines: int
    clues: list[Clue]


def read_border(position: Position, known_mines: int = 0, among: int | None = None) -> Border:
    """Run the one-number rule to its end, checking every number, and list what is left.

    Each square has a byte of one long integer, so a round covers the field in a few additions.
    With `among`, only those numbers are read, and the integer holds only the rows that they reach.
    """
    grid = position.grid
    row = 8 * grid.stride
    reach = grid.all if among is None else grid.spread(among) or 1
    first = (reach & -reach).bit_length() - 1
    span = reach.bit_length() - first

    def widen(squares: int) -> int:
        digits = format((squares & reach) >> first, "b")
        return int.from_bytes(digits.encode().translate(_BITS), "big")

    def narrow(lanes: int) -> int:
        return int(lanes.to_bytes(span, "big").translate(_ANY), 2) << first

    def count(lanes: int) -> int:
        lanes += (lanes << 8) + (lanes >> 8)
        return lanes + (lanes << row) + (lanes >> row)

    given = (known_mines | position.seen_mines) & position.covered
    opened = widen(position.opened if among is None else among)
    mines = widen(given)
    possible = covered = widen(position.covered)
    numbers = int.from_bytes(position.numbers[first : first + span], "little") & opened * 15
    # A byte's top bit survives a subtraction unless the result is below zero.
    tops = opened << 7
    guard = int.from_bytes(b"\x80" * (span + grid.stride + 1), "little")
    fifteens = (guard >> 7) * 15
    while True:
        spare = (count(possible) | guard) - numbers
        if broken := tops & ~spare:
            break
        mines |= count((tops & ~(spare - opened)) >> 7) + fifteens >> 4 & possible
        needs = (numbers | guard) - count(mines)
        if broken := tops & ~needs:
            break
        safe = count((tops & ~(needs - opened)) >> 7) + fifteens >> 4 & (possible ^ mines)
        if not safe:
            break
        possible ^= safe
    if broken:
        raise ImpossiblePosition.at(grid, first + (broken & -broken).bit_length() // 8 - 1)

    undecided = bytes(first) + (possible ^ mines).to_bytes(span, "little")
    needed = bytes(first) + (needs & opened * 15).to_bytes(span, "little")
    neighbours = grid.neighbours
    clues = [
        (square, needed[square], tuple([near for near in neighbours(square) if undecided[near]]))
        for square in squares_of(narrow(needs & opened * 15))
    ]
    return Border(narrow(covered ^ possible), narrow(mines), clues)


def stretches(clues: Iterable[Clue]) -> Iterator[tuple[Clue, ...]]:
    """The clues that hang together, each lot in an order that leaves few of them half done."""
    waiting = {clue[0]: clue for clue in clues}
    touching: dict[int, list[int]] = {}
    for number, _, squares in waiting.values():
        for square in squares:
            if square in touching:
                touching[square].append(number)
            else:
                touching[square] = [number]
    while waiting:
        order = []
        unswept = {next(iter(waiting)): 0}
        while unswept:
            number = min(unswept, key=unswept.__getitem__)
            del unswept[number]
            clue = waiting.pop(number)
            order.append(clue)
            for square in clue[2]:
                for other in touching.pop(square, ()):
                    if other in unswept:
                        unswept[other] -= 1
                    elif other != number:
                        unswept[other] = len(waiting[other][2]) - 1
        yield tuple(order)


_ANY = b"0" + b"1" * 255
_BITS = bytes.maketrans(b"01", b"\0\1")
