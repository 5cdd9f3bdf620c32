"""`solve` and `hint`: what can be said of a position."""

import shutil
import textwrap

from minesweeper.cli.arguments import Commands, Options, whole_number
from minesweeper.cli.inputs import blaming, content_of
from minesweeper.cli.output import print_json, print_ruled, print_title
from minesweeper.coach.hint import hint
from minesweeper.formats.files import read_position
from minesweeper.library.advice import Solution, solve
from minesweeper.library.values import Position
from minesweeper.words import say

_WIDEST_TEXT = 100


def add_commands(commands: Commands) -> None:
    for parser in (commands.add("solve", _solve), commands.add("hint", _hint)):
        parser.add_argument(
            "files",
            nargs="+",
            metavar="POSITION",
            help=say("a file of rows of 0 to 8, ? for covered and F for a flag"),
        )
        parser.add_argument(
            "--mines",
            type=whole_number(0),
            required=True,
            metavar="N",
            help=say("how many mines the whole field has"),
        )


def _solve(options: Options) -> None:
    for index, name in enumerate(options.files):
        with blaming(name):
            position = Position._of(read_position(content_of(name), options.mines))
            solution = solve(position)
        if options.json:
            print_json(solution._asdict())
        else:
            print_title(options.files, index)
            print_ruled(_with_chances(position, solution), first=0)
            print(
                say(
                    "Safe (S): {safe}. Mines (*): {mines}. A percentage is the chance of a mine.",
                    safe=len(solution.safe),
                    mines=len(solution.mines),
                )
            )


def _with_chances(position: Position, solution: Solution) -> list[list[str]]:
    cells = [
        [
            symbol if chance is None else f"{min(99, max(1, round(100 * chance)))}%"
            for symbol, chance in zip(row, chances, strict=True)
        ]
        for row, chances in zip(position.rows, solution.probabilities, strict=True)
    ]
    for symbol, squares in (("S", solution.safe), ("*", solution.mines)):
        for x, y in squares:
            cells[y][x] = symbol
    return cells


def _hint(options: Options) -> None:
    for index, name in enumerate(options.files):
        with blaming(name):
            position = read_position(content_of(name), options.mines)
            found = hint(position)
        if options.json:
            print_json(found.as_json(position.grid))
            continue
        cells = [list(row) for row in position.rows()]
        x, y = position.grid.xy(found.square)
        cells[y][x] = "S" if found.kind == "safe" else "G"
        print_title(options.files, index)
        print_ruled(cells, first=1)  # the coach counts rows and columns as people do
        print(f"{'S is safe' if found.kind == 'safe' else 'G is the best guess'} (X,Y = {x},{y}).")
        print(textwrap.fill(found.text, min(_WIDEST_TEXT, shutil.get_terminal_size().columns)))
