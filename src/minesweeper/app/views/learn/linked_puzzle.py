"""A puzzle that a link has set. Anyone can write a link, so it earns nothing in the course."""

from minesweeper.app.game.state import App
from minesweeper.app.views.learn.exercise import ExercisePanel
from minesweeper.app.views.learn.lesson import Lesson
from minesweeper.app.views.likeness import count_as_help
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.widgets import Press
from minesweeper.coach.drills import Drill
from minesweeper.coach.exercises.attempt import Attempt
from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.exercises.topics import TOPICS
from minesweeper.coach.patterns import Pattern
from minesweeper.core.errors import InputError
from minesweeper.formats.position_link import read_position_link
from minesweeper.formats.refusals import cut_link, damaged_link
from minesweeper.words import say


class LinkedPuzzle(ExercisePanel):
    def __init__(self, app: App, exercise: Exercise) -> None:
        super().__init__(app)
        self.ask(Attempt(exercise))

    def title(self) -> str:
        return self.attempt.exercise.topic.label

    def status(self) -> Child:
        return say("Exercise")

    def answered(self, right: bool) -> None:
        pass

    def onward(self) -> tuple[str, Press]:
        return say("More puzzles"), self._go_to_lesson

    def _go_to_lesson(self) -> None:
        self.close()
        Lesson.opener(self.app, self.attempt.exercise.topic)()


def open_puzzle(app: App, pattern: str, query: str) -> None:
    try:
        panel = LinkedPuzzle(app, _exercise(pattern, query))
    except InputError as error:  # told here, since the link may have waited for the runtime
        app.stage.tell(say("That link could not be opened. {cause}", cause=error))
        return
    panel.open()
    count_as_help(panel, panel.attempt.position, snapshot=True)


def _exercise(pattern: str, query: str) -> Exercise:
    position, topic = read_position_link(query), TOPICS.get(pattern)
    if position is None:
        raise cut_link("position")
    if not isinstance(topic, Pattern):
        raise damaged_link("puzzle")
    drill = Drill(position, topic, added=0, due=0)
    if position.mine_count is None or not drill.usable:
        raise damaged_link("position")
    return drill.exercise()
