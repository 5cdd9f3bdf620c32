"""The controls that views are made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from minesweeper.app.bridge.contract.nodes import Attribute, ChosenFile, Element, Handlers
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.views.nodes import Child, el
from minesweeper.words import say

Press = Callable[[], object]
_T = TypeVar("_T")

# Strokes in a box 20 units a side.
ICONS = {
    "back": "M12.5 4l-6 6 6 6",
    "forward": "M7.5 4l6 6-6 6",
    "close": "M4.5 4.5l11 11M15.5 4.5l-11 11",
}
STAR = "M10 2l2.4 5.3 5.6.6-4.2 3.9 1.2 5.7-5-2.9-5 2.9 1.2-5.7L2 7.9l5.6-.6z"
TROPHY = "M6 3h8v5a4 4 0 0 1-8 0zM6 5H3q0 4 3.5 4.5M14 5h3q0 4-3.5 4.5M10 12v5M6.5 17h7"
FLAG = "M5 18V2.5l11.5 4.7L5 12"
NONE = "–"  # in place of a figure
TICK = "M4 10.5l4 4 8-9"


def icon(drawing: str) -> Element:
    """`drawing` is a name in ICONS, or an SVG path in the same box."""
    arrow = "arrow" if drawing in ("back", "forward") else None  # these turn with the language
    path = el("path", d=ICONS.get(drawing, drawing))
    return el("svg", path, viewBox="0 0 20 20", aria_hidden="true", class_=arrow)


def button(
    label: Child, press: Press | None, *, primary: bool = False, key: str = "", **more: Attribute
) -> Element:
    """Without `press` it is disabled, but keeps the focus."""
    attributes: dict[str, Attribute] = {
        "type": "button",
        "class_": "key primary" if primary else "key",
        "aria_disabled": press is None and "true",
    }
    if isinstance(pressed := more.get("aria_pressed"), bool):  # False would leave it out
        more["aria_pressed"] = "true" if pressed else "false"
    on = Handlers(click=press) if press else None
    return el("button", label, key=key, on=on, **attributes | more)


def icon_button(
    drawing: str, label: str, press: Press | None, *, key: str = "", **more: Attribute
) -> Element:
    return button(
        icon(drawing), press, primary=False, key=key, aria_label=label, title=label, **more
    )


def file_button(
    label: str,
    chosen: Callable[[list[ChosenFile]], object],
    *,
    several: bool = False,
    folder: bool = False,
) -> Element:
    on = Handlers(files=chosen)
    picker = el(
        "input", type="file", multiple=several, webkitdirectory=folder, class_="unseen", on=on
    )
    return el("label", label, picker, class_="key file")


def actions(*buttons: Child) -> Element:
    return el("div", buttons, class_="actions")


def heading(text: str) -> Element:
    return el("h3", text)


def paragraph(*text: Child) -> Element:
    return el("p", text)


def muted(*text: Child) -> Element:
    return el("p", text, class_="muted")


def caption(title: str, about: str = "") -> Element:
    return el("span", el("span", title), " ", about and el("small", about), class_="caption")


def item(
    title: str, press: Press, about: str = "", *, drawing: str = "", **more: Attribute
) -> Element:
    """A row of a list that leads somewhere."""
    parts = [drawing and icon(drawing), caption(title, about), icon("forward")]
    return button(parts, press, primary=False, key=title, **{"class_": "row"} | more)


def toggle(title: str, on: bool, change: Callable[[bool], object], about: str = "") -> Element:
    handlers = Handlers(change=lambda value: change(bool(value)))
    switch = el("input", type="checkbox", role="switch", checked=on, on=handlers)
    return el("label", caption(title, about), switch, class_="row", key=title)


def select(
    title: str,
    choices: Mapping[_T, str],
    chosen: _T,
    change: Callable[[_T], object],
    about: str = "",
) -> Element:
    """`choices` gives each value its words."""
    values = list(choices)
    options = [
        el("option", choices[value], value=at, selected=value == chosen)
        for at, value in enumerate(values)
    ]
    box = el("select", options, on=Handlers(change=lambda at: change(values[int(at)])))
    return el("label", caption(title, about), box, class_="row", key=title)


def segments(
    label: str, choices: Mapping[_T, str], chosen: _T, change: Callable[[_T], object]
) -> Element:
    """A few choices side by side, of which one is pressed."""

    def segment(value: _T) -> Element:
        return button(choices[value], lambda: change(value), aria_pressed=value == chosen)

    return el("div", map(segment, choices), class_="segments", role="group", aria_label=label)


def figures(pairs: Iterable[tuple[str, str]]) -> Element:
    """Big numbers, each over its name."""
    cells = (el("div", el("dt", name), el("dd", value)) for name, value in pairs)
    return el("dl", cells, class_="figures")


def figure_table(heads: Iterable[str], rows: Iterable[Sequence[str]], class_: str) -> Element:
    """Each row begins with its name."""
    head = (el("th", name, scope="col") if name else el("td") for name in heads)
    body = (
        el("tr", el("th", name, scope="row"), (el("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return el("table", el("thead", el("tr", head)), el("tbody", body), class_=class_)


def folded(title: str, *children: Child, opened: bool = False) -> Element:
    """`opened` is how it begins."""
    return el("details", el("summary", title), children, class_="folded", key=title, open=opened)


def progress(label: str, fraction: float | None = None) -> Element:
    """Without a fraction it only shows that work is going on."""
    bar = el("progress", value=round(fraction, 2) if fraction else None)
    return el("label", label, bar, class_="progress", key="progress")


def retry_button(task: Task[Any]) -> Child:
    return task.may_retry and button(say("Try again"), task.run, key="retry")


def waiting(task: Task[Any], label: str, *buttons: Child) -> Child:
    """How a task stands that has no result yet."""
    if task.pending:
        return [progress(label, task.progress), buttons]
    return [paragraph(task.error), actions(retry_button(task), buttons)]
