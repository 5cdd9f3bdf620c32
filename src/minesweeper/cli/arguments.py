"""The parser, and the kinds of argument that several commands take."""

import argparse
import re
from collections.abc import Callable, Sequence
from typing import NoReturn

from minesweeper.core.errors import InputError
from minesweeper.core.size import Size
from minesweeper.library.fields import fresh_seed

Options = argparse.Namespace


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, where argparse would print the whole usage."""
        raise InputError(f"{message.rstrip('.')}. See “{self.prog} --help”.")

    def read(self, arguments: Sequence[str] | None) -> Options:
        """Unlike `parse_args`, take more files after an option, as xargs adds them."""
        options, rest = self.parse_known_args(arguments)
        if "files" in options and not any(word.startswith("-") and word != "-" for word in rest):
            options.files += rest
            return options
        return self.parse_args(arguments)


class Commands:
    def __init__(self, parser: Parser) -> None:
        self._parsers = parser.add_subparsers(dest="command", metavar="COMMAND")

    def add(self, name: str, run: Callable[[Options], None], about: str) -> Parser:
        parser = self._parsers.add_parser(name, help=about, description=about)
        # Without a default of its own, so that a --json before the command also holds.
        parser.add_argument(
            "--json",
            action="store_true",
            default=argparse.SUPPRESS,
            help="print one JSON object a line",
        )
        parser.set_defaults(run=run)
        return parser


def add_size(parser: Parser) -> None:
    parser.add_argument(
        "--size",
        type=_size,
        required=True,
        help="small, medium, large, intermediate, expert or WxH/M",
    )


def add_start(parser: Parser, *, required: bool) -> None:
    parser.add_argument(
        "--start",
        type=_square,
        required=required,
        metavar="X,Y",
        help="the first square to open",
    )


def add_seed(parser: Parser) -> None:
    parser.add_argument(
        "--seed",
        type=int,
        default=fresh_seed(),
        metavar="N",
        help="the same seed gives the same result; by default a new one is drawn",
    )


def add_count(parser: Parser, of: str) -> None:
    parser.add_argument(
        "--count", type=whole_number(1), default=1, metavar="N", help=f"how many {of} (default 1)"
    )


def whole_number(least: int, most: int = 10**9) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,10}", text) and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"“{text[:40]}” is not a whole number from {least} to {most:,}"
            )
        return int(text)

    return read


def _size(text: str) -> Size:
    try:
        return Size.parse(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _square(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\(? *([0-9]{1,9}) *, *([0-9]{1,9}) *\)?", text.strip())
    if found is None:
        raise argparse.ArgumentTypeError(f"“{text[:40]}” is not a square such as 3,4")
    return int(found[1]), int(found[2])
