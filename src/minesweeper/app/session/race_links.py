"""The rival in a link: `&race` after a whole game, or `&race=TIME-PROGRESS` after a daily."""

from minesweeper.app.session.rival import PARTS, Rival
from minesweeper.core.errors import InputError
from minesweeper.core.size import MEDIUM
from minesweeper.words import say

DAILY_SQUARES = MEDIUM.width * MEDIUM.height - MEDIUM.mines
_LONGEST_MS = 7 * 86_400_000


def parameters(query: str) -> dict[str, str]:
    # A chat program may take the end of the sentence for part of the link.
    parts = (part.partition("=") for part in query.lstrip("?").rstrip(".)").split("&"))
    return {name: value for name, _, value in parts}


def daily_race_query(day: str, time_ms: int, progress: tuple[int, ...]) -> str:
    """The time in decimal, then the squares open at each part of it, two hex digits each."""
    squares = bytes(min(opened, DAILY_SQUARES) for opened in progress)
    return f"daily={day}&race={time_ms}-{squares.hex()}"


def read_daily_rival(text: str) -> Rival:
    time, _, digits = text.partition("-")
    try:
        time_ms, progress = int(time), tuple(bytes.fromhex(digits))
    except ValueError:
        time_ms, progress = 0, ()
    rising = list(progress) == sorted(progress) and 0 < len(progress) <= PARTS
    if not (rising and progress[-1] <= DAILY_SQUARES and 0 <= time_ms <= _LONGEST_MS):
        raise InputError(say("The link is damaged: its “{part}” part cannot be read.", part="race"))
    return Rival.from_progress(time_ms, progress[-1] == DAILY_SQUARES, progress)
