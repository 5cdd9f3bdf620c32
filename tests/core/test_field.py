import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import squares_of
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT, Size


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.next(), rng.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@given(st.integers(1, 12), st.integers(1, 12), st.data())
def test_the_first_square_is_an_opening_at_any_density(width, height, data):
    most = width * height - min(3, width) * min(3, height)
    size = Size(width, height, data.draw(st.sampled_from([0, most // 2, most])))
    start = data.draw(st.sampled_from(squares_of(size.grid.all)))
    field = Field.random(size, start, Rng(data.draw(st.integers())))
    assert field.size == size
    assert field.zeros >> start & 1


def test_every_layout_is_equally_likely():
    rng, size = Rng(5), Size(4, 3, 2)
    layouts = Counter(Field.random(size, 0, rng).mines for _ in range(5600))
    assert len(layouts) == 28  # two of the eight squares outside the corner's block
    chi_squared = sum((count - 200) ** 2 / 200 for count in layouts.values())
    assert chi_squared < 55.5  # the 99.9th percentile at 27 degrees of freedom


def test_with_no_opening_only_the_first_square_is_kept_free():
    rng, size = Rng(5), Size(4, 3, 2)
    layouts = Counter(Field.random(size, 0, rng, opening=False).mines for _ in range(5500))
    assert len(layouts) == 55  # two of the other eleven squares
    assert sum((count - 100) ** 2 / 100 for count in layouts.values()) < 91.9


def test_a_pickled_field_shares_its_grid_and_carries_no_tables():
    field = Field.random(EXPERT, 0, Rng(1))
    assert field.numbers
    assert field.grid.neighbours(40)
    packed = pickle.dumps(field)
    again = pickle.loads(packed)
    assert (again, again.start) == (field, 0)
    assert again.grid is EXPERT.grid
    assert len(packed) < 250


def test_a_position_holds_nothing_of_the_covered_squares():
    one, other = Field.from_rows([".*..", "..*."]), Field.from_rows(["...*", "*..."])
    assert Position.of(one, 1) == Position.of(other, 1) == Position.from_rows(["1???", "????"], 2)


def test_equal_positions_stay_equal_however_many_sizes_come_between():
    first = Position.from_rows(["1?"], 1)
    others = [Position.from_rows(["?" * width], 1) for width in range(3, 60)]
    assert first == Position.from_rows(["1?"], 1)
    assert first not in others


@pytest.mark.parametrize("text", ["expert", " Expert ", "30x16/99", "30X16/99", "30×16/99"])
def test_sizes_are_read_as_people_type_them(text):
    assert Size.parse(text) == EXPERT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("huge", "not a size"),
        ("9x9", "not a size"),
        ("101x9/5", "1 to 100 squares a side"),
        ("0x9/5", "1 to 100 squares a side"),
        ("9x9/73", "0 to 72 mines"),
        ("9x9/-1", "0 to 72 mines"),
        ("3x3/1", "too small for mines"),
        ("4x1/2", "at most 1 mine,"),
    ],
)
def test_impossible_sizes_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Size.parse(text)


@pytest.mark.parametrize(
    ("rows", "start", "cause"),
    [
        ([], None, "no rows"),
        (["..", "."], None, "Row 2 has 1 square,"),
        (["..", ".x"], None, "Row 2 holds 'x'"),
        (["**"], None, "no safe square"),
        (["*."], (0, 0), r"\(0, 0\) is a mine"),
        (["*."], (2, 0), "outside"),
    ],
)
def test_impossible_fields_name_the_cause(rows, start, cause):
    with pytest.raises(InputError, match=cause):
        Field.from_rows(rows, start)
