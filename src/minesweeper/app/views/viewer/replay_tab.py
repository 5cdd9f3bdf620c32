"""Watching a game: how it stands, the odds, the path, and ways to take up the moment on show."""

from minesweeper.app.bridge.contract.nodes import Handlers
from minesweeper.app.bridge.jobs import Effort, Job, where_for
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.game.choosing import practise
from minesweeper.app.views.game_figures import estimate_text, speed_text
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.viewer.comparison import Comparison
from minesweeper.app.views.viewer.odds import OddsOverlay
from minesweeper.app.views.viewer.playback import SPEEDS
from minesweeper.app.views.viewer.tab import Screening, Tab
from minesweeper.app.views.viewer.track import PointerTrack
from minesweeper.app.views.widgets import button, figures, waiting
from minesweeper.core.game import State
from minesweeper.core.replay import Replay
from minesweeper.metrics.bbbv import bbbv
from minesweeper.metrics.pace import Standing, tallies
from minesweeper.words import decimal, say, seconds


class ReplayTab(Tab):
    _task: Task[list[Standing]] | None

    def __init__(self, viewer: Screening, comparison: Comparison) -> None:
        super().__init__(viewer)
        self.odds = OddsOverlay(viewer)
        self.whole_path = False
        self._comparison = comparison
        self._bbbv = bbbv(self.replay.field)
        self.track = PointerTrack(self.replay) if self.replay.pointer else None

    def _start(self) -> None:
        self._task = self.viewer.work(Job(_tally, self.replay), where_for(self.replay.field.grid))
        self._comparison.start()

    def sheet(self) -> Child:
        playback = self.viewer.playback
        game = self.viewer.film.game(playback.frame)
        play_on = None if game.over else self._play_on
        analyse = None if game.state is State.WON else self._analyse
        return [
            el(
                "div",
                self._speed(),
                button(say("Odds"), self.odds.toggle, aria_pressed=self.odds.on),
                self.track is not None
                and button(say("Path"), self._toggle_path, aria_pressed=self.whole_path),
                button(say("Play on"), play_on, title=say("Play on from here, as practice")),
                button(say("Analyse"), analyse, title=say("Analyse this moment")),
                class_="tools",
            ),
            el("div", self._standing(), class_="running", key="running"),
            el("div", self._comparison.draw(playback.clock_ms), key="comparison"),
            el(
                "p",
                say("Arrow keys step, Page Up and Page Down jump between guesses, Space plays."),
                class_="muted key-help",
            ),
        ]

    def _standing(self) -> Child:
        assert self._task is not None
        if self._task.result is None:
            return waiting(self._task, say("Working it out…"))
        playback = self.viewer.playback
        tally, clock = self._task.result[playback.frame], round(playback.clock_ms)
        solved, places = tally.solved_bbbv, 1 if playback.playing else 2
        pairs = [
            (say("Time"), seconds(clock, places)),
            (say("3BV solved"), f"{solved}/{self._bbbv}"),
            ("3BV/s", speed_text(solved, clock)),
            (say("Estimated time"), estimate_text(solved, self._bbbv, clock, 1)),
            (say("Opens"), decimal(tally.left)),
            (say("Flags"), decimal(tally.right)),
            (say("Chords"), decimal(tally.chord)),
        ]
        return figures(pairs + (self.track.figures(clock) if self.track else []))

    def _toggle_path(self) -> None:
        self.whole_path = not self.whole_path

    def _speed(self) -> Child:
        playback = self.viewer.playback

        def change(value: str) -> None:
            playback.speed = SPEEDS[int(value)]

        options = [
            el("option", f"{_number(speed)}×", value=at, selected=speed == playback.speed)
            for at, speed in enumerate(SPEEDS)
        ]
        label, on = say("Speed"), Handlers(change=change)
        return el("select", options, class_="key", aria_label=label, title=label, on=on)

    def _play_on(self) -> None:
        practise(self.viewer.app, self.replay, self.viewer.playback.frame)

    def _analyse(self) -> None:
        """After a fatal move, the moment worth studying is the one before it."""
        from minesweeper.app.views.analysis import AnalysisBoard

        film, frame = self.viewer.film, self.viewer.playback.frame
        self.viewer.playback.pause()
        position = film.game(frame - film.game(frame).over).position()
        AnalysisBoard(self.viewer.app, position, from_a_game=True).open()


def _tally(effort: Effort, replay: Replay) -> list[Standing]:
    return tallies(replay)


def _number(speed: float) -> str:
    return decimal(speed, 0 if speed >= 1 else 1 if speed == 0.5 else 2)
