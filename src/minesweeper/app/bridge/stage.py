"""The views that are open, and what is waiting to be shown, said or done."""

import json
from collections.abc import Callable
from typing import Any

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.bridge.contract.reply import Effect, Place
from minesweeper.app.bridge.work import Task, Tasks, Where

Handler = Callable[..., object]


class View:
    """Something that is drawn again after every call. `views.base` has the kinds to build on."""

    place: Place

    def __init__(self) -> None:
        self.number = 0
        self.tasks: list[Task[Any]] = []
        self.standby: Where | None = None  # a worker that is kept ready while this is open
        self.message = ""
        self.drawn_for: object = None

    def draw(self) -> Element:
        raise NotImplementedError

    def stamp(self) -> object:
        """A view that stays up during play says here what it depends on, to spare each move."""
        return None

    def marks(self) -> Marks | None:
        """What a tool or the result draws over the main field."""
        return None

    def wake_ms(self) -> int | None:
        """How soon it wants `tick`."""
        return None

    def tick(self) -> None:
        """Time has passed."""

    def closed(self) -> None:
        """It has left the screen, however that came about."""


class Stage:
    def __init__(self, first_number: int = 0) -> None:
        self.panels: list[View] = []  # the last is on top
        self.placed: dict[Place, View] = {}
        self.tasks = Tasks(first_number)
        self.said: list[str] = []
        self.notices: list[str] = []
        self._effects: list[Effect] = []
        self._numbered = first_number
        self._handlers: dict[int, list[Handler]] = {}  # by the number of a view or an effect
        self._drawn: dict[int, tuple[Place, str]] = {}

    @property
    def views(self) -> list[View]:
        return [*self.placed.values(), *self.panels]

    def open(self, view: View) -> None:
        view.number = self._next_number()
        if view.place == "panel":
            self.panels.append(view)
        else:
            self.clear(view.place)
            self.placed[view.place] = view

    def close(self, view: View) -> None:
        if view in self.panels:
            self.panels.remove(view)
        elif self.placed.get(view.place) is view:
            del self.placed[view.place]
        else:
            return
        self._handlers.pop(view.number, None)
        for task in view.tasks:
            task.cancel()
        view.closed()

    def clear(self, place: Place) -> None:
        for view in reversed(self.views):
            if view.place == place:
                self.close(view)

    def ask(self, effect: Effect) -> None:
        self._effects.append(effect)

    def tell(self, text: str) -> None:
        """Say something where the player is looking: in the top panel, or under the field."""
        if self.panels:
            self.panels[-1].message = text
        else:
            self.notices.append(text)

    def handler(self, owner: int, index: int) -> Handler | None:
        """None if what held it has gone."""
        handlers = self._handlers.get(owner, [])
        if owner in self._drawn:
            # The control may show a value that is about to be refused, so it is drawn again.
            self._drawn[owner] = self._drawn[owner][0], ""
            if self.panels and self.panels[-1].number == owner:
                self.panels[-1].message = ""
        else:
            self._handlers.pop(owner, None)
        return handlers[index] if index < len(handlers) else None

    def changes(self) -> str:
        """The reply's `drawings` and `effects`, as JSON members that each begin with a comma."""
        members = {"drawings": self._drawings()}
        members["effects"] = [self._encode(self._next_number(), one) for one in self._effects]
        self._effects = []
        return "".join(f',"{name}":[{",".join(texts)}]' for name, texts in members.items() if texts)

    def _drawings(self) -> list[str]:
        drawings = []
        for view in self.views:
            covered = view.place == "panel" and view is not self.panels[-1]
            stamp = view.stamp()
            settled = covered or (stamp is not None and stamp == view.drawn_for)
            if settled and view.number in self._drawn:
                continue
            view.drawn_for = stamp
            drawn = view.place, self._encode(view.number, view.draw())
            if drawn != self._drawn.get(view.number):
                self._drawn[view.number] = drawn
                drawings.append(_drawing(view.number, *drawn))
        gone = self._drawn.keys() - {view.number for view in self.views}
        closings = [_drawing(n, self._drawn.pop(n)[0], "null") for n in sorted(gone, reverse=True)]
        return closings + drawings

    def _encode(self, owner: int, value: object) -> str:
        """JSON in which each callable has become {"handler": [owner, index]}."""
        handlers: list[Handler] = []

        def refer(handler: object) -> object:
            if not callable(handler):
                raise TypeError(f"{type(handler).__name__} cannot cross to JavaScript")
            handlers.append(handler)
            return {"handler": [owner, len(handlers) - 1]}

        text = json.dumps(value, separators=(",", ":"), check_circular=False, default=refer)
        if handlers:
            self._handlers[owner] = handlers
        return text

    def _next_number(self) -> int:
        self._numbered += 1
        return self._numbered


def _drawing(view: int, place: Place, root: str) -> str:
    return f'{{"view":{view},"place":"{place}","root":{root}}}'
