"""Reading what a command is given: a file, `-` for standard input, or a link."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from minesweeper.cli.terminal import warn
from minesweeper.core.errors import InputError, MinesweeperError
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.formats.contents import Contents, MissingTotal
from minesweeper.formats.files import read_contents, size_limit
from minesweeper.formats.text import is_address

STANDARD_STREAM = "-"


def content_of(name: str) -> bytes:
    if name == STANDARD_STREAM:
        return _within_limit(sys.stdin.buffer) if sys.stdin else b""
    if _is_link(name):
        return os.fsencode(name)
    with open(name, "rb") as file:
        return _within_limit(file)


def replay_in(name: str) -> Replay:
    return _contents(name).as_replay()


def position_in(name: str, mines: int | None) -> Position:
    try:
        return _contents(name).as_position(mines)
    except MissingTotal as error:
        raise InputError(f"{error} Give the total with --mines.") from None


def _contents(name: str) -> Contents:
    contents = read_contents(content_of(name))
    if contents.warning:
        warn(f"{label(name)}: {contents.warning}")
    return contents


def _within_limit(file: BinaryIO) -> bytes:
    """At most one byte past the limit, which is enough for a reader to refuse it."""
    beginning = file.read(2048)
    return beginning + file.read(size_limit(beginning) + 1 - len(beginning))


def label(name: str) -> str:
    if name == STANDARD_STREAM:
        return "standard input (-)"
    return f"{name[:40]}…" if len(name) > 40 and _is_link(name) else name


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Put the file's name on whatever goes wrong with it."""
    try:
        yield
    except MinesweeperError as error:
        raise InputError(f"{label(name)}: {error}") from None
    except OSError as error:
        raise InputError(f"{label(name)}: {error.strerror or error}") from None


def _is_link(name: str) -> bool:
    """An address, a bare query or a game id of Tatham's, unless a file has that name."""
    bare = re.search(r"(?:^|[?&])(?:b|position|analysis)=|^[0-9]+x[0-9]+\w*:", name)
    return bool(bare or is_address(name)) and not os.path.exists(name)
