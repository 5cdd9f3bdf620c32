"""Timed practice: a minute of one kind of step, beside the pace of that kind in real games."""

from minesweeper.app.bridge.contract.live.field import FieldIntent
from minesweeper.app.bridge.waits import Steps, sleep, until
from minesweeper.app.game.state import App
from minesweeper.app.session.clock import Clock
from minesweeper.app.stored.habits import HABITS
from minesweeper.app.stored.learning import LEARNING
from minesweeper.app.views.learn.exercise import ExercisePanel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import (
    NONE,
    Press,
    actions,
    button,
    figures,
    muted,
    paragraph,
    select,
)
from minesweeper.coach.advice import coaching, has_changed
from minesweeper.coach.exercises.attempt import Attempt
from minesweeper.coach.exercises.course import FEWEST_TO_COMPARE, Practised
from minesweeper.coach.exercises.plain import next_places, plain_step
from minesweeper.coach.exercises.puzzles import Level, puzzle
from minesweeper.coach.exercises.streak import streak_puzzle
from minesweeper.coach.exercises.topics import COURSE
from minesweeper.coach.habits import Habits, Tally, pooled
from minesweeper.coach.marks import Marks
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.places import where
from minesweeper.coach.steps import Step
from minesweeper.coach.waits import Kind, OtherKind
from minesweeper.words import decimal, plural, say, seconds

MINUTE_MS = 60_000
_SEEDS = 2**32
_DOUBLE_TAP_MS = 350
_FEWEST_FOR_A_PACE = 4  # steps


