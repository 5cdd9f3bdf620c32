"""What a mark adds to a square's label."""

from minesweeper.words import template


def words() -> dict[str, str]:
    return {
        "mark.area": template("look here"),
        "mark.clues": template("clue"),
        "mark.safe": template("safe"),
        "mark.mines": template("certain mine"),
        "mark.guess": template("best guess"),
        "mark.wrong": template("this flag is wrong"),
        "mark.click": template("move made here"),
        "mark.chance": template("{percent}% chance of a mine"),
    }
