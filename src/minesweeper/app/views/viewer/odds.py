"""The chance of a mine on each square, as the replay moves."""

from minesweeper.app.bridge.work import Job, Task
from minesweeper.app.views.proofs.jobs import find_odds, soonest
from minesweeper.app.views.viewer.tab import Screening
from minesweeper.coach.marks import Odds
from minesweeper.core.game import State
from minesweeper.core.position import Position
from minesweeper.words import say


class OddsOverlay:
    def __init__(self, viewer: Screening) -> None:
        self._viewer = viewer
        self.on = False
        self._asked: Position | None = None
        self._task: Task[Odds] | None = None

    def toggle(self) -> None:
        self.on = not self.on

    def now(self) -> tuple[Odds, str]:
        """For the frame on show, or else why there are none yet."""
        playback = self._viewer.playback
        game = playback.film.game(playback.frame)
        # The first square is always safe, and after the end nothing is in doubt.
        if not self.on or game.state is not State.PLAYING:
            return (), ""
        position = game.position()._replace(flags=0)
        # Cancelling would restart the worker, so a stale question is left to finish.
        if self._task is None or (position != self._asked and not self._task.pending):
            self._asked = position
            self._task = self._viewer.work(Job(find_odds, position), soonest(game.grid), failed=str)
        if self._task.pending:
            return (), say("Working it out…")
        return self._task.result or (), self._task.error
