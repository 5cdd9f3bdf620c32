"""`serve` and `zip`: the game from an installed package."""

from pathlib import Path

from minesweeper.cli.arguments import Commands, Options, whole_number
from minesweeper.cli.inputs import blaming
from minesweeper.cli.output import print_json
from minesweeper.cli.terminal import harmless

DEFAULT_PORT = 8000


def add_commands(commands: Commands) -> None:
    parser = commands.add("serve", _serve, "serve the game to your browser")
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535),
        default=DEFAULT_PORT,
        metavar="N",
        help=f"default {DEFAULT_PORT}; 0 takes a free one",
    )
    parser = commands.add("zip", _zip, "write the game's site as a ZIP, for any static host")
    parser.add_argument("file", type=Path, metavar="FILE")


def _serve(options: Options) -> None:
    # The site builder is large, and no other command needs it.
    from minesweeper.site.serve import serve_installed

    serve_installed(options.port)


def _zip(options: Options) -> None:
    from minesweeper.site.assemble import build_zip
    from minesweeper.site.workspace import Workspace

    name = str(options.file)
    with blaming(name):
        build_zip(Workspace.locate(), options.file)
    if options.json:
        print_json({"file": name})
    else:
        print(f"Wrote {harmless(name)}.")
