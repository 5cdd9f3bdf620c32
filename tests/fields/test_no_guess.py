from collections import Counter
from itertools import combinations

import ms_toollib
import pytest

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT, LARGE, PRESETS, SMALL, Size
from minesweeper.fields import no_guess
from minesweeper.fields.no_guess import Grade, NoFieldFound, generate, grade_of, is_quick
from minesweeper.solver.analysis import analyse
from minesweeper.solver.deduce import by_one_number, deduce, needs_of
from tests.solver.reference import all_layouts


def by_single_numbers(position):
    mines = 0
    for step in by_one_number(needs_of(position)):
        mines |= step.mines
    return mask_of(
        square
        for step in by_one_number(needs_of(position, mines))
        for square in squares_of(step.safe)
    )


def by_definition(position):
    safe = position.covered
    for layout in all_layouts(position):
        safe &= ~layout
    return safe


def slow_grade(field, start, deep=lambda position: analyse(position).safe):
    """Play the field from positions alone, with the easiest rule that works."""
    rules = by_single_numbers, lambda position: deduce(position).safe, deep
    opened, hardest = field.opening(1 << start), 0
    while opened != field.safe:
        position = Position.of(field, opened)
        for level, rule in enumerate(rules):
            if safe := rule(position):
                hardest = max(hardest, level)
                opened |= field.opening(safe)
                break
        else:
            return None
    return list(Grade)[hardest]


@pytest.mark.parametrize("size", ["4x4/3", "5x3/4", "2x7/3", "7x2/3", "1x8/2", "8x1/2"])
def test_the_grade_agrees_with_the_definition_from_any_start(size):
    size, rng = Size.parse(size), Rng(1)
    for _ in range(150):
        squares = sorted(squares_of(size.grid.all), key=lambda _: rng.next())
        field, start = Field(size.grid, mask_of(squares[: size.mines])), squares[-1]
        assert grade_of(field, start) == slow_grade(field, start, by_definition), field


@pytest.mark.parametrize(("size", "count"), [(Size(8, 8, 13), 400), (LARGE, 60), (EXPERT, 40)])
def test_the_grade_agrees_with_exact_counting(size, count):
    rng, seen = Rng(2), set()
    for _ in range(count):
        start = size.grid.square(rng.below(size.width), rng.below(size.height))
        field = Field.random(size, start, rng)
        seen.add(grade := grade_of(field, start))
        assert grade == slow_grade(field, start), field
    assert None in seen
    assert len(seen) > 1


def test_what_ms_toollib_can_solve_is_no_guess():
    rng, solvable = Rng(3), 0
    for _ in range(60):
        field = Field.random(LARGE, LARGE.grid.square(5, 6), rng)
        board = [
            [
                -1 if symbol == "*" else field.numbers[field.grid.square(x, y)]
                for x, symbol in enumerate(row)
            ]
            for y, row in enumerate(field.rows())
        ]
        if ms_toollib.is_solvable(board, 6, 5):
            solvable += 1
            assert grade_of(field, field.start)
    assert solvable > 5


def test_a_square_behind_a_wall_is_proved_by_the_mine_count():
    assert grade_of(Field.from_rows(["..*."]), 0) is Grade.DEEP
    assert grade_of(Field.from_rows(["..*.*"]), 0) is None


def test_a_start_on_a_mine_is_no_start():
    assert grade_of(Field.from_rows(["*.."]), 0) is None


@pytest.mark.parametrize("size", [*PRESETS, "30x16/170", "9x9/35", "60x2/30", "3x3/0", "9x9/72"])
def test_a_generated_field_needs_no_guess_from_a_corner_or_the_middle(size):
    size = Size.parse(size)
    for start in 0, size.grid.square(size.width // 2, size.height // 2):
        field, grade = generate(size, start, Rng(4))
        assert (field.size, field.start) == (size, start)
        assert field.zeros >> start & 1
        assert slow_grade(field, start) is grade


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize("size", [SMALL, LARGE, Size(16, 16, 80)])
def test_the_grade_asked_for_is_the_hardest_step_needed(size, grade):
    found = generate(size, 0, Rng(5), grade)
    assert found.grade is slow_grade(found.field, 0) is grade


@pytest.mark.parametrize("mines", [2000, 2600])
def test_the_biggest_fields_can_be_made(mines):
    size = Size(100, 100, mines)
    field, grade = generate(size, size.grid.square(50, 50), Rng(6))
    assert field.size == size
    assert grade_of(field, field.start) is grade


def test_every_no_guess_field_is_equally_likely():
    size, rng = Size(5, 3, 2), Rng(7)
    layouts = map(mask_of, combinations(squares_of(size.grid.all & ~size.grid.block(0)), 2))
    wanted = {mines for mines in layouts if slow_grade(Field(size.grid, mines), 0)}
    drawn = Counter(generate(size, 0, rng).field.mines for _ in range(100 * len(wanted)))
    assert set(drawn) == wanted
    chi_squared = sum((count - 100) ** 2 / 100 for count in drawn.values())
    assert chi_squared < 2 * len(wanted)


def test_a_seed_always_gives_the_same_field():
    assert (
        generate(EXPERT, 40, Rng(8)) == generate(EXPERT, 40, Rng(8)) != generate(EXPERT, 40, Rng(9))
    )


@pytest.mark.parametrize(("size", "grade"), [("3x3/0", Grade.DEEP), ("4x2/1", None)])
def test_a_hopeless_search_reports_progress_and_gives_up(size, grade, monkeypatch):
    monkeypatch.setattr(no_guess, "_REDRAW_STEPS", 30_000)
    monkeypatch.setattr(no_guess, "_REPAIR_STEPS", 30_000)
    size, heard = Size.parse(size), []
    with pytest.raises(NoFieldFound, match="turned up"):
        generate(size, 1, Rng(1), grade, heard.append)
    assert heard == sorted(heard)
    assert 0 < heard[0] < heard[-1] == 1


def test_a_size_without_room_for_the_opening_is_refused():
    with pytest.raises(InputError):
        generate(Size(9, 9, 73), 0, Rng(1))


def test_presets_are_made_on_the_page_and_long_searches_are_not():
    assert all(map(is_quick, PRESETS.values()))
    assert not is_quick(EXPERT, Grade.SINGLE)
    assert not any(is_quick(Size.parse(size)) for size in ("100x100/2000", "9x9/60", "100x2/40"))
