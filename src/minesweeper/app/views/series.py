"""After a field was found, New game serves more like it until the player stops."""

from minesweeper.app.bridge.waits import Steps, until
from minesweeper.app.game.choosing import new_game, play_found
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Tool
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.wanted import Wanted
from minesweeper.app.views.widgets import button, waiting
from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.words import say

_IN_STOCK = 3  # a speed player leaves many fields within seconds


def begin_series(app: App, wanted: Wanted, field: Field) -> None:
    app.change_settings(series=wanted.text())
    _play(app, wanted, field)


def _play(app: App, wanted: Wanted, field: Field) -> None:
    play_found(app, field)
    _restock(app, wanted)


def serve_next(app: App) -> None:
    wanted = Wanted.parse(app.settings.series)
    if stock := _stock(app, wanted):
        _play(app, wanted, stock.pop(0))
    elif not isinstance(app.stage.placed.get("tool"), _Waiting):
        _Waiting(app, wanted).open()


def _stock(app: App, wanted: Wanted) -> list[Field]:
    return app.found.fields.setdefault(wanted.text(), [])


def _restock(app: App, wanted: Wanted) -> None:
    def steps() -> Steps[None]:
        stock = _stock(app, wanted)
        while len(stock) < _IN_STOCK and app.settings.series == wanted.text():
            field, report = yield from wanted.search(app)
            if field is None:
                raise InputError(report)
            stock.append(field)

    if app.found.search is None or not app.found.search.pending:
        app.found.search = app.stage.task(steps, quiet=True)
        app.found.search.run()


class _Waiting(Tool):
    def __init__(self, app: App, wanted: Wanted) -> None:
        super().__init__(app)
        self._moves = len(app.session.game.moves)
        self._task = self.start(lambda: self._wait(wanted), quiet=True)

    def update(self) -> None:
        """Whoever plays on meanwhile must not have the field taken from under them."""
        if len(self.app.session.game.moves) != self._moves:
            self.close()

    def body(self) -> Child:
        stop = button(say("Stop"), lambda: new_game(self.app), key="stop")
        return waiting(self._task, say("Searching…"), stop)

    def _wait(self, wanted: Wanted) -> Steps[None]:
        app, stock = self.app, _stock(self.app, wanted)
        while not stock:
            _restock(app, wanted)
            search = app.found.search
            assert search is not None
            yield from until(lambda: stock or not search.pending)  # noqa: B023
            if search.error and not stock:
                self.close()
                app.stage.tell(search.error, lambda: serve_next(app))
                return
        yield from until(lambda: not app.stage.panels)
        serve_next(app)
