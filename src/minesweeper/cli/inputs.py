"""Reading what a command is given: a file, `-` for standard input, or a link."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.core.errors import InputError, MinesweeperError
from minesweeper.formats.limits import MAX_BYTES
from minesweeper.words import say

STANDARD_STREAM = "-"


def content_of(name: str) -> bytes:
    """At most one byte past the limit, which is enough for a reader to refuse it."""
    if name == STANDARD_STREAM:
        return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    if _is_link(name):
        return os.fsencode(name)
    with open(name, "rb") as file:
        return file.read(MAX_BYTES + 1)


def label(name: str) -> str:
    if name == STANDARD_STREAM:
        return say("standard input (-)")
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
    return (name.startswith("b=") or "?b=" in name or "&b=" in name) and not os.path.exists(name)
