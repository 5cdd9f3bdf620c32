"""Tell an argument that supposes the opposite, and follows it until a number breaks."""

from collections.abc import Iterator

from minesweeper.coach.bounds import MINE_COUNT
from minesweeper.coach.marks import Marks
from minesweeper.coach.proof import Argument
from minesweeper.coach.steps import Draft
from minesweeper.coach.supposing import Refutation, refute
from minesweeper.core.grid import mask_of
from minesweeper.core.position import Position
from minesweeper.solver.deduce import Deduction
from minesweeper.words import say


def tell_cases(
    position: Position, argument: Argument, square: int, *, mine: bool
) -> Iterator[Draft]:
    """Whatever rests on the supposition is drawn in white."""
    target, numbers = 1 << square, _rings(tuple(argument.needs))
    plain = Marks(clues=numbers, mines=position.grid.spread(numbers) & argument.known, click=target)
    if mine:
        marks = plain._replace(if_safe=target)
        yield say("Suppose that the framed square were safe."), marks
    else:
        marks = plain._replace(if_mines=target)
        yield say("Suppose that the framed square were a mine."), marks

    if refutation := refute(position.grid, argument.needs, square, mine=mine):
        for step in refutation.steps:
            marks = marks._replace(
                clues=_rings(step.numbers),
                if_mines=marks.if_mines | step.mines,
                if_safe=marks.if_safe | step.safe,
            )
            yield _then(position, step), marks
        yield _but(position, refutation), marks._replace(clues=_rings(refutation.broken))
    elif MINE_COUNT in argument.needs:
        yield say("But then the mines that are left could not fit the ringed numbers."), marks
    else:
        yield (
            say(
                "But then the ringed numbers could not all be right, wherever the other mines were."
            ),
            marks,
        )

    if mine:
        yield say("So the framed square is a mine."), plain._replace(mines=plain.mines | target)
    else:
        yield say("So the framed square is safe."), plain._replace(safe=target)


def _rings(numbers: tuple[int, ...]) -> int:
    return mask_of(number for number in numbers if number != MINE_COUNT)


def _then(position: Position, step: Deduction) -> str:
    if MINE_COUNT in step.numbers:
        return say("Then the count of mines left would decide the squares just marked in white.")
    if len(step.numbers) == 2:
        return say(
            "Then the two ringed numbers together would decide the squares just marked in white."
        )
    number = position.numbers[step.numbers[0]]
    if step.safe:
        return say(
            "Then the ringed {number} would have all its mines, and the rest around it would be "
            "safe.",
            number=number,
        )
    return say(
        "Then the ringed {number} would need a mine on every square it has left.", number=number
    )


def _but(position: Position, refutation: Refutation) -> str:
    if MINE_COUNT in refutation.broken:
        return say("But then the field could not have the right number of mines.")
    if len(refutation.broken) == 2:
        return say("But then the two ringed numbers could not both be right.")
    number = position.numbers[refutation.broken[0]]
    if refutation.too_many:
        return say("But then the ringed {number} would have too many mines.", number=number)
    return say("But then the ringed {number} would have no room for its mines.", number=number)
