"""The archive's table: a line for each game, sorted by any column."""

from collections.abc import Callable
from typing import NamedTuple

from minesweeper.app.bridge.contract.nodes import ChosenFile, Element
from minesweeper.app.session.kinds import size_name
from minesweeper.app.stored.entries import Entry, size_of
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.opening.jobs import ReadGame
from minesweeper.app.views.widgets import actions, button
from minesweeper.metrics.summary import bbbv_per_second, efficiency
from minesweeper.words import day, decimal, percent, say, seconds

_PAGE_LINES = 50


class Line(NamedTuple):
    name: str
    file: ChosenFile
    data: bytes | None = None
    """Of a game in a set. A file is read again when it is opened, which spares the memory."""
    game: ReadGame | None = None
    refusal: str = ""


class _Column(NamedTuple):
    title: str
    order: Callable[[Entry], tuple[float, ...]]
    """The best first."""
    words: Callable[[Entry], str]
    falling: bool = False
    """Whether that order goes from high to low."""


def _size(entry: Entry) -> str:
    size = size_of(entry.size)
    return size_name(size) if size.preset else str(size).replace("x", "×")


def _speed(entry: Entry) -> float:
    return bbbv_per_second(entry.solved_bbbv, entry.time_ms) or 0


def _efficiency(entry: Entry) -> float:
    return (efficiency(entry.solved_bbbv, entry.clicks) or 0) / 100


def _columns() -> list[_Column]:
    """In a column of merit the wins come first, since a loss is quick for the wrong reason."""
    outcomes = {"won": say("Won"), "lost": say("Lost"), "abandoned": say("Abandoned")}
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
            _size,
        ),
        _Column(say("3BV"), lambda entry: (entry.bbbv,), lambda entry: decimal(entry.bbbv)),
        _Column(
            say("3BV/s"),
            lambda entry: (entry.outcome != "won", -_speed(entry)),
            lambda entry: decimal(_speed(entry), 2) if entry.time_ms else "–",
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


class Table:
    def __init__(self, open_line: Callable[[Line], object]) -> None:
        self.lines: list[Line] = []
        self._open_line = open_line
        self._sorted_by: int | None = None  # 0 is the name, and None the order of reading
        self._reversed = False
        self._shown = _PAGE_LINES

    def draw(self) -> Child:
        columns = _columns()
        titles = [(say("File"), False), *((column.title, column.falling) for column in columns)]
        rows = (self._row(at, columns) for at in self._order(columns)[: self._shown])
        head = el("thead", el("tr", (self._heading(at, *title) for at, title in enumerate(titles))))
        table = el("div", el("table", head, el("tbody", rows)), class_="sheet", key="table")
        return [
            table,
            len(self.lines) > self._shown and actions(button(say("Show more"), self._show_more)),
        ]

    def _order(self, columns: list[_Column]) -> list[int]:
        """Refused files stay on top until the table is sorted, so that none is overlooked."""
        entries = {at: line.game.entry for at, line in enumerate(self.lines) if line.game}
        refused = [at for at in range(len(self.lines)) if at not in entries]
        if self._sorted_by is None:
            return refused + list(entries)
        if self._sorted_by == 0:
            order = sorted(entries, key=lambda at: self.lines[at].name.lower())
        else:
            column = columns[self._sorted_by - 1]
            order = sorted(entries, key=lambda at: column.order(entries[at]))
        return (order[::-1] if self._reversed else order) + refused

    def _heading(self, at: int, title: str, falling: bool) -> Element:
        direction = "descending" if self._reversed != falling else "ascending"
        sort = button(title, lambda: self._sort(at), class_="sort")
        return el("th", sort, scope="col", aria_sort=at == self._sorted_by and direction)

    def _row(self, at: int, columns: list[_Column]) -> Element:
        line = self.lines[at]
        name = el("bdi", line.name)
        if line.game is None:
            cause = el("td", name, el("small", line.refusal), colspan=1 + len(columns))
            return el("tr", cause, class_="refused", key=str(at))
        entry, player, _ = line.game
        label = [name, player and el("small", el("bdi", player))]
        opener = button(label, lambda: self._open_line(line), class_="game", title=line.name)
        cells = (el("td", column.words(entry)) for column in columns)
        return el("tr", el("th", opener, scope="row"), cells, key=str(at))

    def _sort(self, at: int) -> None:
        self._reversed = at == self._sorted_by and not self._reversed
        self._sorted_by = at

    def _show_more(self) -> None:
        self._shown += 2 * _PAGE_LINES
