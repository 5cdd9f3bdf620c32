"""Every figure of a game, each with its meaning. The specialist's are folded away."""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.app.bridge.jobs import Effort, Job, where_for
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.game.coaching import summary_of
from minesweeper.app.views.game_figures import figure_names, figure_values
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.viewer.clicks_tab import ClicksTab
from minesweeper.app.views.viewer.hardness import Hardness
from minesweeper.app.views.viewer.tab import Screening, Tab
from minesweeper.app.views.widgets import figure_table, folded, muted, waiting
from minesweeper.core.game import State
from minesweeper.core.replay import Replay
from minesweeper.metrics.bbbv import islands, openings
from minesweeper.metrics.clicks import Clicks
from minesweeper.metrics.mhzini import more_human_zini
from minesweeper.metrics.summary import (
    Summary,
    goal_start,
)
from minesweeper.metrics.zini import eight_way_zini, greedy_zini, human_zini
from minesweeper.words import decimal, say

Term = tuple[str, str, str]
"""A name, its value, and what it means."""


class Measured(NamedTuple):
    openings: int
    islands: int
    free_chord: int
    hzini: int
    zini: int
    zini8: int


class FiguresTab(Tab):
    _task: Task[Measured] | None

    def __init__(self, viewer: Screening, clicks: ClicksTab) -> None:
        super().__init__(viewer)
        self._clicks = clicks
        self._summing: Task[Summary] | None = None

    @property
    def summary(self) -> Summary | None:
        return self._summing.result if self._summing else None

    def summarise(self) -> None:
        if self._summing is None or self._summing.may_retry:
            job = Job(summary_of, self.replay)
            self._summing = self.viewer.work(job, where_for(self.replay.field.grid))

    def shown(self) -> None:
        super().shown()
        self._clicks.shown()  # last, since on a huge field it holds the worker for long

    def sheet(self) -> Child:
        assert self._task is not None
        assert self._summing is not None
        summary, found = self.summary, self._task.result
        if summary is None:
            return waiting(self._summing, say("Working it out…"))
        rest = (
            _terms(_specialist(summary, found))
            if found
            else waiting(self._task, say("Working it out…"))
        )
        return [
            self._figures(summary, _main_figures()),
            self._hardness.draw(summary.bbbv),
            el("div", self._clicks.sheet(), key="clicks"),
            folded(say("Clicks by kind"), _clicks(summary.clicks)),
            folded(say("More figures"), self._figures(summary, _ranking_figures())),
            folded(say("Openings, islands and ZiNi"), rest),
        ]

    def _start(self) -> None:
        self._hardness = Hardness(self)
        # Eleven ZiNis would hold the page up.
        self._task = self.viewer.work(Job(_measure, self.replay), "worker")

    def _figures(self, summary: Summary, meanings: dict[str, str]) -> Child:
        names = figure_names()
        values = figure_values(self.replay.field.size, summary, self.replay.time_ms)
        if self.viewer.film.last.state is State.WON:
            del values["estimate"]
        return _terms(
            (names[figure], values[figure], means)
            for figure, means in meanings.items()
            if figure in values
        )


def _main_figures() -> dict[str, str]:
    return {
        "3bv": say("The fewest clicks that clear the field without flags."),
        "3bv-per-second": say("Speed: the 3BV cleared each second."),
        "efficiency": say("3BV for each click. Good chords take it past 100%."),
        "estimate": say("How long the whole field would have taken at this pace."),
    }


def _ranking_figures() -> dict[str, str]:
    return {
        "clicks-per-second": say("How fast the hand was, wasted clicks included."),
        "throughput": say("3BV for each useful click."),
        "stnb": say(
            "A rating from time and 3BV, for Beginner, Intermediate and Expert. Higher is better."
        ),
        "rqp": say("The time divided by 3BV/s. Lower is better."),
    }


def _measure(effort: Effort, replay: Replay) -> Measured:
    field = replay.field
    return Measured(
        len(openings(field)),
        len(islands(field)),
        more_human_zini(field, goal_start(replay.game()), free_chord=True).clicks,
        human_zini(field).clicks,
        greedy_zini(field).clicks,
        eight_way_zini(field, effort.progress).clicks,
    )


def _specialist(summary: Summary, found: Measured) -> list[Term]:
    terms = [
        (say("Openings"), found.openings, say("Empty areas, each of which opens in one click.")),
        (say("Islands"), found.islands, say("Groups of numbers that no opening reveals.")),
        (
            "MH.ZiNi",
            summary.goal,
            say("The goal: the clicks needed when starting from the same first square."),
        ),
        (
            say("MH.ZiNi with free chords"),
            found.free_chord,
            say("The same, but also making the chords that save nothing."),
        ),
        ("HZiNi", found.hzini, say("The clicks needed if every opening is clicked first.")),
        (
            "ZiNi",
            found.zini,
            say("The clicks needed if the best chord anywhere is always made next."),
        ),
        (
            say("8-way ZiNi"),
            found.zini8,
            say("The lowest ZiNi of eight tries, with the field turned and mirrored."),
        ),
    ]
    return [(name, decimal(value), means) for name, value, means in terms]


def _terms(terms: Iterable[Term]) -> Child:
    rows = (
        el("div", el("dt", name), el("dd", value), el("dd", means, class_="means"))
        for name, value, means in terms
    )
    return el("dl", rows, class_="terms")


def _clicks(clicks: Clicks) -> Child:
    rows = [
        (say("Opens"), clicks.useful_left, clicks.wasted_left),
        (say("Flags"), clicks.useful_right, clicks.wasted_right),
        (say("Chords"), clicks.useful_chord, clicks.wasted_chord),
        (say("All"), clicks.useful, clicks.wasted),
    ]
    heads = say("Clicks"), say("Useful"), say("Wasted")
    body = ([name, *map(decimal, counts)] for name, *counts in rows)
    return [
        figure_table(heads, body, "figure-table"),
        muted(say("A click is useful if it opens something or flags a new mine.")),
    ]
