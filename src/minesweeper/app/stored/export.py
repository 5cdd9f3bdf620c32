"""What marks a file as an export of this game."""

import json

from minesweeper.app.stored.documents import Format, unchanged

NAME = "minesweeper-export"
FORMAT = Format(unchanged)
"""From version 2 on, each document inside states its own version."""


def looks_like_export(head: bytes) -> bool:
    """Judged by the start of the file, where the game writes its name."""
    text = head.decode(json.detect_encoding(head), "replace")
    return text.lstrip().startswith("{") and f'"{NAME}"' in text
