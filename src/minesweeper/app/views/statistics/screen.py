"""The screen itself: reading the history, and choosing which part of it to show."""

from minesweeper.app.bridge.jobs import Job
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import NoAnswer, Steps, work
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import PRACTICE, table_kind, table_size
from minesweeper.app.stored import lines, past
from minesweeper.app.stored.entries import IMPORTED, Entry
from minesweeper.app.stored.lines import Lines
from minesweeper.app.stored.targets import TARGETS
from minesweeper.app.views.base import Panel
from minesweeper.app.views.kept_games import remove_games
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.statistics.charts import histogram_chart, progress_chart
from minesweeper.app.views.statistics.ladder import ladder
from minesweeper.app.views.statistics.past_games import PastGames
from minesweeper.app.views.statistics.records import measure_names, records, totals
from minesweeper.app.views.statistics.scales import histogram, progress_plot
from minesweeper.app.views.statistics.table import TableFigures
from minesweeper.app.views.statistics.target import target_row
from minesweeper.app.views.table_names import table_names
from minesweeper.app.views.widgets import (
    actions,
    button,
    heading,
    muted,
    progress,
    segments,
    select,
    toggle,
)
from minesweeper.words import plural, say

_CLOCKS_DIFFER_MS = 10 * 60_000  # between two devices


