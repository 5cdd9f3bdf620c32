"""The first lesson: five tiny fields, each of which asks for one move."""

from typing import NamedTuple

from minesweeper.coach.exercises.attempt import Attempt
from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.marks import Marks
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.places import place, where
from minesweeper.coach.steps import Step, step
from minesweeper.core.field import Field
from minesweeper.core.game import Game
from minesweeper.core.grid import mask_where, read_rows
from minesweeper.core.move import Action
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.words import say, template

_FIRST_SIZE = Size(6, 5, 6)


class LessonTask(NamedTuple):
    exercise: Exercise
    action: Action
    question: Step
    praise: str
    keys: str
    """What it teaches someone who plays by keyboard."""


class TaskAttempt(Attempt):
    """Only the move that is being taught will do. Any other gets a nudge, and costs nothing."""

    def __init__(self, task: LessonTask) -> None:
        super().__init__(task.exercise)
        self._task = task
        self.question = task.question
        if clue := task.question.marks.clues:
            self.start = clue.bit_length() - 1

    @property
    def has_proof(self) -> bool:
        """The ringed number is all there is to say of the others."""
        return bool(self.exercise.position.opened) and not self.question.marks.clues

    def flag(self, square: int) -> None:
        """Where a number is ringed, a flag that would block the move is refused."""
        if self.outcome or self.position.opened >> square & 1:
            return
        action, answer = self._task.action, self.exercise.answers >> square & 1
        if action is Action.CHORD:
            text = say("The flags are right as they are. Tap or click the ringed 1.")
            self._nudge(text, say("The flags are right as they are."))
        elif action is Action.FLAG and not answer:
            text = say("Not that one. Flag the covered square that touches the ringed 1.")
            self._nudge(text, say("Not that one."))
        elif action is Action.OPEN and answer and self.question.marks.clues:
            self._nudge(say("That square is not the mine, so it needs no flag. Open it."))
        else:
            super().flag(square)
            if action is Action.FLAG:
                self.square = square
                self.outcome = step(self.position, self._task.praise, Marks())
            elif self.question.text != self._task.question.text:
                self.question = self._task.question

    def open(self, square: int) -> None:
        if self.outcome:
            return
        action, chord = self._task.action, bool(self.position.opened >> square & 1)
        if not self.targets(square):
            if self.position.flags >> square & 1 and action is Action.OPEN:
                self._nudge(self.obstacle(square))
        elif action is Action.FLAG:
            text = say("That would open it. Flag the square beside the ringed 1 instead.")
            self._nudge(text, say("That would open it."))
        elif action is Action.CHORD and not chord:
            text = say("There is a quicker way: tap or click the ringed number itself.")
            self._nudge(text, say("There is a quicker way."))
        else:
            if not self.position.opened:
                field = Field.random(_FIRST_SIZE, square, Rng(square))
                self.exercise = self.exercise._replace(field=field)
            super().open(square)
            if self.right:
                self.outcome = step(self.position, self._task.praise, Marks())

    def _nudge(self, text: str, heard: str = "") -> None:
        """By ear, the task follows again."""
        _, task, marks = self._task.question
        self.question = Step(text, f"{heard or text} {task}", marks)


def tasks() -> list[LessonTask]:
    covered = Game(_FIRST_SIZE).position()
    first = say("Some of these squares hide mines. Open any one: the first is always safe.")
    return [
        LessonTask(
            Exercise(covered, Pattern.SINGLE, covered.covered),
            Action.OPEN,
            step(covered, first, Marks()),
            say("A blank square touches no mine, so its neighbours open by themselves."),
            say("Arrow keys move, Enter opens, F flags. Press ? for all keys."),
        ),
        _task(
            "...*? ..!.. .....",
            Action.OPEN,
            say(
                "A number counts the mines that touch it, corners too. The ringed 1 shows "
                "where the mine is. Open the other covered square."
            ),
            template(
                "A number counts the mines that touch it, corners too. The 1 at {place} touches "
                "one covered square, so that is the mine. Open the other, {answer}."
            ),
            say("Right. Open every square that is not a mine, and you win."),
            say("R reads the squares around you, and G goes back to the number."),
        ),
        _task(
            "???.. *?*.. ...!.",
            Action.FLAG,
            say("The ringed 1 touches only one covered square, so that is a mine. Flag it."),
            template("The 1 at {place} touches one covered square, {answer}. Flag that mine."),
            say("A flag reminds you of a mine, and keeps you from opening it."),
            say("F flags. M reads the mines left, and in a game the time."),
        ),
        _task(
            "???.. ??F.. ?!...",
            Action.CHORD,
            say("The ringed 1 has its flag, so its other neighbours are safe. Tap or click the 1."),
            template(
                "The 1 at {place} has its flag, so its other neighbours are safe. Open the 1."
            ),
            say("That is a chord: one move opens all the rest around a number."),
            say("Enter opens. J and K go from number to number, and say what is covered."),
        ),
        _task(
            "*??*? ??... ?*... ..... .....",
            Action.OPEN,
            say("Now on your own. Find a mine, then open a square that must be safe."),
            "",
            say("That is the whole game. Try a small field that never needs a guess."),
            say("H gives a hint or explains a loss, and A goes straight to the answer."),
        ),
    ]


def _task(
    drawing: str, action: Action, question: str, spoken: str, praise: str, keys: str
) -> LessonTask:
    """`.` is open, `!` open and ringed, `?` covered, `*` a covered mine and `F` a flagged one."""
    grid, text = read_rows(drawing.split(), ".!?*F")
    field, ringed = Field(grid, mask_where(text, "*F")), mask_where(text, "!")
    position = Position.of(field, mask_where(text, ".!"), mask_where(text, "F"))
    exercise = Exercise.of(position, Pattern.SINGLE, field)
    if action is Action.FLAG:
        exercise = exercise._replace(answers=grid.spread(ringed) & field.mines)
    if ringed:
        clue = ringed.bit_length() - 1
        spoken = spoken.format(place=place(grid, clue), answer=where(grid, exercise.answers, clue))
    return LessonTask(
        exercise, action, Step(question, spoken or question, Marks(clues=ringed)), praise, keys
    )
