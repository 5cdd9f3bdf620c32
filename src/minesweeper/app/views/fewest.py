"""The search for a field's fewest clicks, which shows its best so far and can be stopped."""

from minesweeper.app.bridge.jobs import Effort, Job
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import Steps, work
from minesweeper.app.views.base import Placed
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import button, caption
from minesweeper.core.field import Field
from minesweeper.core.move import Move
from minesweeper.core.replay import Replay
from minesweeper.metrics.fewest import Fewest, first_bound, improve, rounds
from minesweeper.words import plural, say


class FewestSearch:
    def __init__(self, view: Placed, field: Field) -> None:
        self._view, self.field = view, field
        self.best: Fewest | None = None
        self._widths = list(rounds(field))
        self._task: Task[None] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and self._task.pending

    @property
    def finished(self) -> bool:
        return self.best is not None and (self.best.proved or not self._widths)

    def start(self, known: tuple[Move, ...] = ()) -> None:
        """Or go on. `known` is a way to clear the field, which the answer will not exceed."""
        if known and (self.best is None or len(known) < self.best.clicks):
            self.best = Fewest(known)
        if not (self.running or self.finished):
            self._task = self._view.start(self._search, quiet=True)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def replay(self) -> Replay:
        assert self.best is not None
        return Replay(self.field.with_start(None), self.best.path).with_start()

    def draw(self, watch: Child, *, focused: bool = False) -> Child:
        label, press = (say("Stop"), self.stop) if self.running else (say("Go on"), self.start)
        share = self._task.progress if self._task else 0
        return el(
            "div",
            el("div", caption(self._count(), self._standing()), aria_live="polite"),
            not self.finished and button(label, press, key="search"),
            watch,
            self.running
            and el("progress", value=round(share, 2) or None, aria_label=say("Searching…")),
            class_="fewest",
            key="fewest",
            tabindex=focused and -1,
            autofocus=focused,
        )

    def _count(self) -> str:
        if self.best is None:
            return say("Fewest clicks")
        count = self.best.clicks
        if self.best.proved:
            return plural("Fewest: {count} click", "Fewest: {count} clicks", count=count)
        return plural("Fewest found: {count} click", "Fewest found: {count} clicks", count=count)

    def _standing(self) -> str:
        if self.running:
            return say("Searching…")
        if self._task and self._task.error:
            return self._task.error
        if self.best is None:
            return ""
        if self.best.proved:
            return say("Proved: no way is shorter.")
        return say("Not proved: a shorter way may exist.")

    def _search(self) -> Steps[None]:
        """A job for each round, since a job can only report how far it has got."""
        while not self.finished:
            job = Job(_improve, self.field, self.best, self._widths[0])
            self.best = yield from work(job, "worker")
            del self._widths[0]
            if self._task:
                self._task.progress = 0


def _improve(effort: Effort, field: Field, best: Fewest | None, width: int) -> Fewest:
    return improve(field, best or first_bound(field), width, effort.progress)
