"""When the game in play is saved, with its picture for the next visit's first paint."""

from minesweeper.app.bridge.contract.reply import Unsaved
from minesweeper.app.bridge.contract.screen import Screen, StoredScreen
from minesweeper.app.game.state import App
from minesweeper.app.stored.documents import Format, Json, unchanged
from minesweeper.app.stored.store import Store
from minesweeper.app.views.main_screen.screen import later_screens
from minesweeper.core.errors import InputError
from minesweeper.core.move import write_moves

SCREEN_KEY = "screen"
SCREEN_FORMAT = Format(unchanged)


class Saver:
    """Saves whatever changed. While the clock runs, plain moves wait for its next second."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._saved: object = None
        self._saved_moves = 0

    def save(self, screen: Screen) -> None:
        app = self._app
        if self._state(screen) == self._saved:
            return
        if app.session.game.field or not app.asked:
            app.owner.save()
        if not app.asked:  # or the next visit would begin in this one's look and language
            stored = StoredScreen(**screen, later=later_screens(app))
            app.store.write(SCREEN_KEY, SCREEN_FORMAT, dict(stored))
        elif app.settings.language and "language" not in app.asked:
            _keep_language(app.store, app.settings.language)
        self.take_as_saved(screen)
        self._saved_moves = len(app.session.game.moves)

    def take_as_saved(self, screen: Screen) -> None:
        self._saved = self._state(screen)

    def unsaved(self, screen: Screen) -> Unsaved:
        game, saved = self._app.session.game, self._saved_moves
        moves = write_moves(game.moves[saved:], game.grid)
        return Unsaved(
            game=screen["game"], savedMoves=saved, moves=moves, clockMs=screen["clockMs"]
        )

    def _state(self, screen: Screen) -> object:
        app, session = self._app, self._app.session
        progress = screen["clockMs"] // 1000 if screen["running"] else -1 - len(session.game.moves)
        return (
            (session.id, session.game.field, session.mode, session.friend, progress),
            (session.kind, session.left_behind, session.untimed, session.settled),
            (screen["phase"], screen["paused"], screen["concealed"], screen["look"]),
            (app.settings, app.experience, app.hidden, screen["today"], screen["goal"]),
        )


def last_shown(store: Store) -> str:
    """The id of the game that was last on a screen, or an empty text."""
    game = _stored_screen(store).get("game")
    return game if isinstance(game, str) else ""


def _keep_language(store: Store, code: str) -> None:
    """The page takes its language from the stored screen."""
    screen = _stored_screen(store)
    if screen.get("language") != code:
        store.write(SCREEN_KEY, SCREEN_FORMAT, screen | {"language": code})


def _stored_screen(store: Store) -> Json:
    try:
        screen = SCREEN_FORMAT.read(store.text(SCREEN_KEY) or "")
    except InputError:  # it is only a cache
        return {}
    del screen["version"]
    return screen
