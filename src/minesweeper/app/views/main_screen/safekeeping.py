"""Offered once, before a game, where the browser has not promised to keep the player's data."""

from minesweeper.app.bridge.contract.reply import Place
from minesweeper.app.bridge.stage import Claim
from minesweeper.app.game.state import App
from minesweeper.app.views.arriving import with_whole_runtime
from minesweeper.app.views.base import Placed
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.widgets import button, icon_button, paragraph
from minesweeper.words import say

_GAMES_WORTH_KEEPING = 3


def is_due(app: App) -> bool:
    if app.keeping.persistent is not False or app.experience.safekeeping_offered:
        return False
    to_lose = len(app.records.counted) >= _GAMES_WORTH_KEEPING or app.dailies.results
    return bool(to_lose) and app.surroundings["host"] != "app" and app.session.game.field is None


def open_your_data(app: App) -> None:
    def open_it() -> None:
        from minesweeper.app.views.your_data import YourData

        YourData(app).open()

    with_whole_runtime(app, open_it)


class Safekeeping(Placed):
    place: Place = "intro"
    claim: Claim | None = "intro"

    def stamp(self) -> object:
        return True

    def body(self) -> Child:
        return [
            paragraph(say("This browser may erase your records.")),
            button(say("Protect them"), self._accept),
            icon_button("close", say("No thanks"), self._answered),
        ]

    def closed(self) -> None:
        if self.app.session.under_way:  # playing on is an answer too
            self._answered()

    def _accept(self) -> None:
        self._answered()
        open_your_data(self.app)

    def _answered(self) -> None:
        self.app.remember(safekeeping_offered=True)
