"""What the page needs before Python is up. The build puts it in the HTML."""

from minesweeper.app.doors import encode
from minesweeper.app.page_words import page_words
from minesweeper.app.screen import FORMAT, screen_of
from minesweeper.app.state import App
from minesweeper.app.stored.memory import MemoryStorage
from minesweeper.app.stored.store import Store

HOLIDAYS = (
    ("10-24", "11-01", "halloween"),
    ("12-15", "12-31", "christmas"),
    ("01-01", "01-01", "christmas"),
)
"""The first and last day, as MM-DD, of each look that comes by itself."""


def boot_json() -> str:
    first_visit = screen_of(App(Store(MemoryStorage())))
    words = page_words()
    data = {"version": FORMAT.version, "screen": first_visit, "holidays": HOLIDAYS, "words": words}
    return encode(data).replace("<", "\\u003c")
