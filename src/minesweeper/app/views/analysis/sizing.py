"""The size of what is on the board, its mine total and its cut sides."""

from collections.abc import Callable

from minesweeper.app.session.narration import dimensions
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import button
from minesweeper.core.cut import SIDES
from minesweeper.core.grid import Grid
from minesweeper.core.size import PRESETS, RANKED, Size
from minesweeper.words import say

_GOOGLE = Size(10, 8, 10), Size(18, 14, 40), Size(24, 20, 99)


def usual_total(grid: Grid) -> int | None:
    """Of a whole field in a size that programs offer, either way up."""
    sides, known = sorted((grid.width, grid.height)), (*PRESETS.values(), *RANKED, *_GOOGLE)
    return None if grid.cut else next((s.mines for s in known if sorted(s[:2]) == sides), None)


def size_in_words(grid: Grid, mines: int | None) -> str:
    width, height = grid.width, grid.height
    if grid.cut:
        return say("{width} × {height}, part of a field", width=width, height=height)
    if mines is None:
        return say("{width} × {height}, mines unknown", width=width, height=height)
    return dimensions(width, height, mines)


def side_switches(cut: tuple[str, ...], change: Callable[[set[str]], object]) -> Child:
    def switch(side: str, name: str) -> Child:
        return button(name, lambda: change(set(cut) ^ {side}), key=side, aria_pressed=side in cut)

    label = say("The field goes on:")
    names = say("Left"), say("Above"), say("Right"), say("Below")
    switches = el("div", map(switch, SIDES, names), class_="sides", dir="ltr")
    return el("div", el("small", label), switches, role="group", aria_label=label, key="sides")
