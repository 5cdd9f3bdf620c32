"""A proof as steps: its pattern, the mines that are plain to see, and then each argument."""

from collections.abc import Iterator

from minesweeper.coach import speech
from minesweeper.coach.marks import Marks
from minesweeper.coach.patterns import NAMED_BY_NUMBERS, Pattern, whole_pattern
from minesweeper.coach.places import numbers_at, place, where
from minesweeper.coach.proof import Argument, Proof, told_by
from minesweeper.coach.steps import Step
from minesweeper.coach.telling.cases import tell_cases
from minesweeper.coach.telling.groups import tell_groups
from minesweeper.core.grid import squares_of
from minesweeper.core.position import Position
from minesweeper.words import plural, say

_SPOKEN_SINGLY = 2  # numbers with plain mines; more share one sentence


def tell(position: Position, proof: Proof, *, asked: bool = False) -> list[Step]:
    """`asked` is for a square that the player chose, which is framed from the first step."""
    grid, target = position.grid, 1 << proof.square
    *finding, ending = proof.arguments
    plain = [argument for argument in finding if argument.pattern is Pattern.SINGLE]
    argued = [argument for argument in finding if argument not in plain] + [ending]
    numbers = told_by(argued)
    if proof.uses_mine_count:
        area = position.covered & ~ending.known | numbers
        beside = ending.known
    else:
        area = grid.spread(numbers) | told_by(plain)
        beside = grid.spread(numbers) & argued[0].known

    steps = [_opening(position, proof, argued, asked=asked)]
    if plain:
        steps.append(_plain_mines(position, plain, beside))
    if proof.uses_mine_count and ending.known:
        steps.append(_mines_so_far(position, ending.known))
    if doubted := grid.spread(numbers) & position.flags & ~(ending.known | target):
        text = say("Flags can be wrong, so count only the mines that this proof marks.")
        spoken = plural(
            "Flags can be wrong, so do not count the one {where}.",
            "Flags can be wrong, so count none {where}.",
            count=doubted.bit_count(),
            where=where(grid, doubted),
        )
        steps.append(Step(text, spoken, Marks(clues=numbers, mines=beside)))
    for argument in argued:
        steps += _argument(position, argument, proof)

    area |= steps[0].marks.clues
    common = Marks(area, click=target if asked else 0, focus=area)
    return [step._replace(marks=_on_top(common, step.marks)) for step in steps]


def _opening(position: Position, proof: Proof, argued: list[Argument], *, asked: bool) -> Step:
    pattern, text = proof.pattern, _claim(proof, asked=asked)
    rings, known = told_by(argued), 0
    if pattern in NAMED_BY_NUMBERS:
        named = next(argument for argument in argued if argument.pattern is pattern)
        assert named.bound is not None
        rings |= (shape := whole_pattern(pattern, named.bound))
        known = position.grid.spread(shape) & named.known
    spoken = _spoken_claim(position, proof, rings, asked=asked)
    if count := known.bit_count():
        text += " " + plural(
            "To see the pattern, subtract the marked mine from the numbers.",
            "To see the pattern, subtract the marked mines from the numbers.",
            count=count,
        )
        spoken += " " + plural(
            "To see the pattern, subtract the mine {where}.",
            "To see the pattern, subtract each mine {where}.",
            count=count,
            where=where(position.grid, known),
        )
    return Step(text, spoken, Marks(clues=rings, mines=known))


def _spoken_claim(position: Position, proof: Proof, rings: int, *, asked: bool) -> str:
    grid, target = position.grid, 1 << proof.square
    if asked:
        claim = (speech.are_mines if proof.mine else speech.are_safe)(grid, target)
    elif proof.pattern is Pattern.SINGLE:
        clue = rings.bit_length() - 1
        return say(
            "A square beside the {number} at {place} is safe.",
            number=position.numbers[clue],
            place=place(grid, clue),
        )
    else:
        claim = say("There is a safe move.")
    named = say("How to see it: {pattern}.", pattern=proof.pattern.label)
    return " ".join(filter(None, [claim, named, speech.look_at(position, rings)]))


def _claim(proof: Proof, *, asked: bool) -> str:
    """A beginner meets the first pattern before any lesson has named it."""
    if proof.pattern is Pattern.SINGLE:
        if not asked:
            return say("One number shows that a square in the outlined area is safe.")
        if proof.mine:
            return say("One number shows that the framed square has to be a mine.")
        return say("One number shows that the framed square is safe.")
    name = proof.pattern.label
    if not asked:
        return say("{pattern}: a square in the outlined area is safe.", pattern=name)
    if proof.mine:
        return say("{pattern}: the framed square has to be a mine.", pattern=name)
    return say("{pattern}: the framed square is safe.", pattern=name)


def _plain_mines(position: Position, plain: list[Argument], beside: int) -> Step:
    numbers = told_by(plain)
    text = plural(
        "The ringed number has just enough covered squares for its mines, so they must be mines.",
        "Each ringed number has just enough covered squares for its mines, so they must be mines.",
        count=numbers.bit_count(),
    )
    found = position.grid.spread(numbers) & position.covered
    if found.bit_count() == 1:
        text = say("The ringed number touches only one covered square, so that must be a mine.")
    if numbers.bit_count() <= _SPOKEN_SINGLY:
        spoken = [
            speech.just_enough(position, number, position.grid.around(number) & found)
            for number in squares_of(numbers)
        ]
    else:
        named = numbers_at(position, numbers)
        spoken = [
            say("These numbers have just enough covered squares: {numbers}.", numbers=named),
            speech.so(position.grid, found, mines=True),
        ]
    return Step(text, " ".join(spoken), Marks(area=found, clues=numbers, mines=found | beside))


def _mines_so_far(position: Position, known: int) -> Step:
    total = plural(
        "The field has {count} mine in all.",
        "The field has {count} mines in all.",
        count=position.mines_besides(0),
    )
    found = plural(
        "The numbers already prove {count} mine.",
        "The numbers already prove {count} mines.",
        count=known.bit_count(),
    )
    return Step(f"{total} {found}", f"{total} {found}", Marks(area=known, mines=known))


def _argument(position: Position, argument: Argument, proof: Proof) -> Iterator[Step]:
    if argument.bound is None:
        return tell_cases(position, argument, proof.square, mine=proof.mine)
    return tell_groups(position, argument.known, argument.bound)


def _on_top(common: Marks, marks: Marks) -> Marks:
    return marks._replace(
        area=common.area | marks.area,
        click=common.click | marks.click,
        focus=marks.focus or common.focus,
    )
