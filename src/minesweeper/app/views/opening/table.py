"""The archive's table: a line for each game, sorted by any column."""

from bisect import insort
from collections.abc import Callable
from itertools import chain, islice
from typing import NamedTuple

from minesweeper.app.bridge.contract.nodes import ChosenFile, Element, Handlers
from minesweeper.app.session.kinds import size_text
from minesweeper.app.stored.entries import Entry, size_of
from minesweeper.app.stored.imported import kind_name
from minesweeper.app.views.game_figures import outcome_names, speed_text
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.opening.filters import Filters
from minesweeper.app.views.opening.jobs import ReadGame
from minesweeper.app.views.widgets import actions, button
from minesweeper.metrics.summary import bbbv_per_second, efficiency
from minesweeper.words import day, decimal, percent, say, seconds

_PAGE_LINES = 50


class Origin(NamedTuple):
    name: str
    file: ChosenFile
    member: int
    """Its place in the file, which is read again when it is opened, to spare the memory."""


class _Column(NamedTuple):
    title: str
    order: Callable[[Entry], tuple[float, ...]]
    """The best first."""
    words: Callable[[Entry], str]
    falling: bool = False
    """Whether that order goes from high to low."""


def _speed(entry: Entry) -> float:
    return bbbv_per_second(entry.solved_bbbv, entry.time_ms) or 0


def _efficiency(entry: Entry) -> float:
    return (efficiency(entry.solved_bbbv, entry.clicks) or 0) / 100


def _columns() -> list[_Column]:
    """In a column of merit the wins come first, since a loss is quick for the wrong reason."""
    outcomes = outcome_names()
    return [
        _Column(
            say("Result"),
            lambda entry: (list(outcomes).index(entry.outcome),),
            lambda entry: outcomes[entry.outcome],
        ),
        _Column(
            say("Time"),
            lambda entry: (entry.outcome != "won", entry.time_ms),
            lambda entry: seconds(entry.time_ms),
        ),
        _Column(
            say("Size"),
            lambda entry: tuple(reversed(size_of(entry.size))),
            lambda entry: size_text(size_of(entry.size)),
        ),
        _Column(say("3BV"), lambda entry: (entry.bbbv,), lambda entry: decimal(entry.bbbv)),
        _Column(
            say("3BV/s"),
            lambda entry: (entry.outcome != "won", -_speed(entry)),
            lambda entry: speed_text(entry.solved_bbbv, entry.time_ms),
            falling=True,
        ),
        _Column(
            say("Efficiency"),
            lambda entry: (entry.outcome != "won", -_efficiency(entry)),
            lambda entry: percent(_efficiency(entry)),
            falling=True,
        ),
        _Column(
            say("Date"),
            lambda entry: (-entry.ended_at,),
            lambda entry: day(entry.ended),
            falling=True,
        ),
    ]


class _Game(NamedTuple):
    number: int
    line: Origin
    read: ReadGame


class GameList:
    def __init__(self, open_line: Callable[[Origin], object]) -> None:
        self.games: list[_Game] = []
        """In the order of the sorted column, or else of reading."""
        self.refused: list[tuple[Origin, str]] = []
        self.wins = 0
        self._open_line = open_line
        self._columns = _columns()
        self._sorted_by: int | None = None  # 0 is the name
        self._reversed = False
        self._shown = _PAGE_LINES
        self.filters = Filters()
        self._left_out: set[int] = set()

    def add(self, line: Origin, read: ReadGame | str) -> None:
        """A string is the reason why the file holds no game."""
        if isinstance(read, str):
            self.refused.append((line, read))
            return
        insort(self.games, _Game(len(self.games), line, read), key=self._place)
        self.wins += read.entry.outcome == "won"

    def stamp(self) -> object:
        """What the player can change."""
        return self._sorted_by, self._reversed, self._shown, len(self._left_out)

    def chosen(self) -> list[ReadGame]:
        """The games that the player would keep."""
        games = (game.read for game in self._filtered() if game.number not in self._left_out)
        return [game for game in games if not game.doubt]

    def on_show(self) -> list[ReadGame]:
        return [game.read for game in self._filtered()]

    def line_of(self, read: ReadGame) -> Origin:
        return next(game.line for game in self.games if game.read is read)

    def _filtered(self) -> list[_Game]:
        if self.filters == Filters():
            return self.games
        return [game for game in self.games if self.filters.let_through(game.read)]

    def draw(self) -> Child:
        titles = [(say("File"), False), *((each.title, each.falling) for each in self._columns)]
        headings = (self._heading(at, *title) for at, title in enumerate(titles))
        shown = self._filtered()
        games = map(self._row, reversed(shown) if self._reversed else shown)
        rows = chain(games, map(self._refusal, enumerate(self.refused)))
        table = el(
            "table", el("thead", el("tr", headings)), el("tbody", list(islice(rows, self._shown)))
        )
        more = len(shown) + len(self.refused) > self._shown
        return [
            el("div", table, class_="sheet", key="table"),
            more and actions(button(say("Show more"), self._show_more)),
        ]

    def _place(self, game: _Game) -> tuple[str, tuple[float, ...], int]:
        at = self._sorted_by
        figures = self._columns[at - 1].order(game.read.entry) if at else ()
        return game.line.name.lower() if at == 0 else "", figures, game.number

    def _heading(self, at: int, title: str, falling: bool) -> Element:
        direction = "descending" if self._reversed != falling else "ascending"
        sort = button(title, lambda: self._sort(at), class_="sort")
        return el("th", sort, scope="col", aria_sort=at == self._sorted_by and direction)

    def _refusal(self, numbered: tuple[int, tuple[Origin, str]]) -> Element:
        number, (line, cause) = numbered
        cell = el("td", el("bdi", line.name), el("small", cause), colspan=1 + len(self._columns))
        return el("tr", cell, class_="refused", key=f"refused-{number}")

    def _row(self, game: _Game) -> Element:
        number, line, (entry, player, doubt, _) = game
        about = " · ".join(filter(None, (kind_name(entry.mode), player)))
        label = [el("bdi", line.name.rpartition("/")[2]), about and el("small", el("bdi", about))]
        opener = button(label, lambda: self._open_line(line), class_="game", title=line.name)
        box = el(
            "input",
            type="checkbox",
            checked=not doubt and number not in self._left_out,
            disabled=bool(doubt),
            aria_label=f"{say('Keep as my game')}: {line.name}",
            on=Handlers(change=lambda ticked: self._tick(number, bool(ticked))),
        )
        result, *figures = (column.words(entry) for column in self._columns)
        return el(
            "tr",
            el("th", el("div", box, opener), scope="row"),
            el("td", result, doubt and el("small", say("Doubtful"), title=doubt, class_="doubt")),
            (el("td", figure) for figure in figures),
            key=str(number),
        )

    def _tick(self, number: int, ticked: bool) -> None:
        (self._left_out.discard if ticked else self._left_out.add)(number)

    def _sort(self, at: int) -> None:
        self._reversed = at == self._sorted_by and not self._reversed
        self._sorted_by = at
        self.games.sort(key=self._place)

    def _show_more(self) -> None:
        self._shown += 2 * _PAGE_LINES
