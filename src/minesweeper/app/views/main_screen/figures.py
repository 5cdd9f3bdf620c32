"""The figures that stand beside the field on a wide screen: the last game's, and the sitting's."""

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.bridge.contract.reply import Place
from minesweeper.app.bridge.jobs import Job, where_for
from minesweeper.app.game.coaching import summary_of
from minesweeper.app.game.state import App
from minesweeper.app.game.visit import Ended
from minesweeper.app.session.kinds import size_text
from minesweeper.app.session.seen import SeenSession
from minesweeper.app.stored.records import Bests
from minesweeper.app.views.base import Placed
from minesweeper.app.views.game_figures import (
    efficiency_text,
    figure_names,
    figure_values,
    outcome_names,
    speed_text,
)
from minesweeper.app.views.nodes import Child, el
from minesweeper.core.game import State
from minesweeper.metrics.summary import Summary
from minesweeper.words import decimal, percent, say, seconds

_LISTED_GAMES = 10


class Figures(Placed):
    """They stay through the next game, unless that is played on the same field."""

    place: Place = "figures"

    def __init__(self, app: App, session: SeenSession) -> None:
        super().__init__(app)
        self.session = session
        self.summary = self.work(Job(summary_of, session.replay()), where_for(session.game.grid))

    def stamp(self) -> object:
        return self.summary.pending, self._would_tell(), self.app.sitting[-1:], self.app.settings

    def body(self) -> Child:
        summary = self.summary.result
        if summary is None or self._would_tell():
            return None
        figures = self._figures(summary)
        return [figures and [el("p", self._label()), el("dl", figures)], self._sitting()]

    def _would_tell(self) -> bool:
        now = self.app.session
        return not now.settled and now.game.field == self.session.game.field

    def _label(self) -> str:
        """The figures stay beside the next field, so they must say which game they are of."""
        game = self.session.game
        parts = size_text(game.size), outcome_names()[game.state]
        return say("Last game: {game}", game=" · ".join(parts))

    def _figures(self, summary: Summary) -> list[Element]:
        game, best = self.session.game, self._bests()
        values = figure_values(game.size, summary, game.time_ms)
        bests = {"efficiency": percent(best.efficiency)} if best else {}
        if best and best.time_ms is not None:
            bests |= {"time": seconds(best.time_ms), "3bv-per-second": decimal(best.speed, 2)}
        chosen = {*self.app.settings.figures.split()}
        if game.state is State.WON and "time" in chosen:
            chosen.discard("estimate")
        return [
            _figure(name, label, values[name], bests.get(name, ""))
            for name, label in figure_names().items()
            if name in chosen
        ]

    def _bests(self) -> Bests | None:
        """As they stood before this game, so that a new record shows what it beat."""
        for ended in reversed(self.app.sitting):
            if ended.entry.id == self.session.id:
                return ended.bests_before
        return self.app.records.tables.get(self.session.table)

    def _sitting(self) -> Child:
        """The games of the last one's size, since times at other sizes cannot be compared."""
        size = str(self.session.game.size)
        games = [game for game in self.app.sitting if game.entry.size == size]
        if not games:
            return None
        wins = sum(game.entry.outcome == "won" for game in games)
        title = say("This sitting: won {wins} of {games}", wins=wins, games=len(games))
        if len(games) < len(self.app.sitting):
            title += f" · {size_text(self.session.game.size)}"
        names = say("Time"), "3BV/s", say("Efficiency")
        return el(
            "table",
            el("caption", title),
            el("thead", el("tr", (el("th", name, scope="col") for name in names))),
            el("tbody", map(_row, reversed(games[-_LISTED_GAMES:]))),
        )


def _figure(name: str, label: str, value: str, best: str) -> Element:
    compared = best and el("dd", el("small", say("best {value}", value=best)), class_="compared")
    return el("div", el("dt", label), el("dd", value, data_figure=name), compared)


def _row(game: Ended) -> Element:
    entry = game.entry
    won = entry.outcome == "won"
    cells = (
        seconds(entry.time_ms, 2) if won else outcome_names()[entry.outcome],
        speed_text(entry.solved_bbbv, entry.time_ms),
        efficiency_text(entry.solved_bbbv, entry.clicks),
    )
    return el("tr", (el("td", cell) for cell in cells), class_=entry.outcome, key=entry.id)
