"""Choosing which game is on the screen. Each of these closes the panels."""

from minesweeper.app.game.state import App
from minesweeper.app.game.switching import switch_to
from minesweeper.app.session.kinds import PRACTICE
from minesweeper.app.session.session import SCORED_SIZES, Session
from minesweeper.core.errors import InputError
from minesweeper.core.replay import Replay
from minesweeper.core.size import SMALL, Size
from minesweeper.words import say


def new_game(app: App, size: Size | None = None) -> None:
    """Start a game of the remembered size, or of another that is then remembered."""
    if size and str(size) != app.settings.size:
        custom = {} if size.preset else {"custom_size": str(size)}
        app.change_settings(size=str(size), size_wins=0, **custom)
    switch_to(app, app.fresh_session(), abandon=True)
    app.news.between_games = True


def choose_size(app: App, size: Size) -> None:
    """The same, but asking for the very game that is under way leaves it alone."""
    session = app.session
    if session.under_way and (session.game.size, session.kind.id) == (size, app.settings.kind):
        app.stage.clear("panel")
    else:
        new_game(app, size)


def next_size(app: App) -> None:
    """Round the three sizes, and one more for a player whose last game was of another."""
    home = [Size.parse(app.settings.home_size)] if app.settings.home_size else []
    sizes, size = [*SCORED_SIZES, *home, SMALL], app.session.game.size
    new_game(app, sizes[sizes.index(size) + 1] if size in sizes else SMALL)


def practise(app: App, replay: Replay, moves: int = 0, link: str = "") -> None:
    """Play a known field: from the beginning, or on from after this many of a replay's moves."""
    game = replay.game(moves)
    if game.over:
        raise InputError(say("That game is already over."))
    session = Session(app.new_id(), game, PRACTICE)
    session.link = link
    switch_to(app, session)


def resume(app: App, game_id: str) -> None:
    session = app.saves.load(game_id)
    if session is None:
        raise InputError(say("That game was finished in another tab."))
    switch_to(app, session)
