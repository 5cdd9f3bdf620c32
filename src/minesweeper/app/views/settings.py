"""Settings."""

from minesweeper.app.bridge.contract.nodes import Handlers
from minesweeper.app.stored.settings import SQUARE_SIZES
from minesweeper.app.views import language
from minesweeper.app.views.base import Panel
from minesweeper.app.views.game_figures import figure_names
from minesweeper.app.views.keys import Keys
from minesweeper.app.views.look_picker import look_picker
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import caption, folded, heading, item, segments, select, toggle
from minesweeper.app.views.your_data import your_data
from minesweeper.words import say, spoken

_FIRST_EXACT_SIZE = 32


class SettingsPanel(Panel):
    name = "settings"

    def title(self) -> str:
        return say("Settings")

    def body(self) -> Child:
        return [
            el("div", self._language(), class_="language"),
            el("section", heading(say("Look and feel")), self._look()),
            el("section", heading(say("Controls")), self._controls()),
            el("section", heading(say("Your data")), your_data(self), key="data"),
            el("a", say("Licences"), class_="row", href="licences.txt", target="_blank", key="law"),
        ]

    def _language(self) -> Child:
        """Buttons, since a list would reload the page at the first press of an arrow key."""
        app, title = self.app, say("Language")
        names, code = language.names(app), app.settings.language or spoken().code
        choices = segments(title, names, code, lambda to: language.choose(app, to))
        return folded(f"{title} · {names[spoken().code]}", choices)

    def _look(self) -> Child:
        change, settings = self.app.change_settings, self.app.settings
        return [
            look_picker(self.app),
            self._square_size(),
            el("div", folded(say("Figures beside the field"), self._figures()), class_="wide-only"),
            toggle(say("Sound"), settings.sound, lambda on: change(sound=on)),
            self.app.surroundings["canVibrate"]
            and toggle(say("Vibration"), settings.vibration, lambda on: change(vibration=on)),
        ]

    def _figures(self) -> Child:
        chosen = {*self.app.settings.figures.split()}

        def switch(figure: str, name: str) -> Child:
            def change(on: bool) -> None:
                figures = chosen | {figure} if on else chosen - {figure}
                self.app.change_settings(figures=" ".join(sorted(figures)))

            return toggle(name, figure in chosen, change)

        return [switch(*named) for named in figure_names().items()]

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
        label = caption(say("Square size"), say("{size}\xa0px", size=pixels))
        return [fit, pixels and el("label", label, slider, class_="row", key="size")]

    def _controls(self) -> Child:
        app, change, settings = self.app, self.app.change_settings, self.app.settings
        named = {0: say("Off"), 150: say("Short"), 250: say("Normal"), 450: say("Long")}
        # A time that an earlier release offered stays a choice while it is the chosen one.
        holds = {
            ms: named.get(ms) or say("{time}\xa0ms", time=ms)
            for ms in sorted({*named, settings.hold_ms})
        }
        return [
            select(say("Hold to flag"), holds, settings.hold_ms, lambda ms: change(hold_ms=ms)),
            toggle(
                say("Act as a finger lands"),
                settings.on_contact,
                lambda on: change(on_contact=on),
                say("Faster, but you cannot hold to flag"),
            ),
            toggle(
                say("Click a number to chord"),
                settings.click_chords,
                lambda on: change(click_chords=on),
                say("When off, use both mouse buttons or the middle one"),
            ),
            toggle(
                say("Keys act under the pointer"),
                settings.pointer_keys,
                lambda on: change(pointer_keys=on),
                say("D opens, and Space flags or chords"),
            ),
            app.surroundings["ads"] != "none" and self._undo(),
            item(say("Keys"), Keys(app).open),
        ]

    def _undo(self) -> Child:
        settings = self.app.settings
        choices = {
            (False, False): say("Off"),
            (True, False): say("For five seconds"),
            (True, True): say("Until I answer"),
        }
        return select(
            say("Offer an undo after a mine"),
            choices,
            (settings.undo_offer, settings.undo_offer and settings.undo_waits),
            lambda to: self.app.change_settings(undo_offer=to[0], undo_waits=to[1]),
        )
