"""A small field to look at, spelled out for a screen reader."""

from minesweeper.app.bridge.contract.live.field import FieldWidget
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.views.nodes import live
from minesweeper.app.views.proofs.marks import marks_for, picture_of
from minesweeper.coach.marks import Marks
from minesweeper.coach.steps import step
from minesweeper.core.position import Position
from minesweeper.words import say


def diagram(position: Position, marks: Marks) -> Element:
    grid, rows = position.grid, position.rows()
    names = {"?": say("covered"), "F": say("flagged")}
    spelled = [
        say("Row {row}: {squares}.", row=at, squares=", ".join(names.get(s, s) for s in row))
        for at, row in enumerate(rows, 1)
    ]
    widget = FieldWidget(
        widget="field",
        label=step(position, " ".join(spelled), marks).spoken,
        picture=picture_of(position),
        marks=marks_for(grid, marks),
        upright=True,
    )
    return live(widget, class_="diagram", style=f"--rows: {grid.height}")
