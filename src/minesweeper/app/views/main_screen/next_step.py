"""The one thing that fits best after a game, besides another like it."""

from minesweeper.app.game.choosing import new_game
from minesweeper.app.game.goals import size_earned
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import size_name
from minesweeper.app.views.arriving import door
from minesweeper.app.views.base import Placed
from minesweeper.app.views.main_screen.today import today_of
from minesweeper.app.views.widgets import Press
from minesweeper.words import say


def next_step(view: Placed) -> tuple[str, Press] | None:
    app, session = view.app, view.app.session
    if session.phase != "won" or session.taken_over or today_of(app, session)["offered"]:
        return None
    if session.kind.first_try:
        return say("Share"), door(app, lambda: _daily_panel(app, session.daily))
    if larger := size_earned(app, session):
        return say("Try {size}", size=size_name(larger)), lambda: new_game(app, larger)
    return say("Challenge a friend"), lambda: _challenge(view)


def _daily_panel(app: App, day: str) -> None:
    from minesweeper.app.views.daily import Daily

    Daily(app, day).open()


def _challenge(view: Placed) -> None:
    from minesweeper.app.views.challenge import challenge

    challenge(view, view.app.session.replay(), view.app.session.daily)
