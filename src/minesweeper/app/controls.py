"""What the main screen's own buttons and keys do."""

from typing import assert_never

from minesweeper.app.bridge.contract.screen import Control
from minesweeper.app.game import choosing
from minesweeper.app.game.state import App
from minesweeper.app.session.narration import standing
from minesweeper.app.views.arriving import ArrivingTool, with_whole_runtime


def press(app: App, control: Control) -> None:
    match control:
        case "size":
            choosing.next_size(app)
        case "new-game" if choosing.in_series(app):
            with_whole_runtime(app, lambda: _next_found(app), ArrivingTool)
        case "new-game":
            choosing.new_game(app)
        case "today":
            choosing.play_daily(app, app.moment.today)
        case "mode":
            app.change_settings(flag_mode=not app.settings.flag_mode)
        case "pause":
            app.owner.pause(not app.session.paused)
        case "close-tool":
            app.stage.clear("tool")
        case "accept-undo":
            from minesweeper.app.views.main_screen.offer import accept_offer

            accept_offer(app)
        case "take-back":
            app.owner.take_back()
        case "decline-undo":
            if app.owner.offering:
                app.owner.decline_undo()
        case "menu":
            from minesweeper.app.views.menu import Menu

            Menu(app).open()
        case "hint" | "answer":
            if not app.session.game.over:
                app.owner.pause(False)
                with_whole_runtime(app, lambda: _hint(app, control == "answer"), ArrivingTool)
            elif control == "hint":
                _explain_loss(app)
        case "status":
            session = app.session
            app.stage.said.append(standing(session.game.counter, session.time_ms(app.moment.now)))
        case "keys":
            with_whole_runtime(app, lambda: _keys(app))
        case _:
            assert_never(control)


def _next_found(app: App) -> None:
    from minesweeper.app.views.series import serve_next

    serve_next(app)


def _hint(app: App, answer: bool) -> None:
    from minesweeper.app.views.hint import press_hint

    press_hint(app, answer=answer)


def _explain_loss(app: App) -> None:
    from minesweeper.app.views.main_screen.result import Result

    if isinstance(result := app.stage.placed.get("result"), Result) and not result.won:
        with_whole_runtime(app, result.explain)


def _keys(app: App) -> None:
    from minesweeper.app.views.keys import Keys

    Keys(app).open()
