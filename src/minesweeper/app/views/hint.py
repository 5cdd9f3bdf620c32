"""The hint and the odds, under the field of the game in play."""

from minesweeper.app.bridge.contract.marks import Marks as DrawnMarks
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.bridge.jobs import Effort, Job
from minesweeper.app.bridge.stage import Claim
from minesweeper.app.bridge.waits import Steps, next_moment, sleep, work
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Tool
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.proofs.following import Following
from minesweeper.app.views.proofs.jobs import find_hint, find_odds, soonest
from minesweeper.app.views.proofs.marks import marks_for
from minesweeper.app.views.proofs.stepper import Stepper
from minesweeper.app.views.widgets import actions, button, icon_button, retry_button
from minesweeper.coach.hint import Hint
from minesweeper.coach.marks import Marks
from minesweeper.coach.steps import Step, step
from minesweeper.core.game import State
from minesweeper.core.picture import index_of
from minesweeper.core.position import Position
from minesweeper.words import say

_READING_MS = 1000


def press_hint(app: App, *, answer: bool = False) -> None:
    """The button or key: a hint, or the next step of the one that is up, or its `answer`."""
    session, tool = app.session, app.stage.placed.get("tool")
    game = session.game
    if game.over or (tool and not isinstance(tool, _CoachTool)):
        return
    if isinstance(tool, HintTool) and not tool.outdated:
        (tool.answer if answer else tool.advance)()
    elif game.state is State.NEW and (game.field is None or game.field.start is not None):
        FirstMove(app).open()
        if answer and game.field and game.field.start is not None:
            app.news.cursor = index_of(game.grid, game.field.start)
    elif isinstance(tool, CostWarning):
        if not tool.reading.pending:
            HintTool(app, answer=answer).open()
    elif session.kind.counts and not app.experience.coach_explained:
        CostWarning(app).open()
    else:
        HintTool(app, answer=answer).open()


class _CoachTool(Tool):
    name = "coach"
    lasting = False  # it stays when a square opens

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.seen = self._progress()

    def _progress(self) -> object:
        """What the advice rests on. Flags are no part of it."""
        session = self.app.session
        return session.id, session.game.opened, session.game.undone

    @property
    def outdated(self) -> bool:
        return self.seen != self._progress()

    @property
    def in_sight(self) -> bool:
        """It gives nothing away while the clock is stopped."""
        session = self.app.session
        return not (self._spent or session.paused or session.game.over or self.app.stage.panels)

    @property
    def _spent(self) -> bool:
        return self.outdated and not self.lasting

    def update(self) -> None:
        if self._spent:
            self.close()

    def body(self) -> Child:
        close = icon_button("close", say("Close"), self.close, key="close")
        return [self.words(), actions(close, self.buttons())]

    def words(self) -> Element:
        raise NotImplementedError

    def buttons(self) -> Child:
        return None

    def count_as_help(self) -> None:
        self.app.owner.count_help()
        if self.app.session.kind.counts and not self.app.experience.coach_explained:
            self.app.remember(coach_explained=True)

    def odds_button(self) -> Element:
        return button(say("Odds"), lambda: OddsTool(self.app).open(), key="other-tool")

    def hint_button(self) -> Element:
        return button(say("Hint"), lambda: HintTool(self.app).open(), primary=True, key="next-step")


class FirstMove(_CoachTool):
    """It tells nothing about the mines, so it costs nothing."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if app.session.game.field:
            self._text = say("The marked start square is always safe.")
        else:
            self._text = say("The first square is always safe.")
        app.stage.said.append(self._text)

    def words(self) -> Element:
        return el("p", self._text)


class CostWarning(_CoachTool):
    """Before a player's first hint, what it costs."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._text = say("After a hint, this game sets no record.")
        app.stage.said += [self._text, say("Ask for the hint again to see it.")]
        self.reading = self.start(self._be_read)

    def _be_read(self) -> Steps[None]:
        """Until this ends, a press is the second half of a double one, and no consent."""
        yield from next_moment("paint")
        yield from sleep(_READING_MS)

    def words(self) -> Element:
        return el("p", self._text)

    def buttons(self) -> Child:
        return self.hint_button()


