"""How the command line fails, and how it treats the terminal."""

import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest

import minesweeper
from tests.formats.samples import avf, evf

PROGRAM = [sys.executable, "-m", "minesweeper"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(minesweeper.__file__).parents[1])}


@pytest.mark.parametrize(
    ("line", "content", "cause"),
    [
        ("stats missing", b"", "missing: No such file"),
        ("convert . b.txt", b"", ".: "),
        ("stats -", b"", "standard input (-): The file is empty"),
        ("stats a", b"*.\n.", "a: Row 2"),
        ("stats a --start 0,0", b"*.", "a: The start square (0, 0) is a mine"),
        ("stats a --start 5,0", b"*.", "a: Square (5, 0) is outside"),
        ("stats a --start 5", b"*.", "--start: “5” is not a square"),
        ("stats b=43&m=zz", b"", "b=43&m=zz: The link is damaged"),
        ("stats https://example.org/game/1", b"", "This address holds no field"),
        ("solve a --mines 1", b"8?", "a: "),
        ("solve a --mines -1", b"1?", "--mines"),
        ("solve a --cut up", b"1?", "--cut"),
        ("hint a --mines 1", b"1?", "a: "),
        ("review a", b"*.", "a: This is a field"),
        ("review a", avf()[:99], "a: The AVF file is cut short"),
        ("convert a b.avf", b"*.", "b.avf: “.avf” is not a format"),
        ("convert a b", b"*.", "b: there is no extension"),
        ("convert a nowhere/b.mbf", b"*.", "nowhere/b.mbf: No such file"),
        ("convert a b.mbf", b"*o", "a: Row 1"),
        ("generate --size 4x4/9 --start 0,0", b"", "0 to 7 mines"),
        ("generate --size small --start 9,0", b"", "outside"),
        ("generate --size small --start 1,1 --count 0", b"", "--count"),
        ("daily 2026-12-25 2026-02-30", b"", "“2026-02-30” is not a date"),
        ("bot --size small --games 0", b"", "--games"),
        ("bot --size small --games 1 --player mybot", b"", "is not MODULE:FUNCTION"),
        ("puzzle --pattern 1-1 --url javascript:x", b"", "is not an address"),
        ("puzzle --pattern 1-1 --sheet nowhere/b.html", b"", "nowhere/b.html: No such file"),
        ("puzzle --pattern 1-1 --sheet b.pdf", b"", "must end in .html"),
        ("serve --port 70000", b"", "--port"),
        ("dig", b"", "dig"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line_and_status_2(run, line, content, cause):
    status, out, err = run(line, a=content)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert os.listdir() == ["a"]


@pytest.mark.parametrize(("flag", "lines"), [("--json", 1), ("", 2)])
def test_results_before_a_bad_input_are_kept_and_none_follow(run, flag, lines):
    status, out, err = run(f"stats a b a {flag}", a=b"*.", b=b"?")
    assert (status, out.count("\n")) == (2, lines)
    assert err.startswith("minesweeper: b: ")


def test_options_may_stand_between_files(run):
    found = run("stats a --json b --start 1,0 -", a=b"*.", b=b"*..", stdin=b"*...").objects
    assert [each["width"] for each in found] == [2, 3, 4]
    assert "--jsn" in run("stats a --jsn b").err


def test_a_link_that_may_be_cut_is_read_with_a_warning(run):
    status, out, err = run("stats --json ?b=1216&m=832000024020020g1g4")
    assert (status, '"mines": 12' in out, "may have been cut short" in err) == (0, True, True)


def test_text_that_reads_two_ways_is_taken_as_the_command_needs_and_both_are_named(run):
    for line, taken, other in (
        ("solve --mines 1", "covered", "safe"),
        ("stats", "safe", "covered"),
    ):
        status, _, err = run(f"{line} dots", dots=b"*1.\n1..")
        assert status == 0
        assert f"Read as: “.” is {taken}. The text could also mean: “.” is {other}." in err


def test_a_game_id_can_be_given_in_place_of_a_file(run):
    assert run("stats --json 5x4:0,0,md8718").objects[0]["3bv"] == 5


def test_a_closed_output_is_no_fault(run, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert run("daily") == (0, "", "")


def test_no_name_can_steer_the_terminal(run):
    assert "\x1b" not in run("review a", a=evf(player=b"\x1b[2JAnn")).out
    assert run("stats", "x\x1b[2J\ny").err.startswith("minesweeper: x\\x1b[2J\\ny: ")


def test_the_version_is_the_latest_in_the_changelog():
    changes = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    latest = changes.partition("\n## ")[2].split()[0]
    printed = subprocess.check_output([*PROGRAM, "--version"], env=ENVIRONMENT, text=True)
    assert printed == f"minesweeper {latest}\n"


def test_help_lists_every_command(run):
    status, out, _ = run("")
    names = {"serve", "generate", "daily", "solve", "stats", "hint", "bot", "review", "convert"}
    names.add("puzzle")
    assert status == 0
    assert names <= set(out.split())


def test_progress_is_drawn_only_on_a_terminal_and_then_erased(run, monkeypatch):
    line = "bot --size small --games 4 --seed 1 --jobs 1 --json"
    monkeypatch.setattr("minesweeper.cli.output.monotonic", itertools.count().__next__)
    assert run(line).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    err = run(line).err
    assert " 50%" in err
    assert err.endswith("100%\r\x1b[K")


def test_colour_is_for_terminals_that_want_it(run, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[" in run("daily").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in run("daily").out


def test_a_closed_pipe_ends_it_quietly():
    line = [*PROGRAM, "generate", "--size", "expert", "--start", "3,3", "--count", "100000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(line, env=ENVIRONMENT, **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_name_that_the_terminal_cannot_show():
    done = subprocess.run(
        [*PROGRAM, "review", "-"],
        input=evf(player="雷 Ann".encode()),
        env={**ENVIRONMENT, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert b"? Ann" in done.stdout
