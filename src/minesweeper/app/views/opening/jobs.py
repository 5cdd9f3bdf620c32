"""The slow part of opening: reading files and text. None of it touches stored data."""

import re
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.app.bridge.jobs import Effort
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.export import HEAD_BYTES, looks_like_export
from minesweeper.app.stored.history import Row, read_replay
from minesweeper.app.stored.imported import row_of
from minesweeper.coach.review import Miss, review
from minesweeper.core.errors import InputError
from minesweeper.formats.bundles import Member, check_file, is_bundle, members
from minesweeper.formats.contents import Contents
from minesweeper.formats.decoding import decode
from minesweeper.formats.files import read_contents, read_member, read_pasted
from minesweeper.formats.rawvf import is_rawvf
from minesweeper.words import say

_OWN_LINK = r"\?(?:[^\s?]*&)?(?:daily|learn|puzzle|race)(?![a-z])\S*"
_LONGEST_LINK = 100_000
_MOST_WITH_PATHS = 1000  # the pointer's path is ten times the rest, and one answer holds them all


class Fetched(NamedTuple):
    data: bytes
    """Only the beginning of a file that is too large."""
    size: int
    modified_ms: int


class Elsewhere(Enum):
    """A file that another screen takes."""

    EXPORT = auto()
    BUNDLE = auto()


class ReadGame(NamedTuple):
    entry: Entry
    player: str
    doubt: str
    row: Row
    """What the history would keep."""


def look_into_text(effort: Effort, text: str) -> Contents | str:
    """A string is the query of a link that the site follows itself, such as a daily or a race."""
    return _own_link(text) or read_pasted(text)


def look_into_file(effort: Effort, file: Fetched) -> Contents | str | Elsewhere:
    if is_bundle(file.data):
        check_file(file.data, file.size)
        return Elsewhere.BUNDLE if len(members(file.data)) > 1 else read_contents(file.data)
    beginning = decode(file.data[:_LONGEST_LINK])
    if looks_like_export(beginning):
        return Elsewhere.EXPORT
    check_file(file.data, file.size)
    return (b"\0\0" not in file.data and _own_link(beginning)) or read_contents(file.data)


def look_into_member(effort: Effort, file: Fetched, index: int) -> Contents:
    return read_member(members(file.data)[index].load())


def read_games(effort: Effort, file: Fetched) -> list[tuple[str, ReadGame | str]]:
    """Each member's name, with its game or else the reason why it has none."""
    check_file(file.data, file.size)
    found = members(file.data)
    games: list[tuple[str, ReadGame | str]] = []
    for member in found:
        try:
            game = _read_game(member, file.modified_ms, len(found) <= _MOST_WITH_PATHS)
            games.append((member.name, game))
        except InputError as refusal:
            if not is_bundle(file.data) and looks_like_export(decode(file.data[:HEAD_BYTES])):
                raise InputError(
                    say("This is an export of your data. Open it on its own.")
                ) from None
            games.append((member.name, str(refusal)))
        if len(found) > 1:
            effort.progress(len(games) / len(found))
    return games


def find_misses(effort: Effort, row: Row) -> tuple[Miss, ...]:
    return review(read_replay(row["replay"])).misses


def _own_link(text: str) -> str:
    link = re.search(_OWN_LINK, text[:_LONGEST_LINK])
    return link[0].rstrip("\"'>)].,;!") if link and not is_rawvf(text) else ""


def _read_game(member: Member, modified_ms: int, with_path: bool) -> ReadGame:
    replay = read_member(member.load()).as_replay()
    if replay.game().first_square is None:
        raise InputError(say("This is a field, not a played game."))
    kept = replay if with_path else replay._replace(pointer=())
    row = row_of(kept, member.modified_ms or modified_ms)
    return ReadGame(Entry.parse(row["entry"]), replay.player, replay.doubt, row)
