"""The size of what is on the board."""

from collections.abc import Callable

from minesweeper.app.game.state import App
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.size_form import size_form
from minesweeper.app.views.widgets import actions, button
from minesweeper.words import say


class Sizing(Panel):
    """`numbers` has the width and height, and for a position the mines."""

    name = "sizing"

    def __init__(
        self,
        app: App,
        numbers: dict[str, int],
        resize: Callable[[dict[str, int]], object],
        clear: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self._numbers, self._resize, self._clear = numbers, resize, clear

    def title(self) -> str:
        return say("Size")

    def body(self) -> Child:
        def resize(numbers: dict[str, int]) -> None:
            self._resize(numbers)
            self.close()

        def clear() -> None:
            self._clear()
            self.close()

        return [
            size_form(self._numbers, say("Use this size"), resize),
            actions(button(say("Clear the board"), clear)),
        ]
