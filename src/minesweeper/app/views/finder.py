"""The field finder: a practice field with a chosen 3BV or best possible efficiency."""

from minesweeper.app.bridge.contract.nodes import Handlers
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import Steps
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import size_text
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.series import begin_series
from minesweeper.app.views.wanted import Wanted
from minesweeper.app.views.widgets import actions, button, muted, progress, segments, select
from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.size import BEGINNER, PRESETS, Size
from minesweeper.metrics.hardness import percentile
from minesweeper.words import say

_EFFICIENT = (160, 250)  # a few fields in a hundred, at any preset size
_MOST_DIGITS = 6


class Finder(Panel):
    name = "finder"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.standby = "numpy"  # it takes a few seconds to load, which go on filling in the form
        self._search: Task[None] | None = None
        self._found: tuple[Wanted, Field] | None = None
        self._choose(Size.parse(app.settings.size), "bbbv")
        if app.settings.series:
            self._size, self._measure, low, high = Wanted.parse(app.settings.series)
            self._typed = {"low": str(low), "high": str(high)}

    def title(self) -> str:
        return say("Find a field")

    def body(self) -> Child:
        sizes = {
            size: size_text(size)
            for size in (
                *PRESETS.values(),
                BEGINNER,
                Size.parse(self.app.settings.size),
                self._size,
            )
        }
        measures = {"bbbv": say("3BV"), "efficiency": say("Best efficiency")}
        search, found = self._search if self._searching else None, self._found
        label = say("Cancel") if search else say("Find another") if found else say("Find a field")
        return el(
            "form",
            select(say("Size"), sizes, self._size, lambda size: self._choose(size, self._measure)),
            segments(
                say("Choose by"), measures, self._measure, lambda by: self._choose(self._size, by)
            ),
            muted(self._meaning()),
            el("div", self._box("low", say("From")), self._box("high", say("To")), class_="inputs"),
            actions(
                el("button", label, class_="key" if search or found else "key primary"),
                found is not None
                and button(say("Play it"), lambda: begin_series(self.app, *found), primary=True),
            ),
            progress(say("Searching…"), search.progress) if search else None,
            muted(
                say("You play the field as practice, from a marked safe square."),
                " ",
                say("New game then finds another, until you stop."),
            ),
            on=Handlers(submit=self._submit),
        )

    @property
    def _searching(self) -> bool:
        return self._search is not None and self._search.pending

    def _box(self, name: str, label: str) -> Child:
        def type_in(text: str) -> None:
            self._typed[name] = text
            self._stop()

        box = el(
            "input",
            name=name,
            value=self._typed[name],
            inputmode="numeric",
            maxlength=_MOST_DIGITS,
            autocomplete="off",
            on=Handlers(input=type_in),
        )
        return el("label", label, box)

    def _usual(self) -> tuple[int, int] | None:
        table = self.app.surroundings["surveys"].get(str(self._size))
        return (percentile(table, 5), percentile(table, 95)) if table else None

    def _meaning(self) -> Child:
        if self._measure == "efficiency":
            return say(
                "The efficiency of near-perfect play, in percent. It is high where chords help."
            )
        usual = self._usual()
        return [
            say("3BV is the fewest clicks that clear a field without flags."),
            " ",
            usual
            and say(
                "Nine in ten fields of this size are from {low} to {high}.",
                low=usual[0],
                high=usual[1],
            ),
        ]

    def _choose(self, size: Size, measure: str) -> None:
        self._size, self._measure = size, measure
        usual = self._usual()
        low, high = _EFFICIENT if measure == "efficiency" else (1, usual[0]) if usual else ("", "")
        self._typed = {"low": str(low), "high": str(high)}
        self._stop()

    def _stop(self) -> None:
        if self._search:
            self._search.cancel()
        self._found = None

    def _submit(self, typed: dict[str, str]) -> None:
        cancelling = self._searching
        self._stop()
        if cancelling:
            self.tell(say("The search was cancelled."))
            return
        self._typed = {name: typed[name] for name in self._typed}
        low, high = map(_bound, self._typed.values())
        wanted = Wanted(self._size, self._measure, low, high)
        self._search = self.start(lambda: self._look(wanted))

    def _look(self, wanted: Wanted) -> Steps[None]:
        field, report = yield from wanted.search(self.app)
        self._found = (wanted, field) if field else None
        self.tell(report)


def _bound(text: str) -> int:
    digits = text.strip().removesuffix("%").strip()
    if not (digits.isdecimal() and len(digits) <= _MOST_DIGITS):
        raise InputError(say("Give the range as two whole numbers of up to six digits."))
    return int(digits)
