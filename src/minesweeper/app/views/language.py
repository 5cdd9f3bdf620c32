"""Which language the page is in. It is chosen before the first paint, so a change reloads."""

from minesweeper.app.bridge.contract.effects.browser import Reload
from minesweeper.app.bridge.waits import Steps, ask
from minesweeper.app.game.state import App
from minesweeper.core.errors import InputError
from minesweeper.words import say, spoken


def names(app: App) -> dict[str, str]:
    """Each language under its own name, by code."""
    return {"en": "English"} | {one["code"]: one["name"] for one in app.surroundings["languages"]}


def choose(app: App, code: str) -> None:
    if code == spoken().code:
        app.change_settings(language=code)
    else:
        reload(app, code)


def reload(app: App, code: str = "") -> None:
    """In another language, or in the same. Where that would lose something, it says why not."""

    def steps() -> Steps[None]:
        before = app.settings.language
        app.change_settings(language=code or before)
        if not (yield from ask(Reload(do="reload"), say("The page could not be reloaded."))):
            app.change_settings(language=before)
            raise InputError(
                say(
                    "That takes a reload, which would lose what is unsaved: "
                    "storage is blocked or full."
                )
            )

    if app.keeping.transfer:
        raise InputError(say("Wait until the export or import that is under way has finished."))
    app.stage.start(steps)
