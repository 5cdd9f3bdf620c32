"""Counting one position after another of a game, at the cost of what changed between them."""

from minesweeper.core.position import Position
from minesweeper.solver.analysis import Analysis, Memo, analyse, count_stretches
from minesweeper.solver.border import read_border
from minesweeper.solver.deduce import Known
from minesweeper.solver.errors import Budget


def linked_numbers(position: Position, squares: int, mines: int) -> int:
    """The numbers on or beside these squares, and all that a chain of undecided ones joins on."""
    spread, undecided = position.grid.spread, position.covered & ~mines
    found = fresh = spread(squares) & position.opened
    while fresh := spread(spread(fresh) & undecided) & position.opened & ~found:
        found |= fresh
    return found


class Follower:
    """Both ways of counting raise TooHard after `budget` steps for one position."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._steps = Budget(budget)
        self._memo: Memo = {}
        self._last: Position | None = None

    def whole(self, position: Position, known_mines: int = 0) -> Analysis:
        """After `nearby` on the same position, it has only the steps which that left."""
        left = self._steps.left if position == self._last else self._budget
        self._last, self._steps = None, Budget(self._budget)
        analysis = analyse(position, left, known_mines=known_mines, memo=self._memo)
        self._last = position
        return analysis

    def nearby(self, position: Position, squares: int, known_mines: int = 0) -> Known:
        """What the numbers prove without the mine count, around these squares and all changes.

        It finds nothing until a whole count has succeeded, nor after a count that was too hard,
        so that which positions are too hard does not depend on where one looks.
        """
        last, self._last = self._last, None
        if last is None:
            return Known(0, 0)
        squares |= last.opened ^ position.opened | last.seen_mines ^ position.seen_mines
        numbers = linked_numbers(position, squares, known_mines | position.seen_mines)
        self._steps = Budget(self._budget)
        safe, mines, clues = read_border(position, known_mines, numbers)
        for stretch in count_stretches(position.grid, clues, self._steps, self._memo):
            safe |= stretch.safe
            mines |= stretch.mines
        self._last = position
        return Known(safe, mines)
