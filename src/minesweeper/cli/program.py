"""Choosing a command, and turning whatever stops it into one line and an exit status."""

import io
import os
import sys
from collections.abc import Sequence

from minesweeper import __version__
from minesweeper.cli import advice, bot, coach, convert, fields, puzzle, review, scan, serve, stats
from minesweeper.cli.arguments import Commands, Parser
from minesweeper.cli.inputs import AlreadyReported
from minesweeper.cli.terminal import warn
from minesweeper.core.errors import MinesweeperError

_BAD_INPUT = 2
# A shell's statuses for a program that these signals ended.
_INTERRUPTED = 130
_BROKEN_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    sys.stdout = sys.stdout or io.StringIO()  # None if the shell has closed it
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        parser = _parser()
        options = parser.read(arguments)
        if options.command is None:
            parser.print_help()
        else:
            options.run(options)
        sys.stdout.flush()
    except MinesweeperError as error:
        warn(str(error))
        return _BAD_INPUT
    except AlreadyReported:
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _BROKEN_PIPE
    except OSError as error:  # such as a full disk
        _drop_output()
        warn(error.strerror or str(error))
        return 1
    return 0


def _parser() -> Parser:
    parser = Parser(
        prog="minesweeper",
        description="Minesweeper: play it in a browser, or make, solve and review fields here.",
        epilog="Squares are X,Y: column then row, from 0, from the top left. "
        "Words such as “column 3, row 1” count from 1. "
        "The file - is standard input.",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = Commands(parser)
    for module in (serve, fields, advice, scan, stats, bot, review, coach, convert, puzzle):
        module.add_commands(commands)
    return parser


def _drop_output() -> None:
    """Or Python would try to write it again on leaving, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
