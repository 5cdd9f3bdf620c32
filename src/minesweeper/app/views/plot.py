"""The frame of a line chart. Its text is HTML, so it never shrinks with the drawing."""

from collections.abc import Iterable, Mapping

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.views.nodes import el


def line_plot(
    paths: Mapping[str, str], up: Iterable[str], across: Iterable[str], label: str
) -> Element:
    """`paths` go by CSS class, in a box 100 units a side. `up` and `across` mark the axes."""
    lines = (el("path", class_=name, d=path) for name, path in paths.items())
    return el(
        "div",
        el("div", (el("span", text) for text in up), class_="up"),
        el("svg", lines, viewBox="0 0 100 100", preserveAspectRatio="none"),
        el("div", (el("span", text) for text in across), class_="across"),
        class_="plot",
        role="img",
        aria_label=label,
    )
