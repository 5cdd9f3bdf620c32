"""Screenshots of other programs. They are not ours to ship, so this test may skip."""

from pathlib import Path

import pytest

from tests.pictures.measure import compare, labelled

FOLDER = Path(__file__).parents[3] / "shared" / "cases" / "pictures"


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the real pictures are not beside this checkout")
def test_nearly_all_are_exact_and_none_is_invented_or_silently_wrong():
    cases = [(case.name, case.rows, compare(case)) for case in labelled(FOLDER)]
    assert len(cases) > 20
    assert [
        name for name, rows, found in cases if found.silent or not (rows or found.refused)
    ] == []
    missed = [name for name, _, found in cases if not found.exact]
    assert len(missed) <= 1, missed
    assert sum(found.unsure for _, _, found in cases) < len(cases)
