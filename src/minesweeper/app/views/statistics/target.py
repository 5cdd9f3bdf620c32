"""A time to aim for, and the speed that it takes."""

import re

from minesweeper.app.bridge.contract.nodes import Handlers
from minesweeper.app.game.state import App
from minesweeper.app.stored.lines import BBBV
from minesweeper.app.stored.targets import TARGETS
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.statistics.table import TableFigures
from minesweeper.app.views.widgets import caption
from minesweeper.core.errors import InputError
from minesweeper.words import decimal, say


def target_row(app: App, size: str, table: TableFigures, target_s: int) -> Child:
    def change(text: str) -> None:
        time = re.fullmatch(r"(?:(\d{1,2}):)?(\d{1,4})|", text.strip())
        if time is None:
            raise InputError(say("Give the target in whole seconds, such as 90, or as 1:30."))
        wanted = TARGETS.load(app.store) | {size: 60 * int(time[1] or 0) + int(time[2] or 0)}
        TARGETS.save(app.store, wanted)

    box = el("input", inputmode="numeric", size=5, value=target_s or "", on=Handlers(change=change))
    words = caption(
        say("Target time in seconds"), _needs(app, size, table, target_s) if target_s else ""
    )
    return el("label", words, box, class_="row target", key=f"target {size}")


def _needs(app: App, size: str, table: TableFigures, target_s: int) -> str:
    if survey := app.surroundings["surveys"].get(size):
        counts = survey["counts"]
        usual = survey["lowest"] + sum(at * count for at, count in enumerate(counts)) / sum(counts)
    else:
        usual = sum(int(game[BBBV]) for game in table.games) / len(table.games)
    needed, latest = decimal(usual / target_s, 2), table.latest("speed", 12, partly=True)
    if latest is None:
        return say("A usual field needs {needed}\xa03BV/s.", needed=needed)
    return say(
        "A usual field needs {needed}\xa03BV/s. Yours is {speed}.",
        needed=needed,
        speed=decimal(latest.mean, 2),
    )
