"""Reading what a command is given: a file, a folder, `-` for standard input, or a link."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from minesweeper.cli.terminal import warn
from minesweeper.core.errors import InputError, MinesweeperError
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.formats.bundles import is_bundle, is_litter, members, no_files, size_limit
from minesweeper.formats.contents import Contents, Kind
from minesweeper.formats.files import PICTURE_SIGNATURE, read_contents, read_member, read_pasted
from minesweeper.formats.limits import check_batch
from minesweeper.formats.text import is_address
from minesweeper.library.screenshots import MAX_PICTURE_BYTES, position_of, read_screenshot
from minesweeper.pictures.scan import Scan

STANDARD_STREAM = "-"
_OUR_EXTENSIONS = (".avf", ".evf", ".evfs", ".mvf", ".rmv", ".rawvf", ".mbf", ".abf", ".zip")


class AlreadyReported(Exception):
    """Some files could not be read, and each has had its line."""


def _content_of(name: str) -> bytes:
    if name == STANDARD_STREAM:
        return _within_limit(sys.stdin.buffer) if sys.stdin else b""
    with open(name, "rb") as file:
        return _within_limit(file)


def replay_in(name: str) -> Replay:
    return _contents(name).as_replay()


class Replays:
    """The games or fields of some inputs, of which each may be a folder, a ZIP or a set.

    A bad input stops it. A bad file inside one is reported, and costs no other.
    """

    def __init__(
        self, names: Sequence[str], check: Callable[[Replay], object] | None = None
    ) -> None:
        self.several = len(names) > 1
        self.done = 0.0  # the share of the inputs
        self._names, self._check = names, check
        self._unread = 0

    def __iter__(self) -> Iterator[tuple[str, Replay]]:
        for done, name in enumerate(self._names):
            self.done = done / len(self._names)
            with blaming(name):
                paths = _files_under(name) if os.path.isdir(name) else []
                data = None if paths or _is_link(name) else _content_of(name)
            if paths or (data and is_bundle(data)):
                self.several = True
                yield from self._within(name, paths, data)
            else:
                with blaming(name):
                    replay = self._replay(_contents(name, data))
                yield name, replay
        if self._unread:
            raise AlreadyReported

    def origin(self, name: str) -> dict[str, str]:
        """For a JSON line, where the order of the inputs does not tell."""
        return {} if name in self._names else {"file": name}

    def _within(
        self, name: str, paths: list[str], data: bytes | None
    ) -> Iterator[tuple[str, Replay]]:
        read = 0
        for path in paths or [name]:
            found = []
            with self._reporting(path):
                found = members(_content_of(path) if data is None else data)
            for member in found:
                inner = f"{path}/{member.name}" if member.name else path
                replay = None
                with self._reporting(inner, expected=not paths and not member.name):
                    replay = self._replay(_warned(inner, read_member(member.load())))
                if replay:
                    read += 1
                    yield inner, replay
        self._unread += not read

    def _replay(self, contents: Contents) -> Replay:
        replay = contents.as_replay()
        if self._check:
            self._check(replay)
        return replay

    @contextmanager
    def _reporting(self, name: str, *, expected: bool = False) -> Iterator[None]:
        """Notes and pictures lie among replays, and to pass those over is no failure."""
        try:
            with blaming(name):
                yield
        except InputError as error:
            warn(str(error))
            self._unread += expected or name.lower().endswith(_OUR_EXTENSIONS)


def position_in(name: str, mines: int | None) -> tuple[Position, Scan | None]:
    """With what was read, if the file is a picture."""
    data = None if _is_link(name) else _content_of(name)
    if data and PICTURE_SIGNATURE.match(data):
        scan = read_screenshot(data)
        return position_of(scan, mines), scan
    return _contents(name, data, "position").as_position(mines), None


def scan_in(name: str) -> Scan:
    return read_screenshot(_content_of(name))


def _files_under(folder: str) -> list[str]:
    found, size = [], 0
    for path in Path(folder).rglob("*"):
        if path.is_file() and not is_litter(path.relative_to(folder).as_posix()):
            found.append(str(path))
            size += path.stat().st_size
            check_batch(len(found), size)
    if not found:
        raise no_files()
    return sorted(found)


def _contents(name: str, data: bytes | None = None, kind: Kind = "replay") -> Contents:
    if _is_link(name):
        return _warned(name, read_pasted(name), kind)
    return _warned(name, read_contents(_content_of(name) if data is None else data), kind)


def _warned(name: str, contents: Contents, kind: Kind = "replay") -> Contents:
    contents = contents.preferring(kind)
    if contents.warning:
        warn(f"{label(name)}: {contents.warning}")
    return contents


def _within_limit(file: BinaryIO) -> bytes:
    """At most one byte past the limit, which is enough for a reader to refuse it."""
    beginning = file.read(2048)
    limit = MAX_PICTURE_BYTES if PICTURE_SIGNATURE.match(beginning) else size_limit(beginning)
    return beginning + file.read(limit + 1 - len(beginning))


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
