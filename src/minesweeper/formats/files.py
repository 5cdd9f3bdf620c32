"""The one door for files: `read` knows a format by its content, and `write` by its extension."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.game import State
from minesweeper.core.move import Action
from minesweeper.core.replay import Replay
from minesweeper.formats import avf, evf, evfs, mbf, mvf, rawvf, rmv
from minesweeper.formats.bundles import check_file, check_not_nested, members
from minesweeper.formats.contents import Contents
from minesweeper.formats.decoding import decode, encoding_of, printable
from minesweeper.formats.gestures import perform
from minesweeper.formats.limits import MAX_BYTES, check_size, check_writable
from minesweeper.formats.refusals import UnknownSign, document, several_games, unknown_or_damaged
from minesweeper.formats.text import read_text, write_text_field
from minesweeper.metrics.bbbv import bbbv
from minesweeper.words import say

_FIELD_WRITERS = {"txt": write_text_field, "mbf": mbf.write_mbf, "abf": mbf.write_mbf}
_GAME_WRITERS = {"rawvf": rawvf.write_rawvf, "evf": evf.write_evf}
_FOREIGN = {
    b"%PDF": "PDF",
    b"GIF8": "GIF",
    b"{\\rtf": "RTF",
}
PICTURE_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls and .doc
# Control codes, private characters and the mark of what could not be decoded.
_NEVER_TYPED = "[\0-\x08\x0e-\x19\x1c-\x1f\x7f\ue000-\uf8ff\ufffd]"


def read(data: bytes) -> Replay:
    """The game in a file, or its field as a replay without moves."""
    return read_contents(data).as_replay()


def read_contents(data: bytes) -> Contents:
    """Whatever one file holds. A bundle of one file is read as that file."""
    only, *others = members(data)
    if others and evfs.is_evfs(data):
        others[-1].load()  # a set that is cut short says so
        raise several_games()
    if others:
        raise InputError(say("The archive holds several files. Unpack it and choose one."))
    try:
        return read_member(only.load())
    except InputError as error:
        if not only.name:
            raise
        raise InputError(say("{name}: {cause}", name=only.name, cause=error)) from None


def read_member(data: bytes) -> Contents:
    """Whatever a file holds that is no bundle."""
    check_file(data, len(data), MAX_BYTES)
    if replay := _read_known(data):
        return _game(replay)
    encoding = encoding_of(data)
    try:
        return read_pasted(decode(data, encoding))
    except InputError as refusal:
        is_guess = not (data.isascii() or encoding.lower().startswith("utf"))
        if is_guess and isinstance(refusal, UnknownSign):
            raise InputError(say("{cause}. Try saving the file as UTF-8.", cause=refusal)) from None
        raise


def read_pasted(text: str) -> Contents:
    """Whatever text or a link holds. Nothing is decoded, so this needs no chardet."""
    check_size(len(text) or 1)
    if rawvf.is_rawvf(text):
        return _game(rawvf.read_rawvf(text))
    if re.search(_NEVER_TYPED, text):  # rows found among these would mislead
        raise unknown_or_damaged()
    contents = read_text(text)
    return _game(contents.replay) if contents.replay and contents.replay.doubt else contents


def _game(replay: Replay) -> Contents:
    return Contents(replay, warning=replay.doubt)


def _read_known(data: bytes) -> Replay | None:
    """The formats that show in the bytes."""
    if data.startswith(rmv.SIGNATURE):
        return rmv.read_rmv(data)
    if mbf.is_mbf(data):
        return Replay(mbf.read_mbf(data))
    if data.startswith(mvf.SIGNATURE):
        return mvf.read_mvf(data)
    if data.startswith(rawvf.SIGNATURE):
        return rawvf.read_rawvf_file(data)
    check_not_nested(data)
    if PICTURE_SIGNATURE.match(data):
        raise InputError(say("This is a picture. Only a position can be read from one."))
    if data.startswith(_OLD_OFFICE):
        raise document("Office")
    for signature, kind in _FOREIGN.items():
        if data.startswith(signature):
            raise InputError(say("{kind} files cannot be read.", kind=kind))
    if avf.is_avf(data) or avf.resembles_avf(data):
        return avf.read_avf(data)
    if evf.is_evf(data):
        return evf.read_evf(data)
    return Replay(mbf.read_mbf(data)) if mbf.resembles_mbf(data) else None


def can_write(extension: str) -> bool:
    return _kind(extension) in _FIELD_WRITERS.keys() | _GAME_WRITERS


def write(replay: Replay, extension: str) -> bytes:
    """The file for an extension such as `evf` or `.mbf`. See `omission` for what it leaves out."""
    kind = _kind(extension)
    if kind in _FIELD_WRITERS:
        return _FIELD_WRITERS[kind](replay.field)
    if not can_write(kind):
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
