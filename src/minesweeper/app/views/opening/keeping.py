"""Keeping an archive's games as the player's own, and making drills of their mistakes."""

from minesweeper.app.bridge.jobs import Job
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import Steps, work
from minesweeper.app.stored.deck import keep_drills
from minesweeper.app.stored.history import Row
from minesweeper.app.views.base import Panel
from minesweeper.app.views.kept_games import keep_games
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.opening.jobs import ReadGame, find_misses
from minesweeper.app.views.widgets import actions, button, muted, progress, waiting
from minesweeper.coach.drills import DECK_SIZE
from minesweeper.words import decimal, say

# A review takes seconds, and the deck should keep room for mistakes made here.
_MOST_REVIEWED, _MOST_DRILLS = 50, DECK_SIZE // 2


class KeepGames:
    def __init__(self, panel: Panel) -> None:
        self._panel, self._app = panel, panel.app
        self._storing: Task[None] | None = None
        self._kept: set[str] = set()
        self._report: list[str] = []
        self._to_review: list[Row] | None = None  # None until drills are asked for
        self._reviewed = self._drills = 0

    def draw(self, games: list[ReadGame]) -> Child:
        """`games` are the ones that are chosen."""
        if not self._report or any(game.row["id"] not in self._kept for game in games):
            storing = self._storing and self._storing.pending
            keep = None if storing or not games else lambda: self._keep(games)
            controls: Child = [
                actions(button(say("Keep as my games"), keep, primary=True, key="keep")),
                muted(say("They count in Statistics as imported games, and never set a record.")),
            ]
        elif self._to_review is None:
            label = say("Make drills from my mistakes")
            drill = (lambda: self._drill(games)) if games else None
            make = button(label, drill, key="drills", autofocus=True)
            controls = actions(make)
        else:
            left = len(self._to_review)
            share = self._reviewed / (self._reviewed + left)
            label, task = say("Looking for mistakes…"), self._reviewing
            controls = progress(label, share) if task.pending else left and waiting(task, label)
        return [el("p", " ".join(self._report), role="status", key="report"), controls]

    def _keep(self, games: list[ReadGame]) -> None:
        def store() -> Steps[None]:
            self._report = [(yield from keep_games(self._app, [game.row for game in games]))]
            self._kept.update(game.row["id"] for game in games)

        self._storing = self._app.stage.start(store)  # closing the panel must not cut it short

    def _drill(self, games: list[ReadGame]) -> None:
        newest_last = sorted(games, key=lambda game: game.entry.ended_at)
        distinct = {game.row["id"]: game.row for game in newest_last}
        rows = self._to_review = list(distinct.values())[-_MOST_REVIEWED:]
        self._reviewing = self._panel.start(lambda: self._review(rows), quiet=True)

    def _review(self, rows: list[Row]) -> Steps[None]:
        while rows and self._drills < _MOST_DRILLS:
            misses = yield from work(Job(find_misses, rows[-1]), "worker")
            wanted = misses[self._drills - _MOST_DRILLS :]
            self._drills += keep_drills(self._app.store, wanted, self._app.moment.unix_ms)
            self._reviewed += 1
            rows.pop()
        rows.clear()
        self._report.append(
            say(
                "Games reviewed: {games}. New drills under Learn: {drills}.",
                games=decimal(self._reviewed),
                drills=decimal(self._drills),
            )
        )
