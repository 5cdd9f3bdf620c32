"""`solve` and `hint`: what can be said of a position."""

import argparse
import shutil
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.cli.arguments import Commands, Options, whole_number
from minesweeper.cli.inputs import blaming, label, position_in
from minesweeper.cli.output import print_json, print_ruled, print_title
from minesweeper.cli.scan import as_json, doubts
from minesweeper.cli.terminal import warn
from minesweeper.coach.hint import Hint, hint
from minesweeper.coach.places import place
from minesweeper.core import position as core
from minesweeper.core.cut import SIDES, with_cut
from minesweeper.core.errors import InputError
from minesweeper.library.advice import solve, with_chances
from minesweeper.library.screenshots import cautious
from minesweeper.library.values import Position, places
from minesweeper.solver.errors import ImpossiblePosition

_WIDEST_TEXT = 100


def add_commands(commands: Commands) -> None:
    for parser in (
        commands.add("solve", _solve, "find a position's safe squares, mines and probabilities"),
        commands.add("hint", _hint, "explain the easiest move in a position"),
    ):
        parser.add_argument(
            "files",
            nargs="+",
            metavar="POSITION",
            help="a file of rows of 0 to 8, ? for covered and F for a flag, or a screenshot",
        )
        parser.add_argument(
            "--mines",
            type=whole_number(0),
            metavar="N",
            help="how many mines the whole field has; without it, what holds for any total",
        )
        parser.add_argument(
            "--cut",
            type=_sides,
            metavar="SIDES",
            help="where the field may go on, such as left,top, or none",
        )


def _sides(text: str) -> list[str]:
    sides = [] if text == "none" else text.split(",")
    if not set(sides) <= set(SIDES):
        raise argparse.ArgumentTypeError(f"“{text[:40]}” is not none or some of {','.join(SIDES)}")
    return sides


def _position(
    name: str, options: Options, *, from_one: bool = False
) -> tuple[core.Position, dict[str, object]]:
    """The position, and for a picture what its JSON line should say of the reading."""
    position, scan = position_in(name, options.mines)
    if scan and scan.unsure:
        warn(f"{label(name)}: {doubts(scan, from_one=from_one)}")
    if options.cut is not None:
        position = with_cut(position, options.cut)
    if options.mines is not None and position.grid.cut:
        warn(f"{label(name)}: This is a part of a field, so --mines is not used. See --cut.")
    elif options.mines is not None:
        position = position._replace(mine_count=options.mines)
    if scan:
        with _counting(position, from_one=from_one):
            return cautious(position, scan), {"scan": as_json(scan)}
    return position, {}


@contextmanager
def _counting(position: core.Position, *, from_one: bool) -> Iterator[None]:
    """Name an impossible number's square as the rest of the output would."""
    try:
        yield
    except ImpossiblePosition as error:
        if error.square is None or not from_one:
            raise
        at = place(position.grid, error.square)
        raise InputError(f"No layout fits the number at {at} and those near it.") from None


def _solve(options: Options) -> None:
    for index, name in enumerate(options.files):
        with blaming(name):
            inner, read = _position(name, options)
            solution = solve(Position._of(inner))
        if options.json:
            safe, mines, probabilities, _ = solution
            print_json({"safe": safe, "mines": mines, "probabilities": probabilities} | read)
        else:
            print_title(options.files, index)
            print_ruled(with_chances(solution), first=0)
            counts = f"Safe (S): {len(solution.safe)}. Mines (*): {len(solution.mines)}."
            print(f"{counts} A percentage is the chance of a mine.")
            if inner.mine_count is None:
                print("This holds for any mine total, so some squares may have no percentage.")


def _hint(options: Options) -> None:
    for index, name in enumerate(options.files):
        with blaming(name):
            position, read = _position(name, options, from_one=not options.json)
            with _counting(position, from_one=not options.json):
                found = hint(position)
        if options.json:
            print_json(_as_json(found) | read)
            continue
        cells = [list(row) for row in position.rows()]
        x, y = position.grid.xy(found.square)
        cells[y][x] = "S" if found.kind == "safe" else "G"
        print_title(options.files, index)
        print_ruled(cells, first=1)  # the coach counts rows and columns as people do
        verdict = "S is safe" if found.kind == "safe" else "G is the best guess"
        print(f"{verdict}: {place(position.grid, found.square)}.")
        print(textwrap.fill(found.text, min(_WIDEST_TEXT, shutil.get_terminal_size().columns)))


def _as_json(found: Hint) -> dict[str, object]:
    grid = found.position.grid
    return {
        "kind": found.kind,
        "square": grid.xy(found.square),
        "clues": places(grid, found.clues),
        "uses_mine_count": found.uses_mine_count,
        "text": found.text,
        "pattern": found.pattern,
        "risk": found.risk,
        "fifty_fifty": found.fifty_fifty,
        "wrong_flags": places(grid, found.wrong_flags),
        "steps": [
            {"text": spoken} | {name: places(grid, on) for name, on in marks.drawn().items()}
            for _, spoken, marks in found.steps
        ],
    }
