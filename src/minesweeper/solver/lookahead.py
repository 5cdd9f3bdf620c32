"""Judging a guess by the positions it can lead to."""

from math import log

from minesweeper.core.grid import mask_of, squares_of
from minesweeper.solver.analysis import Analysis, Memo, count_stretches
from minesweeper.solver.border import Clue
from minesweeper.solver.deduce import Known
from minesweeper.solver.errors import Budget, ImpossiblePosition, TooHard
from minesweeper.solver.fifty_fifty import traps

# A position's worth is in proportion to the chance of winning from it. These weights come from a
# regression of results on features, over guesses played out in 70,000 Expert games.
WORTH_OF_SAFE = (0.96, 0.992, 1.005, 1.005, 1.015)
"""With one useful safe square, two, and so on."""
COST_OF_RISK = 0.55
"""With none: for the risk of each of the two safest guesses."""
WORTH_OF_MINE = 0.0045
MINES_COUNTED = 4
"""For each newly proved mine, up to this many."""
WORTH_OF_NEWS = 0.025
"""For each factor of e by which the number cuts down the layouts."""
COST_OF_NEIGHBOUR = 0.004
"""For each undecided square over which the number is spread."""
WORTH_OF_TRAP = 0.8
"""For the chance that the square is the mine of a 50/50, which would be guessed anyway."""

NEAR = 0.87
"""Squares are tried if they are at least this safe, as a share of the safest."""
INLAND_TRIES = 20


