"""Settings."""

from minesweeper.app.bridge.contract.effects.browser import Install
from minesweeper.app.bridge.contract.nodes import Element, Handlers
from minesweeper.app.game import language
from minesweeper.app.stored.settings import HOLD_TIMES, SQUARE_SIZES
from minesweeper.app.views.base import Panel
from minesweeper.app.views.keys import Keys
from minesweeper.app.views.look_picker import look_picker
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import caption, heading, item, select, toggle
from minesweeper.app.views.your_data import your_data
from minesweeper.words import say

_FIRST_EXACT_SIZE = 32


class SettingsPanel(Panel):
    name = "settings"

    def title(self) -> str:
        return say("Settings")

    def body(self) -> Child:
        install = item(
            say("Install"),
            lambda: self.app.stage.ask(Install(do="install")),
            say("On your home screen, and ready offline"),
        )
        app = self.app
        names, change = language.names(app), lambda code: language.choose(app, code)
        return [
            el(
                "div",
                select(say("Language"), names, language.chosen(app), change),
                class_="language",
            ),
            el("section", heading(say("Look and feel")), self._look()),
            el("section", heading(say("Controls")), self._controls()),
            your_data(self.app),
            self.app.can_install and install,
            el("a", say("Licences"), class_="row", href="licences.txt", target="_blank", key="law"),
        ]

    def _look(self) -> Child:
        return [
            look_picker(self.app),
            self._square_size(),
            self._switch("sound", say("Sound")),
            self.app.surroundings["canVibrate"] and self._switch("vibration", say("Vibration")),
        ]

    def _square_size(self) -> Child:
        change, pixels = self.app.change_settings, self.app.settings.square_size
        fit = toggle(
            say("Fit the screen"),
            not pixels,
            lambda on: change(square_size=0 if on else _FIRST_EXACT_SIZE),
            say("A field scrolls if its squares would be too small to tap"),
        )
        slider = el(
            "input",
            type="range",
            min=SQUARE_SIZES[0],
            max=SQUARE_SIZES[-1],
            value=pixels,
            on=Handlers(input=lambda value: change(square_size=int(value))),
        )
        label = caption(say("Square size"), say("{size} px", size=pixels))
        return [fit, pixels and el("label", label, slider, class_="row", key="size")]

    def _controls(self) -> Child:
        app = self.app
        holds = {ms: say("{time} ms", time=ms) if ms else say("Off") for ms in HOLD_TIMES}
        return [
            select(
                say("Hold to flag"),
                holds,
                app.settings.hold_ms,
                lambda ms: app.change_settings(hold_ms=ms),
            ),
            self._switch(
                "on_contact",
                say("Act as a finger lands"),
                say("Faster, but you cannot hold to flag"),
            ),
            self._switch(
                "click_chords",
                say("Click a number to chord"),
                say("When off, use both mouse buttons or the middle one"),
            ),
            self._switch(
                "pointer_keys",
                say("Keys act under the pointer"),
                say("D opens, and Space flags or chords"),
            ),
            app.surroundings["ads"] != "none"
            and self._switch("undo_offer", say("Offer an undo after a mine")),
            item(say("Keys"), Keys(app).open),
        ]

    def _switch(self, setting: str, title: str, about: str = "") -> Element:
        def change(on: bool) -> None:
            self.app.change_settings(**{setting: on})

        return toggle(title, getattr(self.app.settings, setting), change, about)
