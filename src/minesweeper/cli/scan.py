"""`scan`: the position in a screenshot."""

from minesweeper.cli.arguments import Commands, Options
from minesweeper.cli.inputs import blaming, scan_in
from minesweeper.cli.output import print_json, print_ruled, print_title
from minesweeper.coach.places import place_at
from minesweeper.pictures.scan import Scan


def add_commands(commands: Commands) -> None:
    parser = commands.add("scan", _scan, "read the position in a screenshot of any Minesweeper")
    parser.add_argument("files", nargs="+", metavar="PICTURE", help="a PNG, JPEG or WebP file")


def as_json(scan: Scan) -> dict[str, object]:
    return {"rows": scan.rows, "box": scan.box, "cut": scan.cut, "unsure": scan.unsure}


def doubts(scan: Scan, *, from_one: bool = False) -> str:
    if from_one:
        squares = "; ".join(place_at(*square) for square in scan.unsure)
        return f"Check these squares, which were read with doubt: {squares}"
    squares = " ".join(f"{x},{y}" for x, y in scan.unsure)
    return f"Check these squares (X,Y), which were read with doubt: {squares}"


def _scan(options: Options) -> None:
    for index, name in enumerate(options.files):
        with blaming(name):
            scan = scan_in(name)
        if options.json:
            print_json(as_json(scan))
            continue
        cells = [list(row) for row in scan.rows]
        for x, y in scan.unsure:
            cells[y][x] = f"({cells[y][x]})"
        print_title(options.files, index)
        print_ruled(cells, first=0)
        if scan.cut:
            print(f"The field may go on past these sides: {', '.join(scan.cut)}.")
        if scan.unsure:
            print(doubts(scan))
