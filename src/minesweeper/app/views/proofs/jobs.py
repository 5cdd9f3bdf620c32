"""The coach's answers as jobs, which stay on the page while they are sure to be quick."""

from collections.abc import Callable
from typing import TypeVar

from minesweeper.app.bridge.work import PAGE_STEPS, Effort, NeedsWorker, Where, where_for
from minesweeper.coach.explaining import Explanation, explain_move
from minesweeper.coach.hint import Hint, hint
from minesweeper.coach.marks import Odds, odds_of
from minesweeper.core.grid import Grid
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.solver.analysis import BUDGET, analyse
from minesweeper.solver.errors import TooHard
from minesweeper.solver.fifty_fifty import fifty_fifties

FEW_LAYOUTS = 50  # searched to the end within a frame or two

_T = TypeVar("_T")


def soonest(grid: Grid) -> Where:
    """For counting, which on most fields is over before the next paint."""
    return "now" if where_for(grid) == "page" else "worker"


def counting(effort: Effort, work: Callable[[int], _T]) -> _T:
    """Do `work` with the budget of steps that this place allows."""
    if not effort.on_page:
        return work(BUDGET)
    try:
        return work(PAGE_STEPS)
    except TooHard:
        raise NeedsWorker from None


def find_odds(effort: Effort, position: Position) -> Odds:
    return counting(effort, lambda budget: odds_of(analyse(position, budget)))


def find_hint(effort: Effort, position: Position, last_square: int | None) -> Hint:
    _leave_guessing_to_the_worker(effort, position)
    return hint(position, last_square)


def find_explanation(effort: Effort, replay: Replay, move: int) -> Explanation:
    _leave_guessing_to_the_worker(effort, replay.game(move).position())
    return explain_move(replay, move)


def _leave_guessing_to_the_worker(effort: Effort, position: Position) -> None:
    """The search for the best guess can take a second."""
    if effort.on_page:
        analysis = counting(effort, lambda budget: analyse(position, budget))
        if not (analysis.safe or analysis.total <= FEW_LAYOUTS or fifty_fifties(analysis)):
            raise NeedsWorker
