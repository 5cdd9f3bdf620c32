"""Many replays at once: read one by one into a table, and kept as the player's own if they wish."""

from collections import deque

from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.bridge.jobs import Job
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import NoAnswer, Steps, work
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.opening.bests import best_by_bbbv, best_by_size, ranked
from minesweeper.app.views.opening.fetching import fetch
from minesweeper.app.views.opening.filters import Filters
from minesweeper.app.views.opening.jobs import Fetched, ReadGame, look_into_member, read_games
from minesweeper.app.views.opening.keeping import KeepGames
from minesweeper.app.views.opening.table import GameList, Origin
from minesweeper.app.views.viewer import Viewer
from minesweeper.app.views.viewer.comparison import Compared
from minesweeper.app.views.widgets import NONE, figures, progress, waiting
from minesweeper.core.errors import InputError, MinesweeperError
from minesweeper.formats.decoding import printable
from minesweeper.formats.limits import check_batch
from minesweeper.words import decimal, say, seconds

_FILES_A_DRAWING = 20
_MOST_RIVALS = 20


class Archive(Panel):
    name = "archive"
    wide = True

    def __init__(self, app: App, files: list[ChosenFile]) -> None:
        super().__init__(app)
        check_batch(len(files), sum(file["size"] for file in files))
        self.standby = "files"
        self._count, self._waiting = len(files), deque(files)
        self._table = GameList(self._open_line)
        self._keeping = KeepGames(self)
        self._reading = self.start(self._read_all, quiet=True)
        self._opening: Task[None] | None = None

    def title(self) -> str:
        return say("Replays")

    def stamp(self) -> object:
        """Drawing the table takes longer than reading a file, so it waits for several."""
        if not self._reading.pending:
            return None
        steps = len(self._waiting) // _FILES_A_DRAWING, round(self._reading.progress, 1)
        return steps, self._table.stamp(), self.message

    def body(self) -> Child:
        """Until the last file is read, this goes through no list of them."""
        table = self._table
        games, wins = len(table.games), table.wins
        if self._waiting:
            summary = self._progress()
        else:
            shown = table.on_show()
            games, wins = len(shown), sum(game.entry.outcome == "won" for game in shown)
            bests = ranked(shown)
            choices = el(
                "div",
                table.filters.draw([game.read for game in table.games], self._filter),
                shown and self._keeping.draw(table.chosen()),
            )
            summary = [
                el("div", choices, best_by_size(bests, self._watch), class_="overview", key="over"),
                best_by_bbbv(bests, self._watch),
            ]
        counts = [
            (say("Games"), games),
            (say("Wins"), wins),
            *[(say("Not read"), len(table.refused))] * bool(table.refused),
        ]
        return [
            figures((name, decimal(count)) for name, count in counts),
            summary,
            bool(table.games or table.refused) and table.draw(),
        ]

    def _watch(self, game: ReadGame) -> None:
        self._open_line(self._table.line_of(game))

    def _filter(self, filters: Filters) -> None:
        self._table.filters = filters

    def _rivals(self, line: Origin) -> list[Compared]:
        """The fastest other win of each player, at this game's size and kind."""
        game = next(game.read for game in self._table.games if game.line is line)
        others = (other.read for other in self._table.games if other.read.entry.id != game.entry.id)
        fastest: dict[str, ReadGame] = {}
        for win in ranked(others).get((game.entry.size, game.entry.mode), []):
            fastest.setdefault(win.player, win)
        return [
            Compared(f"{seconds(win.entry.time_ms)} · {name or NONE}", win.row["replay"])
            for name, win in list(fastest.items())[:_MOST_RIVALS]
        ]

    def _progress(self) -> Child:
        if not self._reading.pending:
            return waiting(self._reading, say("Reading…"))
        read = self._count - len(self._waiting) + self._reading.progress
        return progress(say("Reading…"), read / self._count)

    def _read_all(self) -> Steps[None]:
        """If the worker fails, trying again goes on from the same file."""
        table = self._table
        while self._waiting:
            file = self._waiting[0]
            own_name = printable(file["name"][-100:])
            try:
                games = yield from work(Job(read_games, (yield from _fetched(file))), "files")
                check_batch(len(table.games) + len(games))
            except NoAnswer:
                raise
            except MinesweeperError as refusal:
                games = [("", str(refusal))]
            for member, (name, game) in enumerate(games):
                table.add(Origin(name or own_name, file, member), game)
            self._waiting.popleft()
            self._reading.progress = 0

    def _open_line(self, line: Origin) -> None:
        def steps() -> Steps[None]:
            job = Job(look_into_member, (yield from _fetched(line.file)), line.member)
            replay = (yield from work(job, "files")).as_replay()
            Viewer(self.app, replay, others=self._rivals(line)).open()

        if self._opening:
            self._opening.cancel()
        self._opening = self.start(steps)


def _fetched(file: ChosenFile) -> Steps[Fetched]:
    """A file that cannot be read is refused, so that it does not hold up the others."""
    try:
        return (yield from fetch(file))
    except NoAnswer as failure:
        raise InputError(str(failure)) from None
