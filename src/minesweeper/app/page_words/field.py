"""A square's label, and the words of the field's own controls."""

from minesweeper.words import template


def words() -> dict[str, str]:
    return {
        "page.square.place": template("column {column}, row {row}"),
        "page.square.covered": template("covered"),
        "page.square.flagged": template("flagged"),
        "page.square.empty": template("empty"),
        "page.square.mine": template("mine"),
        "page.square.exploded": template("exploded"),
        "page.square.wrong_flag": template("wrong flag"),
        "page.square.start": template("start here"),
        "field.size": template("{size}\xa0px"),
        "field.zoom_out": template("Zoom out"),
    }