class Lookahead:
    """Tries guesses in a position with no safe square."""

    __slots__ = ("analysis", "budget", "memo")

    def __init__(self, analysis: Analysis, budget: Budget) -> None:
        self.analysis = analysis
        self.budget = budget
        self.memo: Memo = {}

    def best(self) -> int:
        """The square with the highest score, of those there were steps enough to try."""
        analysis = self.analysis
        candidates = self.candidates()
        choice = candidates[0] if candidates else squares_of(analysis.classes[0][1])[0]
        best = 0.0
        try:
            trapped = {square: self._trapped(square) for square in candidates}
            for square, layouts in trapped.items():
                if layouts == analysis.weight(square):
                    return square
            for square, layouts in trapped.items():
                score = self._score(square, WORTH_OF_TRAP * (layouts / analysis.total), best)
                # Mirror images score the same but for rounding, which must not pick between them.
                if score > best * (1 + 1e-9):
                    best, choice = score, square
        except TooHard:
            pass
        return choice

    def score(self, square: int) -> float:
        """What `best` compares."""
        return self._score(square, WORTH_OF_TRAP * (self._trapped(square) / self.analysis.total), 0)

    def progress(self, square: int) -> float:
        """The chance that the square is safe and its number proves another one safe."""
        analysis = self.analysis
        near = tuple(squares_of(analysis.position.grid.around(square) & analysis.undecided))
        outcomes = (self._suppose(1 << square, 0, (square, n, near)) for n in range(len(near) + 1))
        helpful = (after.total for after in outcomes if after and after.safe != 1 << square)
        return sum(helpful) / analysis.total

    def candidates(self) -> list[int]:
        """The squares worth trying, safest first."""
        analysis = self.analysis
        found: list[int] = []
        floor = 0.0
        for weight, squares in analysis.classes:
            safety = 1 - weight / analysis.total
            if squares == analysis.inland:
                members = self._inland_candidates() if safety >= floor else []
            elif safety >= floor:
                members = squares_of(squares)
            else:
                members = [at for at in squares_of(squares) if any(traps(analysis, at))]
            found += [square for square in members if not is_dead(analysis, square)]
            if found and not floor:
                floor = safety * NEAR
        return found

    def _inland_candidates(self) -> list[int]:
        """One of each kind, preferring few unknown neighbours, as then a number says the most."""
        analysis = self.analysis
        grid, inland = analysis.position.grid, analysis.inland
        border = analysis.undecided ^ inland
        kinds: dict[tuple[int, int], int] = {}
        for square in squares_of(inland):
            block = grid.block(square)
            if block & (inland | border) != 1 << square:
                kinds.setdefault(((block & inland).bit_count(), block & border), square)
        return [kinds[kind] for kind in sorted(kinds, key=lambda kind: kind[0])[:INLAND_TRIES]]

    def _trapped(self, square: int) -> int:
        """How many layouts have a mine here in the likeliest 50/50."""
        outcomes = (self._suppose(safe, mines) for safe, mines in traps(self.analysis, square))
        return max((after.total for after in outcomes if after), default=0)

    def _score(self, square: int, bonus: float, to_beat: float) -> float:
        """The expected worth of the position after the guess; 0 once it cannot be the best."""
        analysis = self.analysis
        unseen = analysis.total - analysis.weight(square)
        near = tuple(squares_of(analysis.position.grid.around(square) & analysis.undecided))
        bonus -= COST_OF_NEIGHBOUR * len(near)
        ceiling = WORTH_OF_SAFE[-1] + WORTH_OF_MINE * MINES_COUNTED + bonus
        expected = sum(map(analysis.weight, near))
        likeliest_first = sorted(
            range(len(near) + 1), key=lambda mines: abs(mines * analysis.total - expected)
        )
        score = 0.0
        for tried, mines in enumerate(likeliest_first):
            if not (rest := unseen / analysis.total):
                break
            most_news = log(len(likeliest_first) - tried) - log(rest)
            if score + rest * (ceiling + WORTH_OF_NEWS * most_news) <= to_beat:
                return 0
            if after := self._suppose(1 << square, 0, (square, mines, near)):
                unseen -= after.total
                found = min((after.mines ^ analysis.mines).bit_count(), MINES_COUNTED)
                news = log(analysis.total) - log(after.total)
                worth = _worth(after, square) + WORTH_OF_MINE * found + WORTH_OF_NEWS * news
                score += after.total / analysis.total * (worth + bonus)
        return score

    def _suppose(self, safe: int, mines: int, *shown: Clue) -> Analysis | None:
        """The analysis if these were so, or None if they cannot be."""
        analysis = self.analysis
        touched = settled = safe | mines
        for _, _, squares in shown:
            touched |= mask_of(squares)
        gone = set(squares_of(settled))
        kept = []
        clues = []
        for stretch in analysis.stretches:
            if not stretch.squares & touched:
                kept.append(stretch)
                continue
            for number, need, squares in stretch.clues:
                if not gone.isdisjoint(squares):
                    need -= (mask_of(squares) & mines).bit_count()
                    squares = tuple([square for square in squares if square not in gone])
                    if not 0 <= need <= len(squares):
                        return None
                if squares:
                    clues.append((number, need, squares))
        clues += shown
        position = analysis.position
        try:
            kept += count_stretches(position.grid, clues, self.budget, self.memo)
            return Analysis(position, Known(safe, analysis.mines | mines), kept, self.budget)
        except ImpossiblePosition:
            return None


def is_dead(analysis: Analysis, square: int) -> bool:
    """Whether the number under the square is plainly known already, so it would tell nothing."""
    undecided = analysis.undecided
    block = analysis.position.grid.block(square) & undecided
    if not block & ~(1 << square):
        return True
    if block & analysis.inland:
        return block == undecided
    for stretch in analysis.stretches:
        if stretch.squares & block:
            if len(stretch.layouts) == 1 and not stretch.squares & undecided & ~block:
                block &= ~stretch.squares
                continue
            for _, _, squares in stretch.clues:
                beside = mask_of(squares) & undecided
                if not beside & ~block:
                    block ^= beside
    return not block & ~(1 << square)


def _worth(analysis: Analysis, guessed: int) -> float:
    """What the next move promises."""
    useful = sum(not is_dead(analysis, at) for at in squares_of(analysis.safe ^ 1 << guessed))
    if useful:
        return WORTH_OF_SAFE[min(useful, len(WORTH_OF_SAFE)) - 1]
    risks = (
        weight / analysis.total
        for weight, squares in analysis.classes
        for square in squares_of(squares)
        if not is_dead(analysis, square)
    )
    # With nothing left to learn, the player can only hope for one layout.
    safest = next(risks, 1 - 1 / analysis.total)
    return 1 - COST_OF_RISK * (safest + next(risks, safest))
