"""Fields above Expert's density: redrawn where that can succeed, and otherwise mixed."""

from collections import Counter
from itertools import combinations
from unittest.mock import Mock

import pytest

from minesweeper.core.field import Field
from minesweeper.core.grid import mask_of, squares_of
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.fields import no_guess
from minesweeper.fields.no_guess import Grade, NoGuessField, generate, grade_of
from minesweeper.solver.errors import TooHard
from tests.fields.test_no_guess import by_definition, slow_grade
from tests.pyodide import run_in_pyodide

DENSE_FIELDS = """
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.fields.no_guess import generate

for name in "30x20/130", "9x9/35":
    field, grade = generate(Size.parse(name), 0, Rng(1))
    print(field.rows(), grade)
"""


def propose(monkeypatch, proposals):
    """Skip redrawing, and give the chain this length."""
    monkeypatch.setattr(no_guess, "_REDRAW_STEPS", 0)
    monkeypatch.setattr(no_guess, "_MIXING_SQUARES", 0)
    monkeypatch.setattr(no_guess, "_LEAST_PROPOSALS", proposals)


def every_field(size, grade=None):
    """All that redrawing would keep, by the definition, for a start in the corner."""
    free = squares_of(size.grid.all & ~size.grid.block(0))
    fields = [Field(size.grid, mask_of(mines), 0) for mines in combinations(free, size.mines)]
    graded = [NoGuessField(field, slow_grade(field, 0, by_definition)) for field in fields]
    return [found for found in graded if found.grade and grade in (None, found.grade)]


def unevenness(made, wanted):
    """Chi-squared for each degree of freedom: about 1 if all are equally likely."""
    counts, each = Counter(made), len(made) / len(wanted)
    assert set(counts) <= set(wanted)
    return sum((counts[found] - each) ** 2 / each for found in wanted) / (len(wanted) - 1)


@pytest.mark.parametrize(("size", "grade"), [("4x3/3", None), ("5x3/4", Grade.SINGLE)])
def test_mixing_makes_repaired_fields_equally_likely(size, grade, monkeypatch):
    size, rng = Size.parse(size), Rng(1)
    wanted = every_field(size, grade)
    propose(monkeypatch, 0)
    assert unevenness([generate(size, 0, rng, grade) for _ in wanted * 20], wanted) > 4
    propose(monkeypatch, 40)
    assert unevenness([generate(size, 0, rng, grade) for _ in wanted * 20], wanted) < 2


def test_mixing_keeps_equal_chances_equal(monkeypatch):
    # Short walks allow enough fields to show a slight bias, as from not counting refusals.
    wanted, rng = every_field(Size(5, 3, 6)), Rng(1)
    propose(monkeypatch, 2)
    made = [no_guess._mix(found, 0, rng, None, no_guess._Meter(None)) for found in wanted * 200]
    assert made != wanted * 200
    assert unevenness(made, wanted) < 1.5


def test_a_dense_size_is_redrawn_where_that_is_affordable(monkeypatch):
    monkeypatch.setattr(no_guess, "repair", Mock(side_effect=AssertionError))
    grades = Counter(generate(Size(30, 20, 130), 0, Rng(seed)).grade for seed in range(40))
    assert 10 < grades[Grade.DEEP] < 30


def test_a_size_beyond_redrawing_is_not_redrawn_and_often_needs_deeper_logic(monkeypatch):
    monkeypatch.setattr(no_guess, "_MIXING_SQUARES", 0)
    monkeypatch.setattr(no_guess, "_draw", draw := Mock(wraps=no_guess._draw))
    grades = Counter(generate(Size(9, 9, 35), 44, Rng(seed)).grade for seed in range(40))
    assert 12 < grades[Grade.DEEP] < 36
    assert draw.call_count < 400


def test_progress_runs_on_from_redrawing_to_the_end_of_mixing():
    heard = []
    generate(Size(16, 16, 79), 0, Rng(1), progress=heard.append)
    assert heard == [percent / 100 for percent in range(1, 101)]


def test_fields_too_hard_to_count_are_refused_and_cut_the_mixing_short(monkeypatch):
    size, heard = Size(30, 16, 170), []
    propose(monkeypatch, 0)
    repaired = generate(size, 0, Rng(1))
    propose(monkeypatch, 1000)
    monkeypatch.setattr(no_guess, "_grade", judge := Mock(side_effect=TooHard))
    assert no_guess._mix(repaired, 0, Rng(1), None, no_guess._Meter(heard.append)) == repaired
    assert judge.call_count < 100
    assert heard[-1] == 1


@pytest.mark.parametrize("size", ["100x1/30", "100x3/90", "16x16/200", "9x9/71", "100x100/9000"])
def test_thin_and_nearly_full_sizes_give_a_field(size):
    size = Size.parse(size)
    field, grade = generate(size, 0, Rng(1))
    assert (field.size, field.zeros & 1) == (size, 1)
    assert grade_of(field, 0) is grade


def test_pyodide_gives_the_same_dense_fields(capsys):
    exec(DENSE_FIELDS, {})
    assert run_in_pyodide(DENSE_FIELDS).strip() == capsys.readouterr().out.strip()
