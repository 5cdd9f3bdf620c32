"""What every exercise looks like: a field, a few words, and buttons that follow the answer."""

from collections.abc import Callable, Sequence

from minesweeper.app.bridge.contract.live.field import FieldIntent, FieldWidget
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.game.moves import action_for
from minesweeper.app.game.state import App
from minesweeper.app.session.narration import mines_left
from minesweeper.app.views.base import Panel
from minesweeper.app.views.keys import Keys
from minesweeper.app.views.nodes import Child, el, live
from minesweeper.app.views.proofs.marks import marks_for, picture_of
from minesweeper.app.views.proofs.stepper import Stepper
from minesweeper.app.views.widgets import FLAG, Press, actions, button, icon
from minesweeper.coach.exercises.attempt import Attempt
from minesweeper.coach.steps import Step
from minesweeper.core.move import Action
from minesweeper.core.picture import index_of, square_at
from minesweeper.core.position import Position
from minesweeper.words import plural, say

_NEVER_ZOOMED = 10  # squares across


class ExercisePanel(Panel):
    """A subclass chooses the exercises, and keeps what came of them."""

    name = "exercise"
    wide = True
    from_a_game = False  # so the field is turned as the game was
    attempt: Attempt

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.controls = app.settings  # its flag mode is this panel's own
        self._stepper: Stepper | None = None
        self._positions: list[Position] = []  # one for each of the stepper's steps

    def status(self) -> Child:
        raise NotImplementedError

    def answered(self, right: bool) -> None:
        raise NotImplementedError

    def onward(self) -> tuple[str, Press]:
        """The button that follows an answer."""
        raise NotImplementedError

    def aids(self) -> Child:
        """The buttons before an answer. Giving up stays clear of where `onward` just was."""
        return [button(say("Show me"), self.give_up, key="give-up"), self.flag_switch()]

    def note(self) -> Child:
        """Beside the status."""
        return plural("{count} mine left", "{count} mines left", count=self._mines_left())

    def footnote(self) -> Child:
        """Under the words."""
        return None

    def keys(self) -> dict[str, Callable[[], object]]:
        return {"?": Keys(self.app).open, "m": self._read_mines_left}

    def ask(self, attempt: Attempt, *, aloud: bool = True) -> None:
        self.attempt, self._stepper = attempt, None
        if aloud:
            self.app.stage.said.append(attempt.question.spoken)

    def explain(self, pages: Sequence[tuple[Position, Step]]) -> None:
        self._positions = [position for position, _ in pages]
        self._stepper = Stepper(self.app, pages[0][0].grid, [step for _, step in pages])

    def give_up(self) -> None:
        self.attempt.give_up()
        self._conclude()

    def flag_switch(self) -> Element:
        def switch() -> None:
            self.controls = self.controls._replace(flag_mode=not self.controls.flag_mode)

        return button(
            [icon(FLAG), say("Flag mode")],
            switch,
            key="flag",
            class_="key mode",
            aria_pressed=self.controls.flag_mode,
        )

    def body(self) -> Child:
        attempt, stepper, position = self.attempt, self._stepper, self._position()
        step = stepper.step if stepper else attempt.outcome or attempt.question
        grid, asking = position.grid, not (stepper or attempt.outcome)
        start = index_of(grid, attempt.start) if asking and attempt.start is not None else None
        marks = marks_for(grid, step.marks)
        field = FieldWidget(
            widget="field",
            label=say("Exercise"),
            picture=picture_of(position) | {"start": start},
            marks=marks if start is None else marks | {"cursor": start},
            upright=not self.from_a_game,
            turnsAs=(grid.width, grid.height),
            flagMode=asking and self.controls.flag_mode,
            onIntent=self.intend,
        )
        verdict = "" if asking or stepper else "right" if attempt.right else "wrong"
        words = stepper.words() if stepper else el("p", step.text, class_=verdict)
        parts = [
            el("div", el("span", self.status()), el("span", self.note()), class_="status"),
            live(field, class_="board", style=_shape(position), tabindex=-1, autofocus=asking),
            el("div", words, self.footnote(), class_="words"),
            actions(self.aids() if asking else self._buttons()),
        ]
        return el("div", parts, class_="task", key="task")

    def _position(self) -> Position:
        return self._positions[self._stepper.index] if self._stepper else self.attempt.position

    def _buttons(self) -> Child:
        stepper, attempt = self._stepper, self.attempt
        label, press = self.onward() if attempt.outcome else (say("Try one"), self._resume)
        onward = button(label, press, primary=True, key="onward", autofocus=True)
        if not stepper:
            refuted = attempt.missed and attempt.square is not None
            label = say("Show me") if refuted else say("Why?")
            why = button(label, self.prove, key="why", aria_keyshortcuts="h")
            return [attempt.has_proof and why, onward]
        if stepper.at_end:
            return [stepper.index and stepper.back_button(), onward]
        step_on = stepper.next_button()
        step_on["attributes"]["autofocus"] = True
        return [stepper.back_button(), button(say("Skip"), press, key="skip"), step_on]

    def _read_mines_left(self) -> None:
        self.app.stage.said.append(mines_left(self._mines_left()))

    def _mines_left(self) -> int:
        position = self._position()
        return position.mines_besides(position.flags)

    def _resume(self) -> None:
        self.ask(self.attempt)

    def prove(self) -> None:
        self.explain([(self.attempt.exercise.position, step) for step in self.attempt.proof()])

    def intend(self, intent: FieldIntent) -> None:
        attempt = self.attempt
        if self._stepper or attempt.outcome:
            return
        before, question = attempt.position, attempt.question
        square = square_at(before.grid, intent["cell"])
        on_number = bool(before.opened >> square & 1)
        action = action_for(self.controls, intent["kind"], on_number)
        if action is Action.FLAG:
            attempt.flag(square)
        elif on_number == (action is Action.CHORD):
            attempt.open(square)
        if (attempt.position.flags ^ before.flags) >> square & 1:
            unflagged = before.flags >> square & 1
            self.app.news.event = "unflag" if unflagged else "flag"
            self.app.stage.said.append(say("Flag removed.") if unflagged else say("Flagged."))
        elif attempt.right:
            self.app.news.event = "opening"
        if attempt.outcome:
            self._conclude()
        elif attempt.question is not question:
            self.app.stage.said.append(attempt.question.spoken)
        elif attempt.position == before:
            flagging = action is Action.FLAG
            told = say("Nothing changed.") if flagging else attempt.obstacle(square)
            self.app.stage.said.append(told)

    def _conclude(self) -> None:
        assert self.attempt.outcome is not None
        self.app.stage.said.append(self.attempt.outcome.spoken)
        self.answered(self.attempt.right)


def _shape(position: Position) -> str:
    """A field that may be zoomed takes all the height there is."""
    grid = position.grid
    return f"--tallness: {grid.height / grid.width:.2f}" if grid.width <= _NEVER_ZOOMED else ""
