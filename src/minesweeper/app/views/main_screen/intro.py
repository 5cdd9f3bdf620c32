"""The line under the field that says how to begin."""

from minesweeper.app.bridge.contract.reply import Place
from minesweeper.app.bridge.stage import Claim
from minesweeper.app.game.choosing import in_series, new_game
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import size_name
from minesweeper.app.session.session import SCORED_SIZES
from minesweeper.app.views import language
from minesweeper.app.views.arriving import door
from minesweeper.app.views.base import Placed
from minesweeper.app.views.basic_controls import basic_controls
from minesweeper.app.views.main_screen.safekeeping import open_your_data
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.widgets import button, paragraph
from minesweeper.core.game import State
from minesweeper.core.size import Size
from minesweeper.words import say


def has_intro(app: App) -> bool:
    return not app.session.game.over and bool(Intro(app).body())


class Intro(Placed):
    place: Place = "intro"
    claim: Claim | None = "intro"

    def stamp(self) -> object:
        return True

    def body(self) -> Child:
        app, game = self.app, self.app.session.game
        if game.state is State.NEW and game.field:
            return self._known_field(has_start=game.field.start is not None)
        if not app.session.under_way and (code := app.language_on_offer):
            return self._offer_language(code)
        if game.state is State.NEW and app.experience.home_size and game.size in SCORED_SIZES:
            home = Size.parse(app.experience.home_size)
            label = say("Back to {size}", size=size_name(home))
            return button(label, lambda: new_game(app, home))
        if app.experience.intro_seen or app.settings.flag_mode:
            return None
        if game.state is State.NEW and app.surroundings["host"] == "app":
            bring = button(say("Bring your data"), lambda: open_your_data(app))
            return [paragraph(say("Played in the browser before?")), bring]
        lesson = game.state is State.NEW and button(say("Teach me"), door(app, self._first_lesson))
        return [basic_controls(app.settings), lesson]

    def _known_field(self, has_start: bool) -> Child:
        session = self.app.session
        if in_series(self.app):
            advice = say("Start on the marked square. New game finds another such field.")
            return [paragraph(advice), button(say("Stop"), lambda: new_game(self.app))]
        if has_start:
            advice = say("Start on the marked square. Only that one is sure to be safe.")
        else:
            advice = say("This field has no safe start, so the first square may be a mine.")
        watchable = session.friend and not session.racing
        return [paragraph(advice), watchable and button(say("Watch the game"), self._watch)]

    def _offer_language(self, code: str) -> Child:
        app = self.app
        return [
            paragraph(say("The game is now in your language too.")),
            button(language.names(app)[code], lambda: language.choose(app, code), lang=code),
            button(say("No thanks"), lambda: language.choose(app, "en")),
        ]

    def _first_lesson(self) -> None:
        from minesweeper.app.views.learn.first_lesson import FirstLesson

        FirstLesson(self.app).open()

    def _watch(self) -> None:
        from minesweeper.app.views.links import watch_shared_game

        watch_shared_game(self.app)
