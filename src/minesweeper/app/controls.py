"""What the main screen's own buttons and keys do."""

from typing import assert_never

from minesweeper.app.bridge.contract.screen import Control
from minesweeper.app.game import choosing, moves
from minesweeper.app.game.state import App


def press(app: App, control: Control) -> None:
    session = app.session
    match control:
        case "size":
            choosing.next_size(app)
        case "new-game":
            choosing.new_game(app)
        case "mode":
            app.change_settings(flag_mode=not app.settings.flag_mode)
        case "pause":
            session.paused = session.under_way and not session.paused
        case "close-tool":
            app.stage.clear("tool")
        case "accept-undo":
            moves.accept_undo(app)
        case "decline-undo":
            moves.decline_undo(app)
        case "watch-tip":
            from minesweeper.app.views.learn.tip import TipCard

            TipCard(app).open()
        case "menu":
            from minesweeper.app.views.menu import Menu

            Menu(app).open()
        case "hint":
            from minesweeper.app.views.hint import press_hint

            press_hint(app)
        case "keys":
            from minesweeper.app.views.keys import Keys

            Keys(app).open()
        case _:
            assert_never(control)
