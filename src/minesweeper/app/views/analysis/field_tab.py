"""A field on the board: lay its mines, see what it takes, and play it."""

from minesweeper.app.bridge.contract.marks import Marks as DrawnMarks
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.bridge.contract.screen import Picture
from minesweeper.app.bridge.jobs import Effort
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import Steps, sleep
from minesweeper.app.game.choosing import practise
from minesweeper.app.views.analysis.drafts import Changes, FieldDraft
from minesweeper.app.views.analysis.tab import BoardTab
from minesweeper.app.views.base import Panel
from minesweeper.app.views.fewest import FewestSearch
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.proofs.following import Following
from minesweeper.app.views.proofs.jobs import soonest
from minesweeper.app.views.proofs.marks import marks_for, picture_of_field
from minesweeper.app.views.widgets import actions, button
from minesweeper.coach.marks import Marks
from minesweeper.core.game import Game
from minesweeper.core.grid import Grid, grid_of, mask_of
from minesweeper.core.picture import index_of, picture_rows, square_at
from minesweeper.core.replay import Replay
from minesweeper.formats.link import field_query
from minesweeper.metrics.summary import Summary, summarise
from minesweeper.words import plural, say, say_as

_MINE, _START = "toggle", "start"
_CLICK_MS = 400


class FieldTab(BoardTab):
    changes: Changes[FieldDraft]
    brush = _MINE

    def __init__(self, board: Panel, changes: Changes[FieldDraft]) -> None:
        self._board, self.changes = board, changes
        self._measured = Following(board, _measure)
        self._fewest: FewestSearch | None = None
        self._showing: Task[None] | None = None
        self._solution: Game | None = None  # as far as it has been played out

    def update(self) -> None:
        layout = self.changes.now
        if layout.mines:
            self._measured.follow(layout, soonest(layout.grid))
        if self._fewest and self._fewest.field != layout.field():
            self._fewest.stop()
            self._fewest = None
            self._stop_showing()

    @property
    def grid(self) -> Grid:
        return self.changes.now.grid

    @property
    def mines(self) -> int:
        return self.changes.now.mines.bit_count()

    def picture(self) -> Picture:
        picture = picture_of_field(self.changes.now.field())
        if self._solution:
            picture["cells"] = "".join(picture_rows(self._solution, show_mines=False))
        return picture

    def marks(self) -> DrawnMarks:
        grid, _, start = self.changes.now
        if self._solution:
            return marks_for(
                grid, Marks(click=mask_of(m.square for m in self._solution.moves[-1:]))
            )
        return {"safe": [] if start is None else [index_of(grid, start)]}

    def words(self) -> Element:
        return el("p", self._text(), key="coach", aria_live="off" if self._solution else "polite")

    def controls(self) -> Child:
        names = {_MINE: say_as("explosive", "Mine"), _START: say("Start square")}
        brushes = self.brushes({symbol: (name, name) for symbol, name in names.items()})
        retry = self._measured.retry_button()
        return [
            self._fewest is not None
            and self._fewest.draw(self._watch_button(self._fewest), focused=True),
            actions(
                brushes,
                retry,
                self.mines
                and not self._fewest
                and button(say("Fewest clicks"), self._search, key="fewest"),
                button(say("Play"), self._play, primary=True),
            ),
        ]

    def flag(self, cell: int) -> None:
        self.write(cell, _MINE)

    def write(self, cell: int, symbol: str) -> None:
        """Of the typed symbols, `*` lays a mine and any other takes one away."""
        if self._solution:  # the mines are out of sight, so a tap only brings them back
            self._stop_showing()
            return
        grid, mines, start = self.changes.now
        bit = 1 << (square := square_at(grid, cell))
        if symbol == _START:
            self._change(FieldDraft(grid, mines & ~bit, None if start == square else square))
        elif symbol == "*" or (symbol == _MINE and not mines & bit):
            self._change(FieldDraft(grid, mines | bit, None if start == square else start))
        else:
            self._change(FieldDraft(grid, mines & ~bit, start))

    def resize(self, numbers: dict[str, int]) -> None:
        self._change(self.changes.now.resized(grid_of(numbers["width"], numbers["height"])))

    def clear(self) -> None:
        self._change(FieldDraft(self.grid))

    def query(self) -> str:
        return field_query(self.changes.now.field())

    def _change(self, layout: FieldDraft) -> None:
        layout.field()  # refuses one with no safe square
        self.changes.change(layout)

    def _play(self) -> None:
        practise(self._board.app, Replay(self.changes.now.field()))

    def _search(self) -> None:
        self._fewest = FewestSearch(self._board, self.changes.now.field())
        self._fewest.start()

    def _watch_button(self, fewest: FewestSearch) -> Child:
        def watch() -> None:
            self._showing = self._board.start(lambda: self._play_out(fewest.replay()))

        if self._solution:
            return button(say("Done"), self._stop_showing, key="watch")
        return fewest.best is not None and button(say("Watch"), watch, key="watch")

    def _play_out(self, replay: Replay) -> Steps[None]:
        game = self._solution = Game(replay.field)
        for move in replay.moves:
            yield from sleep(_CLICK_MS)
            game.play(move)

    def _stop_showing(self) -> None:
        if self._showing:
            self._showing.cancel()
        self._solution = None

    def _text(self) -> str:
        layout = self.changes.now
        if self._solution:
            count = len(self._solution.moves)
            return plural("{count} click so far.", "{count} clicks so far.", count=count)
        if not layout.mines:
            return say("Choose the squares that hold mines.")
        task, summary = self._measured.task, self._measured.answer
        if summary is None:
            return (task and task.error) or say("Working it out…")
        return plural(
            "Its 3BV is {bbbv}, and the goal is {count} click.",
            "Its 3BV is {bbbv}, and the goal is {count} clicks.",
            count=summary.goal,
            bbbv=summary.bbbv,
        )


def _measure(effort: Effort, layout: FieldDraft) -> Summary:
    return summarise(Replay(layout.field()))
