"""One rung of the course: its worked example, then puzzles for as long as the player likes."""

from minesweeper.app.game.state import App
from minesweeper.app.stored.learning import LEARNING
from minesweeper.app.views.learn.exercise import ExercisePanel
from minesweeper.app.views.learn.schedule import now_of, pips, progress_of, stars, when_due
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import Press, actions, button, muted, paragraph
from minesweeper.coach.exercises.attempt import Attempt
from minesweeper.coach.exercises.course import MASTERED, Rung
from minesweeper.coach.exercises.examples import worked_example
from minesweeper.coach.exercises.puzzles import Level, puzzle
from minesweeper.coach.exercises.spacing import TOP_STAGE
from minesweeper.coach.exercises.topics import TOPICS, Topic
from minesweeper.words import say


class Lesson(ExercisePanel):
    def __init__(self, app: App, topic: str, *, example_first: bool = True) -> None:
        super().__init__(app)
        self._topic = TOPICS[topic]
        self.update()
        self._next_puzzle(aloud=not example_first)
        if example_first:
            self._show_example()

    def update(self) -> None:
        self._progress = progress_of(self.app)

    def title(self) -> str:
        return self._topic.label

    def body(self) -> Child:
        return self._summary() if self._summing_up else super().body()

    def status(self) -> Child:
        rung = self._rung()
        if self._round_ended:
            return stars(rung.stars)
        in_round = rung.in_round(now_of(self.app))
        return pips(rung.round_solved, rung.round_length) if in_round else say("Practice")

    def aids(self) -> Child:
        return [
            button(say("Show me"), self.give_up, key="give-up"),
            button(say("Example"), self._show_example, key="example"),
            self.flag_switch(),
        ]

    def answered(self, right: bool) -> None:
        before = progress_of(self.app)
        after = before.answered(self._topic, right, now_of(self.app))
        LEARNING.save(self.app.store, after)
        self._before = before.rung(self._topic)
        self._round_ended = after.rung(self._topic).due != self._before.due

    def onward(self) -> tuple[str, Press]:
        if self._round_ended:
            return say("Finish"), self._sum_up
        return say("Next puzzle"), self._next_puzzle

    def _rung(self) -> Rung:
        return self._progress.rung(self._topic)

    def _show_example(self) -> None:
        pages = worked_example(self._topic)
        self.explain([(page.exercise.position, page.step) for page in pages])

    def _next_puzzle(self, *, aloud: bool = True) -> None:
        self._round_ended = self._summing_up = False
        level = Level(min(self._rung().stars, Level.HARD))
        self.ask(Attempt(puzzle(self._topic, self.app.rng.next(), level)), aloud=aloud)

    def _sum_up(self) -> None:
        self._summing_up = True
        self.app.stage.said.append(self._verdict())

    def _verdict(self) -> str:
        before, after = self._before, self._rung()
        if after.stars < before.stars:
            return say("Too many misses, so you lose a star. Win it back when this is due.")
        if after.stage <= before.stage and after.stage < TOP_STAGE:
            return say("Too many misses for this round to count. Try again when it is due.")
        if after.stars == MASTERED:
            return say("Mastered. It will come back now and then.")
        return say("Round complete. Come back when it is due, for the next star.")

    def _summary(self) -> Child:
        rung, now = self._rung(), now_of(self.app)
        upcoming = self._progress.next_topic(now)
        label = say("Next: {topic}", topic=upcoming.label) if upcoming else say("Done")
        press = Lesson.opener(self.app, upcoming) if upcoming else self.close
        onward = button(label, press, primary=True, autofocus=True)
        told = stars(rung.stars), paragraph(self._verdict()), muted(when_due(rung.due, now))
        return [
            el("div", told, class_="summary", key="summary"),
            actions(button(say("More puzzles"), self._next_puzzle), onward),
        ]

    @classmethod
    def opener(cls, app: App, topic: Topic) -> Press:
        """A rung that was begun before goes straight to its puzzles."""

        def study() -> None:
            begun = LEARNING.load(app.store).rung(topic).solved
            cls(app, topic, example_first=not begun).open()

        return study
