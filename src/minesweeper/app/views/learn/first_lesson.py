"""The first lesson, which ends in a game that needs no guess."""

from collections.abc import Callable

from minesweeper.app.game.state import App
from minesweeper.app.stored.learning import LEARNING
from minesweeper.app.stored.settings import Settings
from minesweeper.app.views.basic_controls import basic_controls
from minesweeper.app.views.learn.exercise import ExercisePanel
from minesweeper.app.views.learn.schedule import pips
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import Press, button
from minesweeper.coach import speech
from minesweeper.coach.exercises.first_lesson import TaskAttempt, tasks
from minesweeper.coach.hint import hint
from minesweeper.core.move import Action
from minesweeper.core.picture import index_of
from minesweeper.core.size import SMALL
from minesweeper.words import say


class FirstLesson(ExercisePanel):
    name = "exercise first"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tasks = tasks()
        self._begin(0)

    def title(self) -> str:
        return say("First lesson")

    def status(self) -> Child:
        return pips(self._at + self.attempt.right, len(self._tasks))

    def note(self) -> Child:
        return None

    def footnote(self) -> Child:
        touch, mouse, _ = basic_controls(self.app.settings)
        keys = el("p", self._tasks[self._at].keys, class_="for-keys")
        return not self.attempt.outcome and el("div", touch, mouse, keys, class_="muted")

    def keys(self) -> dict[str, Callable[[], object]]:
        """Here help costs nothing. Once a proof is up, H belongs to its button."""
        keys = super().keys()
        if not self.attempt.outcome:
            keys["a"] = self._go_to_answer
            if not self._stepper:
                keys["h"] = self.prove if self.attempt.has_proof else self._repeat
        return keys

    def aids(self) -> Child:
        """The flag button is for those who cannot hold or right-click."""
        show = self.attempt.has_proof and button(say("Show me"), self.give_up, key="give-up")
        return [show, self._tasks[self._at].action is Action.FLAG and self.flag_switch()]

    def answered(self, right: bool) -> None:
        if right and self._at == len(self._tasks) - 1:
            store = self.app.store
            LEARNING.save(store, LEARNING.load(store)._replace(first_lesson_done=True))
            self.app.remember(intro_seen=True)

    def onward(self) -> tuple[str, Press]:
        if self.attempt.missed:
            return say("Try again"), lambda: self._begin(self._at)
        if self._at < len(self._tasks) - 1:
            return say("Next"), lambda: self._begin(self._at + 1)
        return say("Play"), self._play

    def _begin(self, at: int) -> None:
        self._at, self.controls = at, Settings()
        self.ask(TaskAttempt(self._tasks[at]), aloud=False)
        self._repeat()

    def _repeat(self) -> None:
        task = self._tasks[self._at]
        self.app.stage.said += [task.question.spoken, task.keys]

    def _go_to_answer(self) -> None:
        task, attempt = self._tasks[self._at], self.attempt
        grid, clue = attempt.position.grid, task.question.marks.clues
        answers = clue if task.action is Action.CHORD else task.exercise.answers
        answer = (
            1 << hint(task.exercise.position).square if attempt.has_proof else answers & -answers
        )
        self.ask(attempt, aloud=False)
        self.app.news.cursor = index_of(grid, answer.bit_length() - 1)
        self.app.stage.said.append(task.question.spoken if clue else speech.are_safe(grid, answer))

    def _play(self) -> None:
        """A game that was under way waits among the unfinished ones."""
        self.app.change_settings(size=str(SMALL), kind="no-guess", flag_mode=False)
        self.app.owner.begin()
