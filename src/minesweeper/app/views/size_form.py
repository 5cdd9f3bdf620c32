"""The boxes in which a size is typed."""

from collections.abc import Callable, Mapping

from minesweeper.app.bridge.contract.nodes import Element, Handlers
from minesweeper.app.views.nodes import el
from minesweeper.app.views.widgets import actions
from minesweeper.core.errors import InputError
from minesweeper.words import say


def size_form(
    numbers: Mapping[str, int], action: str, submit: Callable[[dict[str, int]], object]
) -> Element:
    """A box for each of `width`, `height` and `mines` that `numbers` has."""
    labels = {"width": say("Columns"), "height": say("Rows"), "mines": say("Mines")}

    def whole(name: str, text: str) -> int:
        try:
            return int(text)
        except ValueError:
            raise InputError(say("“{name}” must be a whole number.", name=labels[name])) from None

    def read(typed: dict[str, str]) -> None:
        submit({name: whole(name, typed[name]) for name in numbers})

    boxes = [
        el(
            "label",
            labels[name],
            el("input", name=name, value=now, inputmode="numeric", maxlength=6),
        )
        for name, now in numbers.items()
    ]
    button = el("button", action, class_="key primary")
    return el("form", el("div", boxes, class_="inputs"), actions(button), on=Handlers(submit=read))
