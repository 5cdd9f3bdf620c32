"""Exact counting: every certain square, and the chance of a mine on each of the others."""

from collections.abc import Iterable
from math import comb
from operator import mul

from minesweeper.core.grid import Grid, squares_of
from minesweeper.core.position import Position
from minesweeper.solver.border import Clue, read_border, stretches
from minesweeper.solver.deduce import Known
from minesweeper.solver.errors import Budget, ImpossiblePosition
from minesweeper.solver.sweep import Contradiction, Stretch, sweep

BUDGET = 1_000_000
"""Steps of counting: a few seconds at most. A position from play on Expert takes hundreds."""

USUAL_ODDS = 4
"""Safe squares to a mine, as on Expert. It only orders the squares where no total is known."""

Memo = dict[tuple[Clue, ...], Stretch]
"""Stretches already counted. Share one among the positions of a game to count each only once."""


class Analysis:
    """All the layouts that agree with a position, each as likely as any other."""

    __slots__ = (
        "_weights",
        "classes",
        "inland",
        "mines",
        "position",
        "safe",
        "stretches",
        "total",
        "unrated",
    )

    def __init__(
        self, position: Position, known: Known, counted: list[Stretch], budget: Budget
    ) -> None:
        self.position = position
        self.stretches = counted
        self.safe, self.mines = known
        """Bitboards of the covered squares that are the same in every layout."""
        self.inland = position.covered & ~(known.safe | known.mines)
        """The squares of which only the mine count says anything."""
        self.classes: list[tuple[int, int]] = []
        """The undecided squares as (weight, bitboard), safest first."""
        self._weights: dict[int, int] | None = None
        self.unrated = 0
        """The undecided squares whose chance depends on a total that is not known."""

        fewest = known.mines.bit_count()
        for stretch in counted:
            self.inland &= ~stretch.squares
            self.safe |= stretch.safe
            self.mines |= stretch.mines
            fewest += stretch.fewest
        self.total = 0
        """How many layouts there are. Without a total, their weight at the usual odds."""
        self._weigh(fewest, budget)
        if position.mine_count is None:
            self._keep_what_is_earned()
        self.classes.sort()

    def weight(self, square: int) -> int:
        """How many layouts have a mine on the square."""
        if self._weights is None:
            self._weights = {
                member: weight
                for weight, squares in [*self.classes, (self.total, self.mines)]
                for member in squares_of(squares)
            }
        return self._weights.get(square, 0)

    def lone_weight(self, square: int) -> int:
        """The same, without the table of every square that `weight` makes first."""
        bit, classes = 1 << square, [*self.classes, (self.total, self.mines)]
        return next((weight for weight, squares in classes if squares & bit), 0)

    def probability(self, square: int) -> float:
        """The chance of a mine. It is rounded, so ask `safe` and `mines` for certainty."""
        return self.weight(square) / self.total

    def risk(self, square: int) -> float | None:
        """The same, or None for an unrated square."""
        return None if self.unrated >> square & 1 else self.probability(square)

    @property
    def undecided(self) -> int:
        return self.position.covered & ~(self.safe | self.mines | self.position.grid.beyond)

    @property
    def least_risk(self) -> float:
        """The lowest chance of a mine among the undecided squares. There must be some."""
        return self.classes[0][0] / self.total

    def _weigh(self, fewest: int, budget: Budget) -> None:
        """Share out the mines that remain when the border has its `fewest`."""
        # so_far[i][m]: the layouts of the first i stretches that use m of those mines.
        so_far = [[1]]
        for stretch in self.stretches:
            budget.spend(len(so_far[-1]) * len(stretch.layouts) // 2)
            so_far.append(_convolve(so_far[-1], stretch.layouts))
        border = so_far.pop()
        inland = self.inland.bit_count()
        # rest[m]: the ways to finish a layout that has used m of them.
        if (count := self.position.mine_count) is None:
            rest = [(USUAL_ODDS + 1) * USUAL_ODDS**more for more in range(len(border), 0, -1)]
            self.total = sum(map(mul, border, rest))
            self._add(self.total // (USUAL_ODDS + 1), self.inland)
        else:
            left = count - fewest
            rest = _binomials(inland, left, len(border))
            together = list(map(mul, border, rest))
            self.total = sum(together)
            if not self.total:
                most = fewest + len(border) - 1 + inland
                raise ImpossiblePosition.with_total(count, fewest, most)
            if inland:
                self._add(sum(map(mul, together, range(left, -1, -1))) // inland, self.inland)
        for stretch, before in zip(reversed(self.stretches), reversed(so_far), strict=True):
            outside = _slide(before, rest, len(stretch.layouts))
            for squares, mined in stretch.groups:
                self._add(sum(map(mul, mined, outside)), squares)
            rest = _slide(stretch.layouts, rest, len(before))

    def _keep_what_is_earned(self) -> None:
        """A chance holds if it is the same however many mines its stretch has, and if the stretch
        stays clear of a cut side, where the field may as well end."""
        beyond = self.position.grid.beyond
        self.safe &= ~beyond
        self.mines &= ~beyond
        self.classes = [(weight, seen) for weight, on in self.classes if (seen := on & ~beyond)]
        self.unrated = self.undecided
        for stretch in self.stretches:
            first, whole = stretch.layouts[0], not any(on & beyond for on, _ in stretch.groups)
            for squares, mined in stretch.groups:
                shares = zip(mined, stretch.layouts, strict=True)
                if whole and all(some * first == mined[0] * every for some, every in shares):
                    self.unrated &= ~squares

    def _add(self, weight: int, squares: int) -> None:
        if not weight:
            self.safe |= squares
        elif weight == self.total:
            self.mines |= squares
        else:
            self.classes.append((weight, squares))


def analyse(
    position: Position, budget: int = BUDGET, *, known_mines: int = 0, memo: Memo | None = None
) -> Analysis:
    """Count the layouts. Flags play no part; `seen_mines` and `known_mines` are taken as mines.

    Raises ImpossiblePosition if there are none, and TooHard after `budget` steps.
    """
    safe, mines, clues = read_border(position, known_mines)
    steps = Budget(budget)
    counted = count_stretches(position.grid, clues, steps, {} if memo is None else memo)
    return Analysis(position, Known(safe, mines), counted, steps)


def certain(
    position: Position, known_mines: int = 0, budget: int = BUDGET, memo: Memo | None = None
) -> Known:
    """Some certain squares, found as cheaply as can be. `safe` is empty only if nothing is safe.

    It stops at the first safe squares, so it may not notice that a position is impossible.
    """
    safe, mines, clues = read_border(position, known_mines)
    if safe:
        return Known(safe, mines)
    steps = Budget(budget)
    counted = count_stretches(position.grid, clues, steps, {} if memo is None else memo)
    found = mines
    for stretch in counted:
        safe |= stretch.safe
        found |= stretch.mines
    if safe:
        return Known(safe, found)
    analysis = Analysis(position, Known(0, mines), counted, steps)
    return Known(analysis.safe, analysis.mines)


def count_stretches(grid: Grid, clues: Iterable[Clue], budget: Budget, memo: Memo) -> list[Stretch]:
    counted = []
    for lot in stretches(clues):
        stretch = memo.get(lot)
        if stretch is None:
            try:
                stretch = memo[lot] = sweep(lot, budget)
            except Contradiction as contradiction:
                raise ImpossiblePosition.at(grid, contradiction.square) from None
        counted.append(stretch)
    return counted


def _binomials(squares: int, mines: int, length: int) -> list[int]:
    """The ways to lay `mines` on `squares`, then one mine fewer, and so on."""
    found = []
    ways = 0
    for count in range(mines, mines - length, -1):
        if not 0 <= count <= squares:
            ways = 0
        else:
            ways = ways * (count + 1) // (squares - count) if ways else comb(squares, count)
        found.append(ways)
    return found


def _convolve(long: list[int], short: list[int]) -> list[int]:
    found = [0] * (len(long) + len(short) - 1)
    for shift, factor in enumerate(short):
        for at, value in enumerate(long, shift):
            found[at] += value * factor
    return found


def _slide(window: list[int], values: list[int], length: int) -> list[int]:
    """The dot product of the window with the values from 0, from 1, and so on."""
    return [sum(map(mul, window, values[at : at + len(window)])) for at in range(length)]