class Statistics(Panel):
    name = "statistics"
    wide = True

    def __init__(self, app: App, imported: bool = False) -> None:
        """It opens on the game on the screen, or else on the imported games."""
        super().__init__(app)
        self._wants_imported = imported
        self._history: Lines | None = None
        self._readable = True
        self._chosen, self._no_flags, self._measure = "", False, "time"
        self._table = TableFigures([])
        self._past = PastGames(self._open_game)
        self._csv: Task[None] | None = None
        self._watching: Task[None] | None = None
        self._to_remove: TableFigures | None = None  # its removal waits to be confirmed
        self._read_for: int | None = None

    def title(self) -> str:
        return say("Statistics")

    def update(self) -> None:
        self._targets = TARGETS.load(self.app.store)
        if self._read_for != self.app.keeping.changes:
            self._read_for = self.app.keeping.changes
            self.start(self._read)

    def stamp(self) -> object:
        """Work in the background makes many calls, and few of them change anything here."""
        listed = self._past.outcome, self._past.order, self._past.shown
        busy = self._writing_csv, self._to_remove, self.app.records.under_goal
        return self._table, listed, self._measure, self._targets, busy, self.message

    def body(self) -> Child:
        if self._history is None:
            return progress(say("Reading your games…"))
        table, counts = self._table, lines.sets_records(self._chosen)
        kept = self.app.records.no_flag if self._no_flags else self.app.records.tables
        timed = table_kind(self._chosen) is not PRACTICE
        size = table_size(self._chosen)
        figures = [
            timed
            and _section(
                say("Records and averages") if counts else say("Bests and averages"),
                records(table, kept.get(self._chosen)),
            ),
            timed and table.games and target_row(self.app, size, table, self._targets.get(size, 0)),
            timed and self._charts(),
        ]
        names = table_names(self._tables())
        return [
            ladder(self.app),
            el(
                "div",
                select(
                    say("Size and kind"),
                    names,
                    self._chosen,
                    lambda name: self._show(name, self._no_flags),
                ),
                self._has_wins
                and toggle(
                    say("Only games without flags"),
                    self._no_flags,
                    lambda on: self._show(self._chosen, on),
                ),
            ),
            self._readable and totals(table.totals),
            el("div", map(muted, self._notes()), key="notes"),
            el(
                "div",
                el("div", figures),
                el("div", table.games and _section(say("Past games"), self._past.draw(table))),
                class_="columns",
                key="columns",
            ),
            table.games and self._chosen.endswith(IMPORTED) and actions(self._removal()),
            self._history.tables
            and actions(
                button(say("Export all games as CSV"), None if self._writing_csv else self._export)
            )
            | {"key": "csv"},
        ]

    @property
    def _has_wins(self) -> bool:
        """Until then, the filter for speed players is only in a beginner's way."""
        return self._no_flags or self._table.totals.wins > 0

    def _read(self) -> Steps[None]:
        try:
            self._take_in((yield from past.read_lines(self.app.store)), readable=True)
        except NoAnswer:
            self._take_in(past.waiting_lines(self.app.store), readable=False)
            raise

    def _take_in(self, history: Lines, readable: bool) -> None:
        self._history, self._readable = history, readable
        self._show(self._chosen or self._first_table(self._history), self._no_flags)

    def _first_table(self, games: Lines) -> str:
        sizes = {name: len(played) for name, played in games.tables.items()}
        if self._wants_imported:
            sizes = {name: size for name, size in sizes.items() if name.endswith(IMPORTED)}
        wanted = self.app.session.table
        return wanted if wanted in sizes else max(sizes, key=sizes.__getitem__, default=wanted)

    def _tables(self) -> set[str]:
        played = self._history.tables if self._history else {}
        return {self._chosen, *played, *filter(lines.is_table, self.app.records.tables)}

    def _show(self, name: str, no_flags: bool) -> None:
        games = self._history.tables.get(name, []) if self._history else []
        self._chosen, self._no_flags = name, no_flags
        games = lines.without_flags(games) if no_flags else games
        self._table = TableFigures(games, self.app.moment.unix_ms + _CLOCKS_DIFFER_MS)

    def _notes(self) -> list[str]:
        notes, table = [], self._table
        if self._readable and not table.games:
            notes.append(say("No games here yet. Finish one and it will appear."))
        if self._chosen.endswith(IMPORTED):
            notes.append(
                say("Imported games have bests of their own, apart from your records here.")
            )
        elif not lines.sets_records(self._chosen):
            notes.append(say("These fields were known beforehand, so they set no records."))
        elif table.helped_wins:
            notes.append(
                plural(
                    "{count} win used the undo or a hint. It is not in records or charts.",
                    "{count} wins used the undo or a hint. They are not in records or charts.",
                    count=table.helped_wins,
                )
            )
        if self._history and self._history.unreadable:
            notes.append(
                plural(
                    "{count} stored game could not be read, and is left out.",
                    "{count} stored games could not be read, and are left out.",
                    count=self._history.unreadable,
                )
            )
        return notes

    def _charts(self) -> Child:
        series = self._table.series
        names = {key: name for key, name in measure_names().items() if len(series[key]) > 1}
        measure = self._measure if self._measure in names else "time"
        plot, times = progress_plot(series[measure]), histogram(series["time"])
        switch = segments(say("Progress"), names, measure, self._plot)
        return [
            plot and _section(say("Progress"), [switch, progress_chart(plot, names[measure])]),
            times and _section(say("Winning times"), histogram_chart(times)),
        ]

    def _plot(self, measure: str) -> None:
        self._measure = measure

    def _open_game(self, entry: Entry) -> None:
        if self._watching:
            self._watching.cancel()
        self._watching = self.start(lambda: self._watch(entry))

    def _watch(self, entry: Entry) -> Steps[None]:
        from minesweeper.app.views.viewer import Viewer

        Viewer(self.app, *(yield from past.read_game(self.app.store, entry))).open()

    def _removal(self) -> Child:
        """For all the imported games on show. It takes two presses, in different places."""
        count = len(self._table.games)
        if self._to_remove is not self._table:
            return button(say("Remove from my games"), self._ask_to_remove, key="remove")
        label = plural("Remove {count} game", "Remove {count} games", count=count)
        return [
            button(say("Cancel"), self._ask_to_remove, key="remove"),
            button(label, lambda: self.stage.start(self._remove), key="confirm"),
        ]

    def _ask_to_remove(self) -> None:
        self._to_remove = None if self._to_remove is self._table else self._table

    def _remove(self) -> Steps[None]:
        ids = [lines.id_in(game[lines.WHOLE]) for game in self._table.games]
        self._to_remove = None
        self.tell((yield from remove_games(self.app, ids)))

    @property
    def _writing_csv(self) -> bool:
        return self._csv is not None and self._csv.pending

    def _export(self) -> None:
        self._csv = self.start(self._write_csv)

    def _write_csv(self) -> Steps[None]:
        from minesweeper.app.views.sharing import save_file
        from minesweeper.app.views.statistics.spreadsheet import write_csv

        app, tables = self.app, self._history.tables if self._history else {}
        job = Job(write_csv, [game[lines.WHOLE] for games in tables.values() for game in games])
        self.tell(say("Exporting…"))
        content = yield from work(job, "now")
        yield from save_file(app, f"minesweeper-{app.moment.today}.csv", content, "text/csv")


def _section(title: str, content: Child) -> Child:
    return content and el("section", heading(title), content, key=title)
