"""Text from outside on its way to a terminal."""

import sys


def warn(message: str) -> None:
    print(f"minesweeper: {harmless(message)}", file=sys.stderr)


def harmless(text: str) -> str:
    """Text from outside, with whatever could steer a terminal spelled out."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
