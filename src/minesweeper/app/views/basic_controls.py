"""How to open and flag, in a line."""

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.stored.settings import Settings
from minesweeper.app.views.nodes import el
from minesweeper.words import say


def basic_controls(settings: Settings) -> list[Element]:
    """One line for each way of playing. The styles show the one that fits."""
    if settings.hold_ms and not settings.on_contact:
        touch = say("Tap a square to open it. Hold it to flag a mine.")
    else:
        touch = say("Tap a square to open it. To flag mines, switch on the flag button.")
    mouse = say("Click a square to open it. Right-click to flag a mine.")
    keys = say("Arrow keys move, Enter opens, F flags. Press ? for all keys.")
    return [
        el("p", touch, class_="for-touch"),
        el("p", mouse, class_="for-mouse"),
        el("p", keys, class_="for-keys"),
    ]
