"""The top of Learn: the one thing to practise, and the mistakes that end the most games."""

from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import size_name
from minesweeper.app.stored.entries import size_of
from minesweeper.app.stored.habits import HABITS
from minesweeper.app.views.base import Panel
from minesweeper.app.views.learn.drills import Drills
from minesweeper.app.views.learn.lesson import Lesson
from minesweeper.app.views.learn.practice import Practice
from minesweeper.app.views.learn.studying import study
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import Press, button, heading, item, muted, retry_button
from minesweeper.coach.advice import coaching
from minesweeper.coach.advising import advice_text, basis_text, lack_text
from minesweeper.coach.exercises.topics import TOPICS, Guessing
from minesweeper.coach.habits import NEEDLESS, mistake_name, mistakes
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.waits import Kind, OtherKind
from minesweeper.words import plural, say

_MISTAKES_SHOWN = 2


class AdviceCard:
    def __init__(self, panel: Panel) -> None:
        self._app = app = panel.app
        self._task = panel.start(lambda: study(app), quiet=True)
        self._read()

    def update(self) -> None:
        """It changes once, when every game has been gone through."""
        if not (self._task.pending or self._is_final):
            self._read()

    def _read(self) -> None:
        self._games = [one.habits for one in HABITS.load(self._app.store).values()]
        self._found, self._is_final = (
            coaching(self._games),
            not (self._task.pending or self._task.error),
        )

    def draw(self) -> Child:
        found, task = self._found, self._task
        told: Child
        if found.advice:
            practise = _practise(self._app, found.advice[0].kind)
            told = [
                el("p", el("b", advice_text(found.advice[0]))),
                muted(f"{size_name(size_of(found.size))} · {basis_text(found)}"),
                button(say("Practise it"), practise, primary=True),
            ]
        elif task.error:
            told = [muted(task.error), retry_button(task)]
        else:
            lack = say("Going through your games…") if task.pending else lack_text(found)
            told = [el("p", el("b", say("What to practise"))), muted(lack)]
        return el("section", told, class_="card advice", key="advice", aria_live="polite")

    def endings(self) -> Child:
        lost = sum(bool(game.ending) for game in self._games)
        rows = [
            item(mistake_name(ending), _mend(self._app, ending), _share(count, lost))
            for ending, count in mistakes(self._games)[:_MISTAKES_SHOWN]
        ]
        return rows and el("section", heading(say("What ends your games")), rows, key="endings")


def _share(count: int, lost: int) -> str:
    return plural(
        "{share} of your last {count} loss",
        "{share} of your last {count} losses",
        count=lost,
        share=count,
    )


def _practise(app: App, kind: Kind) -> Press:
    if kind is OtherKind.GUESS:
        return Lesson.opener(app, Guessing.ODDS)
    return lambda: Practice(app, kind).open()


def _mend(app: App, ending: str) -> Press:
    if ending == NEEDLESS:
        return lambda: Drills(app).open()
    return Lesson.opener(app, TOPICS.get(ending, Pattern.SINGLE))
