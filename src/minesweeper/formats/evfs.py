"""EVFS, a set of Metasweeper's games: each an EVF file with a name."""

import re

from minesweeper.formats.cursor import Cursor
from minesweeper.formats.decoding import decode_name

# Version 0, the checksums' length, then a first name, a size under 16 MB and an EVF version.
# Text in UTF-32 can begin the same way.
_BEGINNING = rb"(?s)(?!....(?:\0\0\0.){2})\0[\0\1].[^\0-\x1f]{0,1000}+\0\0...[\0-\x08]"


def is_evfs(data: bytes) -> bool:
    found = re.match(_BEGINNING, data)
    return found is not None and int.from_bytes(found[0][-5:-1]) > 20


def split_evfs(data: bytes) -> list[tuple[str, bytes]]:
    """Each game's name and file. If the set is cut short, so is the last of them."""
    cursor = Cursor("EVFS", data, 1)
    checksum_size = cursor.number(2)
    games = []
    while cursor.at < len(data):
        name, size = cursor.until(), cursor.number(4)
        games.append((decode_name(name, "utf-8"), data[cursor.at : cursor.at + size]))
        cursor.at += size + checksum_size
    return games
