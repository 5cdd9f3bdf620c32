"""The 3BV solved against time, for the game on show and another."""

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.bridge.jobs import Effort, Job, where_for
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import Steps, work
from minesweeper.app.session.kinds import PRACTICE, table_kind
from minesweeper.app.session.rival import Rival
from minesweeper.app.stored import lines, past
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.history import read_replay
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.plot import line_plot
from minesweeper.app.views.table_names import table_names
from minesweeper.app.views.viewer.tab import Screening
from minesweeper.app.views.widgets import select, waiting
from minesweeper.core.replay import Replay
from minesweeper.metrics.bbbv import bbbv
from minesweeper.metrics.pace import Standing, tallies
from minesweeper.words import decimal, say, seconds

Curve = Sequence[tuple[int, int]]
"""The clock, and how much was done from then on."""

_MOST_STEPS = 300  # of a drawn line


class Compared(NamedTuple):
    name: str
    game: Replay | Entry | str | Rival
    """A text is a replay as the history keeps it. A daily's race link holds only a `Rival`."""


class _Chart(NamedTuple):
    measure: str
    ours: str
    theirs: str
    top: int
    end_ms: int
    label: str


class Comparison:
    def __init__(self, viewer: Screening, table: str, others: list[Compared]) -> None:
        """The player's best in `table` is the first choice after `others`."""
        self._viewer, self._replay, self._table = viewer, viewer.film.replay, table
        self._others, self._chosen = others, 0
        self._charting: Task[_Chart] | None = None

    def start(self) -> None:
        self._choose(0)
        self._viewer.start(self._find_bests, quiet=True)

    def draw(self, clock_ms: float) -> Child:
        assert self._charting is not None
        names = {at: other.name for at, other in enumerate(self._others)}
        chart = self._charting.result
        return [
            _drawn(chart, clock_ms) if chart else waiting(self._charting, say("Working it out…")),
            names and select(say("Compare with"), names, self._chosen, self._choose),
        ]

    def _find_bests(self) -> Steps[None]:
        replay, alone = self._replay, not self._others
        records = self._viewer.app.records.tables
        tables = (yield from past.read_lines(self._viewer.app.store)).of_size(replay.field.size)
        this = str(replay.time_ms), str(bbbv(replay.field))
        for table, name in sorted(
            table_names(set(tables)).items(), key=lambda t: t[0] != self._table
        ):
            wins = sorted(lines.unaided_wins(tables[table]), key=lambda win: int(win[lines.TIME]))
            rest = [win for win in wins if (win[lines.TIME], win[lines.BBBV]) != this]
            if rest and table_kind(table) is not PRACTICE:
                entry = Entry.parse(rest[0][lines.WHOLE])
                record = records[table].time_ms if table in records else None
                # A record can outlive its game.
                best = rest[0] is wins[0] and record in (None, entry.time_ms)
                rank = say("Your best") if best else seconds(entry.time_ms)
                self._others.append(Compared(f"{rank} · {name}", entry))
        if alone and self._others:
            self._choose(0)

    def _choose(self, chosen: int) -> None:
        if self._charting:
            self._charting.cancel()
        self._chosen = chosen
        self._charting = self._viewer.start(self._chart, quiet=True)

    def _chart(self) -> Steps[_Chart]:
        other = self._others[self._chosen].game if self._others else None
        if isinstance(other, Entry):
            other = (yield from past.read_game(self._viewer.app.store, other)).replay
        elif isinstance(other, str):
            other = read_replay(other)
        job = Job(_chart_of, self._replay, other)
        return (yield from work(job, where_for(self._replay.field.grid)))


def _chart_of(effort: Effort, replay: Replay, other: Replay | Rival | None) -> _Chart:
    ours: Curve
    if isinstance(other, Rival):
        measure, ours, theirs = say("Squares open"), Rival.of(replay).steps, list(other.steps)
    else:
        measure, ours = say("3BV solved"), _curve(tallies(replay))
        theirs = _curve(tallies(other)) if other else []
    top = max(1, *(done for _, done in (*ours, *theirs)))
    end_ms = max(1, replay.time_ms, other.time_ms if other else 0)

    def line(curve: Curve) -> str:
        kept = [*curve[:: len(curve) // _MOST_STEPS + 1], *curve[-1:]]
        steps = (f"H{100 * at / end_ms:.1f}V{100 - 100 * done / top:.1f}" for at, done in kept)
        return "M0 100" + "".join(steps)

    def ending(curve: Curve) -> str:
        return say("{amount} after {time}", amount=curve[-1][1], time=seconds(curve[-1][0]))

    label = f"{measure}: " + "; ".join(ending(curve) for curve in (ours, theirs) if curve)
    return _Chart(measure, line(ours), line(theirs) if theirs else "", top, end_ms, label)


def _curve(found: list[Standing]) -> list[tuple[int, int]]:
    return [(tally.time_ms, tally.solved_bbbv) for tally in found]


def _drawn(chart: _Chart, clock_ms: float) -> Element:
    now = f"M{100 * clock_ms / chart.end_ms:.1f} 0v100"
    paths = {"rules": "M0 0h100M0 100h100", "other": chart.theirs, "trend": chart.ours, "now": now}
    plot = line_plot(paths, ("0", decimal(chart.top)), ("0", seconds(chart.end_ms, 1)), chart.label)
    legend = [
        el("b", chart.measure),
        chart.theirs
        and [el("span", say("This game")), el("span", say("The other"), class_="other")],
    ]
    return el("figure", el("figcaption", legend), plot, class_="chart")
