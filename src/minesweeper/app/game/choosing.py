"""Choosing which game is on the screen. Each of these closes the panels."""

from datetime import date, timedelta

from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import DAILY, FAIR_PRACTICE, PRACTICE
from minesweeper.app.session.session import SCORED_SIZES, Session, first_try_id
from minesweeper.app.stored import seen_fields
from minesweeper.app.stored.checks import read_date
from minesweeper.app.stored.dailies import DAILIES
from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.game import Game
from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.core.size import MEDIUM, SMALL, Size
from minesweeper.words import day as day_text
from minesweeper.words import say

_DAILIES_RECOGNISED = 8  # the latest; each costs the making of its field


class NotOutYet(InputError):
    """A daily whose date has begun nowhere."""


def new_game(app: App, size: Size | None = None) -> None:
    """Start a game of the remembered size, or of another that is then remembered."""
    if size and str(size) != app.settings.size:
        custom = app.settings.custom_size if size.preset else str(size)
        app.change_settings(size=str(size), custom_size=custom)
    end_series(app)
    app.owner.begin_anew()
    app.news.between_games = True


def in_series(app: App) -> bool:
    """Whether New game is to serve another field from the finder."""
    session, size = app.session, app.settings.series.partition(" ")[0]
    found = session.kind is PRACTICE and not (session.friend or session.daily)
    return found and size == str(session.game.size)


def end_series(app: App) -> None:
    if app.settings.series:
        app.change_settings(series="")
    if app.found.search:
        app.found.search.cancel()


def play_found(app: App, field: Field) -> None:
    """The next of a series takes the place of the last, as any new game does."""
    session = Session(app.new_id(), Game(field), PRACTICE)
    (app.owner.begin_anew if in_series(app) else app.owner.begin)(session)


def next_size(app: App) -> None:
    """Round the three sizes, and one more for a player whose last game was of another."""
    home = [Size.parse(app.experience.home_size)] if app.experience.home_size else []
    sizes, size = [*SCORED_SIZES, *home, SMALL], app.session.game.size
    new_game(app, sizes[sizes.index(size) + 1] if size in sizes else SMALL)


def practise(app: App, replay: Replay, moves: int = 0) -> None:
    """Play a known field: from the beginning, or on from after this many of a replay's moves.

    The field of a daily that is still to be tried is that daily.
    """
    game = replay.game(moves)
    if game.over:
        raise InputError(say("That game is already over."))
    known = seen_fields.has(app.store, replay.field)
    if not (known or moves) and (day := _untried_daily(app, replay.field)):
        play_daily(app, day)
        return
    session = Session(app.new_id(), game, FAIR_PRACTICE if replay.fair else PRACTICE)
    session.known = known
    app.owner.begin(session)


def play_daily(app: App, day: str) -> None:
    """Begin or continue the first try, or practise once that has ended."""
    when, first_try = read_date(day), first_try_id(day)
    if app.session.id == first_try and not app.session.game.over:
        app.stage.clear("panel")
        return
    if day > app.moment.latest_day and first_try not in app.saves.ids():
        raise NotOutYet(say("The daily for {date} is not out yet.", date=day_text(when)))
    app.owner.decline_undo()  # first, because it can end the very try that is being asked for
    app.dailies = DAILIES.load(app.store)
    tried = day in app.dailies.results
    session = None if tried else app.saves.load(first_try)
    if session is None or session.settled:
        field = _daily_field(when)
        assert field.start is not None
        game = Game.replay(field, [Move(Action.OPEN, field.start)])
        known = tried or seen_fields.has(app.store, field)
        session = (
            Session(app.new_id(), game, PRACTICE) if known else Session(first_try, game, DAILY)
        )
        session.daily, session.known = day, known
        if known and not tried:
            app.stage.notify(say("You have seen this field before, so it is only practice."))
    app.owner.begin(session)


def _untried_daily(app: App, field: Field) -> str:
    if field.size == MEDIUM:
        latest = date.fromisoformat(app.moment.latest_day)
        for day in (latest - timedelta(back) for back in range(_DAILIES_RECOGNISED)):
            if day.isoformat() not in app.dailies.results and _daily_field(day) == field:
                return day.isoformat()
    return ""


def _daily_field(day: date) -> Field:
    from minesweeper.fields.daily import daily_field  # it brings in the solver

    return daily_field(day)
