"""The tree that a view draws. `views.widgets` builds it, and web/ui/render.js shows it."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

Attribute = str | int | float | bool | None


class LiveWidget(TypedDict):
    """Stands for any of the widgets in `live`."""


class ChosenFile(TypedDict):
    """JavaScript keeps the file itself under this number."""

    number: int
    name: str
    size: int
    modified: int  # Unix time in milliseconds


class Handlers(TypedDict, total=False):
    click: Callable[[], object]
    change: Callable[[str], object]  # the value; for a checkbox, "on" or ""
    input: Callable[[str], object]  # the same at each keystroke or drag
    submit: Callable[[dict[str, str]], object]  # a form's values by name
    files: Callable[[list[ChosenFile]], object]
    keys: dict[str, Callable[[], object]]  # by KeyboardEvent.key, while the focus is inside
    back: Callable[[], object]  # a dialog's Escape or Back
    outside: Callable[[], object]  # a press beside a dialog


class Element(TypedDict):
    tag: str
    attributes: dict[str, Attribute]  # False and None leave one out
    children: "list[Element | str]"
    key: NotRequired[str]  # what it is known by among its siblings; otherwise their order
    on: NotRequired[Handlers]
    live: NotRequired[LiveWidget]