class HintTool(_CoachTool):
    def __init__(self, app: App, *, answer: bool = False) -> None:
        super().__init__(app)
        self.count_as_help()
        self._straight = answer
        self._hint: Hint | None = None
        self._stepper: Stepper | None = None
        self._task = self.start(self._find, quiet=True)

    def update(self) -> None:
        flags = self.app.session.game.flags
        if self._hint and self._stepper and self.in_sight and flags != self._hint.position.flags:
            self._hint = self._hint.with_flags(flags)
            self._stepper.retell(self._steps(self._hint))
        super().update()

    def advance(self) -> None:
        if self._stepper:
            self._stepper.advance()

    def answer(self) -> None:
        """Go to the last step and put the cursor on the square, now or once it is found."""
        self._straight = True
        if self._hint and self._stepper:
            self._stepper.finish()
            if self.in_sight:
                self.app.news.cursor = index_of(self._hint.position.grid, self._hint.square)

    def words(self) -> Element:
        if self._stepper is None:
            return el("p", self._task.error or say("Working it out…"))
        return self._stepper.words()

    def buttons(self) -> Child:
        if stepper := self._stepper:
            return [self.odds_button(), stepper.back_button(), stepper.next_button()]
        return retry_button(self._task)

    def marks(self) -> DrawnMarks | None:
        if not (self._hint and self._stepper and self.in_sight):
            return None
        marks, shown, square = self._stepper.marks(), self._stepper.step.marks, self._hint.square
        if (shown.safe | shown.guess | shown.wrong) >> square & 1:
            return marks | {"cursor": index_of(self._hint.position.grid, square)}
        return marks

    def _find(self) -> Steps[None]:
        game = self.app.session.game
        job = Job(find_hint, game.position(), game.last_square)
        self._hint = yield from work(job, soonest(game.grid))
        steps = self._steps(self._hint)
        self._stepper = Stepper(self.app, game.grid, steps, aloud=not self._straight)
        if self._straight:
            self.answer()

    def _steps(self, found: Hint) -> tuple[Step, ...]:
        if not (found.guess and self.app.session.kind.fair):
            return found.steps
        text = say(
            "No square can be proved safe, so the Fair rules spare a guess. Try the diamond."
        )
        heard = say("No square can be proved safe, so the Fair rules spare a guess.")
        return (step(found.position, text, found.steps[-1].marks, heard),)


class OddsTool(_CoachTool):
    """It stays on from move to move, and across the undo."""

    claim: Claim | None = "ongoing"
    lasting = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.count_as_help()
        self._odds = Following(self, _draw_odds)
        self._count()
        app.stage.said.append(self._text())

    def update(self) -> None:
        if not self.app.session.game.over:
            self._count()

    def words(self) -> Element:
        return el("p", self._text())

    def buttons(self) -> Child:
        retry = self._odds.retry_button()
        analyse = button(say("Analyse"), self._analyse, key="other-tool")
        return [retry or analyse, self.hint_button()]

    def marks(self) -> DrawnMarks | None:
        return self._odds.answer if self.in_sight else None

    def _count(self) -> None:
        game = self.app.session.game
        self._odds.follow(game.position()._replace(flags=0), soonest(game.grid))

    def _text(self) -> str:
        task, marks = self._odds.task, self._odds.answer
        if marks is None:
            return (task and task.error) or say("Working it out…")
        if not self.app.session.kind.fair:
            return say("Chance of a mine, in percent")
        if any(odds["chance"] == 0 for odds in marks["odds"]):
            return say("Fair rules: any chance above 0 loses now.")
        return say("Fair rules: any square that shows a chance is safe now.")

    def _analyse(self) -> None:
        from minesweeper.app.views.analysis import AnalysisBoard

        AnalysisBoard(self.app, self.app.session.game.position(), from_a_game=True).open()


def _draw_odds(effort: Effort, position: Position) -> DrawnMarks:
    return marks_for(position.grid, Marks(odds=find_odds(effort, position)))
