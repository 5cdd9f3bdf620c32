"""Keeping the game on show among the player's imported games, or taking it out again."""

from minesweeper.app.bridge.jobs import Effort, Job, where_for
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import Steps, work
from minesweeper.app.stored import database
from minesweeper.app.stored.history import Row
from minesweeper.app.stored.imported import id_of, row_of
from minesweeper.app.views.kept_games import keep_games, remove_games
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.viewer.tab import Screening
from minesweeper.app.views.widgets import button
from minesweeper.core.replay import Replay
from minesweeper.words import say


class KeepButton:
    def __init__(self, viewer: Screening, kept: Row | None) -> None:
        self._viewer, self._row, self._kept = viewer, kept, kept is not None
        self._changing: Task[None] | None = None
        if kept is None:
            viewer.start(self._look_up, quiet=True)

    def draw(self) -> Child:
        label = say("Remove from my games") if self._kept else say("Keep as my game")
        return button(label, self._press, key="keep")

    def _look_up(self) -> Steps[None]:
        [stored] = yield from database.read_replays([id_of(self._viewer.film.replay)])
        if self._changing is None:
            self._kept = bool(stored)

    def _press(self) -> None:
        if not (self._changing and self._changing.pending):
            self._changing = self._viewer.stage.start(self._change)  # it outlasts the viewer

    def _change(self) -> Steps[None]:
        app, replay = self._viewer.app, self._viewer.film.replay
        job = Job(_row_of, replay, app.moment.unix_ms)
        row = self._row = self._row or (yield from work(job, where_for(replay.field.grid)))
        change = remove_games(app, [row["id"]]) if self._kept else keep_games(app, [row])
        self._viewer.tell((yield from change))
        self._kept = not self._kept


def _row_of(effort: Effort, replay: Replay, now_ms: int) -> Row:
    return row_of(replay, now_ms)
