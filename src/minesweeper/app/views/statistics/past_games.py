"""The list of past games, which can be filtered and sorted. Each opens in the viewer."""

from collections.abc import Callable

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.stored.entries import Entry, entry_or_none
from minesweeper.app.stored.lines import WHOLE
from minesweeper.app.views.game_figures import efficiency_text, outcome_names, speed_text, work_text
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.statistics.records import measure_names
from minesweeper.app.views.statistics.table import TableFigures
from minesweeper.app.views.widgets import actions, button, icon, muted, select
from minesweeper.words import day, say, seconds

_GAMES_A_PAGE = 20
_FEW_GAMES = 4


class PastGames:
    def __init__(self, watch: Callable[[Entry], object]) -> None:
        self._watch = watch
        self.outcome, self.order, self.shown = "", "latest", _GAMES_A_PAGE

    def draw(self, table: TableFigures) -> Child:
        outcomes = {"": say("All games"), **outcome_names()}
        orders = {"latest": say("Latest"), "oldest": say("Oldest"), **measure_names()}
        worth_sorting = len(table.games) >= _FEW_GAMES or (self.outcome, self.order) != (
            "",
            "latest",
        )
        games = table.listed(self.outcome, self.order)
        entries = filter(None, (entry_or_none(game[WHOLE]) for game in games[: self.shown]))
        return [
            worth_sorting
            and el(
                "div",
                select(say("Show"), outcomes, self.outcome, lambda to: self.choose(to, self.order)),
                select(
                    say("Sort by"),
                    orders | {"bbbv": say("3BV")},
                    self.order,
                    lambda order: self.choose(self.outcome, order),
                ),
                key="filters",
            ),
            el("div", map(self._row, entries), class_="games", key="games"),
            not games and muted(say("No games match.")),
            len(games) > self.shown and actions(button(say("Show more"), self._show_more)),
        ]

    def choose(self, outcome: str, order: str) -> None:
        self.outcome, self.order, self.shown = outcome, order, _GAMES_A_PAGE

    def _show_more(self) -> None:
        self.shown += _GAMES_A_PAGE

    def _row(self, entry: Entry) -> Element:
        solved, ended = entry.solved_bbbv, entry.ended
        figures = say(
            "3BV {bbbv} · {speed}/s · {efficiency}",
            bbbv=work_text(solved, entry.bbbv),
            speed=speed_text(solved, entry.time_ms),
            efficiency=efficiency_text(solved, entry.clicks),
        )
        helps = {"": "", "undo": say("with the undo"), "hint": say("with a hint")}
        helps["pause"] = say("clock stopped")
        outcome = " · ".join(filter(None, [outcome_names()[entry.outcome], helps[entry.help]]))
        headline = el(
            "span",
            el("b", seconds(entry.time_ms)),
            " ",
            el("span", outcome, class_="won" if entry.outcome == "won" else "muted"),
        )
        parts = [
            el(
                "span",
                el("span", headline, " ", el("small", day(ended.date()))),
                " ",
                el(
                    "span",
                    el("small", figures),
                    " ",
                    el("small", ended.time().isoformat("minutes")),
                ),
                class_="caption",
            ),
            icon("forward"),
        ]
        return button(parts, lambda: self._watch(entry), key=entry.id, class_="row")
