"""`bot --player`, in real processes, since what a bot prints passes Python's streams by."""

import json
import re
import subprocess
from itertools import product
from math import comb
from pathlib import Path

import pytest

from minesweeper import Position
from minesweeper.solver.bot import lead_interval
from tests.cli.test_manners import ENVIRONMENT, PROGRAM

MANUAL = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
FIRST_BOT = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
RUN = "bot --player mybot:choose --size small --games 20 --seed 5 --json"


@pytest.fixture
def play(tmp_path):
    def play(code, line=RUN):
        (tmp_path / "mybot.py").write_text(code, encoding="utf-8")
        # As for the installed command, Python itself does not look in the current folder.
        environment = ENVIRONMENT | {"PYTHONSAFEPATH": "1"}
        return subprocess.run(
            [*PROGRAM, *line.split()],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=60,
        )

    return play


def test_the_manuals_ten_line_bot_gets_the_manuals_result(play):
    line, shown = re.search(r"\$ minesweeper (.*?)\n(.*?)```", MANUAL, re.DOTALL).groups()
    assert len(FIRST_BOT.splitlines()) == 10
    assert play(FIRST_BOT, line).stdout == shown


def test_a_noisy_bot_meets_the_solvers_fields_alike_on_any_number_of_cores(play, run):
    noisy = FIRST_BOT.replace("    return", "    print('move'); os.write(1, b'raw')\n    return")
    one, two = (play(f"import os; print('hello')\n{noisy}", f"{RUN} --jobs {n}") for n in (1, 2))
    result = json.loads(one.stdout)
    assert json.loads(two.stdout) == result
    assert all(word in one.stderr for word in ("hello", "move", "raw"))
    [alone] = run(RUN.replace("--player mybot:choose", "--jobs 1")).objects
    assert result["solver"] == {"wins": alone["wins"], "interval": alone["interval"]}
    low, high = result["difference_interval"]
    assert low < result["difference"] == (result["wins"] - alone["wins"]) / 20 < high


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (mybot.py, line 3)"),
        ("position[9, 0]", "outside the 9 × 9 field. (mybot.py, line 3)"),
        ("sys.exit(0)", "called sys.exit(0)"),
        ("return None", "returned None, which is not a square"),
        ("return 9, 0", "returned (9, 0), which is not a square (x, y) of the 9 × 9 field"),
        ("return 2, 2", "returned (2, 2), which is already open"),
    ],
)
def test_a_fault_gets_one_line_with_the_seed_and_the_position(play, body, told):
    jobs = 2 if "exit" in body else 1  # each process takes a while to start
    done = play(f"import sys\ndef choose(position):\n    {body}", f"{RUN} --jobs {jobs}")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert told in done.stderr
    shown = eval(done.stderr.partition("Game 1 of seed 5, at ")[2], {"Position": Position})
    assert (shown[2, 2], shown.mines) == ("0", 10)


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("def choose(:", "importing mybot raised SyntaxError"),
        ("choose = 1", "has no function “choose”"),
        ("import os\ndef choose(position): os._exit(1)", "crashed or was ended, with seed 5"),
    ],
)
def test_a_bot_that_cannot_run_gets_one_line(play, code, told):
    done = play(code, f"{RUN} --jobs 1")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert told in done.stderr


@pytest.mark.parametrize(("ahead", "behind"), [(0.01, 0.02), (0.1, 0.1), (0.02, 0.4), (0, 0.9)])
def test_the_interval_of_the_difference_holds_the_truth_about_95_times_in_100(ahead, behind):
    games, held = 60, 0
    for won, lost in product(range(games + 1), repeat=2):
        if (same := games - won - lost) >= 0:
            low, high = lead_interval(won, lost, games)
            ways = comb(games, won) * comb(games - won, lost)
            chance = ways * ahead**won * behind**lost * (1 - ahead - behind) ** same
            held += chance * (low <= ahead - behind <= high)
    assert 0.94 < held < (0.97 if 0.1 < ahead + behind < 0.9 else 1)  # it is cautious at the ends
