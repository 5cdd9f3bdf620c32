"""How a page stands with the history. `history` works on it, and is not needed to start."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minesweeper.app.stored.restoring import Results


class Transfer:
    """An export or an import under way. It goes on whether or not a view shows it."""

    def __init__(self, label: str) -> None:
        self.label = label
        self.progress = 0.0
        self.unwatched = False


class Keeping:
    def __init__(self) -> None:
        self.results: Results | None = None  # of every ended game that this page has seen
        self.delivering = False
        self.warned = False
        self.persistence_asked = False
        self.transfer: Transfer | None = None
        self.changed: Callable[[], object] = lambda: None  # for a view of the history to set
