from collections import Counter

import pytest

from minesweeper.core.grid import squares_of
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.solver.deduce import Known
from minesweeper.solver.errors import ImpossiblePosition
from minesweeper.solver.layouts import Layouts
from tests.solver.reference import all_layouts, scattered

BUDGET = 100_000


def agreeing(position, given):
    return [
        mines
        for mines in all_layouts(position)
        if not mines & given.safe and mines & given.mines == given.mines
    ]


def test_the_count_and_every_draw_agree_with_enumeration():
    rng, impossible = Rng(1), 0
    for seed in range(150):
        position = scattered(5, 4, 4, 3 + seed % 6, seed)
        one, two, three = (1 << square for square in rng.sample(squares_of(position.covered), 3))
        given = [Known(0, one), Known(one, 0), Known(one | two | three, 0)][seed % 3]
        if expected := agreeing(position, given):
            layouts = Layouts(position, given, BUDGET)
            assert layouts.total == len(expected)
            assert {layouts.draw(rng) for _ in range(10)} <= set(expected)
        else:
            impossible += 1
            with pytest.raises(ImpossiblePosition):
                Layouts(position, given, BUDGET)
    assert impossible > 10


@pytest.mark.parametrize(
    ("rows", "mines", "given"),
    [
        # Two stretches that may each hold one mine or two, and squares that no number touches.
        (["?1?1???1?1??"], 4, Known(0, 0)),
        (["??????", "?2?1??", "??????"], 3, Known(1, 0)),
        (["???????", "?2?2???", "???????"], 4, Known(0, 4)),
    ],
)
def test_every_layout_is_drawn_equally_often(rows, mines, given):
    position = Position.from_rows(rows, mines)
    expected = agreeing(position, given)
    layouts, rng, each = Layouts(position, given, BUDGET), Rng(2), 60
    drawn = Counter(layouts.draw(rng) for _ in range(each * len(expected)))
    assert set(drawn) == set(expected)
    chi_squared = sum((count - each) ** 2 / each for count in drawn.values())
    freedom = len(expected) - 1
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5
