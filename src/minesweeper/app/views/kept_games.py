"""Adding replays from files to the history, and taking them out. Each gives its report."""

from minesweeper.app.bridge.waits import Steps
from minesweeper.app.game.state import App
from minesweeper.app.stored import database
from minesweeper.app.stored.history import Row
from minesweeper.words import plural


def keep_games(app: App, rows: list[Row]) -> Steps[str]:
    added = (yield from database.add_games(list({row["id"]: row for row in rows}.values()))).new
    app.keeping.changes += 1
    repeats = len(rows) - added
    kept = plural("Kept {count} game.", "Kept {count} games.", count=added)
    skipped = plural("Skipped {count} duplicate.", "Skipped {count} duplicates.", count=repeats)
    return " ".join(text for text, count in ((kept, added), (skipped, repeats)) if count)


def remove_games(app: App, ids: list[str]) -> Steps[str]:
    yield from database.remove_games(ids)
    app.keeping.changes += 1
    return plural("Removed {count} game.", "Removed {count} games.", count=len(ids))
