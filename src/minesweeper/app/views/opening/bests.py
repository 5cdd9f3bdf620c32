"""An archive's best times: by size, and for each 3BV."""

from collections.abc import Callable, Iterable

from minesweeper.app.session.kinds import size_text
from minesweeper.app.stored.entries import size_of
from minesweeper.app.stored.imported import kind_name
from minesweeper.app.views.game_figures import speed_text
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.opening.jobs import ReadGame
from minesweeper.app.views.widgets import button, folded, heading, item
from minesweeper.core.size import RANKED
from minesweeper.words import decimal, plural, say, seconds

Table = tuple[str, str]  # a size and a kind
Tables = dict[Table, list[ReadGame]]
Open = Callable[[ReadGame], object]


def ranked(games: Iterable[ReadGame]) -> Tables:
    """The wins that can be a best, by size and kind, the fastest first."""
    tables: Tables = {}
    for game in sorted(games, key=lambda game: game.entry.time_ms):
        entry = game.entry
        timed = entry.time_ms or entry.bbbv == 1
        if entry.outcome == "won" and timed and not (entry.help or game.doubt):
            tables.setdefault((entry.size, entry.mode), []).append(game)
    return {table: tables[table] for table in sorted(tables, key=_place)}


def best_by_size(tables: Tables, watch: Open) -> Child:
    def best(table: Table, wins: list[ReadGame]) -> Child:
        entry = wins[0].entry
        about = [
            plural("{count} win", "{count} wins", count=len(wins)),
            f"3BV {entry.bbbv}",
            f"3BV/s {speed_text(entry.bbbv, entry.time_ms)}",
            wins[0].player,
        ]
        title = f"{_name(table)}: {seconds(entry.time_ms)}"
        return item(title, lambda: watch(wins[0]), " · ".join(filter(None, about)))

    rows = [best(*table) for table in tables.items()]
    return rows and el("section", heading(say("Best times")), el("div", rows), key="bests")


def best_by_bbbv(tables: Tables, watch: Open) -> Child:
    def cell(game: ReadGame) -> Child:
        label = [el("small", f"3BV {decimal(game.entry.bbbv)}"), " ", seconds(game.entry.time_ms)]
        return button(label, lambda: watch(game))

    def cells(wins: list[ReadGame]) -> Child:
        fastest = {game.entry.bbbv: game for game in reversed(wins)}
        return el("div", (cell(fastest[bbbv]) for bbbv in sorted(fastest)), class_="by-bbbv")

    parts = [[heading(_name(table)), cells(wins)] for table, wins in tables.items()]
    return parts and folded(say("Best time for each 3BV"), parts)


def _name(table: Table) -> str:
    size, kind = table
    return " · ".join(filter(None, (size_text(size_of(size)), kind_name(kind))))


def _place(table: Table) -> tuple[object, ...]:
    size = size_of(table[0])
    return size not in RANKED, size.mines, table
