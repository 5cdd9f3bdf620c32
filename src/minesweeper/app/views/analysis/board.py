"""The board's panel: its tabs over one grid, and the controls that they share."""

from typing import Literal

from minesweeper.app.bridge.contract.live.field import FieldIntent, FieldWidget, TypedSymbol
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.game.state import App
from minesweeper.app.views.analysis.drafts import drafts
from minesweeper.app.views.analysis.field_tab import FieldTab
from minesweeper.app.views.analysis.position_tab import PositionTab
from minesweeper.app.views.analysis.reading import Reading, Shot
from minesweeper.app.views.analysis.sizing import size_in_words
from minesweeper.app.views.analysis.tab import BoardTab
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el, live
from minesweeper.app.views.sharing import share
from minesweeper.app.views.size_form import size_form
from minesweeper.app.views.widgets import button, icon_button, segments
from minesweeper.core.position import Position
from minesweeper.words import say

_Choice = Literal["ask", "edit", "field"]

_UNDO = "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9"
_REDO = "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3"
_PICTURE = "M3 4h14v12H3zM3 14l4-5 4 4 2-2 4 4M13 7.5v.1"
_MOST_COMPARED = 2500  # squares: over a larger field, the grid that carries the picture is partial
_SHARE = "M10 13V2.5M6.5 6L10 2.5 13.5 6M4 10v7.5h12V10"


class AnalysisBoard(Panel):
    """Without a position, it opens as it was left."""

    name = "analysis"
    wide = True

    def __init__(
        self, app: App, position: Position | Reading | None = None, *, from_a_game: bool = False
    ) -> None:
        super().__init__(app)
        self._from_a_game = from_a_game  # so the field is turned as the game was
        reading = Reading(position) if isinstance(position, Position) else position
        positions, layouts = drafts(app.store, reading)
        self._position, self._field = PositionTab(self, positions), FieldTab(self, layouts)
        self._choice: _Choice = "ask" if position or positions.now.position.opened else "edit"
        self._position.editing = self._choice == "edit"
        self._sizing = self._comparing = False

    @property
    def _tab(self) -> BoardTab:
        return self._field if self._choice == "field" else self._position

    def update(self) -> None:
        tab = self._tab
        tab.update()
        tab.comparing = self._comparing and self._can_compare and not tab.busy

    @property
    def _shot(self) -> Shot | None:
        return None if self._choice == "field" else self._position.changes.now.shot

    @property
    def _can_compare(self) -> bool:
        return self._shot is not None and len(self._shot.scan.groups) <= _MOST_COMPARED

    def title(self) -> str:
        return say("Analysis board")

    def body(self) -> Child:
        tab, shot = self._tab, self._shot
        choices: dict[_Choice, str] = {
            "ask": say("Ask"),
            "edit": say("Edit"),
            "field": say("Draw a field"),
        }
        picture = tab.picture()
        # It lies as in the screenshot, and its cut sides keep their names.
        upright = bool(shot or tab.grid.cut)
        grid = FieldWidget(
            widget="field",
            label=self.title(),
            picture=picture,
            marks=tab.marks(),
            onIntent=self._intend,
            onType=self._write,
            painting=self._choice == "edit" and not shot,  # a stroke would mend whole groups
            upright=upright,
        )
        if self._from_a_game:
            grid["turnsAs"] = tab.grid.width, tab.grid.height
        cut = () if "origin" in picture else tab.grid.cut
        board = live(
            grid,
            key=f"upright {upright}",
            class_=" ".join(["board", *(f"cut-{side}" for side in cut)]),
            data_comparing=tab.comparing,
        )
        said = [tab.words(), tab.controls(), not tab.busy and self._common()]
        whole = shot and el("div", class_="shot whole", role="img", aria_label=say("Your picture"))
        beside = el("div", self._size() if self._sizing else said, whole, class_="beside")
        tabs = segments(self.title(), choices, self._choice, self._choose)
        return el("div", tabs, board, beside, id="analysis", style=shot and shot.style())

    def _common(self) -> Element:
        tab, changes = self._tab, self._tab.changes
        return el(
            "div",
            icon_button(_UNDO, say("Step back"), changes.back if changes.past else None),
            icon_button(_REDO, say("Step forward"), changes.forward if changes.future else None),
            button(size_in_words(tab.grid, tab.mines), self._toggle_sizing, class_="key size"),
            self._can_compare
            and icon_button(
                _PICTURE, say("Your picture"), self._compare, aria_pressed=self._comparing
            ),
            icon_button(_SHARE, say("Share"), lambda: share(self, tab.query())),
            class_="actions common",
            key="common",
        )

    def _size(self) -> Child:
        tab = self._tab

        def resize(numbers: dict[str, int]) -> None:
            tab.resize(numbers)
            self._toggle_sizing()

        def clear() -> None:
            tab.clear()
            self._toggle_sizing()

        clearing = button(say("Clear the board"), clear)
        return tab.sides(), size_form(
            tab.numbers(), say("Done"), resize, clearing, optional="mines"
        )

    def _toggle_sizing(self) -> None:
        self._sizing = not self._sizing
        self.tell("")

    def _compare(self) -> None:
        self._comparing = not self._comparing

    def _choose(self, choice: _Choice) -> None:
        self._choice, self._position.editing = choice, choice == "edit"
        self._position.dismiss()
        self._sizing = False

    def _intend(self, intent: FieldIntent) -> None:
        tab = self._tab
        act = tab.flag if intent["kind"] in ("hold", "secondary", "flag") else tab.tap
        act(intent["cell"])
        self._sizing = False

    def _write(self, typed: TypedSymbol) -> None:
        self._tab.write(typed["cell"], typed["symbol"])
