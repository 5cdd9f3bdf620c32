"""The public API, used as a caller would."""

import doctest
import inspect
import pickle
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import numpy as np
import pytest

import minesweeper
from minesweeper import Field, Game, InputError, Position
from minesweeper.core.size import INTERMEDIATE
from minesweeper.formats import files
from tests.coach.paced import paced_game
from tests.formats.samples import ROWS, WIN, avf

ROOT = Path(__file__).parents[1]
MANUAL = ROOT / "docs" / "library.md"


def test_the_example_in_the_manual():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_every_public_name_exists_and_is_documented():
    manual = MANUAL.read_text(encoding="utf-8")
    for name in minesweeper.__all__:
        assert getattr(minesweeper, name).__module__.startswith(
            ("minesweeper.library", "minesweeper.core.errors")
        )
        assert f"`{name}" in manual
    assert set(minesweeper.__all__) <= set(dir(minesweeper))
    assert not hasattr(minesweeper, "places")


def test_the_manual_gives_the_real_names_of_arguments():
    rows = re.findall(r"^\| `(\w+)\((.*?)\)`", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    assert len(rows) == 14
    for name, arguments in rows:
        real = inspect.signature(getattr(minesweeper, name)).parameters
        assert re.findall(r"\b[a-z_]+", re.sub(r"=\w+", "", arguments)) == list(real), name


def test_importing_the_package_loads_nothing_else():
    code = (
        "import sys, minesweeper; print([name for name in sys.modules if 'minesweeper.' in name])"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT / "src", text=True)
    assert printed.strip() == "[]"


def test_a_field():
    field = Field("*..\n..*\n", start=(1, 0))
    assert (field.width, field.height, field.start) == (3, 2, (1, 0))
    assert field.mines == [(0, 0), (2, 1)]
    assert {field, Field(field.rows), eval(repr(field))} == {Field(str(field))}


def test_a_position():
    position = Position(["01?", "01F"], mines=1)
    assert (position.width, position.height, position.mines) == (3, 2, 1)
    assert [position[x, 1] for x in range(3)] + [position[2, 0]] == ["0", "1", "F", "?"]
    assert position.covered == [(2, 0), (2, 1)]
    assert position.neighbours((0, 0)) == [(1, 0), (0, 1), (1, 1)]
    assert len({position, eval(repr(position)), pickle.loads(pickle.dumps(position))}) == 1
    assert position != Position(position.rows)


def test_a_position_is_no_sequence():
    with pytest.raises(TypeError, match="not iterable"):
        list(Position(["1?"]))


def test_a_part_of_a_field_names_only_the_squares_seen():
    part = Position(["1?", "??"], mines=1, cut=["left", "top"])
    assert (part.width, part.mines, part[0, 0]) == (2, None, "1")
    assert part.neighbours((0, 0)) == part.covered == [(1, 0), (0, 1), (1, 1)]


def test_a_replays_moves_play_the_same_game():
    replay = minesweeper.read(avf())
    again = Game(replay.field)
    for action, square, time_ms in replay.moves:
        getattr(again, action)(square, time_ms=time_ms)
    assert {move.action for move in replay.moves} == {"open", "flag", "chord"}
    assert (again.won, again.moves) == (True, replay.moves)
    undone = minesweeper.read("b=43&m=g88&s=1,1&g=1TgGnABYBZ_wACIuOZAPLpA")
    assert ("undo", None) in [move[:2] for move in undone.moves]
    with pytest.warns(UserWarning, match="has no undo"):
        minesweeper.write(undone, "evf")


def test_links_read_back():
    game = minesweeper.read(avf())
    assert minesweeper.read(minesweeper.write(game, "link")).moves == game.moves
    assert minesweeper.write(Field(["*...", "..*.", "...*"], (1, 1)), "link") == "b=43&m=g88&s=1,1"
    position = Position(["1?", "F?"], mines=1)
    assert Position(minesweeper.write(position, "link")) == position


def test_coaching_passes_over_a_doubtful_game():
    game = paced_game(INTERMEDIATE, 1)
    with pytest.warns(UserWarning, match="damaged"):
        doubted = minesweeper.read(files.write(game._replace(doubt="Why"), "evf"))
    assert minesweeper.coaching([doubted, minesweeper.read(files.write(game, "evf"))]).games == 1


def test_a_game():
    game = Game(Field(["*..", "..."]))
    game.open((2, 0))
    game.flag((0, 0), time_ms=400)
    assert (game.position.rows, game.over) == (["F10", "?10"], False)
    game.chord((1, 1))
    assert (str(game), game.won, game.time_ms) == ("F10\n110", True, 400)
    with pytest.raises(InputError, match="after the end"):
        game.open((0, 0))


def test_a_game_from_a_file_can_be_played_on_and_written():
    with pytest.warns(UserWarning, match="unfinished"):
        game = minesweeper.read(avf([*WIN[:2], ("mv", 0, 0, 5000)]))
    assert (game.field.rows, game.over, game.time_ms) == (ROWS, False, 5000)
    game.open((0, 0))
    with pytest.warns(UserWarning, match="may be damaged"):
        again = minesweeper.read(minesweeper.write(game, "rawvf").decode())
    assert (again.over, again.won, again.time_ms, str(again)) == (True, False, 5000, str(game))


def test_fields_from_seeds_dates_and_links():
    seeded = [minesweeper.generate("expert", (3, 3), seed=seed) for seed in (1, 1, 2, None)]
    assert len(set(seeded)) == 3
    assert len(minesweeper.daily(date(2026, 12, 25)).mines) == 30
    linked = minesweeper.read("?b=43&m=g88&s=1,1").field
    assert (minesweeper.write(linked, "txt"), linked.start) == (b"*...\n..*.\n...*\n", (1, 1))


def test_numpys_integers_act_as_pythons():
    def results(number):
        start = (number(20), number(9))
        field = minesweeper.generate("expert", start, seed=number(1))
        game = Game(Field(field.rows, start))
        game.open(start, time_ms=number(5))
        solution = minesweeper.solve(Position(game.position.rows, number(99)))
        return str(game), game.field.start, minesweeper.write(game, "evf"), solution

    assert results(np.int64) == results(int)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Field(["*.", "."]),
        lambda: Field(["*."], start=(0, 0)),
        lambda: Game(Field(["*."])).open((-1, 0)),
        lambda: Game(Field(["*."])).open((1.0, 0)),
        lambda: Game(Field(["*."])).open((1, 0), time_ms=2500.0),
        lambda: minesweeper.generate("small", (0, 0), seed="1"),
        lambda: Position(["??"], mines=1.0),
        lambda: minesweeper.generate("huge", (0, 0)),
        lambda: minesweeper.solve(Position(["8?"], mines=1)),
        lambda: minesweeper.solve(Position(["??"], mines=-1)),
        lambda: minesweeper.read(b"\xf0\0\0"),
    ],
)
def test_mistakes_raise_input_error(mistake):
    with pytest.raises(InputError):
        mistake()


