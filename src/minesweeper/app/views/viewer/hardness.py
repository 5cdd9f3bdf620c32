"""How a field's 3BV compares with the other fields of its size."""

from minesweeper.app.bridge.jobs import Effort, Job
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.viewer.tab import Tab
from minesweeper.app.views.widgets import paragraph, waiting
from minesweeper.core.errors import InputError
from minesweeper.core.size import Size
from minesweeper.metrics.hardness import BbbvTable, shares
from minesweeper.words import percent, say


class Hardness:
    def __init__(self, tab: Tab) -> None:
        self._size = tab.replay.field.size
        self._table = tab.viewer.app.surroundings["surveys"].get(str(self._size))
        self._task: Task[BbbvTable] | None = None
        if self._table is None and _can_be_laid(self._size):
            self._task = tab.viewer.work(Job(_survey, self._size), "numpy")

    def draw(self, bbbv: int) -> Child:
        table = self._task.result if self._task else self._table
        if table is None:
            if self._task is None:
                return None
            label = say("Comparing with other fields of this size…")
            return el("div", waiting(self._task, label), class_="hardness")
        lower, higher = shares(table, bbbv)
        place = el("span", style=f"--place: {(lower + 1 - higher) / 2:.3f}")
        scale = el("div", say("Easier"), place, say("Harder"), class_="scale", aria_hidden="true")
        return el("div", paragraph(standing(lower, higher)), scale, class_="hardness")


def standing(lower: float, higher: float) -> str:
    """Given the shares of fields with a lower 3BV, and with a higher one."""
    # A survey is a sample, so it never claims 100%.
    share = min(99, int(100 * max(lower, higher))) / 100
    if share < 0.5:
        return say("About usual for a field of this size")
    if higher > lower:
        return say("Easier than {share} of the fields of this size", share=percent(share))
    return say("Harder than {share} of the fields of this size", share=percent(share))


def _can_be_laid(size: Size) -> bool:
    """A field from a file can be too full for the game to lay others like it."""
    try:
        size.playable()
    except InputError:
        return False
    return True


def _survey(effort: Effort, size: Size) -> BbbvTable:
    # Only now has the worker installed numpy.
    from minesweeper.survey.tables import survey

    return survey(size, progress=effort.progress)
