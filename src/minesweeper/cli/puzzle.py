"""`puzzle`: positions in which one pattern is the easiest way on."""

from minesweeper.cli.arguments import Commands, Options, add_seed, whole_number
from minesweeper.cli.output import print_json, print_ruled
from minesweeper.coach.exercises.puzzles import puzzle
from minesweeper.coach.exercises.topics import COURSE
from minesweeper.coach.patterns import Pattern
from minesweeper.core.grid import squares_of
from minesweeper.core.rng import Rng
from minesweeper.library.fields import fresh_seed

_NAMES = [topic.value for topic in COURSE if isinstance(topic, Pattern)]


def add_commands(commands: Commands) -> None:
    parser = commands.add("puzzle", _puzzle, "make positions that one pattern solves")
    parser.add_argument(
        "--pattern", choices=_NAMES, required=True, metavar="NAME", help=", ".join(_NAMES)
    )
    parser.add_argument(
        "--count", type=whole_number(1), default=1, metavar="N", help="how many puzzles (default 1)"
    )
    add_seed(parser)


def _puzzle(options: Options) -> None:
    seed = fresh_seed() if options.seed is None else options.seed
    rng = Rng(seed)
    for number in range(1, options.count + 1):
        position, pattern, answers, _ = puzzle(Pattern(options.pattern), rng.next())
        rows, mines = position.rows(), position.mine_count
        safe = [position.grid.xy(square) for square in squares_of(answers)]
        if options.json:
            print_json(
                {"rows": rows, "mine_count": mines, "pattern": pattern, "safe": safe, "seed": seed}
            )
            continue
        if number > 1:
            print()
        print(f"Pattern {pattern}, {mines} mines, seed {seed}, puzzle {number}")
        print_ruled(rows, first=0)
        print("Safe:", *(f"{x},{y}" for x, y in safe))