class Practice(ExercisePanel):
    """Without a kind it mixes the patterns, which get harder with each right answer in a row."""

    def __init__(self, app: App, kind: Kind | None = None) -> None:
        super().__init__(app)
        self._places = next_places(app.rng)
        self._under_way = False
        self._guarded = -1, 0.0  # a cell, and until when
        self._choose(kind)
        self.start(self._keep_time)

    def title(self) -> str:
        return self._names()[self._kind] if self._under_way else say("Timed practice")

    def update(self) -> None:
        """The clock starts at the first answer, and waits while a mistake is looked at."""
        now = self.app.moment.now
        in_sight = not self.app.hidden and self.stage.panels[-1:] == [self]
        if self._under_way and self._answers and in_sight and not self.attempt.outcome:
            self._clock.start(now)
        else:
            self._clock.stop(self._clock.read(now))

    def body(self) -> Child:
        return super().body() if self._under_way else self._overview()

    def status(self) -> Child:
        return el("b", decimal(len(self._waits)), class_="streak")

    def note(self) -> Child:
        return el("span", seconds(-(-self._left_ms // 1000) * 1000, 0), role="timer")

    def answered(self, right: bool) -> None:
        attempt, store = self.attempt, self.app.store
        field, flagged = (
            attempt.exercise.field,
            attempt.position.flags & ~attempt.exercise.position.flags,
        )
        if right and self._answers:
            steps, taken = 1, self._clock.read(self.app.moment.now) - sum(self._waits)
            if field and self._kind is Pattern.SINGLE:  # a flag is a step too, as in a game
                steps += (flagged & field.mines).bit_count()
            self._waits += [taken // steps] * steps
        self._answers += 1
        if self._kind is None:
            LEARNING.save(store, LEARNING.load(store).streak_answered(right))
        if right:
            self._next_puzzle()

    def intend(self, intent: FieldIntent) -> None:
        """A right answer brings the next puzzle at once, under the second half of a double tap."""
        attempt, now = self.attempt, self.app.moment.now
        cell, until_ms = self._guarded
        if intent["cell"] != cell or now >= until_ms:
            super().intend(intent)
            if self.attempt is not attempt and not self._goes_on(attempt):
                self._guarded = intent["cell"], now + _DOUBLE_TAP_MS

    def _goes_on(self, before: Attempt) -> bool:
        return self._kind is Pattern.SINGLE and self.attempt.exercise.field == before.exercise.field

    def onward(self) -> tuple[str, Press]:
        return say("Next puzzle"), self._next_puzzle

    @property
    def _left_ms(self) -> int:
        return max(0, MINUTE_MS - self._clock.read(self.app.moment.now))

    def _names(self) -> dict[Kind | None, str]:
        names: dict[Kind | None, str] = {
            None: say("Mixed patterns"),
            OtherKind.MOVING: OtherKind.MOVING.label,
        }
        names |= {topic: topic.label for topic in COURSE if isinstance(topic, Pattern)}
        return names | {Pattern.SINGLE: say("Plain steps and chords")}

    def _choose(self, kind: Kind | None) -> None:
        self._kind, self._clock, self._answers, self._waits = kind, Clock(0), 0, list[int]()
        self._take_stock()

    def _take_stock(self) -> None:
        self._progress = LEARNING.load(self.app.store)
        studied = HABITS.load(self.app.store).values()
        self._games = coaching([one.habits for one in studied]).games
        before = self._progress.practised.get(self._kind) if self._kind else None
        self._later = [
            game
            for ended_at, game in studied
            if before and ended_at > before.since and game.setting == before.setting
        ]

    def _in_games(self, games: list[Habits]) -> Tally:
        return pooled(games)[self._kind] if self._kind else Tally()

    def _begin(self) -> None:
        self._choose(self._kind)
        self._next_puzzle()
        self._under_way = True

    def _next_puzzle(self) -> None:
        kind, rng, store = self._kind, self.app.rng, self.app.store
        if kind is None:
            progress = LEARNING.load(store)
            if not progress.streak_seed:
                progress = progress._replace(streak_seed=1 + rng.below(_SEEDS))
                LEARNING.save(store, progress)
            attempt = Attempt(streak_puzzle(progress.streak_seed, progress.streak))
        elif isinstance(kind, OtherKind):
            exercise, last = next(self._places)
            attempt = Attempt(exercise)
            text = say("Nothing is easy near the last move. Open a safe square elsewhere.")
            at = where(exercise.position.grid, 1 << last)
            played = say("You played the square {where}.", where=at)
            attempt.question = Step(text, f"{played} {text}", Marks(click=1 << last))
        elif kind is not Pattern.SINGLE:
            attempt = Attempt(puzzle(kind, rng.next(), Level.MEDIUM))
        elif self._answers and self.attempt.right:  # a field that was shown is of no use
            attempt = Attempt(plain_step(rng, self.attempt.exercise.field, self.attempt.position))
        else:
            attempt = Attempt(plain_step(rng))
        self.ask(attempt)

    def _keep_time(self) -> Steps[None]:
        while True:
            yield from until(lambda: self._clock.running)
            yield from sleep(self._left_ms % 1000 or min(1000, self._left_ms))
            if self._under_way and not self._left_ms:
                self._finish()

    def _finish(self) -> None:
        app, kind = self.app, self._kind
        self._under_way = False
        self._clock.stop(MINUTE_MS)
        if kind:
            now = Practised(len(self._waits), app.moment.unix_ms, self._in_games(self._games))
            if self._games:
                now = now._replace(setting=self._games[0].setting)
            LEARNING.save(app.store, LEARNING.load(app.store).having_practised(kind, now))
        self._take_stock()
        app.stage.said.append(self._outcome())

    def _outcome(self) -> str:
        if not self._answers:
            return say("One minute. The clock starts at your first answer.")
        steps = len(self._waits)
        return plural("{count} step in a minute.", "{count} steps in a minute.", count=steps)

    def _overview(self) -> Child:
        start = say("Another minute") if self._answers else say("Start")
        outcome = el("p", el("b", self._outcome()), key="outcome", tabindex=-1, autofocus=True)
        parts = [
            outcome,
            figures(self._figures()),
            self._change(),
            select(say("Practise"), self._names(), self._kind, self._choose),
            actions(button(start, self._begin, primary=True)) | {"key": "start"},
        ]
        return el("div", parts, class_="overview", key="overview")

    def _figures(self) -> list[tuple[str, str]]:
        progress = self._progress
        if self._kind is None:
            runs = (
                (say("Right in a row"), progress.streak),
                (say("Most in a row"), progress.best_streak),
            )
            return [(name, decimal(count)) for name, count in runs]
        real, before = self._in_games(self._games), progress.practised.get(self._kind)
        return [
            (say("A step here"), _pace(Tally.of(self._waits))),
            (say("In your games"), _pace(real)),
            (say("Most in a minute"), decimal(before.most) if before else NONE),
        ]

    def _change(self) -> Child:
        """In real games, since this kind was first practised."""
        before = self._kind and self._progress.practised.get(self._kind)
        if not before or before.in_games.waits < FEWEST_TO_COMPARE:
            return None
        was, now = before.in_games, self._in_games(self._later)
        if now.waits < FEWEST_TO_COMPARE:
            return muted(say("Play some games, and this will say whether they have improved."))
        if not has_changed(was, now):
            return muted(say("Your games show no clear change since you began this practice."))
        text = say(
            "Since you began this practice, your games have gone from {before} to {after} a step.",
            before=seconds(was.typical_ms, 2),
            after=seconds(now.typical_ms, 2),
        )
        return paragraph(text)


def _pace(tally: Tally) -> str:
    return seconds(tally.typical_ms, 2) if tally.waits >= _FEWEST_FOR_A_PACE else NONE
