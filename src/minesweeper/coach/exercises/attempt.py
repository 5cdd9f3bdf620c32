"""A player's try at an exercise: flags as notes, then one answer, and what the answer shows."""

from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.exercises.topics import Guessing
from minesweeper.coach.hint import explain_square, hint
from minesweeper.coach.marks import Marks, odds_of
from minesweeper.coach.places import numbers_at
from minesweeper.coach.steps import Step, step
from minesweeper.core.grid import Grid, mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.words import chance, say

_TAKEN_IN_AT_ONCE = 100  # squares


class Attempt:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.position = exercise.position
        """As it is shown, with the player's flags."""
        self.question = _question(exercise)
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
            self.outcome = step(position, say("The diamonds mark the right answers."), marks)
        else:
            marks = Marks(safe=answers, focus=self.question.marks.focus)
            self.outcome = step(position, say("The ticks mark what is safe."), marks)

    def targets(self, square: int) -> int:
        position = self.position
        closed = position.covered & ~position.flags
        if not position.opened >> square & 1:
            return 1 << square & closed
        around = position.grid.around(square)
        matched = (around & position.flags).bit_count() == position.numbers[square]
        return around & closed if matched and not isinstance(self.exercise.topic, Guessing) else 0

    def proof(self) -> tuple[Step, ...]:
        """Of a right answer, or else of the easiest one, on the exercise's own position."""
        if self.square is not None and self.right:
            return explain_square(self.exercise.position, self.square)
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
        return step(self.position, say("Right: that had to be safe."), marks)

    def _refute(self, square: int) -> Step:
        self.position = position = self.exercise.position
        if analyse(position).mines >> square & 1:
            text = say("That square must be a mine. Here is a layout that fits every number.")
        else:
            text = say("That square could be a mine: this layout fits every number.")
        layout = self.exercise.refutation(square) & ~position.flags | 1 << square
        marks = Marks(click=1 << square, if_mines=layout, focus=self._in_view(1 << square))
        return step(position, text, marks)

    def _judge_guess(self, square: int) -> Step:
        self.position = position = self.exercise.position
        analysis = analyse(position)
        marks = Marks(click=1 << square, guess=self.exercise.answers, odds=odds_of(analysis))
        return step(position, self._about_guess(analysis, square), marks)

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


def _question(exercise: Exercise) -> Step:
    position, topic = exercise.position, exercise.topic
    grid = position.grid
    if topic is Guessing.ODDS:
        text = say("No square is safe. Open one with the lowest chance of a mine.")
    elif topic is Guessing.FIFTY_FIFTY:
        text = say("No square is safe. Open one that no other move can ever settle.")
    elif grid.all.bit_count() <= _TAKEN_IN_AT_ONCE:
        text = say("Open a square that must be safe.")
    else:
        text = say("Open a square that must be safe. There is one in the outlined area.")
        easiest = hint(position)
        told = easiest.proof.told if easiest.proof else 0
        area = _box(grid, grid.spread(grid.spread(told or 1 << easiest.square)))
        where = say("Look at {places}.", places=numbers_at(position, told)) if told else ""
        return Step(text, f"{text} {where}", Marks(area=area, focus=area))
    return step(position, text, Marks())


def _box(grid: Grid, squares: int) -> int:
    columns, rows = zip(*map(grid.xy, squares_of(squares)), strict=True)
    across, down = range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)
    return mask_of(grid.square(x, y) for y in down for x in across)
