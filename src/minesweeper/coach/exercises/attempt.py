"""A player's try at an exercise: flags as notes, then one answer, and what the answer shows."""

from minesweeper.coach import speech
from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.exercises.topics import Guessing
from minesweeper.coach.hint import explain_square, hint
from minesweeper.coach.marks import Marks, odds_of
from minesweeper.coach.places import where
from minesweeper.coach.proof import proof_of
from minesweeper.coach.steps import Step, step
from minesweeper.core.grid import Grid, mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.words import chance, say

_TAKEN_IN_AT_ONCE = 100  # squares
_CLOSE_UP = 14  # squares across that a phone still shows legibly


class Attempt:
    def __init__(self, exercise: Exercise, taught: int = 0, mistake: int = 0) -> None:
        """A drill has bitboards of the safe square that was taught, and the one that was played."""
        self.exercise = exercise
        self._taught = taught & exercise.answers
        self.position = exercise.position
        """As it is shown, with the player's flags."""
        self.question, clues = _question(exercise, self._taught, mistake)
        self.start = squares_of(clues)[0] if clues else None
        """An open square for the cursor to begin on."""
        self.square: int | None = None
        """The answer, once there is one."""
        self.outcome: Step | None = None
        """What the answer showed. Until there is one, the field takes moves."""

    @property
    def right(self) -> bool:
        return self.square is not None and bool(self.exercise.answers >> self.square & 1)

    @property
    def missed(self) -> bool:
        """Answered wrongly, or given up."""
        return self.outcome is not None and not self.right

    @property
    def has_proof(self) -> bool:
        return not isinstance(self.exercise.topic, Guessing)

    @property
    def chords(self) -> bool:
        return not isinstance(self.exercise.topic, Guessing)

    def flag(self, square: int) -> None:
        if not self.outcome:
            flags = self.position.flags ^ 1 << square & self.position.covered
            self.position = self.position._replace(flags=flags)

    def open(self, square: int) -> None:
        """Answer with a covered square, or with all that a chord on a number would open."""
        if self.outcome or not (targets := self.targets(square)):
            return
        self.square = squares_of(targets & ~self.exercise.answers or targets)[0]
        if isinstance(self.exercise.topic, Guessing):
            self.outcome = self._judge_guess(self.square)
        else:
            self.outcome = self._reveal(targets) if self.right else self._refute(self.square)

    def give_up(self) -> None:
        if self.outcome:
            return
        self.position = position = self.exercise.position
        answers = self.exercise.answers
        if isinstance(self.exercise.topic, Guessing):
            marks = Marks(guess=answers, odds=odds_of(analyse(position)))
            spoken = say("The right answers are {where}.", where=where(position.grid, answers))
            self.outcome = Step(say("The diamonds mark the right answers."), spoken, marks)
        else:
            marks = Marks(safe=answers, focus=self.question.marks.focus)
            spoken = speech.are_safe(position.grid, answers & marks.focus or answers)
            self.outcome = Step(say("The ticks mark what is safe."), spoken, marks)

    def targets(self, square: int) -> int:
        position = self.position
        closed = position.covered & ~position.flags
        if not position.opened >> square & 1:
            return 1 << square & closed
        around = position.grid.around(square)
        matched = (around & position.flags).bit_count() == position.numbers[square]
        return around & closed if matched and self.chords else 0

    def obstacle(self, square: int) -> str:
        """Why opening this square did nothing."""
        position = self.position
        if position.flags >> square & 1:
            return say("That square has a flag. Take it off first.")
        if position.grid.around(square) & position.covered & ~position.flags and self.chords:
            return say("A number opens its neighbours only when it has that many flags.")
        return say("Nothing changed.")

    def proof(self) -> tuple[Step, ...]:
        """Of a right answer, or else of the one taught or the easiest, on the first position."""
        if self.square is not None and self.right:
            return explain_square(self.exercise.position, self.square)
        if self._taught:
            return explain_square(self.exercise.position, self._taught.bit_length() - 1)
        return hint(self.exercise.position, self.square).steps

    def _in_view(self, squares: int) -> int:
        """The view stays where the question put it, unless the answer lies elsewhere."""
        focus = self.question.marks.focus
        return self.position.grid.spread(squares) if focus and squares & ~focus else focus

    def _reveal(self, targets: int) -> Step:
        position, _, answers, field = self.exercise
        if field:
            opened = position.opened | field.opening(targets)
            self.position = Position.of(field, opened, self.position.flags & ~opened & ~answers)
        focus = self._in_view(targets)
        marks = Marks(click=targets, safe=answers & self.position.covered, focus=focus)
        text = say("Right: that had to be safe.")
        return Step(text, text, marks)

    def _refute(self, square: int) -> Step:
        self.position = position = self.exercise.position
        at = where(position.grid, 1 << square)
        if analyse(position).mines >> square & 1:
            text = say("That square must be a mine. Here is a layout that fits every number.")
            spoken = say("Wrong: the square {where} must be a mine.", where=at)
        else:
            text = say("That square could be a mine: this layout fits every number.")
            spoken = say("Wrong: the square {where} could be a mine.", where=at)
        layout = self.exercise.refutation(square) & ~position.flags | 1 << square
        marks = Marks(click=1 << square, if_mines=layout, focus=self._in_view(1 << square))
        return Step(text, spoken, marks)

    def _judge_guess(self, square: int) -> Step:
        self.position = position = self.exercise.position
        analysis = analyse(position)
        marks = Marks(click=1 << square, guess=self.exercise.answers, odds=odds_of(analysis))
        text = spoken = self._about_guess(analysis, square)
        if not self.right:
            risk, at = analysis.probability(square), where(position.grid, marks.guess)
            spoken = say("Wrong: that square risks {risk}.", risk=chance(risk))
            spoken += " " + say("The right answers are {where}.", where=at)
        return Step(text, spoken, marks)

    def _about_guess(self, analysis: Analysis, square: int) -> str:
        risk = chance(analysis.probability(square))
        if self.exercise.topic is Guessing.ODDS:
            if self.right:
                return say("Right: at {risk}, no square is safer.", risk=risk)
            least = chance(analysis.classes[0][0] / analysis.total)
            return say("That square risks {risk}. The safest is {least}.", risk=risk, least=least)
        if self.right:
            return say("Right: a true 50/50, so it is best taken at once.")
        if 2 * analysis.weight(square) == analysis.total:
            return say("That is even for now, but may be settled later. The diamonds never will.")
        return say("That square risks {risk}. The diamonds are the true 50/50.", risk=risk)


