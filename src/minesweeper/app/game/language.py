"""Which language the page is in. It is chosen before the first paint, so a change reloads."""

import json

from minesweeper.app.bridge.contract.effects.browser import Reload
from minesweeper.app.bridge.contract.reply import Surroundings
from minesweeper.app.game.state import App
from minesweeper.words import speak, spoken
from minesweeper.words.catalogue import Catalogue


def speak_as_loaded(surroundings: Surroundings) -> None:
    speak(Catalogue(**json.loads(surroundings["catalogue"] or "{}")))


def names(app: App) -> dict[str, str]:
    """Each language under its own name, by code."""
    return {"en": "English"} | {one["code"]: one["name"] for one in app.surroundings["languages"]}


def chosen(app: App) -> str:
    return app.settings.language or spoken().code


def on_offer(app: App) -> str:
    """The browser's language, for a player who began in English and has not been asked."""
    theirs = app.surroundings["browserLanguage"]
    return theirs if not app.settings.language and spoken().code == "en" != theirs else ""


def choose(app: App, code: str) -> None:
    app.change_settings(language=code)
    if code != spoken().code:
        app.stage.ask(Reload(do="reload"))
