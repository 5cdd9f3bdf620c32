"""Many replays at once: read one by one into a table, and kept as the player's own if they wish."""

from collections import deque

from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.bridge.work import Job
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.opening.fetching import fetch
from minesweeper.app.views.opening.jobs import ReadGame, look_into, read_game
from minesweeper.app.views.opening.keeping import Keeping
from minesweeper.app.views.opening.showing import show
from minesweeper.app.views.opening.table import Line, Table
from minesweeper.app.views.widgets import figures, progress
from minesweeper.core.errors import InputError
from minesweeper.formats.contents import Contents
from minesweeper.formats.decoding import printable
from minesweeper.formats.files import split_set
from minesweeper.words import decimal, say

MOST_GAMES = 10_000


class Archive(Panel):
    name = "archive"
    wide = True

    def __init__(self, app: App, files: list[ChosenFile]) -> None:
        super().__init__(app)
        if len(files) > MOST_GAMES:
            raise InputError(_too_many())
        self.standby = "worker"
        self._waiting = deque(Line(printable(file["name"]), file) for file in files)
        self._table = Table(self._open_line)
        self._keeping = Keeping(self)

    def open(self) -> None:
        super().open()
        self._read_next()

    def closed(self) -> None:
        self._waiting.clear()

    def title(self) -> str:
        return say("Replays")

    def body(self) -> Child:
        lines, waiting = self._table.lines, len(self._waiting)
        games = [line.game for line in lines if line.game]
        counts = [
            (say("Games"), len(games)),
            (say("Wins"), sum(game.entry.outcome == "won" for game in games)),
            *[(say("Not read"), len(lines) - len(games))] * (len(lines) > len(games)),
        ]
        return [
            figures((name, decimal(count)) for name, count in counts),
            progress(say("Reading…"), len(lines) / (len(lines) + waiting))
            if waiting
            else self._keeping.draw(games),
            bool(lines) and self._table.draw(),
        ]

    def _read_next(self) -> None:
        if not self._waiting:
            return
        line = self._waiting[0]
        if line.data is not None:
            self._read_game(line, line.data)
        else:
            export = say("This is an export of your data. Open it on its own.")
            fetch(self.app, line.file, self._split, self._refuse, lambda: self._refuse(export))

    def _split(self, data: bytes) -> None:
        """A set takes the place of its own line with a line for each game."""
        if not self._waiting:
            return
        line, members = self._waiting[0], split_set(data)
        if len(members) == 1:
            self._read_game(line, data)
            return
        if len(self._table.lines) + len(self._waiting) + len(members) > MOST_GAMES + 1:
            raise InputError(_too_many())
        self._waiting.popleft()
        games = [Line(name or line.name, line.file, member) for name, member in members]
        self._waiting.extendleft(reversed(games))
        self._read_next()

    def _read_game(self, line: Line, data: bytes) -> None:
        self.work(Job(read_game, data, line.file["modified"]), "worker", self._add, self._refuse)

    def _add(self, game: ReadGame | None, refusal: str = "") -> None:
        if self._waiting:
            self._table.lines.append(self._waiting.popleft()._replace(game=game, refusal=refusal))
            self._read_next()

    def _refuse(self, cause: str) -> None:
        self._add(None, cause)

    def _open_line(self, line: Line) -> None:
        def found(contents: Contents | str) -> None:
            if isinstance(contents, Contents) and self.app.stage.panels[-1] is self:
                show(self.app, contents)

        def read(data: bytes) -> None:
            if self in self.app.stage.panels:
                self.work(Job(look_into, data), "worker", found)

        if line.data is not None:
            read(line.data)
        else:
            fetch(self.app, line.file, read, self.app.stage.tell, lambda: None)


def _too_many() -> str:
    return say("At most {limit} games can be opened at once.", limit=decimal(MOST_GAMES))
