"""The views that come and go on the main screen by themselves, as the game goes."""

from typing import TYPE_CHECKING

from minesweeper.app.bridge.stage import Told
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import Steps, next_moment
from minesweeper.app.game.state import App
from minesweeper.app.session.seen import SeenSession
from minesweeper.app.views.main_screen import safekeeping
from minesweeper.app.views.main_screen.intro import Intro, has_intro

if TYPE_CHECKING:
    from minesweeper.app.views.main_screen.notice import Notice


class MainScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._arranged_for: object = None
        self._result_for: SeenSession | None = None
        self._showing_result: Task[None] | None = None
        self._last_seen = app.session
        self._figures_for: SeenSession | None = None
        self._notice: Notice | None = None

    def arrange(self) -> None:
        app, session = self._app, self._app.session
        if self._notice and self._notice.seen and self._is_turning_point():
            self._notice.close()
        game = session, session.phase, session.under_way, session.friend, session.left_behind
        state = game, session.settled, app.settings, app.experience, app.keeping.persistent
        if state == self._arranged_for:
            return
        self._arranged_for = state
        app.stage.clear("intro")
        if left := session.left_behind and app.saves.outline(session.left_behind):
            from minesweeper.app.views.main_screen.back import TakeBack

            TakeBack(app, left).open()
        elif safekeeping.is_due(app):
            safekeeping.Safekeeping(app).open()
        elif has_intro(app):
            Intro(app).open()
        self._arrange_offer()
        self._arrange_result()
        self._arrange_figures()
        if session.racing:
            from minesweeper.app.views.main_screen.race import RivalBar

            RivalBar(app).open()
        else:
            app.stage.clear("rival")

    def post_notices(self) -> None:
        """New words take the place of a notice that has been seen, and join one that has not."""
        app, stage = self._app, self._app.stage
        if not (app.store.notices or stage.notices):
            return
        from minesweeper.app.views.main_screen.notice import Notice

        told = [*map(Told, app.store.notices), *stage.notices]
        app.store.notices, stage.notices = [], []
        stage.said += [one.text for one in told]
        unseen = self._notice.told if self._notice and not self._notice.seen else []
        self._notice = Notice(app, list({one.text: one for one in unseen + told}.values()))
        self._notice.open()
        stage.tasks.check_conditions()

    def _is_turning_point(self) -> bool:
        news = self._app.news
        return news.between_games or bool(news.event and self._app.session.game.over)

    def _arrange_offer(self) -> None:
        app = self._app
        if app.session.phase != "offer":
            app.stage.clear("offer")
        elif "offer" not in app.stage.placed:
            from minesweeper.app.views.main_screen.offer import UndoOffer

            UndoOffer(app).open()

    def _arrange_result(self) -> None:
        app, session = self._app, self._app.session
        if session is self._result_for and session.settled:
            return
        app.stage.clear("result")
        if self._showing_result:
            self._showing_result.cancel()
        self._result_for = session if session.settled else None
        if session.settled:
            app.stage.clear("tool")
            self._showing_result = app.stage.start(self._show_result)

    def _show_result(self) -> Steps[None]:
        yield from next_moment("paint")  # the last move is painted first
        from minesweeper.app.views.main_screen.result import Result

        Result(self._app).open()

    def _arrange_figures(self) -> None:
        """Also for a game that ended and gave way to the next within one call."""
        app, before = self._app, self._last_seen
        self._last_seen = app.session
        ended = app.session if app.session.settled else before
        if ended.settled and ended is not self._figures_for and not ended.taken_over:
            self._figures_for = ended
            app.stage.start(lambda: self._show_figures(ended))

    def _show_figures(self, ended: SeenSession) -> Steps[None]:
        yield from next_moment("paint")
        from minesweeper.app.views.main_screen.figures import Figures

        Figures(self._app, ended).open()
