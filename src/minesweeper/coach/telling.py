"""A proof as steps, each a few plain sentences and what to highlight."""

from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.coach.bounds import MINE_COUNT, Bound
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.places import listing, number_at, place, places, sentence, squares_at
from minesweeper.coach.proof import Argument, Proof
from minesweeper.coach.supposing import refute
from minesweeper.core.grid import mask_of
from minesweeper.core.position import Position
from minesweeper.solver.deduce import Deduction
from minesweeper.words import plural, say

_MOST_NAMED = 8  # a longer list of squares or numbers is no help to anyone
_NAMED_PATTERNS = Pattern.ONE_ONE, Pattern.ONE_TWO, Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE


class Step(NamedTuple):
    """The text, and bitboards of what to mark while it shows."""

    text: str
    area: int = 0
    clues: int = 0
    safe: int = 0
    mines: int = 0
    guess: int = 0
    wrong: int = 0

    def marks(self) -> dict[str, int]:
        """The bitboards that are not empty, by name."""
        return {name: mask for name, mask in self._asdict().items() if mask and name != "text"}


def tell(position: Position, proof: Proof) -> list[Step]:
    """Where to look, which numbers matter, and then the reasoning."""
    grid, told = position.grid, proof.told
    numbers = [n for argument in proof.arguments for n in argument.needs if n != MINE_COUNT]
    if proof.uses_mine_count:
        area = position.covered & ~proof.arguments[0].known
        steps = [Step(say("There is a safe square. To find it, count the remaining mines."), area)]
    else:
        area = grid.spread(told)
        steps = [
            Step(
                say("There is a safe square. Look around {place}.", place=place(grid, numbers[-1])),
                area,
            )
        ]
    if told:
        steps.append(Step(_which_numbers(position, proof, numbers), area, told))
    for argument in proof.arguments:
        steps += _Teller(position, argument).steps(proof.square)
    return steps


def _which_numbers(position: Position, proof: Proof, numbers: list[int]) -> str:
    names = [number_at(position, number) for number in dict.fromkeys(numbers)]
    key = "hint.numbers" if len(names) <= _MOST_NAMED else "hint.numbers.many"
    first = place(position.grid, numbers[0])
    text = [say(key, count=len(names), numbers=listing(names, "list.long"), place=first)]
    # Saying nothing here would leave the player to wonder why their flag was not counted.
    near = position.grid.spread(proof.told)
    if ignored := near & position.flags & ~proof.arguments[0].known:
        where = places(position.grid, ignored)
        text.append(
            plural(
                "Ignore the flag at {places} for now.",
                "Ignore the flags at {places} for now.",
                count=ignored.bit_count(),
                places=where,
            )
        )
    return " ".join(text)


