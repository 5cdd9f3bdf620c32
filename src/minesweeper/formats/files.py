"""The one door for files: `read` knows a format by its content, and `write` by its extension."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.game import State
from minesweeper.core.move import Action
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.formats import avf, evf, evfs, mbf, mvf, rawvf, rmv
from minesweeper.formats.contents import Contents
from minesweeper.formats.decoding import decode_text, printable
from minesweeper.formats.gestures import perform
from minesweeper.formats.limits import MAX_BYTES, MAX_SET_BYTES, check_size, check_writable
from minesweeper.formats.refusals import unknown_format
from minesweeper.formats.text import read_text, write_text_field
from minesweeper.metrics.bbbv import bbbv
from minesweeper.words import say

_FIELD_WRITERS = {"txt": write_text_field, "mbf": mbf.write_mbf, "abf": mbf.write_mbf}
_GAME_WRITERS = {"rawvf": rawvf.write_rawvf, "evf": evf.write_evf}
_FOREIGN = {
    b"PK\x03\x04": "ZIP",
    b"\x1f\x8b\x08": "gzip",
    b"7z\xbc\xaf": "7z",
    b"Rar!": "RAR",
    b"%PDF": "PDF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"{\\rtf": "RTF",
}


def read(data: bytes) -> Replay:
    """The game in a file, or its field as a replay without moves."""
    return read_contents(data).as_replay()


def read_position(data: bytes, mines: int | None = None) -> Position:
    """`mines` may be left out where the text states the total."""
    return read_contents(data).as_position(mines)


def read_games(data: bytes) -> list[Replay]:
    """Each game of a set, or the one of any other file."""
    games = []
    for name, member in split_set(data):
        try:
            games.append(read(member))
        except InputError as error:
            raise InputError(f"{name}: {error}" if name else str(error)) from None
    return games


def split_set(data: bytes) -> list[tuple[str, bytes]]:
    """The named files in a set of games. Any other file stands alone, without a name."""
    check_size(len(data), size_limit(data))
    return evfs.split_evfs(data) if evfs.is_evfs(data) else [("", data)]


def size_limit(beginning: bytes) -> int:
    """The most bytes that a file which begins so may have."""
    return MAX_SET_BYTES if evfs.is_evfs(beginning) else MAX_BYTES


def read_contents(data: bytes) -> Contents:
    """Whatever one file holds."""
    (_, data), *others = split_set(data)
    if others:
        raise InputError(say("The file holds several games. Save each in a file of its own."))
    check_size(len(data))
    if replay := _read_signed(data):
        return Contents(replay)
    text = decode_text(data)
    if rawvf.is_rawvf(text):
        return Contents(rawvf.read_rawvf(data))
    if _is_text(text):
        return read_text(text)
    return Contents(_read_unsigned(data))


def _read_signed(data: bytes) -> Replay | None:
    """The formats that are known for certain."""
    if data.startswith(rmv.SIGNATURE):
        return rmv.read_rmv(data)
    if mbf.is_mbf(data):
        return Replay(mbf.read_mbf(data))
    if data.startswith(mvf.SIGNATURE):
        return mvf.read_mvf(data)
    for signature, kind in _FOREIGN.items():
        if data.startswith(signature):
            raise InputError(say("{kind} files cannot be read.", kind=kind))
    return avf.read_avf(data) if avf.is_avf(data) else None


def _is_text(text: str) -> bool:
    """Binary files have control codes early on, or are mostly no characters at all."""
    beginning = text[:400]
    controls = re.search("[\0-\x08\x0e-\x19]", beginning)
    return not controls and beginning.count("\ufffd") <= max(2, len(beginning) // 4)


def _read_unsigned(data: bytes) -> Replay:
    """EVF, or else the likeliest reader, which can at least say what is wrong."""
    if evf.is_evf(data) and data[0] <= evf.VERSION:
        return evf.read_evf(data)
    if avf.resembles_avf(data):
        return avf.read_avf(data)
    if mbf.resembles_mbf(data):
        return Replay(mbf.read_mbf(data))
    if evf.is_evf(data):
        return evf.read_evf(data)
    raise unknown_format()


def write(replay: Replay, extension: str) -> bytes:
    """The file for an extension such as `evf` or `.mbf`. See `omission` for what it leaves out."""
    kind = _kind(extension)
    if kind in _FIELD_WRITERS:
        return _FIELD_WRITERS[kind](replay.field)
    if kind not in _GAME_WRITERS:
        raise InputError(
            say(
                "“{extension}” is not a format that can be written. Use .txt, .mbf, .abf, "
                ".rawvf or .evf.",
                extension=printable(extension),
            )
        )
    check_writable(replay)
    return _GAME_WRITERS[kind](replay, bbbv(replay.field))


def file_name(replay: Replay, extension: str) -> str:
    """Such as `minesweeper-expert-47s.evf`, by what the file holds: an undo ends it as a loss."""
    kind = _kind(extension)
    words = ["minesweeper", str(replay.field.size).replace("/", "-")]
    if kind in _GAME_WRITERS and replay.moves:
        _, game, time_ms = perform(replay)
        words += ["lost"] * (game.state is State.LOST) + [f"{time_ms // 1000}s"]
    return f"{'-'.join(words)}.{kind}"


def omission(replay: Replay, extension: str) -> str | None:
    """What to tell someone who expects the whole game in that file, if anything."""
    actions = {move.action for move in replay.moves} if _kind(extension) in _GAME_WRITERS else ()
    if Action.UNDO in actions:
        return say(
            "This format has no undo, so the file ends as a loss at the first mine. A "
            "link keeps the whole game."
        )
    return (
        say(
            "An opening in this game lifted flags. A program whose openings leave flags "
            "standing will play the file differently."
        )
        if Action.LIFT in actions
        else None
    )


def _kind(extension: str) -> str:
    return extension.lower().removeprefix(".")
