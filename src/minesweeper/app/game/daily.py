"""Playing a daily."""

from minesweeper.app.game.state import App
from minesweeper.app.game.switching import switch_to
from minesweeper.app.session.kinds import DAILY, PRACTICE
from minesweeper.app.session.session import Session, first_try_id
from minesweeper.app.stored.checks import read_date
from minesweeper.app.stored.dailies import Dailies
from minesweeper.core.errors import InputError
from minesweeper.core.game import Game
from minesweeper.core.move import Action, Move
from minesweeper.fields.daily import daily_field
from minesweeper.words import day as day_text
from minesweeper.words import say


def play_daily(app: App, day: str) -> None:
    """Begin or continue the first try, or practise once that has ended."""
    when, first_try = read_date(day), first_try_id(day)
    if app.session.id == first_try and not app.session.game.over:
        app.stage.clear("panel")
        return
    if day > app.moment.today and first_try not in app.saves.ids():
        raise InputError(say("The daily for {date} is not out yet.", date=day_text(when)))
    # Leaving comes first, because it can end the very try that is being asked for.
    switch_to(app, app.fresh_session())
    app.dailies = Dailies.load(app.store)
    field = daily_field(when)
    assert field.start is not None
    game = Game.replay(field, [Move(Action.OPEN, field.start)])
    if day in app.dailies.results:
        session = Session(app.new_id(), game, PRACTICE)
    else:
        session = app.saves.load(first_try) or Session(first_try, game, DAILY)
    session.daily = day
    switch_to(app, session)
