"""The one door by which every change leaves: it saves the game and says what to paint."""

from collections.abc import Iterator

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.contract.reply import Reply
from minesweeper.app.bridge.work import Where
from minesweeper.app.game.saving import Saver
from minesweeper.app.game.screen import screen_of
from minesweeper.app.game.state import App, News
from minesweeper.app.stored.documents import encode
from minesweeper.app.views.main_screen import MainScreen

OFFER_MS = 5000
_MINUTE_MS = 60_000


class Replies:
    def __init__(self, app: App) -> None:
        self._app = app
        self._saver = Saver(app)
        self._main_screen = MainScreen(app)
        self._fresh = True
        self._marks: Marks | None = None
        self._warming: Iterator[bool] | None = None
        self._warm = False

    def warm_up(self) -> None:
        from minesweeper.app.game.warm_up import warm_up

        self._warming = self._warming or warm_up(self._app)
        self._warm = not next(self._warming, False)

    def next(self, save: bool) -> str:
        """The JSON of the `Reply` to the call that has just been carried out."""
        app, stage = self._app, self._app.stage
        self._main_screen.arrange()
        # Drawing comes first, since a view may start work or count as a hint by being seen.
        changes = stage.changes()
        app.session.run_clock(app.moment.now, app.away)
        screen = screen_of(app)
        (self._saver.save if save else self._saver.take_as_saved)(screen)
        reply: Reply = {
            "screen": screen,
            "wakeMs": self._wake_ms(),
            "resume": self._saver.resume_note(),
        }
        if self._fresh:
            reply["fresh"], self._fresh = True, False
        self._add_news(reply)
        self._add_work(reply)
        return f"{encode(reply)[:-1]}{changes}}}"

    def _wake_ms(self) -> int:
        """Each second of the game clock; else each minute, one of which is midnight."""
        app = self._app
        if app.session.clock.running:
            wait = 1000 - app.session.time_ms(app.moment.now) % 1000
        else:
            wait = _MINUTE_MS - app.moment.unix_ms % _MINUTE_MS
        wishes = (view.wake_ms() for view in app.stage.views)
        return min([wait, *(wish for wish in wishes if wish is not None)])

    def _add_news(self, reply: Reply) -> None:
        app, stage = self._app, self._app.stage
        news, app.news = app.news, News()
        if news.event:
            reply["event"] = news.event
        if news.offer_begun:
            reply["offerMs"] = OFFER_MS
        if news.between_games and not app.keeping.transfer:
            reply["betweenGames"] = True
        if news.link_followed:
            reply["linkFollowed"] = True
        notices = app.store.notices + stage.notices
        if notices or news.between_games or news.event in ("win", "loss"):
            reply["notice"] = " ".join(notices)
        if said := stage.said + notices:
            reply["said"] = " ".join(said)
        app.store.notices, stage.notices, stage.said = [], [], []
        marking = stage.placed.get("tool") or stage.placed.get("result")
        marks = marking.marks() if marking else None
        if marks != self._marks:
            reply["marks"] = self._marks = marks

    def _add_work(self, reply: Reply) -> None:
        stage = self._app.stage
        for orders in stage.tasks.worker_orders(self._standby()):
            reply["worker"] = orders
        if stage.tasks.next_in("page"):
            reply["workAfter"] = "paint"
        elif not self._warm:
            reply["workAfter"] = "idle"

    def _standby(self) -> Where | None:
        """The worker takes a second to start, so it starts ahead of a first tap that needs it."""
        app = self._app
        if app.session.game.field is None and app.settings.kind == "no-guess":
            from minesweeper.app.game.no_guess import needs_worker

            if needs_worker(app):
                return "worker"
        return next((view.standby for view in reversed(app.stage.views) if view.standby), None)
