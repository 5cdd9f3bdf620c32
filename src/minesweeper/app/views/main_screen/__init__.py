"""The views that come and go on the main screen by themselves, as the game goes."""

from minesweeper.app.game.state import App
from minesweeper.app.views.main_screen.intro import Intro, has_intro


class MainScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._arranged_for: object = None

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
        if not session.settled:
            app.stage.clear("result")
            return
        from minesweeper.app.views.main_screen.figures import Figures
        from minesweeper.app.views.main_screen.result import Result

        shown = app.stage.placed.get("result")
        if not (isinstance(shown, Result) and shown.session is session):
            app.stage.clear("tool")
            result = Result(app)
            result.open()
            if not session.taken_over:
                Figures(app, result.summary).open()
