"""Find the proof of a square that is easiest for a person, and the numbers it cannot spare."""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.coach.bounds import MINE_COUNT, Bound, argue, ringed
from minesweeper.coach.clues import essential, essential_nearby, largest_last
from minesweeper.coach.patterns import Pattern, need_at, pattern_of
from minesweeper.coach.simple import SimpleLogic
from minesweeper.core.grid import Grid, mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.solver.analysis import Analysis
from minesweeper.solver.deduce import Deduction, Need, by_one_number, needs_of
from minesweeper.solver.following import linked_numbers

_ROUTES_TRIED = 6
_SQUARES_TRIED = 5


class Argument(NamedTuple):
    """One conclusion, with the mines known before it."""

    known: int
    pattern: Pattern
    needs: dict[int, Need]
    bound: Bound | None
    """None when only going through the cases shows it."""


class Proof(NamedTuple):
    square: int
    clues: int
    uses_mine_count: bool
    arguments: list[Argument]
    """The last settles the square, and any before it find mines."""
    mine: bool = False
    """It proves the square a mine, not safe."""

    @property
    def pattern(self) -> Pattern:
        """That of the hardest argument."""
        return max((argument.pattern for argument in self.arguments), key=list(Pattern).index)

    @property
    def told(self) -> int:
        """The numbers that the arguments name. The other clues prove mines taken as known."""
        return told_by(self.arguments)


def told_by(arguments: list[Argument]) -> int:
    return ringed(number for argument in arguments for number in argument.needs)


def easiest_proof(
    position: Position, analysis: Analysis | None, last_square: int | None = None
) -> Proof | None:
    """None if nothing is safe. Without an analysis, only simple logic is tried."""
    if analysis and not analysis.safe:
        return None
    return _Prover(position, analysis, last_square).easiest()


def proof_of(analysis: Analysis, square: int) -> Proof:
    """The proof of this square, which must be safe, or a mine that has not been seen."""
    position = analysis.position._replace(flags=analysis.position.flags & ~(1 << square))
    return _Prover(position, analysis, None, mine=bool(analysis.mines >> square & 1)).of(square)


def local_pattern(position: Position, square: int, *, mine: bool) -> Pattern:
    """The pattern of `proof_of`, for a square that is certain without flags or the mine count."""
    grid = position.grid
    reach = grid.spread(linked_numbers(position, 1 << square, position.seen_mines))
    # The other rows go, to keep the integers short. Other squares cost nothing as seen mines.
    top, bottom = (grid.xy(end.bit_length() - 1)[1] for end in (reach & -reach, reach))
    rows, first = Grid(grid.width, bottom + 1 - top), top * grid.stride
    seen = position.seen_mines | position.covered & ~reach
    opened, numbers = position.opened >> first & rows.all, position.numbers[first:]
    part = Position(rows, None, opened, numbers, seen_mines=seen >> first & rows.all)
    return _Prover(part, None, None, mine=mine).of(square - first).pattern


