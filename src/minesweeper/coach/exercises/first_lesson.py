"""The first lesson: five tiny fields, each of which asks for one move."""

from typing import NamedTuple

from minesweeper.coach.exercises.attempt import Attempt
from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.marks import Marks
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.steps import Step, step
from minesweeper.core.field import Field
from minesweeper.core.game import Game
from minesweeper.core.grid import mask_where, read_rows
from minesweeper.core.move import Action
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.words import say

_FIRST_SIZE = Size(6, 5, 6)


class Task(NamedTuple):
    exercise: Exercise
    action: Action
    question: Step
    praise: str


class TaskAttempt(Attempt):
    """Only the move that is being taught will do. Any other gets a nudge, and costs nothing."""

    def __init__(self, task: Task) -> None:
        super().__init__(task.exercise)
        self._task = task
        self.question = task.question

    @property
    def has_proof(self) -> bool:
        """The ringed number is all there is to say of the others."""
        return bool(self.exercise.position.opened) and not self.question.marks.clues

    def flag(self, square: int) -> None:
        super().flag(square)
        if self.outcome or self._task.action is not Action.FLAG:
            return
        if self.position.flags == self.exercise.answers:
            self.square = square
            self.outcome = step(self.position, self._task.praise, Marks())
        elif self.position.flags & ~self.exercise.answers:
            self.position = self.exercise.position
            self._nudge(say("Not that one. Flag the covered square that touches the ringed 1."))

    def open(self, square: int) -> None:
        if self.outcome or not self.targets(square):
            return
        action, chord = self._task.action, bool(self.position.opened >> square & 1)
        if action is Action.FLAG:
            self._nudge(say("That would open it. Flag the square beside the ringed 1 instead."))
        elif action is Action.CHORD and not chord:
            self._nudge(say("There is a quicker way: tap or click the ringed number itself."))
        else:
            if not self.position.opened:
                field = Field.random(_FIRST_SIZE, square, Rng(square))
                self.exercise = self.exercise._replace(field=field)
            super().open(square)
            if self.right:
                self.outcome = step(self.position, self._task.praise, Marks())

    def _nudge(self, text: str) -> None:
        self.question = step(self.position, text, self.question.marks)


def tasks() -> list[Task]:
    covered = Game(_FIRST_SIZE).position()
    first = say("Some of these squares hide mines. Open any one: the first is always safe.")
    return [
        Task(
            Exercise(covered, Pattern.SINGLE, covered.covered),
            Action.OPEN,
            step(covered, first, Marks()),
            say("A blank square touches no mine, so its neighbours open by themselves."),
        ),
        _task(
            "...*? ..!.. .....",
            Action.OPEN,
            say(
                "A number counts the mines that touch it, corners too. The ringed 1 shows "
                "where the mine is. Open the other covered square."
            ),
            say("Right. Open every square that is not a mine, and you win."),
        ),
        _task(
            "???.. *?*.. ...!.",
            Action.FLAG,
            say("The ringed 1 touches only one covered square, so that is a mine. Flag it."),
            say("A flag reminds you of a mine, and keeps you from opening it."),
        ),
        _task(
            "???.. ??F.. ?!...",
            Action.CHORD,
            say("The ringed 1 has its flag, so its other neighbours are safe. Tap or click the 1."),
            say("That is a chord: one move opens all the rest around a number."),
        ),
        _task(
            "*??*? ??... ?*... ..... .....",
            Action.OPEN,
            say("Now on your own. Find a mine, then open a square that must be safe."),
            say("That is the whole game. Try a small field that never needs a guess."),
        ),
    ]


def _task(drawing: str, action: Action, question: str, praise: str) -> Task:
    """`.` is open, `!` open and ringed, `?` covered, `*` a covered mine and `F` a flagged one."""
    grid, text = read_rows(drawing.split(), ".!?*F")
    field, ringed = Field(grid, mask_where(text, "*F")), mask_where(text, "!")
    position = Position.of(field, mask_where(text, ".!"), mask_where(text, "F"))
    exercise = Exercise.of(position, Pattern.SINGLE, field)
    if action is Action.FLAG:
        exercise = exercise._replace(answers=grid.spread(ringed) & field.mines)
    marks = Marks(clues=ringed)
    return Task(exercise, action, step(position, question, marks), praise)
