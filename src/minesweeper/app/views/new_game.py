"""New game: the kind, the size, and the games that were left unfinished."""

from collections.abc import Sequence

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.game.choosing import end_series, new_game
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import CHOICES, KINDS, NO_GUESS, STANDARD, Kind, size_name
from minesweeper.app.session.narration import dimensions
from minesweeper.app.session.session import SCORED_SIZES
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.size_form import size_form
from minesweeper.app.views.unfinished_games import UnfinishedGames
from minesweeper.app.views.widgets import folded, item, muted, segments, select
from minesweeper.core.size import RANKED, Size
from minesweeper.words import say

_USUAL_KINDS = STANDARD, NO_GUESS


class NewGame(Panel):
    name = "new-game"
    _usual_kind: Kind | None = None  # the last that was chosen

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished = UnfinishedGames(app)
        kind, size = KINDS[app.settings.kind], Size.parse(app.settings.size)
        self._plays_others = kind not in _USUAL_KINDS or size not in SCORED_SIZES

    def update(self) -> None:
        self._unfinished.update()
        if (kind := KINDS[self.app.settings.kind]) in _USUAL_KINDS:
            self._usual_kind = kind

    def closed(self) -> None:
        self._unfinished.closed()

    def title(self) -> str:
        return say("New game")

    def body(self) -> Child:
        return [
            self._unfinished.draw(),
            el("section", self._kinds(_USUAL_KINDS), key="kinds"),
            el("section", map(self._preset, SCORED_SIZES), key="sizes"),
            folded(
                say("More kinds and sizes"),
                self._kinds([kind for kind in CHOICES if kind not in _USUAL_KINDS]),
                el("section", map(self._preset, RANKED), key="sizes"),
                folded(say("Custom size"), self._custom()),
                item(say("Find a field"), self._find, say("By 3BV or efficiency, to practise on")),
                opened=self._plays_others,
            ),
        ]

    def _find(self) -> None:
        from minesweeper.app.views.finder import Finder

        Finder(self.app).open()

    def _kinds(self, kinds: Sequence[Kind]) -> Child:
        chosen, names = KINDS[self.app.settings.kind], {kind.id: kind.name() for kind in kinds}
        switch = segments(say("Kind of game"), names, chosen.id, self._choose_kind)
        if chosen in kinds:
            return [switch, el("div", self._about(chosen))]
        if self._usual_kind and self._usual_kind in kinds:
            # It keeps its room, or the row below would move from under the finger.
            return [switch, el("div", self._about(self._usual_kind), style="visibility: hidden")]
        return switch

    def _about(self, kind: Kind) -> Child:
        change, grade = self.app.change_settings, self.app.settings.grade
        laid = self.app.session.game.field is not None and not self.app.session.settled
        grades = {
            "any": say("Any"),
            "single": say("Single numbers"),
            "pairs": say("Two-number patterns"),
            "deep": say("Deeper logic"),
        }
        return [
            muted(kind.about(), laid and [" ", say("A change is for your next game.")]),
            kind is NO_GUESS
            and select(say("Hardest step"), grades, grade, lambda to: change(grade=to)),
        ]

    def _choose_kind(self, kind: str) -> None:
        self.app.change_settings(kind=kind)
        end_series(self.app)

    def _preset(self, size: Size) -> Element:
        about = dimensions(*size)
        current = str(size) == self.app.settings.size and "true"
        return item(size_name(size), lambda: new_game(self.app, size), about, aria_current=current)

    def _custom(self) -> Element:
        def play(numbers: dict[str, int]) -> None:
            new_game(self.app, Size(**numbers).playable())

        size = Size.parse(self.app.settings.custom_size)
        return size_form(size._asdict(), say("Play this size"), play)
