"""The friend in a link: a whole game, with `&race` for a race, or a daily's progress."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from minesweeper.app.session.friend import Friend
from minesweeper.app.session.rival import PARTS, Aid, Rival
from minesweeper.core.size import MEDIUM
from minesweeper.formats.link import game_query, read_link
from minesweeper.formats.refusals import cut_link, damaged_link

DAILY_SQUARES = MEDIUM.safe_squares
_LONGEST_MS = 7 * 86_400_000


def bare_query(query: str) -> str:
    """Without what a chat or a web page has added: escapes, and the rest of its sentence."""
    text = re.sub("%([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), query)
    text = text.replace("&amp;", "&").split(" ")[0]
    text = re.sub(r"(?<=[\w-])[^\w&=-]{1,12}$", "", text, flags=re.ASCII)
    text = text[:1] + text[1:].replace("?", "&")  # a tracker may add a query of its own
    if re.match("[gc]=", text.rpartition("&")[2]):  # in which _ is a digit
        return text
    return re.sub("(?<=[A-Za-z0-9])[^A-Za-z0-9&=-]{1,12}$", "", text)


def parameters(query: str) -> dict[str, str]:
    parts = (part.partition("=") for part in query.lstrip("?").split("&"))
    return {name: value for name, _, value in parts}


def daily_race_query(day: str, time_ms: int, progress: tuple[int, ...], aids: Sequence[Aid]) -> str:
    """The time in decimal, then the squares open at each part of it, two hex digits each."""
    squares = bytes(min(opened, DAILY_SQUARES) for opened in progress).rjust(PARTS, b"\0")
    return _daily_query(day, aids, f"{time_ms}-{squares.hex()}")


def _daily_query(day: str, aids: Sequence[Aid], race: str) -> str:
    """The aids come before the race, so that no cut link can lose them alone."""
    return f"daily={day}{'&aid=' * bool(aids)}{'-'.join(aids)}&race={race}"


@lru_cache(maxsize=4)  # a second tab reads the save at each second of the game
def read_friend(query: str) -> Friend | None:
    """None if the link holds nobody's game."""
    named = parameters(query)
    if "daily" in named:
        race = named.get("race")
        aids = tuple(aid for aid in get_args(Aid) if aid in named.get("aid", "").split("-"))
        kept = _daily_query(named["daily"], aids, race or "")
        return Friend(kept, None, _read_daily_rival(race, aids)) if race else None
    game = read_link(query)
    if game is None or not game.moves:
        return None
    if "race" in named:
        return Friend(f"{game_query(game)}&race", game, Rival.of(game))
    return Friend(game_query(game), game, None)


def _read_daily_rival(text: str, aids: tuple[Aid, ...]) -> Rival:
    """Released links can also hold the last part alone."""
    found = re.fullmatch("([0-9]{1,9})(?:-([0-9A-Fa-f]{0,16}))?", text)
    if found is None:
        raise damaged_link("race")
    time_ms, digits = int(found[1]), found[2] or ""
    if len(digits) not in (2, 2 * PARTS):
        raise cut_link("race")
    progress = tuple(bytes.fromhex(digits))
    if list(progress) != sorted(progress) or progress[-1] > DAILY_SQUARES or time_ms > _LONGEST_MS:
        raise damaged_link("race")
    return Rival.from_progress(time_ms, progress[-1] == DAILY_SQUARES, progress, aids)
