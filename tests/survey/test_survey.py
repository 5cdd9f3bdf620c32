from collections import Counter

import pytest

from minesweeper.core.errors import InputError
from minesweeper.core.size import EXPERT, MEDIUM, SMALL, Size
from minesweeper.metrics.bbbv import bbbv
from minesweeper.metrics.summary import efficiency
from minesweeper.metrics.zini import eight_way_zini
from minesweeper.survey.batch import batches
from minesweeper.survey.finder import FoundField, Measure, TooRare, find_field
from minesweeper.survey.tables import survey
from minesweeper.survey.units import Units
from minesweeper.survey.zini import eight_way_zinis
from tests.metrics.samples import random_fields
from tests.pyodide import run_in_pyodide

ODD_SIZES = [Size(1, 9, 2), Size(9, 1, 2), Size(1, 1, 0), Size(5, 5, 16), Size(20, 20, 30)]


@pytest.mark.parametrize("size", [SMALL, MEDIUM, EXPERT, *ODD_SIZES], ids=str)
def test_a_batch_equals_the_one_field_code(size):
    seed = 2**64 - 5
    fields = list(random_fields(size, 40, seed))
    (batch,) = batches(size, 40, seed)
    laid = [batch.field(index) for index in range(40)]
    assert [(f, f.start) for f in laid] == [(f, f.start) for f in fields]
    units = Units.of(batch.mines)
    assert units.bbbv().tolist() == [bbbv(field) for field in fields]
    assert eight_way_zinis(units).tolist() == [eight_way_zini(field).clicks for field in fields]


def test_a_survey_carries_its_stream_across_batches():
    size, heard = Size(100, 100, 900), []
    table = survey(size, 60, heard.append)
    counts = {value: n for value, n in enumerate(table["counts"], table["lowest"]) if n}
    assert counts == Counter(bbbv(field) for field in random_fields(size, 60, seed=3))
    assert heard == [50 / 60, 1]


def test_the_finder_gives_the_first_field_in_range():
    found = find_field(SMALL, Measure.BBBV, 30, 32, seed=7)
    fields = list(random_fields(SMALL, found.tried, seed=7))
    assert [field for field in fields if 30 <= bbbv(field) <= 32] == [found.field]
    assert found.value == bbbv(found.field)
    assert found.field.zeros >> found.field.start & 1


def test_the_finder_measures_efficiency_against_eight_way_zini():
    found = find_field(SMALL, Measure.EFFICIENCY, 180, 200, seed=7)
    assert isinstance(found, FoundField)
    assert 180 <= found.value == efficiency(bbbv(found.field), eight_way_zini(found.field).clicks)


def test_a_rare_range_reports_what_was_seen():
    values = [bbbv(field) for field in random_fields(MEDIUM, 200, seed=1)]
    answer = find_field(MEDIUM, Measure.BBBV, 1, 2, seed=1, budget=200)
    assert answer == TooRare(200, min(values), max(values))


@pytest.mark.parametrize(
    ("measure", "low", "high", "cause"),
    [
        (Measure.BBBV, 20, 10, "backwards"),
        (Measure.BBBV, 69, 99, "over 68"),
        (Measure.BBBV, 0, 0, "under 1"),
        (Measure.EFFICIENCY, 50, 99, "under 100%"),
    ],
)
def test_an_impossible_range_is_refused(measure, low, high, cause):
    with pytest.raises(InputError, match=cause):
        find_field(SMALL, measure, low, high, seed=1)


def test_32_bit_pyodide_finds_the_same_field():
    call = "find_field(EXPERT, Measure.EFFICIENCY, 160, 200, 2**63 + 1, budget=100)"
    printed = run_in_pyodide(
        "from minesweeper.core.size import EXPERT\n"
        "from minesweeper.survey.finder import Measure, find_field\n"
        f"print({call})",
        numpy=True,
    )
    found = find_field(EXPERT, Measure.EFFICIENCY, 160, 200, 2**63 + 1, budget=100)
    assert isinstance(found, FoundField)
    assert printed.strip() == str(found)
