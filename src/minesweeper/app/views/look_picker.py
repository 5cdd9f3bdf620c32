"""Choosing a look from small pictures, and light or dark."""

from minesweeper.app.bridge.contract.live.look import LookWidget
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.game.state import App
from minesweeper.app.views.nodes import Child, el, live
from minesweeper.app.views.widgets import button, segments
from minesweeper.words import say

_SEASONS = ["modern", "halloween", "christmas"]
_ALWAYS_DARK = ("halloween", "contrast")


def look_picker(app: App) -> Child:
    names = {
        "auto": say("By the season"),
        "modern": say("Modern"),
        "classic": say("Classic"),
        "flowers": say("Flowers"),
        "halloween": say("Halloween"),
        "christmas": say("Christmas"),
        "contrast": say("High contrast"),
    }
    schemes = {"auto": say("Automatic"), "light": say("Light"), "dark": say("Dark")}
    tiles = [_tile(app, look, name) for look, name in names.items()]
    return [
        el("div", tiles, class_="looks", role="group", aria_label=say("Look"), key="looks"),
        app.settings.look not in _ALWAYS_DARK
        and segments(
            say("Light or dark"),
            schemes,
            app.settings.scheme,
            lambda scheme: app.change_settings(scheme=scheme),
        ),
    ]


def _tile(app: App, look: str, name: str) -> Element:
    looks = _SEASONS if look == "auto" else [look]
    picture = live(LookWidget(widget="look", looks=looks, scheme=app.settings.scheme))
    return button(
        [picture, name],
        lambda: app.change_settings(look=look),
        class_=None,
        aria_pressed=look == app.settings.look,
    )
