"""Solving patterns, one to a card. They are the site's own "ad", and illustrate the help."""

from typing import Any

from minesweeper.words import say

_MARKS = {"!": "clues", "+": "safe", "*": "mines", "~": "guess", "x": "wrong"}

# The easiest come first. See `diagram` for the notation.
PATTERNS = {
    "corner": """
        ?  ?  ?  1  0
        ?  ?  ?* 1  0
        1  2  1  1! 0""",
    "full": """
        ?  ?  ?+ 1  0
        ?  ?+ F  1! 0
        1  2  1! 1  0""",
    "one_one": """
        ?  ?  ?+ ?  ?
        1! 1! 1  1  1
        0  0  0  0  0""",
    "one_two": """
        ?  ?+ ?  ?  ?* ?
        1  1  1! 2! 2  1
        0  0  0  0  0  0""",
    "one_two_one": """
        ?+ ?* ?+ ?* ?+
        1  1! 2! 1! 1
        0  0  0  0  0""",
    "one_two_two_one": """
        ?  ?+ ?+ ?* ?* ?+ ?+ ?
        1  1  1! 2! 2! 1! 1  1
        0  0  0  0  0  0  0  0""",
    "subtract": """
        ?+ ?* ?+ ?* ?+
        1  2! 3! 2! 1
        0  1  F  1  0""",
    "gap": """
        ?  ?+ ?+ ?+ ?
        ?  ?  1! ?  ?
        1  1  1! 1  1""",
    "count": """
        ?+ ?+ 1! 0
        ?+ ?* 2  1
        1! 2  F  1
        0  1  1  1""",
}


def lesson(index: int) -> dict[str, Any]:
    """The lesson at `index`, starting again after the last."""
    name = list(PATTERNS)[index % len(PATTERNS)]
    return {
        "title": say(f"lesson.{name}.title"),
        "text": say(f"lesson.{name}.text"),
        **diagram(PATTERNS[name]),
    }


def diagram(drawing: str) -> dict[str, Any]:
    """A picture, its marks and a label that spells both out for a screen reader.

    Each word of the drawing is a square: a picture character, then perhaps a key of `_MARKS`.
    """
    rows = [line.split() for line in drawing.strip().splitlines()]
    squares = [word for row in rows for word in row]
    marks: dict[str, list[int]] = {}
    for square, word in enumerate(squares):
        if word[1:]:
            marks.setdefault(_MARKS[word[1:]], []).append(square)
    cells = "".join(word[0] for word in squares)
    label = " ".join(
        say("Row {row}: {squares}.", row=number, squares=", ".join(map(_spoken, row)))
        for number, row in enumerate(rows, 1)
    )
    picture = {"width": len(rows[0]), "height": len(rows), "cells": cells}
    return {"picture": picture, "marks": marks, "label": label}


def _spoken(word: str) -> str:
    if word[0].isdigit():
        return word[0]
    if word[1:]:
        return say(f"diagram.{_MARKS[word[1:]]}")
    return say({"?": "diagram.covered", "F": "diagram.flag", "*": "diagram.mines"}[word])
