"""A position on the board, to ask about, to check against its picture or to edit."""

from collections.abc import Set
from typing import NamedTuple

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.bridge.contract.screen import Picture
from minesweeper.app.stored.board import covered
from minesweeper.app.views.analysis.asking import Asking
from minesweeper.app.views.analysis.drafts import Changes, resized
from minesweeper.app.views.analysis.reading import Place, Reading
from minesweeper.app.views.analysis.sizing import side_switches, usual_total
from minesweeper.app.views.analysis.tab import BoardTab, symbol_keys
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import FLAG, button, icon, icon_button
from minesweeper.core.cut import with_cut
from minesweeper.core.errors import InputError
from minesweeper.core.grid import Grid, grid_of
from minesweeper.formats.position_link import position_query
from minesweeper.words import plural, say

_COVERED = "M4 4h12v12H4zM4 10l6-6M4 16L16 4M10 16l6-6"
_TYPED = {".": "0", "*": "F"}


class _Mending(NamedTuple):
    """A change to a square that has others like it in the picture."""

    done: Reading
    otherwise: Reading
    others: int
    together: bool


class PositionTab(BoardTab):
    changes: Changes[Reading]
    brush = "1"

    def __init__(self, board: Panel, changes: Changes[Reading]) -> None:
        self._board, self.changes = board, changes
        self.editing = False
        self._checking: Place | None = None
        self._mending: _Mending | None = None
        self._asking = Asking(board, changes.now, self._suppose)

    def update(self) -> None:
        if self._asking.reading is not self.changes.now:
            self._asking.end()
            self._asking = Asking(self._board, self.changes.now, self._suppose)

    def dismiss(self) -> None:
        self._checking = self._mending = None
        self._asking.dismiss()

    @property
    def grid(self) -> Grid:
        return self.changes.now.position.grid

    @property
    def mines(self) -> int | None:
        return self.changes.now.position.mine_count

    @property
    def busy(self) -> bool:
        return self._asking.answering or self._checking is not None

    def picture(self) -> Picture:
        return self._asking.picture()

    def marks(self) -> Marks:
        if self._checking:
            alike = self._cells(self.changes.now.alike(self._checking))
            asked = self._cells({self._checking})
            unsure = self._cells(self.changes.now.unsure)
            return {"area": alike, "click": asked, "focus": asked, "unsure": unsure}
        # On an empty board the chances would be taken for the squares' numbers.
        bare = self.comparing or (self.editing and not self.changes.now.position.opened)
        marks = self._asking.bare_marks() if bare else self._asking.marks()
        # A view that closed in on each passing conflict would move under the brush.
        return marks | ({"focus": []} if self.editing else Marks())

    def words(self) -> Element:
        now = self.changes.now
        if self._checking:
            return self._question(self._checking)
        if self.editing and (other_way := self._other_way()):
            return other_way
        if self.editing and not now.position.opened:
            return el("p", say("Pick a number below, then the squares that show it."), key="coach")
        return self._asking.words(inviting=not self.editing)

    def controls(self) -> Child:
        faces: dict[str, tuple[Child, str]] = {digit: (digit, digit) for digit in "012345678"}
        faces |= {"F": (icon(FLAG), say("Flag")), "?": (icon(_COVERED), say("Covered"))}
        if self._checking:
            x, y = self._checking
            read = self.changes.now.position.rows()[y][x]
            keys = symbol_keys(faces, read, self._answer, focused=True)
            close = icon_button("close", say("Back to the odds"), self.dismiss, key="close")
            return el("div", keys, close, class_="palette", key="check")
        if self.editing:
            return el("div", self.brushes(faces), class_="palette", key="palette")
        return not self.busy and self._other_way(), self._asking.controls(self._next_step())

    def tap(self, cell: int) -> None:
        now, place = self.changes.now, self._asking.place(cell)
        if self.editing:
            super().tap(cell)
        elif place and (self._may_be_misread(place) or (now.shot and self._asking.impossible)):
            self._check(place)
        elif place:
            self.dismiss()
            self._asking.ask(self.grid.square(*place))

    def flag(self, cell: int) -> None:
        now, place = self.changes.now, self._asking.place(cell)
        if place and (self.editing or not self._is_open(place)):
            self._mend(place, "?" if now.position.flags & now.squares([place]) else "F")
            if not self.editing:
                self._mending = None  # a flag that is set while asking is no correction

    def write(self, cell: int, symbol: str) -> None:
        if place := self._asking.place(cell):
            self._mend(place, _TYPED.get(symbol, symbol))

    def numbers(self) -> dict[str, int | None]:
        return super().numbers() | ({} if self.grid.cut else {"mines": self.mines})

    def resize(self, numbers: dict[str, int]) -> None:
        grid, mines = grid_of(numbers["width"], numbers["height"]), numbers.get("mines")
        if not 0 <= (mines or 0) <= (most := grid.width * grid.height):
            raise InputError(say("The number of mines must be from 0 to {most}.", most=most))
        self.changes.change(resized(self.changes.now, grid, mines))

    def sides(self) -> Child:
        now = self.changes.now

        def cut(sides: set[str]) -> None:
            self.changes.change(now._replace(position=with_cut(now.position, sides)))

        return side_switches(self.grid.cut, cut)

    def clear(self) -> None:
        self.changes.change(Reading(covered(self.grid, self.mines)))

    def query(self) -> str:
        return position_query(self.changes.now.position)

    def _next_step(self) -> Child:
        """What would make the answer surer or fuller."""
        now, usual = self.changes.now, usual_total(self.grid)
        if now.unsure:
            return button(say("Check the doubts"), self._check_next, key="more")
        if self.mines is None and usual and not self._asking.impossible:
            label = plural("Assume {count} mine", "Assume {count} mines", count=usual)
            counted = now._replace(position=now.position._replace(mine_count=usual))
            return button(label, lambda: self.changes.change(counted), key="more")
        return None

    def _check_next(self) -> None:
        self._check(min(self.changes.now.unsure, key=lambda place: place[::-1], default=None))

    def _check(self, place: Place | None) -> None:
        self.dismiss()
        self._checking = place
        if place:
            where = say("column {column}, row {row}", column=place[0] + 1, row=place[1] + 1)
            self._board.stage.said.append(f"{self._ask_about(place)} ({where})")

    def _answer(self, symbol: str) -> None:
        now, place = self.changes.now, self._checking
        assert place is not None
        self._checking = None
        self._mend(place, symbol)
        # A change to other squares too is shown first, with the way to take that back.
        if place in now.unsure and self.changes.now.unsure and not self._mending:
            self._check_next()

    def _mend(self, place: Place, symbol: str) -> None:
        """In a picture, all that look alike go with it. A plain covered square is being played."""
        now, alike = self.changes.now, self.changes.now.alike(place)
        one, every = now.mended([place], symbol), now.mended(alike, symbol)
        changed, together = one.position != now.position, self._may_be_misread(place)
        if changed or place in now.unsure:
            done, otherwise = (every, one) if together else (one, every)
            self.dismiss()
            self.changes.change(done)
            if changed and len(alike) > 1:
                self._mending = _Mending(done, otherwise, len(alike) - 1, together)

    def _may_be_misread(self, place: Place) -> bool:
        now = self.changes.now
        return place in now.unsure or (now.shot is not None and self._is_open(place))

    def _ask_about(self, place: Place) -> str:
        text = say("What does the framed square show?")
        if others := len(self.changes.now.alike(place)) - 1:
            text += " " + _alike(others)
        return text

    def _question(self, place: Place) -> Element:
        shot = self.changes.now.shot
        crop = shot and el("span", class_="shot", style=shot.style(place), aria_hidden="true")
        return el("p", crop, self._ask_about(place), key="coach")

    def _other_way(self) -> Element | None:
        mending = self._mending
        if not mending or mending.done is not self.changes.now:
            return None
        text, label = _alike(mending.others), say("Those too")
        if mending.together:
            text = plural(
                "{count} other square like it was changed too.",
                "{count} other squares like it were changed too.",
                count=mending.others,
            )
            label = say("Only this one")
        instead = button(label, lambda: self.changes.amend(mending.otherwise))
        return el("p", text, instead, key="otherwise", class_="otherwise")

    def _suppose(self, square: int, number: int) -> None:
        self.changes.change(self.changes.now.mended([self.grid.xy(square)], str(number)))

    def _is_open(self, place: Place) -> bool:
        return bool(self.changes.now.position.opened >> self.grid.square(*place) & 1)

    def _cells(self, places: Set[Place]) -> list[int]:
        return sorted(y * self.grid.width + x for x, y in places)


def _alike(count: int) -> str:
    return plural("{count} other looks like it.", "{count} others look like it.", count=count)
