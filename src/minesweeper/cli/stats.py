"""`stats`: how much work a field is."""

from minesweeper.cli.arguments import Commands, Options, add_start
from minesweeper.cli.inputs import Replays, blaming, label
from minesweeper.cli.output import print_json, print_table, progress_bar
from minesweeper.library.fields import measure

_TITLES = ("File", "Size", "3BV", "Openings", "Islands", "ZiNi", "8-way", "HZiNi", "MH.ZiNi")


def add_commands(commands: Commands) -> None:
    parser = commands.add("stats", _stats, "measure fields: 3BV, openings, islands and ZiNi")
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FIELD",
        help="a file of rows of * and ., an MBF file, a replay, a link, a folder or a ZIP",
    )
    add_start(parser, required=False)
    parser.add_argument(
        "--fewest",
        action="store_true",
        help="also search for the fewest clicks, from any start; this can take seconds a field",
    )


def _stats(options: Options) -> None:
    table: list[list[object]] = []
    try:
        _measure(options, table)
    finally:  # a bad file does not cost the rows before it
        if table:
            titles = [*_TITLES, "Fewest clicks"] if options.fewest else _TITLES
            print_table([titles, *table], "<<".ljust(len(titles), ">"))


def _measure(options: Options, table: list[list[object]]) -> None:
    with progress_bar() as progress:
        batch = Replays(options.files)
        for name, replay in batch:
            with blaming(name), progress_bar() as searching:
                field = replay.field
                if options.start:
                    field = field.with_start(field.grid.square(*options.start))
                figures = measure(field, fewest=options.fewest, progress=searching)
            named = figures._asdict()
            searched = {key: named.pop(key) for key in ("fewest", "proved", "clicks")}
            if options.json:
                about = {**field.size._asdict(), **batch.origin(name)}
                named |= searched if options.fewest else {}
                print_json({"3bv": named.pop("bbbv"), **named, **about})
            else:
                shown = ["-" if figure is None else figure for figure in named.values()]
                if options.fewest:
                    fewest = figures.fewest
                    shown.append(f"{fewest}, proved" if figures.proved else f"at most {fewest}")
                table.append([label(name), field.size, *shown])
                progress(batch.done)
