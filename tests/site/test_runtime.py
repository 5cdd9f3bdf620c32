"""The trimmed runtime, under Node."""

import json
from pathlib import Path

import pytest

from minesweeper.site.needs import find_needs
from minesweeper.site.workspace import BuildError
from minesweeper.survey.tables import preset_tables
from tests.app import player
from tests.pyodide import built_python, run_in_pyodide
from tests.site import tour

IMPORT_EVERYTHING = """
import json, sitecustomize
engine = [name for name in sitecustomize.modules if name.startswith("minesweeper")]
for name in engine:
    if not name.startswith("minesweeper.survey."):
        __import__(name)
absent = []
for name in ("asyncio", "inspect", "email", "micropip", "numpy", "minesweeper.site", "json"):
    try:
        __import__(name)
    except ImportError:
        absent.append(name)
from minesweeper.core.size import Size
print(json.dumps([len(engine), absent, Size(9, 9, 10)._asdict()]))
"""


def test_it_has_all_of_the_engine_and_not_the_rest():
    count, absent, size = json.loads(run_in_pyodide(IMPORT_EVERYTHING))
    assert count > 50
    assert absent == ["asyncio", "inspect", "email", "micropip", "numpy", "minesweeper.site"]
    assert size == {"width": 9, "height": 9, "mines": 10}


def test_every_feature_and_refusal_answers_as_in_cpython():
    sources = [Path(module.__file__).read_text("utf-8") for module in (player, tour)]
    printed = run_in_pyodide("".join(sources) + "print(json.dumps(tour(Player, run_job, Refusal)))")
    expected = tour.tour(player.Player, player.run_job, player.Refusal)
    assert to_nine_places(printed) == to_nine_places(json.dumps(expected))


def to_nine_places(text):
    """Python 3.12 changed how `sum` rounds."""
    return json.loads(text, parse_float=lambda number: round(float(number), 9))


def test_a_fault_still_gets_a_traceback():
    with pytest.raises(BuildError, match=r"(?s)core/size.py\", line \d+.*InputError: “big” is"):
        run_in_pyodide("from minesweeper.core.size import Size\nSize.parse('big')")


def test_the_shipped_tables_are_those_of_cpython():
    assert json.loads(built_python().surveys.read_bytes()) == json.loads(
        json.dumps(preset_tables())
    )


def test_needs_include_late_imports_and_codecs_but_not_what_only_numpy_s_users_import():
    needs = find_needs(
        {
            "minesweeper/a/__init__.py": b"def f(b):\n import csv\n return b.decode('koi8-r')",
            "minesweeper/survey/b.py": b"import numpy, statistics",
        }
    )
    assert needs == {
        "modules": ["csv", "minesweeper.a"],
        "possible_codecs": ["koi8-r"],
        "names": ["decode"],
    }
