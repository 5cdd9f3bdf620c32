"""Making the elements of a view. Strings always stay text, never markup."""

from collections.abc import Iterable

from minesweeper.app.bridge.contract.nodes import Attribute, Element, Handlers, LiveWidget

# Lists nest freely. None, False, 0 and "" draw nothing, so `condition and child` is a child.
Child = Element | str | int | None | Iterable["Child"]


def el(
    tag: str, *children: Child, key: str = "", on: Handlers | None = None, **attributes: Attribute
) -> Element:
    """Write `class_` for class and `aria_label` for aria-label.

    Among children that come and go, a `key` lets one keep its focus, scroll and typed text.
    """
    names = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
    element = Element(tag=tag, attributes=names, children=_flatten(children, []))
    if key:
        element["key"] = key
    if on:
        element["on"] = on
    return element


def live(widget: LiveWidget, key: str = "", **attributes: Attribute) -> Element:
    """A div that one of the widgets of `contract.live` fills."""
    element = el("div", key=key, on=None, **attributes)
    element["live"] = widget
    return element


def _flatten(children: Iterable[Child], into: list[Element | str]) -> list[Element | str]:
    for child in children:
        if not child:
            continue
        if isinstance(child, str | dict):
            into.append(child)  # type: ignore[arg-type]
        elif isinstance(child, int):
            raise TypeError("A number needs words: use words.decimal")
        else:
            _flatten(child, into)
    return into
