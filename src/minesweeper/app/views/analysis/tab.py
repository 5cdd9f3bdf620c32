"""A tab of the board says what its field shows, and what a tap or key on it does."""

from collections.abc import Callable, Mapping
from typing import Any

from minesweeper.app.bridge.contract.marks import Marks as DrawnMarks
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.bridge.contract.screen import Picture
from minesweeper.app.views.analysis.drafts import Changes
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.widgets import button
from minesweeper.core.grid import Grid

Faces = Mapping[str, tuple[Child, str]]
"""By a square's symbol: what its button shows, and its name."""


class BoardTab:
    changes: Changes[Any]
    brush = ""
    comparing = False
    """The picture that was read lies over the squares."""

    @property
    def grid(self) -> Grid:
        raise NotImplementedError

    @property
    def mines(self) -> int | None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        """Its own controls need the room of the common ones."""
        return False

    def update(self) -> None:
        """Start the work that what is on the board needs."""

    def picture(self) -> Picture:
        raise NotImplementedError

    def marks(self) -> DrawnMarks:
        raise NotImplementedError

    def words(self) -> Element:
        raise NotImplementedError

    def controls(self) -> Child:
        raise NotImplementedError

    def tap(self, cell: int) -> None:
        self.write(cell, self.brush)

    def flag(self, cell: int) -> None:
        raise NotImplementedError

    def write(self, cell: int, symbol: str) -> None:
        raise NotImplementedError

    def numbers(self) -> dict[str, int | None]:
        """For the form whose answers go to `resize`."""
        return {"width": self.grid.width, "height": self.grid.height}

    def resize(self, numbers: dict[str, int]) -> None:
        raise NotImplementedError

    def sides(self) -> Child:
        return None

    def clear(self) -> None:
        raise NotImplementedError

    def query(self) -> str:
        """Of a link to what is on the board."""
        raise NotImplementedError

    def brushes(self, faces: Faces) -> list[Element]:
        return symbol_keys(faces, self.brush, lambda symbol: setattr(self, "brush", symbol))


def symbol_keys(
    faces: Faces, chosen: str, choose: Callable[[str], object], *, focused: bool = False
) -> list[Element]:
    """With `focused`, the chosen one takes the focus."""

    def key(symbol: str) -> Element:
        face, name = faces[symbol]
        return button(
            face,
            lambda: choose(symbol),
            key=symbol,
            aria_label=name,
            title=name,
            aria_pressed=symbol == chosen,
            autofocus=focused and symbol == chosen,
        )

    return [key(symbol) for symbol in faces]
