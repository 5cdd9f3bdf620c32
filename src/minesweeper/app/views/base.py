"""The kinds of view: a panel over the game, and those that have a place on the main screen."""

from collections.abc import Callable
from typing import TypeVar

from minesweeper.app.bridge.contract.nodes import Element, Handlers
from minesweeper.app.bridge.contract.reply import Place
from minesweeper.app.bridge.jobs import Job, Where
from minesweeper.app.bridge.stage import Claim, View
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import work
from minesweeper.app.game.state import App
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import button, icon_button
from minesweeper.words import say

_T = TypeVar("_T")


class Placed(View):
    """Fills the element of the main screen that `place` names."""

    name = ""  # its CSS class

    def __init__(self, app: App) -> None:
        super().__init__(app.stage)
        self.app = app

    def body(self) -> Child:
        raise NotImplementedError

    def keys(self) -> dict[str, Callable[[], object]]:
        """By KeyboardEvent.key, while the focus is inside."""
        return {}

    def draw(self) -> Element:
        return el("div", self.body(), class_=self.name, on=Handlers(keys=self.keys()))

    def open(self) -> None:
        self.app.stage.open(self)

    def close(self) -> None:
        self.app.stage.close(self)

    def work(self, job: Job[_T], where: Where) -> Task[_T]:
        """A job that ends with this view, which draws its result or its failure."""
        return self.start(lambda: work(job, where), quiet=True)


class Tool(Placed):
    """In the dock under the field, one at a time. Another game closes it."""

    place: Place = "tool"
    claim: Claim | None = "asked"


class Panel(Placed):
    """A dialog. Panels stack, and the game's clock waits beneath them."""

    place: Place = "panel"
    wide = False
    replaces_its_like = True  # so a second press on what opened it opens no second one

    def title(self) -> str:
        raise NotImplementedError

    def open(self) -> None:
        panels = self.app.stage.panels
        if self.replaces_its_like and panels and type(panels[-1]) is type(self):
            self.app.stage.close(panels[-1])
        super().open()

    def close_all(self) -> None:
        self.app.stage.clear("panel")

    def draw(self) -> Element:
        title, heading = self.title(), f"title-{self.number}"
        told, action, label = self.message
        stacked = self.app.stage.panels[0] is not self
        return el(
            "dialog",
            el(
                "div",
                stacked and icon_button("back", say("Back"), self.close),
                el("h2", title, id=heading, tabindex=-1, autofocus=True, key="title"),
                icon_button("close", say("Close"), self.close_all, key="close"),
                class_="head",
            ),
            # It takes focus so that a keyboard can scroll it.
            el("div", self.body(), class_="body", tabindex=0, role="group", aria_label=title),
            el(
                "p",
                told,
                action and [" ", button(label or say("Try again"), action)],
                class_="message",
                role="status",
            ),
            el("div", id=f"said-{self.number}", class_="live unseen", aria_live="polite"),
            class_=f"panel {self.name}{' wide' * self.wide}",
            aria_labelledby=heading,
            aria_describedby=f"said-{self.number}",  # a region that arrives with words is not read
            on=Handlers(back=self.close, outside=self.close_all, keys=self.keys()),
        )
