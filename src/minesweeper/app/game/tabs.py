"""Two tabs on one game follow each other, so that it has one outcome."""

from minesweeper.app.game.state import App
from minesweeper.app.game.switching import take_up
from minesweeper.core.game import State


def set_hidden(app: App, hidden: bool) -> None:
    if hidden and app.hidden:
        return  # a background tab is closing, and its game is not the latest
    ours = app.session
    catch_up(app)
    if app.session is not ours and not hidden:
        take_up(app, app.session)
    app.hidden = hidden


def catch_up(app: App) -> None:
    app.refresh()
    ours, now = app.session, app.moment.now
    theirs = app.saves.load(ours.id)
    if theirs is None:
        if app.records.may_have_counted(ours.id, ours.saved_at) and not ours.settled:
            app.session = app.fresh_session()
        elif ours.game.state is State.NEW:
            ours.id = app.new_id()  # the other tab may have played and left another field under it
    elif theirs.advance > ours.advance:
        app.session = theirs
    elif theirs.advance == ours.advance:
        ours.paused = theirs.paused
        if theirs.time_ms(now) > ours.time_ms(now):
            ours.clock = theirs.clock