def _question(exercise: Exercise, taught: int, mistake: int) -> tuple[Step, int]:
    """With the numbers that it tells a listener to look at."""
    position, topic = exercise.position, exercise.topic
    grid = position.grid
    if topic is Guessing.ODDS:
        text = say("No square is safe. Open one with the lowest chance of a mine.")
    elif topic is Guessing.FIFTY_FIFTY:
        text = say("No square is safe. Open one that no other move can ever settle.")
    elif grid.area <= _TAKEN_IN_AT_ONCE:
        text = say("Open a square that must be safe.")
    else:
        return _outlined_question(position, taught, mistake)
    return step(position, text, Marks()), 0


def _outlined_question(position: Position, taught: int, mistake: int) -> tuple[Step, int]:
    """Outlines the argument that was taught, and the mistake that was made instead."""
    grid = position.grid
    if taught:
        told = proof_of(analyse(position), taught.bit_length() - 1).told
    else:
        easiest = hint(position)
        taught, told = 1 << easiest.square, easiest.proof.told if easiest.proof else 0
    argument = _box(grid, grid.spread(grid.spread(told or taught)) | taught)
    area = argument | grid.spread(mistake)
    focus = area if _box(grid, area).bit_count() <= _CLOSE_UP**2 else argument
    text = say("Open a square that must be safe. There is one in the outlined area.")
    spoken = [say("Open a square that must be safe."), speech.look_at(position, told)]
    if mistake:
        text += " " + say("You played the framed square.")
        spoken.append(say("You played the square {where}.", where=where(grid, mistake)))
    marks = Marks(area=area, click=mistake, focus=focus)
    return Step(text, " ".join(filter(None, spoken)), marks), told


def _box(grid: Grid, squares: int) -> int:
    across, down = grid.box(squares)
    return mask_of(grid.square(x, y) for y in down for x in across)
