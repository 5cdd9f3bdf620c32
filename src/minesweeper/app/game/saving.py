"""Keeping the game on the screen, and its picture for the next visit's first paint."""

from minesweeper.app.bridge.contract.screen import Screen
from minesweeper.app.game.moves import make_move
from minesweeper.app.game.state import App
from minesweeper.app.game.switching import take_up, unfinished_games
from minesweeper.app.session.session import Offer
from minesweeper.app.stored.checks import take
from minesweeper.app.stored.documents import Format, unchanged
from minesweeper.core.errors import InputError
from minesweeper.core.move import read_moves, write_moves

SCREEN_KEY = "screen"
SCREEN_FORMAT = Format(unchanged)


class Saver:
    """Saves whatever changed. While the clock runs, plain moves wait for its next second."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._saved: object = None
        self._saved_moves = 0

    def save(self, screen: Screen) -> None:
        app, session = self._app, self._app.session
        if self._state(screen) != self._saved:
            session.saved_at = app.moment.unix_ms
            app.saves.save(session, app.moment.now)
            app.store.write(SCREEN_KEY, SCREEN_FORMAT, dict(screen))
            self.take_as_saved(screen)
            self._saved_moves = len(session.game.moves)

    def take_as_saved(self, screen: Screen) -> None:
        self._saved = self._state(screen)

    def resume_note(self) -> str:
        """The game, how many of its moves are saved, and those that are not."""
        session, saved = self._app.session, self._saved_moves
        return f"{session.id} {saved} {write_moves(session.game.moves[saved:], session.game.grid)}"

    def _state(self, screen: Screen) -> object:
        app, session = self._app, self._app.session
        progress = screen["clockMs"] // 1000 if screen["running"] else -1 - len(session.game.moves)
        return (
            (session.id, session.game.field, session.coached, session.link, progress),
            (screen["phase"], screen["paused"], screen["concealed"], screen["look"]),
            (app.settings, app.hidden),
        )


def restore(app: App) -> None:
    """Take up the game that was last on a screen, or else the latest unfinished one."""
    try:
        last = take(SCREEN_FORMAT.read(app.store.text(SCREEN_KEY) or ""), "game", str)
    except InputError:  # it is only a cache
        last = ""
    saved = app.saves.load(last)
    if saved is None and (others := unfinished_games(app)):
        saved = app.saves.load(others[0].id)
    take_up(app, saved or app.session)


def resume(app: App, note: str) -> None:
    """Go on exactly where an engine that failed had got to."""
    game_id, saved_moves, unsaved = note.split(" ", 2)
    session = app.saves.load(game_id)
    if session is None:
        return restore(app)
    if session.offer is Offer.STANDING:  # the page is still showing it
        app.session = session
        return None
    take_up(app, session)
    if len(session.game.moves) == int(saved_moves):
        for move in read_moves(unsaved, session.game.grid):
            session.clock.stop(move.time_ms)
            make_move(app, move.action, move.square)
    app.stage.said, app.news.event = [], None
    return None
