"""Perfect play, by searching every way the game can go when few layouts are left.

A set of layouts is an integer with a bit for each. What the player knows is always such a set, so
it is the whole state of the search.
"""

from collections.abc import Iterable
from itertools import combinations

from minesweeper.core.grid import Grid, mask_of, squares_of
from minesweeper.solver.errors import Budget
from minesweeper.solver.sweep import Stretch

_Option = tuple[int, list[int], int]
"""The layouts in which a square is safe, those split by the number it shows, and the square."""


def layouts_of(stretches: Iterable[Stretch], inland: int, mines: int, budget: Budget) -> list[int]:
    """Each way to lay this many mines on the stretches and the inland squares, as a bitboard."""
    layouts = [0]
    swept = 0
    for stretch in stretches:
        for _, need, squares in stretch.clues:
            beside = mask_of(squares)
            fresh = [_subsets(beside & ~swept, count) for count in range(need, -1, -1)]
            swept |= beside
            layouts = [
                layout | more
                for layout in layouts
                if (placed := (layout & beside).bit_count()) <= need and layout.bit_count() <= mines
                for more in fresh[placed]
            ]
            budget.spend(len(layouts))
    return [
        layout | more
        for layout in layouts
        if (left := mines - layout.bit_count()) >= 0
        for more in _subsets(inland, left)
    ]


def best_move(grid: Grid, squares: int, layouts: list[int], budget: Budget) -> tuple[int, int]:
    """The square that wins the most of these layouts, and how many it wins."""
    options = _options(grid, squares, layouts)
    wins, square = _Search(budget).guess((1 << len(layouts)) - 1, options, 0)
    if square < 0:
        return max(options, key=lambda option: option[0].bit_count())[2], 1
    return square, wins


def wins_after(
    grid: Grid, squares: int, layouts: list[int], tried: int, budget: Budget
) -> dict[int, int]:
    """How many layouts are won by opening each `tried` square and then playing perfectly."""
    options, search = _options(grid, squares, layouts), _Search(budget)
    return {at: search.total([*shows], options, 0) for _, shows, at in options if tried >> at & 1}


def _options(grid: Grid, squares: int, layouts: list[int]) -> list[_Option]:
    mined = dict.fromkeys(squares_of(squares), 0)
    for index, layout in enumerate(layouts):
        for square in squares_of(layout & squares):
            mined[square] |= 1 << index
    everything = (1 << len(layouts)) - 1
    options = []
    for square, deadly in mined.items():
        shows = [everything ^ deadly]
        for near in squares_of(grid.around(square) & squares):
            mine = mined[near]
            shows = [a & ~mine | b & mine for a, b in zip([*shows, 0], [0, *shows], strict=True)]
        options.append((everything ^ deadly, [part for part in shows if part], square))
    return options


class _Search:
    """Each method is given a `floor`, the wins to beat. An answer above it is exact; any other is
    only an upper bound, which is all that is needed to drop a move."""

    __slots__ = ("budget", "known")

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.known: dict[int, tuple[int, bool]] = {}

    def total(self, parts: list[int], options: list[_Option], floor: int) -> int:
        """The wins when the player learns which of these parts holds the true layout."""
        # This starts as if every layout were won, and falls to the truth. Small parts are cheap.
        parts.sort(key=int.bit_count)
        most = sum(map(int.bit_count, parts))
        for part in parts:
            if most <= floor:
                break
            if part & part - 1:
                most -= part.bit_count()
                most += self.wins(part, options, floor - most)
        return most

    def wins(self, layouts: int, options: list[_Option], floor: int) -> int:
        """The most of these layouts that can be won."""
        known = self.known.get(layouts)
        if known and (known[1] or known[0] <= floor):
            return known[0]
        self.budget.spend(len(options))
        # Safe squares cost nothing, so all of them are opened before any guess.
        parts = [layouts]
        risky = []
        for option in options:
            if option[0] & layouts == layouts:
                parts = [part for old in parts for shown in option[1] if (part := old & shown)]
            else:
                risky.append(option)
        if len(parts) > 1:
            found = self.total(parts, risky, floor)
        else:
            found = self.guess(layouts, risky, floor)[0]
        self.known[layouts] = found, found > floor
        return found

    def guess(self, layouts: int, options: list[_Option], floor: int) -> tuple[int, int]:
        """The wins after the best guess, and its square: -1 if no guess can tell anything."""
        # A square that can show only one number tells nothing, and can always wait.
        telling = []
        for safe, shows, square in options:
            if safe := safe & layouts:
                for part in shows:
                    if part := part & safe:
                        if part != safe:
                            telling.append((safe, shows, square))
                        break
        telling.sort(key=lambda option: option[0].bit_count(), reverse=True)
        best, choice = max(floor, 0), -1
        tried: list[int] = []
        for safe, shows, square in telling:
            if safe.bit_count() <= best:
                break
            # A square that is safe whenever this one is might as well be opened first.
            if safe not in map(safe.__and__, tried):
                tried.append(safe)
                wins = self.total(
                    [part for shown in shows if (part := shown & safe)], telling, best
                )
                if wins > best:
                    best, choice = wins, square
        return best or 1, choice


def _subsets(squares: int, size: int) -> list[int]:
    return [mask_of(chosen) for chosen in combinations(squares_of(squares), size)]
