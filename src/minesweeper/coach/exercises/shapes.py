"""Shapes to build a field around, for the patterns that play brings up too seldom.

`*` is a mine, `?` a safe square that stays covered, `o` an open one, `#` lies beyond the edge of
the field, and `-` is left to chance. A shape only makes its pattern likely: the prover has the
last word on each puzzle.
"""

from collections.abc import Sequence

from minesweeper.coach.exercises.topics import Guessing, Topic
from minesweeper.coach.patterns import Pattern
from minesweeper.core.field import Field
from minesweeper.core.grid import mask_of, squares_of
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size

SHAPES: dict[Topic, tuple[str, ...]] = {
    Pattern.ONE_TWO_TWO_ONE: (
        "??**?? *oooo* oooooo",
        "*ooooo *oooo* ??**??",
        "*oo*oo *oooo* ??**??",
        "?*oooo ?oooo* ??**??",
        "*oooo* *oooo* ??**?o",
        "#--ooo #oooo* #oooo* #?**??",
        "#--oo* #--oo* #*oo** #oooo? #?**??",
        "#?**?? #oooo? #ooo*?",
        "#?**??* #ooooo* #ooooo?",
        "#?**??* #ooooo? #ooooo*",
        "#?**??* #oooooo #oooooo",
    ),
    Pattern.CHAIN: (
        "***- *ooo ?oo* ??**",
        "**o- ?ooo *oo* ?*?*",
        "**?? *oo? ooo* -o*o",
        "**o- ?o*o *oo* ??*o",
        "***- ?ooo *oo* ??*o",
        "*?*? ?oo* *ooo o*o-",
        "*o*o* *oooo ?o?oo ??*oo",
    ),
    Pattern.CASES: (
        "**??- ?oo?* ?o*o* ???*o",
        "*??--- ?o??*o ?*oooo ?o**oo ???---",
        "**??? *o*o? *?oo* -??oo",
        "**?? ooo* *oo* o?oo",
        "*?*o-- ooo??? *o?*o? *ooo?? oooo*-",
        "-*oo--- -*ooooo ?*oo*oo ?o?*o*o *?oo?o- -o*?*--",
        "####### #-*o*-- #??*ooo #o*?ooo #*oo**o #oooo-- #*o----",
        "#-*oo-- #-*o*-- #?*?*oo #o?*oo* #*oo**o #ooo---",
        "####### #?o?o*o #o*o*oo #????*o",
        "#*o*o-- #o?o*-- #?**ooo #o*?ooo #*oo*oo #ooo---",
        "####### --?o*oo o**?ooo oo?*oo- o*oo*o- --ooo--",
        "#?**?-- #o?o*?? #?o*?o? #**oo*? #ooooo- #oooo*-",
        "####### ---??o? ooo*o*? ooooo?- *o*?o*- ---?*?-",
    ),
    Guessing.FIFTY_FIFTY: (
        "#### #?oo #*oo #**o #ooo",
        "##### oo?oo oo*oo o***o ooooo",
        "##### #*?*o #?*oo #*o*o #oooo",
    ),
}


def plant(shapes: Sequence[str], size: Size, rng: Rng) -> tuple[Field, int, int]:
    """A random field around one of the shapes, the squares to open, and those to keep covered."""
    rows = rng.choice(shapes).split()
    for _ in range(rng.below(4)):
        rows = _turned(rows)
    if rng.below(2):
        rows.reverse()
    grid = size.grid
    top, left = _offset(rows, grid.height, rng), _offset(_turned(rows), grid.width, rng)
    drawn = dict.fromkeys("*?o", 0)
    for y, row in enumerate(rows, top):
        for x, symbol in enumerate(row, left):
            if symbol in drawn:
                drawn[symbol] |= 1 << grid.square(x, y)
    mines, kept, opened = drawn["*"], drawn["?"], drawn["o"]

    # A real game has an opening, and this one's is beside the shape.
    starts = squares_of(grid.spread(opened) & ~grid.spread(mines | kept) or opened)
    start = rng.choice(starts)
    free = squares_of(grid.all & ~(mines | kept | opened | grid.block(start)))
    free.sort(key=lambda _: rng.next())
    mines |= mask_of(free[: max(0, size.mines - mines.bit_count())])
    return Field(grid, mines), opened | 1 << start, kept


def _turned(rows: list[str]) -> list[str]:
    """By a quarter, clockwise, so that the first column becomes the first row."""
    return ["".join(column) for column in zip(*reversed(rows), strict=True)]


def _offset(lines: list[str], room: int, rng: Rng) -> int:
    """Where the first line goes: against an edge if the shape has one, or else anywhere."""
    if not lines[0].strip("#"):
        return -1
    spare = room - len(lines) + 1
    return rng.below(spare) if lines[-1].strip("#") else spare
