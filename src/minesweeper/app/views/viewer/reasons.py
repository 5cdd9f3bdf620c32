"""The coach's reasons for one move's verdict, a step at a time."""

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.work import Job
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.proofs.jobs import find_explanation, soonest
from minesweeper.app.views.proofs.stepper import Stepper
from minesweeper.app.views.viewer.tab import Tab
from minesweeper.app.views.widgets import actions
from minesweeper.coach.explaining import Explanation
from minesweeper.words import say


class Reasons:
    """Only for a move that made a choice, since any other has no steps."""

    def __init__(self, tab: Tab, index: int) -> None:
        self._tab, self._index = tab, index
        self._grid = tab.replay.field.grid
        self._stepper: Stepper | None = None
        self._start()

    def body(self) -> Child:
        if self._stepper is None:
            return self._tab.waiting(self._task, say("Working it out…"), self._start)
        return [self._stepper.words(), actions(self._stepper.buttons())]

    def marks(self) -> Marks | None:
        return self._stepper.marks() if self._stepper else None

    def _start(self) -> None:
        job = Job(find_explanation, self._tab.replay, self._index)
        self._task = self._tab.work(job, soonest(self._grid), self._found)

    def _found(self, explanation: Explanation) -> None:
        self._stepper = Stepper(self._tab.viewer.app, self._grid, explanation.steps)
