"""Every way to a safe square by one or two numbers at a time, ranked by a person's effort."""

from collections.abc import Callable
from typing import NamedTuple

from minesweeper.coach.patterns import Pattern, pair_pattern
from minesweeper.core.grid import squares_of
from minesweeper.core.position import Position
from minesweeper.solver.deduce import Deduction, by_one_number, by_two_numbers, needs_of

# Any run of single numbers is easier than a pattern.
_EFFORT = {
    Pattern.SINGLE: 2,
    Pattern.ONE_ONE: 20,
    Pattern.ONE_TWO_ONE: 21,
    Pattern.ONE_TWO_TWO_ONE: 22,
    Pattern.ONE_TWO: 23,
    Pattern.OVERLAP: 26,
}
_REDUCING = 1  # a pattern is harder to see when mines must first be taken off its numbers


class Route(NamedTuple):
    """Deductions that find mines, then one that finds safe squares."""

    effort: int
    steps: list[Deduction]


class SimpleLogic:
    """`given` are mines that need no telling: flags that are provably right, and seen mines."""

    def __init__(self, position: Position, given: int) -> None:
        self.position = position
        self.given = given
        self.mines = position.seen_mines
        """The given mines, and all that the two rules find without opening a square."""
        self._finders: dict[int, list[Deduction]] = {}
        self._endings: dict[tuple[int, ...], Deduction] = {}
        # Numbers far from any doubt show only their own mines, so they are read when asked for.
        doubt = position.covered & ~given
        far = position.opened & ~self._pairs_near(doubt)
        self._plain = position.grid.spread(far) & position.covered & ~position.seen_mines
        # Flags come in last, so that each one that these rules can prove has its proof on record.
        self._find_from(doubt)
        if flags := given & ~self.mines:
            self.mines |= flags
            self._find_from(flags)

    def routes(self, tie_break: Callable[[int], object], to: int = -1) -> list[Route]:
        """Those to any of `to`, easiest first. `tie_break` gives a sort key for safe squares."""
        routes = []
        for ending in self._endings.values():
            if ending.safe & to:
                steps = [*self.steps_to(self.relied_on(ending), self.given), ending]
                routes.append(Route(self._effort(steps), steps))
        return sorted(routes, key=lambda route: (route.effort, tie_break(route.steps[-1].safe)))

    def relied_on(self, step: Deduction) -> int:
        """The mines that must be known before the step can be made."""
        block = self.position.grid.block
        first = block(step.numbers[0]) & ~self.position.opened
        if len(step.numbers) == 2:
            return first & ~block(step.numbers[1]) ^ step.safe
        return first ^ step.safe if step.safe else 0

    def steps_to(self, mines: int, known: int) -> list[Deduction]:
        """Deductions, in order, that find as many of `mines` as they can, given `known`."""
        steps: list[Deduction] = []
        for mine in squares_of(mines & ~known):
            if known >> mine & 1 or not (finders := self._finders_of(mine)):
                continue
            wanted = mines & ~known
            step = max(
                finders,
                key=lambda step: ((step.mines & wanted).bit_count(), -step.mines.bit_count()),
            )
            for earlier in [*self.steps_to(self.relied_on(step), known), step]:
                steps.append(earlier)
                known |= earlier.mines
        return steps

    def _finders_of(self, mine: int) -> list[Deduction]:
        if mine not in self._finders and self._plain & 1 << mine:
            position = self.position
            needs = needs_of(position, position.seen_mines, among=position.grid.block(mine))
            self._finders[mine] = list(by_one_number(needs))
        return self._finders.get(mine, [])

    def _pairs_near(self, squares: int) -> int:
        """Where the numbers beside these squares lie, and any that can pair with them."""
        spread = self.position.grid.spread
        return spread(spread(spread(squares)))

    def _find_from(self, changed: int) -> None:
        while changed := self._find_more(self._pairs_near(changed)):
            pass

    def _find_more(self, among: int) -> int:
        needs = needs_of(self.position, self.mines, among=among)
        before = self.mines
        self.mines |= self._plain
        for rule in by_one_number(needs), by_two_numbers(self.position.grid, needs):
            unknown = ~self.mines
            for step in rule:
                if step.safe & ~self.position.grid.beyond:
                    self._endings.setdefault(step.numbers, step)
                for mine in squares_of(step.mines & unknown):
                    self._finders.setdefault(mine, []).append(step)
                self.mines |= step.mines
        return self.mines ^ before

    def _effort(self, steps: list[Deduction]) -> int:
        effort, known = 0, self.given
        for step in steps:
            pattern = Pattern.SINGLE
            if len(step.numbers) == 2:
                pattern = pair_pattern(self.position, known, *step.numbers)
                blocks = map(self.position.grid.block, step.numbers)
                effort += _REDUCING * sum(bool(block & known) for block in blocks)
            effort += _EFFORT[pattern]
            known |= step.mines
        return effort
