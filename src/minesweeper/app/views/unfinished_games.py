"""The games that can be gone back to, as New game lists them."""

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.game import unfinished
from minesweeper.app.game.state import App
from minesweeper.app.stored.saves import Outline
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import button, caption, folded, heading, icon_button
from minesweeper.words import decimal, percent, say, seconds

_SHOWN = 4


class UnfinishedGames:
    """A removal can be taken back until the panel closes, and no row moves meanwhile."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._games: list[Outline] = []
        self._removing: set[str] = set()

    def update(self) -> None:
        if self._app.hidden:  # the page may be about to close
            self.closed()
        self._games = self._app.owner.unfinished()

    def closed(self) -> None:
        for game_id in sorted(self._removing):
            self._app.owner.give_up(game_id)
        self._removing.clear()

    def draw(self) -> Child:
        rows = list(map(self._row, self._games))
        rest = rows[_SHOWN:]
        more = rest and folded(say("Show more ({count} left)", count=decimal(len(rest))), rest)
        title = heading(say("Unfinished games"))
        return rows and el("section", title, rows[:_SHOWN], more, key="games")

    def _row(self, game: Outline) -> Element:
        name, removing = unfinished.name_of(game), game.id in self._removing
        if removing:
            counts = game.under_way and say("Removed. It counts as abandoned.")
            words = caption(name, counts or say("Removed."))
            parts = [words, button(say("Keep it"), lambda: self._removing.discard(game.id))]
        else:
            words = caption(name, self._about(game))
            label = say("Remove {game}", game=name)
            parts = [
                button(words, lambda: self._app.owner.resume(game.id), class_="resume"),
                icon_button("close", label, lambda: self._removing.add(game.id)),
            ]
        return el("div", parts, class_="row unfinished", key=game.id)

    def _about(self, game: Outline) -> str:
        share = say("{share} open", share=percent(game.opened / game.size.safe_squares))
        return " · ".join([unfinished.date_of(self._app, game), seconds(game.clock_ms, 0), share])
