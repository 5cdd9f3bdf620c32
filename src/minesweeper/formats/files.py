"""The one door for files: `read` knows a format by its content, and `write` by its extension."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.move import Action
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.formats import avf, evf, mbf, rawvf, rmv
from minesweeper.formats.decoding import decode_text, printable
from minesweeper.formats.limits import MAX_TIME_MS, check_size
from minesweeper.formats.link import read_link
from minesweeper.formats.text import (
    has_heading,
    read_text_field,
    read_text_position,
    write_text_field,
)
from minesweeper.metrics.bbbv import bbbv
from minesweeper.words import say

_PROGRAM = "Minesweeper for the web"
_FIELD_WRITERS = {"txt": write_text_field, "mbf": mbf.write_mbf, "abf": mbf.write_mbf}
_GAME_WRITERS = {"rawvf": rawvf.write_rawvf, "evf": evf.write_evf}
_PROSE = r"\s*+(?:[^\W\d_Ff]{2}|[<{\[])"  # words or markup, which are no attempt at a field
_FOREIGN = {
    b"\x11\x4d": "MVF (Minesweeper Clone)",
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
    check_size(data)
    if data.startswith(rmv.SIGNATURE):
        return rmv.read_rmv(data)
    if mbf.is_mbf(data):
        return Replay(mbf.read_mbf(data))
    _refuse_foreign(data)
    if (text := _as_text(data)) is not None:
        return _read_text(text)
    if avf.is_avf(data):
        return avf.read_avf(data)
    if evf.is_evf(data) and data[0] <= evf.VERSION:
        return evf.read_evf(data)
    # What is left cannot be read, but the likeliest reader can say why.
    if mbf.resembles_mbf(data):
        return Replay(mbf.read_mbf(data))
    if evf.is_evf(data):
        return evf.read_evf(data)
    raise InputError(
        say(
            "This is not a field or replay in a known format: rows of * and ., a link, "
            "MBF, RAWVF, EVF, AVF or RMV."
        )
    )


def read_position(data: bytes, mines: int) -> Position:
    check_size(data)
    text = _as_text(data)
    if text is None:
        raise InputError(say("This is not a position, which is text: rows of 0 to 8, ? and F."))
    return read_text_position(text, mines)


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
    if max([replay.time_ms, *(move.time_ms for move in replay.moves[-1:])]) > MAX_TIME_MS:
        raise InputError(say("The game lasts longer than a week."))
    return _GAME_WRITERS[kind](replay, bbbv(replay.field), _PROGRAM)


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


def _refuse_foreign(data: bytes) -> None:
    for signature, kind in _FOREIGN.items():
        if data.startswith(signature):
            raise InputError(
                say(
                    "{kind} files cannot be read. These can: text, MBF, RAWVF, EVF, AVF and RMV.",
                    kind=kind,
                )
            )


def _as_text(data: bytes) -> str | None:
    """None for a binary file, which in every format has a very low byte among its first."""
    if re.search("[\0-\x08]", decode_text(data[:16])):
        return None
    return decode_text(data)


def _read_text(text: str) -> Replay:
    if rawvf.is_rawvf(text):
        return rawvf.read_rawvf(text)
    if "b=" in text and (linked := read_link(text)):
        return linked
    if mbf.is_hex_mbf(text):
        return Replay(mbf.read_hex_mbf(text))
    if re.match(_PROSE, text) and not has_heading(text):
        raise InputError(
            say(
                "This is not a field or replay in a known format: rows of * and ., a link, "
                "MBF, RAWVF, EVF, AVF or RMV."
            )
        )
    return Replay(read_text_field(text))