def calls():
    """Everything public that takes arguments, with some that are right."""
    field, position, played = Field(["*..", "..."]), Position(["1??"], 1), minesweeper.read(avf())
    move = {"square": (1, 0), "time_ms": 5}
    return [
        (Field, {"rows": ["*."], "start": (1, 0)}),
        (Position, {"rows": ["1?"], "mines": 1, "cut": ["left"]}),
        (Game, {"field": field, "fair": True, "seed": 1}),
        *((getattr(Game(field), action), move) for action in ("open", "flag", "chord")),
        (position.neighbours, {"square": (0, 0)}),
        (position.__getitem__, {"square": (0, 0)}),
        (minesweeper.generate, {"size": "small", "start": (0, 0), "seed": 1, "no_guess": False}),
        (minesweeper.daily, {"day": date(2026, 1, 1)}),
        (minesweeper.solve, {"position": position}),
        (minesweeper.hint, {"position": position}),
        (minesweeper.stats, {"field": field, "fewest": True}),
        (minesweeper.read, {"content": b"*."}),
        (minesweeper.write, {"subject": field, "extension": "link"}),
        (minesweeper.review, {"game": played}),
        (minesweeper.coaching, {"games": [played], "touch": True}),
        (minesweeper.puzzle, {"pattern": "single", "seed": 1}),
        (minesweeper.scan, {"picture": b"\x89PNG", "mines": 1}),
    ]


NEVER_RIGHT = [
    *(1.0, object(), Path("game.avf"), Game, [None], np.zeros((2, 2)), np.array(1.5)),
    *((1.0, 0), (True, False), ("1", 0), (1,), (1, 0, 0), {0, 1}, {0: 0, 1: 1}),
]


def test_every_wrong_argument_is_told_what_was_expected():
    functions = {name for name in minesweeper.__all__ if name.islower()}
    assert functions <= {call.__name__ for call, _ in calls()}
    for call, right in calls():
        parameters = inspect.signature(call).parameters
        assert list(right) == list(parameters)
        for name, usual in right.items():
            wrong = NEVER_RIGHT + [None] * (parameters[name].default is not None)
            wrong += [1] * (type(usual) is not int) + [True] * (type(usual) is not bool)
            wrong += ["game.avf"] * (name != "size")
            for value in wrong:
                with pytest.raises(InputError, match=r"^Expected .+, not "):
                    call(**right | {name: value})
