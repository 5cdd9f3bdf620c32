"""How much solving the page may do before a job moves to the worker.

The solver is imported late, since nothing on the way to a first move needs it.
"""

from collections.abc import Callable
from typing import TypeVar

from minesweeper.app.bridge.work import PAGE_STEPS, Effort, NeedsWorker
from minesweeper.core.position import Position

FEW_LAYOUTS = 50  # searched to the end within a frame or two

_T = TypeVar("_T")


def within_budget(effort: Effort, work: Callable[[int], _T]) -> _T:
    """Do `work` with the budget of steps that this place allows."""
    from minesweeper.solver.analysis import BUDGET
    from minesweeper.solver.errors import TooHard

    if not effort.on_page:
        return work(BUDGET)
    try:
        return work(PAGE_STEPS)
    except TooHard:
        raise NeedsWorker from None


def leave_guessing_to_the_worker(effort: Effort, position: Position) -> None:
    """The search for the best guess can take a second."""
    from minesweeper.solver.analysis import analyse
    from minesweeper.solver.fifty_fifty import fifty_fifties

    if effort.on_page:
        analysis = within_budget(effort, lambda budget: analyse(position, budget))
        if not (analysis.safe or analysis.total <= FEW_LAYOUTS or fifty_fifties(analysis)):
            raise NeedsWorker
