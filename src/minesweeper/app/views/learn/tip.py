"""The site's own "ad": five seconds on why that square was a mine, or else on some pattern."""

from typing import NamedTuple

from minesweeper.app.bridge.contract.nodes import Element, Handlers
from minesweeper.app.bridge.waits import Steps, sleep, until
from minesweeper.app.game.coaching import Loss, judge_loss
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Panel
from minesweeper.app.views.learn.diagram import diagram
from minesweeper.app.views.nodes import el
from minesweeper.app.views.widgets import button
from minesweeper.coach.exercises.examples import tip
from minesweeper.coach.marks import Marks
from minesweeper.coach.steps import Step
from minesweeper.core.grid import Grid, mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.words import plural, say

_SECONDS = 5
_MOST_ACROSS = 8  # squares; a wider argument cannot be taken in so soon


class _Lesson(NamedTuple):
    title: str
    step: Step
    position: Position
    part_of: Grid | None = None


class TipCard(Panel):
    name = "tip"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        loss = judge_loss(app, app.session).result
        self._lesson = (loss and _own_lesson(loss)) or self._next_pattern()
        self._left = _SECONDS
        self.start(self._count_down)

    def update(self) -> None:
        if not self.app.owner.offering:
            self.close()

    def title(self) -> str:
        return self._lesson.title

    def draw(self) -> Element:
        """A press beside it does not close it, since that would cost the undo."""
        _, (text, spoken, marks), position, part_of = self._lesson
        countdown = plural(
            "Your undo comes in {count} second",
            "Your undo comes in {count} seconds",
            count=self._left,
        )
        return el(
            "dialog",
            # On the button, the focus would lose the undo to a player still pressing Enter.
            el("h2", self.title(), id="card-title", tabindex=-1, autofocus=True),
            diagram(position, marks, part_of),
            el("p", text, aria_hidden="true"),
            # A live region that arrives with its words is not read, so they describe the card too.
            el("div", spoken, id="card-text", class_="live unseen", aria_live="polite"),
            el("progress", value=self._left, max=_SECONDS, aria_hidden="true"),
            el("p", countdown, class_="muted", role="timer"),
            button(say("Close without the undo"), self.close),
            class_=f"panel {self.name}",
            aria_labelledby="card-title",
            aria_describedby="card-text",
            on=Handlers(back=self.close),
        )

    def closed(self) -> None:
        if self.app.owner.offering:
            (self.app.owner.decline_undo if self._left else self.app.owner.undo)()

    def _next_pattern(self) -> _Lesson:
        seen = self.app.experience.lessons_seen
        self.app.remember(lessons_seen=seen + 1)
        exercise, step = tip(seen)
        return _Lesson(f"{say('Example')} · {exercise.topic.label}", step, exercise.position)

    def _count_down(self) -> Steps[None]:
        while self._left:
            yield from until(lambda: not self.app.hidden)
            yield from sleep(1000)
            self._left -= not self.app.hidden
        self.close()


def _own_lesson(loss: Loss) -> _Lesson | None:
    """On the part of the field around the clues and the mine."""
    grid, (brief, marks, title, text, spoken) = loss.position.grid, loss.cause
    xs, ys = zip(*map(grid.xy, squares_of(grid.spread(marks.clues | marks.click))), strict=True)
    left, top = min(xs), min(ys)
    rows = [row[left : max(xs) + 1] for row in loss.position.rows()[top : max(ys) + 1]]
    if not text or max(len(rows), len(rows[0])) > _MOST_ACROSS:
        return None
    part = Position.from_rows(rows, 0)

    def moved(squares: int) -> int:
        places = map(grid.xy, squares_of(squares))
        return mask_of(part.grid.square(x - left, y - top) for x, y in places)

    shown = Marks(clues=moved(marks.clues), click=moved(marks.click))
    return _Lesson(title, Step(text, spoken or brief, shown), part, grid)
