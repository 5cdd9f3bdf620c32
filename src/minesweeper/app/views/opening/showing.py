"""Where something that has been read goes, and the questions that may come first."""

from minesweeper.app.bridge.contract.nodes import Handlers
from minesweeper.app.game.choosing import practise
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import actions, item, paragraph
from minesweeper.core.errors import InputError
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.core.size import PRESETS
from minesweeper.formats.contents import Contents
from minesweeper.words import decimal, say


def show(app: App, contents: Contents) -> None:
    if contents.replay and contents.position:
        _FieldOrPosition(app, contents).open()
    elif contents.replay:
        show_replay(app, contents.replay)
    elif contents.position and contents.total_missing:
        _MineTotal(app, contents.position).open()
    else:
        _analyse(app, contents.as_position())
    if contents.warning:
        app.stage.tell(contents.warning)


def show_replay(app: App, replay: Replay) -> None:
    """A game is watched, and leaves the one in play alone. A bare field is played."""
    if replay.moves:
        from minesweeper.app.views.viewer import Viewer

        Viewer(app, replay).open()
    else:
        app.stage.clear("panel")
        practise(app, replay)


def _analyse(app: App, position: Position) -> None:
    from minesweeper.app.views.analysis import AnalysisBoard

    # What the position came from stays beneath, so that Back leads to pasting another.
    while app.stage.panels and isinstance(app.stage.panels[-1], _FieldOrPosition | _MineTotal):
        app.stage.close(app.stage.panels[-1])
    AnalysisBoard(app, position).open()


class _FieldOrPosition(Panel):
    def __init__(self, app: App, contents: Contents) -> None:
        super().__init__(app)
        self._contents = contents

    def title(self) -> str:
        return say("Field or position?")

    def body(self) -> Child:
        app, contents = self.app, self._contents
        return [
            item(say("Play the field"), lambda: show(app, contents._replace(position=None))),
            item(say("Analyse the position"), lambda: show(app, contents._replace(replay=None))),
        ]


class _MineTotal(Panel):
    name = "open"

    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app)
        self._position = position

    def title(self) -> str:
        return say("How many mines?")

    def body(self) -> Child:
        grid = self._position.grid
        usual = next((size.mines for size in PRESETS.values() if size.grid == grid), None)
        box = el("input", name="mines", inputmode="numeric", value=usual, autofocus=True)
        return el(
            "form",
            paragraph(say("The odds depend on the total, flagged mines included.")),
            el("div", el("label", say("Mines"), box), class_="inputs"),
            actions(el("button", say("Analyse the position"), class_="key primary")),
            on=Handlers(submit=self._answer),
        )

    def _answer(self, typed: dict[str, str]) -> None:
        text, most = typed["mines"].strip(), self._position.covered.bit_count()
        if not (text.isdecimal() and len(text) < 9 and int(text) <= most):
            raise InputError(say("Enter a whole number from 0 to {most}.", most=decimal(most)))
        _analyse(self.app, self._position._replace(mine_count=int(text)))
