"""`convert`: a field or game from one format into another."""

import sys
from pathlib import Path

from minesweeper.cli.arguments import Commands, Options
from minesweeper.cli.inputs import STANDARD_STREAM, blaming, content_of
from minesweeper.cli.output import harmless, print_json, warn
from minesweeper.core.errors import InputError
from minesweeper.formats import files
from minesweeper.words import say


def add_commands(commands: Commands) -> None:
    parser = commands.add("convert", _convert)
    parser.add_argument(
        "source", metavar="IN", help=say("a field, replay or link in any known format")
    )
    parser.add_argument(
        "target",
        metavar="OUT",
        help=say("a .txt, .mbf, .abf, .rawvf or .evf file, or - for standard output"),
    )
    parser.add_argument(
        "--to", metavar="EXTENSION", help=say("the format to write, in place of OUT's extension")
    )


def _convert(options: Options) -> None:
    target = options.target
    extension = options.to or Path(target).suffix
    if not extension:
        raise InputError(
            say(
                "{name}: there is no extension to give the format. Add one, or use --to.",
                name=target,
            )
        )
    with blaming(options.source):
        replay = files.read(content_of(options.source))
    if target == STANDARD_STREAM:
        sys.stdout.buffer.write(files.write(replay, extension))
    else:
        with blaming(target):
            size = Path(target).write_bytes(files.write(replay, extension))
        if options.json:
            print_json({"file": target, "bytes": size})
        else:
            print(say("Wrote {name} ({bytes:,} bytes).", name=harmless(target), bytes=size))
    if note := files.omission(replay, extension):
        warn(note)
