"""An archive's best times: by size, and for each 3BV."""

from collections.abc import Callable, Iterable

from minesweeper.app.session.kinds import size_text
from minesweeper.app.stored.entries import size_of
from minesweeper.app.stored.imported import kind_name
from minesweeper.app.views.game_figures import speed_text
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.opening.jobs import ReadGame
from minesweeper.app.views.widgets import button, folded, heading, item
from minesweeper.words import decimal, plural, say, seconds

Open = Callable[[ReadGame], object]


def ranked(games: Iterable[ReadGame]) -> dict[tuple[str, str], list[ReadGame]]:
    """The wins that can be a best, by size and kind, the fastest first."""
    tables: dict[tuple[str, str], list[ReadGame]] = {}
    for game in sorted(games, key=lambda game: game.entry.time_ms):
        entry = game.entry
        timed = entry.time_ms or entry.bbbv == 1
        if entry.outcome == "won" and timed and not (entry.help or game.doubt):
            tables.setdefault((entry.size, entry.mode), []).append(game)
    return dict(sorted(tables.items(), key=lambda table: (size_of(table[0][0])[::-1], table[0])))


def draw_bests(tables: dict[tuple[str, str], list[ReadGame]], watch: Open) -> Child:
    names = {
        (size, kind): " · ".join(filter(None, (size_text(size_of(size)), kind_name(kind))))
        for size, kind in tables
    }

    def best(name: str, wins: list[ReadGame]) -> Child:
        entry = wins[0].entry
        about = [
            plural("{count} win", "{count} wins", count=len(wins)),
            f"3BV {entry.bbbv}",
            f"3BV/s {speed_text(entry.bbbv, entry.time_ms)}",
            wins[0].player,
        ]
        title = f"{name}: {seconds(entry.time_ms)}"
        return item(title, lambda: watch(wins[0]), " · ".join(filter(None, about)))

    by_bbbv = ([heading(names[table]), _by_bbbv(wins, watch)] for table, wins in tables.items())
    return bool(tables) and el(
        "section",
        heading(say("Best times")),
        el("div", (best(names[table], wins) for table, wins in tables.items()), class_="bests"),
        folded(say("Best time for each 3BV"), by_bbbv),
        key="bests",
    )


def _by_bbbv(wins: list[ReadGame], watch: Open) -> Child:
    def cell(game: ReadGame) -> Child:
        label = [el("small", f"3BV {decimal(game.entry.bbbv)}"), " ", seconds(game.entry.time_ms)]
        return button(label, lambda: watch(game))

    fastest = {game.entry.bbbv: game for game in reversed(wins)}
    return el("div", (cell(fastest[bbbv]) for bbbv in sorted(fastest)), class_="by-bbbv")