class _Prover:
    def __init__(
        self, position: Position, analysis: Analysis | None, last: int | None, *, mine: bool = False
    ) -> None:
        self._position = position
        self._last = last
        self._mine = mine
        self._safe = self._by_count = right_flags = 0
        if analysis:
            self._safe, self._by_count = analysis.safe, analysis.inland
            for stretch in analysis.stretches:
                self._by_count |= stretch.squares & ~(stretch.safe | stretch.mines)
            right_flags = position.flags & analysis.mines & ~self._by_count
        self._logic = SimpleLogic(position, right_flags | position.seen_mines)

    def easiest(self) -> Proof | None:
        if routes := self._logic.routes(self._nearness):
            seen = self._position.covered & ~self._position.grid.beyond
            return self._shortest([route.steps for route in routes], seen)
        if local := self._safe & ~self._by_count:
            return self._deep(self._unlike(local))
        return self._counted(self._unlike(self._safe)) if self._safe else None

    def of(self, square: int) -> Proof:
        logic, bit = self._logic, 1 << square
        if self._mine:
            routes = [logic.steps_to(bit, logic.given)] if bit & logic.mines else []
        else:
            routes = [route.steps for route in logic.routes(self._nearness, bit)]
        if routes:
            return self._shortest(routes, bit)
        return self._counted([square]) if bit & self._by_count else self._deep([square])

    def _shortest(self, routes: list[list[Deduction]], among: int) -> Proof:
        """The first of the routes that names no number it could do without."""
        proofs = []
        for steps in routes[:_ROUTES_TRIED]:
            proofs.append(proof := self._simple(steps, among))
            if not proof.told & ~proof.clues:
                return proof
        return self._retold(proofs[0])

    def _simple(self, steps: list[Deduction], among: int) -> Proof:
        *finding, ending = steps
        arguments, known = self._finding(finding)
        settled = (ending.mines if self._mine else ending.safe) & among
        square = min(squares_of(settled), key=lambda square: self._nearness(1 << square))
        arguments.append(self._argument(ending.numbers, known, settled, mines=self._mine))
        relied_on = 0
        for step in steps:
            relied_on |= self._logic.relied_on(step)
        return self._proof(square, arguments, relied_on)

    def _deep(self, squares: list[int]) -> Proof:
        """A proof of one of the squares that takes several numbers together."""
        position, logic = self._position, self._logic
        needs = needs_of(position, logic.mines)
        options = [(self._nearby(needs, [], square), square) for square in squares]
        options.sort(key=lambda option: len(option[0]))
        proofs = []
        for numbers, square in options:
            relied_on = position.grid.spread(mask_of(numbers)) & logic.mines
            arguments, known = self._finding(logic.steps_to(relied_on, logic.given))
            arguments.append(self._argument(numbers, known, 1 << square, mines=self._mine))
            proofs.append(proof := self._proof(square, arguments, relied_on))
            if proof.told & ~proof.clues:
                proofs[-1] = proof = self._retold(proof)
            if proof.pattern is not Pattern.CASES:
                return proof
        return proofs[0]

    def _retold(self, proof: Proof) -> Proof:
        """The proof told by its clues alone, for when its arguments used a number that can go."""
        bit = 1 << proof.square
        clues = squares_of(proof.clues)
        needs = {number: need_at(self._position, self._logic.given, number) for number in clues}
        plain = [step for step in by_one_number(needs) if step.mines and not step.mines & bit]
        arguments, known = self._finding(plain)
        rest = [number for number in clues if needs[number].squares & ~known]
        arguments.append(self._argument(rest, known, bit, mines=self._mine))
        return proof._replace(arguments=arguments)

    def _counted(self, squares: list[int]) -> Proof:
        """A proof that needs the mine count. The mines found so far are too many to tell."""
        position, known = self._position, self._logic.mines
        options = [(self._count(s, position.opened), s) for s in squares]
        argument, square = min(options, key=lambda o: (o[0].bound is None, len(o[0].needs)))

        seen = position.seen_mines
        told = [number for number in argument.needs if number != MINE_COUNT]
        whole = Need(position.covered & ~seen, position.mines_besides(seen))
        raw = needs_of(position, seen)
        support = self._support(known)
        # A flag that simple logic cannot prove rests on numbers along the border.
        for extra in [], [n for n in needs_of(position, support.mines) if n not in support.numbers]:
            order = [n for n in (*extra, *support.numbers) if n not in told] + told
            if (clues := essential(raw, order, square, whole, mine=self._mine)) is not None:
                break
        assert clues is not None
        if not set(told) <= set(clues):
            argument = self._count(square, mask_of(clues))
        return Proof(square, mask_of(clues), True, [argument], self._mine)

    def _count(self, square: int, allowed: int) -> Argument:
        position, known = self._position, self._logic.mines
        needs = {n: need for n, need in needs_of(position, known).items() if allowed >> n & 1}
        total = Need(position.covered & ~known, position.mines_besides(known))
        numbers = essential(needs, largest_last(needs), square, total, mine=self._mine)
        assert numbers is not None
        used = {number: needs[number] for number in numbers} | {MINE_COUNT: total}
        return Argument(known, Pattern.COUNT, used, argue(used, 1 << square, mines=self._mine))

    def _finding(self, steps: list[Deduction]) -> tuple[list[Argument], int]:
        """The arguments for steps that find mines, and the mines known after them."""
        arguments, known = [], self._logic.given
        for step in steps:
            if mines := step.mines & ~known:
                arguments.append(argument := self._argument(step.numbers, known, mines, mines=True))
                assert argument.bound is not None
                known |= argument.bound.squares
        return arguments, known

    def _argument(
        self, numbers: Iterable[int], known: int, squares: int, *, mines: bool
    ) -> Argument:
        needs = {number: need_at(self._position, known, number) for number in numbers}
        bound = argue(needs, squares, mines=mines)
        if bound is None:
            return Argument(known, Pattern.CASES, needs, None)
        needs = {link.number: link.need for link in bound.in_order()}
        return Argument(known, pattern_of(self._position, known, bound), needs, bound)

    def _proof(self, square: int, arguments: list[Argument], relied_on: int) -> Proof:
        """Add the numbers that prove the flags relied on, then drop every number that can go."""
        told = list(dict.fromkeys(n for argument in arguments for n in argument.needs))
        support = [n for n in self._support(relied_on & self._logic.given).numbers if n not in told]
        position, numbers = self._position, support + told
        needs = needs_of(position, position.seen_mines, among=mask_of(numbers))
        if (clues := essential(needs, numbers, square, mine=self._mine)) is None:
            clues = self._nearby(needs_of(position, position.seen_mines), numbers, square)
        return Proof(square, mask_of(clues), False, arguments, self._mine)

    def _nearby(self, needs: dict[int, Need], numbers: list[int], square: int) -> list[int]:
        return essential_nearby(needs, numbers, square, mine=self._mine)

    def _support(self, mines: int) -> Deduction:
        """The numbers from which simple logic finds these mines, and the mines it does find."""
        found = self._position.seen_mines
        numbers: list[int] = []
        for step in self._logic.steps_to(mines, found):
            numbers += step.numbers
            found |= step.mines
        return Deduction(tuple(dict.fromkeys(numbers)), 0, found)

    def _nearness(self, squares: int) -> tuple[bool, int, int]:
        """A sort key: wrongly flagged squares first, then those nearest to the last move."""
        distance = 0
        if self._last is not None:
            xy = self._position.grid.xy
            x, y = xy(self._last)
            distance = min((x - a) ** 2 + (y - b) ** 2 for a, b in map(xy, squares_of(squares)))
        return not squares & self._position.flags, distance, squares & -squares

    def _unlike(self, squares: int) -> list[int]:
        """The first few of the squares, without two that touch the same numbers."""
        position = self._position
        by_numbers: dict[int, int] = {}
        for square in sorted(squares_of(squares), key=lambda square: self._nearness(1 << square)):
            by_numbers.setdefault(position.grid.block(square) & position.opened, square)
        return list(by_numbers.values())[:_SQUARES_TRIED]
