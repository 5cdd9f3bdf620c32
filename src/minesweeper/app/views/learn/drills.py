"""Your mistakes: positions from the player's own games in which a safe move was missed."""

from minesweeper.app.game.state import App
from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.views.learn.exercise import ExercisePanel
from minesweeper.app.views.learn.schedule import deck_of, now_of, when_due
from minesweeper.app.views.likeness import count_as_help
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import Press, actions, button, muted, paragraph
from minesweeper.coach.drills import Deck, Drill
from minesweeper.coach.exercises.attempt import Attempt
from minesweeper.words import plural, say


def about_drills(drills: Deck, now: int) -> str:
    if due := len(drills.due(now)):
        return plural("{count} drill is due", "{count} drills are due", count=due)
    return when_due(drills.queue()[0].due, now) if drills.drills else say("None yet")


class Drills(ExercisePanel):
    from_a_game = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._drill: Drill | None = None
        self._asked: set[str] = set()
        self._early = False
        self._next_drill()

    def update(self) -> None:
        self._deck = deck_of(self.app)

    def title(self) -> str:
        return say("Your mistakes")

    def body(self) -> Child:
        return super().body() if self._drill else self._nothing_due()

    def status(self) -> Child:
        """Once a drill is answered, when it comes back."""
        drills, now = self._deck, now_of(self.app)
        drill = self._drill and drills.drills.get(self._drill.id)
        return when_due(drill.due, now) if drill and drill.due > now else about_drills(drills, now)

    def answered(self, right: bool) -> None:
        assert self._drill is not None
        store = self.app.store
        DRILLS.save(store, deck_of(self.app).answering(self._drill, right, now_of(self.app)))

    def onward(self) -> tuple[str, Press]:
        return say("Next drill"), self._next_drill

    def _next_drill(self) -> None:
        drills = deck_of(self.app)
        waiting = drills.due(now_of(self.app))
        if self._early:
            waiting = [drill for drill in drills.queue() if drill.id not in self._asked]
        self._drill = next((drill for drill in waiting if drill.usable), None)
        if self._drill:
            self._asked.add(self._drill.id)
            self.ask(Attempt(self._drill.exercise(), self._drill.taught, self._drill.played))
            # It may be left by a move that was undone, in a game that has gone on since.
            count_as_help(self, self.attempt.position, snapshot=True)
        elif self._asked:
            self.app.stage.said.append(say("That is all of them for now."))

    def _practise_early(self) -> None:
        self._early, self._asked = True, set()
        self._next_drill()

    def _nothing_due(self) -> Child:
        drills, now = self._deck, now_of(self.app)
        if not drills.drills:
            told = [
                paragraph(say("No drills yet.")),
                muted(say("When you take a risk although a square was safe, it is kept here.")),
            ]
        else:
            told = [
                paragraph(say("That is all of them for now.")),
                muted(about_drills(drills, now)),
            ]
        return [
            el("div", told, class_="summary", key="summary"),
            actions(
                bool(drills.drills) and button(say("Practise anyway"), self._practise_early),
                button(say("Done"), self.close, primary=True, autofocus=True),
            ),
        ]
