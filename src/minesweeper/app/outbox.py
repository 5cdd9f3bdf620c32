"""Commands by which the page moves ended games from the outbox to IndexedDB."""

from minesweeper.app.doors import Json, command
from minesweeper.app.state import App
from minesweeper.app.stored import history
from minesweeper.core.errors import InputError


@command
def waiting(app: App) -> list[history.Row]:
    return history.waiting(app.store)


@command
def supersedes(_app: App, entry: str, stored: str) -> bool:
    """Whether an entry may replace the one stored for its game. An unreadable one stays."""
    try:
        return history.Entry.parse(entry).supersedes(history.Entry.parse(stored))
    except InputError:
        return False


@command
def delivered(app: App, rows: list[Json]) -> None:
    for row in rows:
        key = history.OUTBOX + row["id"]
        # Another tab may have posted a later result for the same game meanwhile.
        if app.store.read(key, history.OUTBOX_FORMAT, history.parse_row) == row:
            app.store.remove(key)
