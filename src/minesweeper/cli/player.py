"""Someone's own bot, as a worker process runs it. It is only ever shown positions."""

import os
import random
import reprlib
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path

from minesweeper.core import position as core
from minesweeper.core.errors import InputError
from minesweeper.core.size import Size
from minesweeper.library.checks import Square, square_in
from minesweeper.library.values import Position
from minesweeper.solver import bot

_Player = Callable[[Position], Square]


def play(name: str, size: Size, seed: int, index: int) -> bool:
    """Whether MODULE:FUNCTION wins this game of a run, from the same start as the solver."""
    player = _load(name)

    def choose(position: core.Position) -> int:
        try:
            return 1 << _choice(player, position)
        except InputError as fault:
            where = f"Game {index + 1} of seed {seed}, at {Position._of(position)!r}"
            raise InputError(f"{name} {str(fault).rstrip('.')}. {where}") from None

    random.seed(f"{seed} {index}")  # so that its guesses are the same on any number of cores
    return bot.play(size, bot.game_seed(seed, index), choose)


def _choice(player: _Player, position: core.Position) -> int:
    try:
        answer = player(Position._of(position))
    except BaseException as error:  # sys.exit too; Ctrl-C never reaches a worker
        raise InputError(_described(error)) from None
    try:
        square = square_in(position.grid, answer)
    except Exception:  # a generator runs the player's code only now
        grid = position.grid
        fault = f"is not a square (x, y) of the {grid.width} × {grid.height} field"
    else:
        if not position.opened >> square & 1:
            return square
        fault = "is already open"
    raise InputError(f"returned {reprlib.repr(answer)}, which {fault}")


@cache
def _load(name: str) -> _Player:
    module_name, _, function = name.partition(":")
    sys.stdout.flush()
    os.dup2(2, 1)  # also what C code and child processes print must stay out of the results
    sys.stdout = sys.stderr
    sys.path.insert(0, os.getcwd())
    try:
        module = import_module(module_name)
    except BaseException as error:
        raise InputError(f"{name}: importing {module_name} {_described(error)}") from None
    player: _Player | None = getattr(module, function, None)
    if not callable(player):
        raise InputError(f"{name}: {module!r} has no function “{function}”.")
    return player


def _described(error: BaseException) -> str:
    """With the last line of the player's own code, as far as that can be told."""
    if isinstance(error, SystemExit):
        what = f"called sys.exit({error.code!r})"
    else:
        what = f"raised {type(error).__name__}: {error}".removesuffix(": ")
    not_theirs = (str(Path(__file__).parents[1]) + os.sep, os.path.dirname(os.__file__), "<")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(not_theirs)]
    if theirs := [frame for frame in theirs if "site-packages" not in frame.filename] or theirs:
        what += f" ({os.path.basename(theirs[-1].filename)}, line {theirs[-1].lineno})"
    return what
