"""The views that come and go on the main screen by themselves, as the game goes."""

from minesweeper.app.game.state import App
from minesweeper.app.session.session import Session
from minesweeper.app.views.main_screen.intro import Intro, has_intro


class MainScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._arranged_for: object = None
        self._result_for: Session | None = None

    def arrange(self) -> None:
        app, session = self._app, self._app.session
        state = session, session.phase, session.under_way, session.link, app.settings
        if state == self._arranged_for:
            return
        self._arranged_for = state
        app.stage.clear("intro")
        if has_intro(app):
            Intro(app).open()
        self._arrange_result()
        if session.racing:
            from minesweeper.app.views.main_screen.race import RivalBar

            RivalBar(app).open()
        else:
            app.stage.clear("rival")

    def _arrange_result(self) -> None:
        app, session = self._app, self._app.session
        if session is self._result_for and session.settled:
            return
        app.stage.clear("result")
        self._result_for = session if session.settled else None
        if session.settled:
            app.stage.clear("tool")
            # The last move is painted first.
            app.stage.tasks.after_paint(lambda: self._show_result(session))

    def _show_result(self, session: Session) -> None:
        from minesweeper.app.views.main_screen.figures import Figures
        from minesweeper.app.views.main_screen.result import Result

        if session is self._result_for:
            result = Result(self._app)
            result.open()
            if not session.taken_over:
                Figures(self._app, result.summary).open()