class _Teller:
    """Tells one argument."""

    def __init__(self, position: Position, argument: Argument) -> None:
        self._position = position
        self._grid = position.grid
        self._argument = argument

    def steps(self, square: int) -> Iterator[Step]:
        known, pattern, needs, last = self._argument
        if pattern is Pattern.COUNT:
            yield Step(self._mines_left(), needs[MINE_COUNT].squares, mines=known)
        if last is None:
            yield from self._cases(square)
            return
        for bound in last.in_order():
            clue = 0 if bound.number == MINE_COUNT else 1 << bound.number
            beside = self._grid.spread(clue) & known
            if bound is not last:
                yield Step(self._limit(bound), bound.squares, clue, mines=beside)
                continue
            text = self._mines(bound) if bound.at_least else self._safe(bound)
            area = bound.need.squares ^ bound.squares
            if bound.at_least:
                yield Step(text + self._name(), area, clue, mines=beside | bound.squares)
            else:
                yield Step(text + self._name(), area, clue, bound.squares, beside)

    def _mines_left(self) -> str:
        position, known = self._position, self._argument.known
        left = position.mine_count - known.bit_count()
        if not known:
            return plural(
                "The whole field has just 1 mine.", "The whole field has {count} mines.", count=left
            )
        key = "hint.count.left" if left else "hint.count.none_left"
        text = say(key, count=left, found=known.bit_count(), total=position.mine_count)
        if 0 < (unflagged := known & ~position.flags).bit_count() <= _MOST_NAMED:
            where = places(self._grid, unflagged)
            text += " " + plural(
                "That includes one without a flag: {places}.",
                "That includes {count} without a flag: {places}.",
                count=unflagged.bit_count(),
                places=where,
            )
        return text

    def _need(self, bound: Bound) -> str:
        """Such as "The 3 at ... already touches 1 flagged mine, so it needs 2 more."."""
        if bound.number == MINE_COUNT:
            return plural(
                "The field has 1 mine left.",
                "The field has {count} mines left.",
                count=bound.need.mines,
            )
        name = number_at(self._position, bound.number)
        beside = self._grid.block(bound.number) & self._argument.known
        if not beside:
            key = "hint.need" if bound.need.mines else "hint.need.zero"
            return sentence(key, number=name, count=bound.need.mines)
        flagged = not beside & ~self._position.flags
        found = say("hint.flagged" if flagged else "hint.found", count=beside.bit_count())
        key = "hint.need.more" if bound.need.mines else "hint.need.met"
        return sentence(key, number=name, found=found, count=bound.need.mines)

    def _limit(self, bound: Bound) -> str:
        """A bound on the way to the conclusion."""
        need, squares = bound.need, self._squares(bound.squares)
        free = need.squares ^ bound.squares ^ sum(reason.squares for reason in bound.because)
        text = [self._need(bound)]
        if bound.because:
            text.append(self._recall(bound))
        if need.squares == bound.squares:
            key = "hint.limit.all"
        elif not bound.at_least:
            key = "hint.limit.most" if bound.mines else "hint.limit.none"
        else:
            key = "hint.limit.least"
            if free:
                where = self._squares(free)
                room = "hint.room.besides" if bound.because else "hint.room"
                text.append(sentence(room, count=free.bit_count(), squares=where))
        return " ".join([*text, say(key, count=bound.mines, squares=squares)])

    def _recall(self, bound: Bound) -> str:
        """What the bounds just told mean for this number."""
        reasons = bound.because
        exact = all(reason.squares == reason.need.squares for reason in reasons)
        kind = "exactly" if exact else "most" if bound.at_least else "least"
        limit = say(f"hint.{kind}", count=sum(reason.mines for reason in reasons))
        if len(reasons) == 1 and bound.number != MINE_COUNT:
            return plural(
                "It touches that same square, which holds {limit}.",
                "It touches those same squares, which hold {limit}.",
                count=reasons[0].squares.bit_count(),
                limit=limit,
            )
        if any(reason.because for reason in reasons):
            # Other groups were told along the way, so say which ones are meant.
            groups = listing([self._squares(reason.squares) for reason in reasons], "list.long")
            return say("That includes {limit} in {groups}.", groups=groups, limit=limit)
        key = "hint.recall.count" if bound.number == MINE_COUNT else "hint.recall.groups"
        return say(key, limit=limit)

    def _mines(self, bound: Bound) -> str:
        count, where = bound.squares.bit_count(), places(self._grid, bound.squares)
        if bound.because:
            ending = plural(
                "It has only one other square for the last, so that is a mine: {places}.",
                "It has only {count} other squares for the rest, so each is a mine: {places}.",
                count=count,
                places=where,
            )
            return " ".join([self._need(bound), self._recall(bound), ending])
        other = self._grid.block(bound.number) & self._argument.known
        ending = say("hint.mines.other" if other else "hint.mines", count=count, places=where)
        return f"{self._need(bound)} {ending}"

    def _safe(self, bound: Bound) -> str:
        count = bound.squares.bit_count()
        key = "hint.safe.count" if bound.number == MINE_COUNT else "hint.safe"
        if count > _MOST_NAMED:
            ending = say("So the {count} other covered squares are all safe.", count=count)
        else:
            ending = say(key, count=count, places=places(self._grid, bound.squares))
        if bound.because:
            return " ".join(
                [
                    self._need(bound),
                    self._recall(bound),
                    say("That leaves none for anywhere else."),
                    ending,
                ]
            )
        return ending if bound.number == MINE_COUNT else f"{self._need(bound)} {ending}"

    def _cases(self, square: int) -> Iterator[Step]:
        """Nothing is marked safe or a mine on the strength of the supposition."""
        known, pattern, needs, _ = self._argument
        numbers = mask_of(number for number in needs if number != MINE_COUNT)
        beside, where = self._grid.spread(numbers) & known, place(self._grid, square)
        text = say("Suppose that {place} were a mine.", place=where)
        if 0 < (count := beside.bit_count()) <= _MOST_NAMED:
            text += " " + plural(
                "The known mine counts too: {places}.",
                "The known mines count too: {places}.",
                count=count,
                places=places(self._grid, beside),
            )
        yield Step(text, 0, numbers, mines=beside, guess=1 << square)
        refutation = refute(self._grid, needs, square)
        if refutation is None:
            broken = say("hint.cases.count" if pattern is Pattern.COUNT else "hint.cases")
        else:
            for step in refutation.steps:
                clues = mask_of(number for number in step.numbers if number != MINE_COUNT)
                area = step.safe | step.mines
                yield Step(self._then(step), area, clues, mines=beside, guess=1 << square)
            names = self._names(refutation.broken)
            key = "many" if refutation.too_many else "few" if len(refutation.broken) < 2 else "both"
            broken = say(f"hint.broken.{key}", numbers=names)
        text = f"{broken} {say('So {place} cannot be a mine: it is safe.', place=where)}"
        yield Step(text, 0, numbers, 1 << square, beside)

    def _then(self, step: Deduction) -> str:
        results = [
            say(key, count=squares.bit_count(), squares=self._squares(squares))
            for key, squares in (("hint.then.mines", step.mines), ("hint.then.safe", step.safe))
            if squares
        ]
        key = "pair" if len(step.numbers) == 2 else "full" if step.safe else "needy"
        results_text = listing(results, "list.long")
        return say(f"hint.then.{key}", numbers=self._names(step.numbers), results=results_text)

    def _names(self, numbers: tuple[int, ...]) -> str:
        field = say("the field as a whole")
        names = [field if n == MINE_COUNT else number_at(self._position, n) for n in numbers]
        return listing(names, "list.long")

    def _name(self) -> str:
        """A sentence that names the pattern, if it has a name, with a space before it."""
        known, pattern, needs, _ = self._argument
        if pattern not in _NAMED_PATTERNS:
            return ""
        reduced = self._grid.spread(mask_of(needs)) & known
        name = say(f"hint.pattern.{pattern}")
        return " " + sentence("hint.named.reduced" if reduced else "hint.named", name=name)

    def _squares(self, squares: int) -> str:
        if squares.bit_count() > _MOST_NAMED:
            return say("the {count} other covered squares", count=squares.bit_count())
        return squares_at(self._grid, squares)
