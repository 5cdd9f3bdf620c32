"""What marks a file as an export of this game."""

from minesweeper.app.bridge.jobs import Effort
from minesweeper.app.stored.documents import Format, unchanged
from minesweeper.formats import EXPORT_NAME

HEAD_BYTES = 2**19  # a tool that sorts the keys moves the name down
FORMAT = Format(unchanged)
"""From version 2 on, each document inside states its own version."""


def looks_like_export(beginning: str) -> bool:
    """Judged by the start of the file, where the game writes its name."""
    return beginning.lstrip().startswith("{") and f'"{EXPORT_NAME}"' in beginning


def encoding_if_export(effort: Effort, head: bytes) -> str | None:
    """A job for the worker that has chardet."""
    from minesweeper.formats.decoding import decode, encoding_of

    encoding = encoding_of(head)
    return encoding if looks_like_export(decode(head, encoding)) else None
