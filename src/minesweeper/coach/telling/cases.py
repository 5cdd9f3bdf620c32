"""Tell an argument that supposes the opposite, and follows it until a number breaks."""

from collections.abc import Iterator

from minesweeper.coach import speech
from minesweeper.coach.bounds import MINE_COUNT, ringed
from minesweeper.coach.marks import Marks
from minesweeper.coach.places import numbers_at, place, where
from minesweeper.coach.proof import Argument
from minesweeper.coach.steps import Step
from minesweeper.coach.supposing import Refutation, refute
from minesweeper.core.position import Position
from minesweeper.solver.deduce import Deduction
from minesweeper.words import plural, say


def tell_cases(
    position: Position, argument: Argument, square: int, *, mine: bool
) -> Iterator[Step]:
    """Whatever rests on the supposition is drawn in white."""
    target, numbers = 1 << square, ringed(argument.needs)
    plain = Marks(clues=numbers, mines=position.grid.spread(numbers) & argument.known, click=target)
    at = where(position.grid, target)
    if mine:
        marks = plain._replace(if_safe=target)
        spoken = say("Suppose that the square {where} were safe.", where=at)
        yield Step(say("Suppose that the framed square were safe."), spoken, marks)
    else:
        marks = plain._replace(if_mines=target)
        spoken = say("Suppose that the square {where} were a mine.", where=at)
        yield Step(say("Suppose that the framed square were a mine."), spoken, marks)

    if refutation := refute(position.grid, argument.needs, square, mine=mine):
        for step in refutation.steps:
            marks = marks._replace(
                clues=ringed(step.numbers),
                if_mines=marks.if_mines | step.mines,
                if_safe=marks.if_safe | step.safe,
            )
            yield Step(_then(position, step), " ".join(_spoken_then(position, step)), marks)
        yield Step(*_but(position, refutation), marks._replace(clues=ringed(refutation.broken)))
    elif MINE_COUNT in argument.needs:
        text = say("But then the mines that are left could not fit the ringed numbers.")
        yield Step(text, say("But then the field could not have the right number of mines."), marks)
    else:
        text = say(
            "But then the ringed numbers could not all be right, wherever the other mines were."
        )
        yield Step(text, _broken(position, numbers), marks)

    spoken = speech.so(position.grid, target, mines=mine)
    if mine:
        marks = plain._replace(mines=plain.mines | target)
        yield Step(say("So the framed square is a mine."), spoken, marks)
    else:
        yield Step(say("So the framed square is safe."), spoken, plain._replace(safe=target))


def _then(position: Position, step: Deduction) -> str:
    count = (step.mines | step.safe).bit_count()
    if MINE_COUNT in step.numbers:
        return plural(
            "Then the count of mines left would decide the square just marked in white.",
            "Then the count of mines left would decide the squares just marked in white.",
            count=count,
        )
    if len(step.numbers) == 2:
        return plural(
            "Then the two ringed numbers together would decide the square just marked in white.",
            "Then the two ringed numbers together would decide the squares just marked in white.",
            count=count,
        )
    number = position.numbers[step.numbers[0]]
    if step.safe:
        return plural(
            "Then the ringed {count} would have its mine, and the rest around it would be safe.",
            "Then the ringed {count} would have all its mines, and the rest around it would be "
            "safe.",
            count=number,
        )
    return plural(
        "Then the ringed {number} would need a mine on the only square it has left.",
        "Then the ringed {number} would need a mine on every square it has left.",
        count=count,
        number=number,
    )


def _spoken_then(position: Position, step: Deduction) -> Iterator[str]:
    grid, (first, *others) = position.grid, step.numbers
    if MINE_COUNT in step.numbers:
        yield say("Count the mines that would be left.")
    else:
        yield speech.look_at(position, ringed(step.numbers))
    seen_from = None if others or first == MINE_COUNT else first
    if step.mines:
        yield plural(
            "The square {where} would have to be a mine.",
            "The squares {where} would have to be mines.",
            count=step.mines.bit_count(),
            where=where(grid, step.mines, seen_from),
        )
    if step.safe:
        yield plural(
            "The square {where} would have to be safe.",
            "The squares {where} would have to be safe.",
            count=step.safe.bit_count(),
            where=where(grid, step.safe, seen_from),
        )


def _but(position: Position, refutation: Refutation) -> tuple[str, str]:
    """As shown, and as spoken."""
    if MINE_COUNT in refutation.broken:
        text = say("But then the field could not have the right number of mines.")
        return text, text
    if len(refutation.broken) == 2:
        text = say("But then the two ringed numbers could not both be right.")
        return text, _broken(position, ringed(refutation.broken))
    square = refutation.broken[0]
    blanks = {"number": position.numbers[square], "place": place(position.grid, square)}
    if refutation.too_many:
        return (
            say("But then the ringed {number} would have too many mines.", **blanks),
            say("But then the {number} at {place} would have too many mines.", **blanks),
        )
    return (
        say("But then the ringed {number} would have too few mines.", **blanks),
        say("But then the {number} at {place} would have too few mines.", **blanks),
    )


def _broken(position: Position, numbers: int) -> str:
    named = numbers_at(position, numbers)
    return say("But then these numbers could not all be right: {numbers}.", numbers=named)
