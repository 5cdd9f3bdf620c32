"""Fields and games on their way into the page and out of it. None of this touches stored data."""

import re
from binascii import a2b_base64, b2a_base64

from minesweeper.app.doors import Json, command, job
from minesweeper.app.panels.figures import size_text
from minesweeper.app.stored.packing import pack_replay, unpack_replay
from minesweeper.core.errors import InputError
from minesweeper.core.replay import Replay
from minesweeper.formats import files
from minesweeper.formats.limits import MAX_BYTES
from minesweeper.formats.link import field_query, game_query, llamasweeper_address
from minesweeper.words import say, seconds

_PAGE_BYTES = 2000
_HOSTED_LINK_LENGTH = 8000  # many hosts refuse a longer address
_DAILY_LINK = re.compile(rb"[?&]daily=?([0-9-]*)[.\s]*$")
_GAME_FORMATS = "evf", "rawvf"


@command
def is_light(_app: object, size: int) -> bool:
    """Whether the page can read this many bytes itself. Too many are refused unread."""
    if size > MAX_BYTES:
        raise InputError(say("The file is larger than {limit} MB.", limit=MAX_BYTES >> 20))
    return size <= _PAGE_BYTES


@command
@job
def read(_first: object, base64: str) -> Json:
    """`about` describes a game, and is None for a bare field. A daily's link gives `daily`."""
    data = a2b_base64(base64)
    try:
        replay = files.read(data)
    except InputError:
        if daily := _DAILY_LINK.search(data[-100:]):
            return {"daily": daily[1].decode()}
        raise
    return {"replay": pack_replay(replay), "about": _about(replay) if replay.moves else None}


@command
@job
def offers(_first: object, replay: Json) -> Json:
    """The links to a replay, and the formats it can be saved in, each with what it leaves out."""
    played = unpack_replay(replay)
    game = game_query(played) if played.moves else None
    formats = [*(_GAME_FORMATS if game else ()), "mbf"]
    field = played.field
    if field.start is None:
        first = played.game().first_square
        if first is not None and field.safe >> first & 1:
            field = field.with_start(first)
    return {
        "field": field_query(field),
        "hasStart": field.start is not None,
        "game": game,
        "gameIsLong": len(game or "") > _HOSTED_LINK_LENGTH,
        "llamasweeper": llamasweeper_address(field),
        "formats": [{"extension": kind, "omits": files.omission(played, kind)} for kind in formats],
    }


@command
@job
def write(_first: object, replay: Json, extension: str) -> Json:
    played = unpack_replay(replay)
    size = str(played.field.size).replace("/", "-")
    time = f"-{played.time_ms // 1000}s" if extension in _GAME_FORMATS else ""
    return {
        "name": f"minesweeper-{size}{time}.{extension}",
        "base64": b2a_base64(files.write(played, extension), newline=False).decode(),
    }


def _about(replay: Replay) -> Json:
    game = replay.game()
    outcome = game.state if game.over else "unfinished"
    facts = {
        "size": size_text(replay.field.size),
        "outcome": say(f"open.{outcome}", time=seconds(replay.time_ms)),
        "player": replay.player,
        "program": replay.program,
    }
    return {name: text for name, text in facts.items() if text}
