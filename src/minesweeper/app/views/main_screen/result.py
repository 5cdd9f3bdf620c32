"""The result: one card that leads with what matters most, and one step to take next."""

from datetime import date
from typing import TYPE_CHECKING

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.contract.reply import Place
from minesweeper.app.bridge.stage import Claim
from minesweeper.app.bridge.waits import Steps, until
from minesweeper.app.game.coaching import judge_loss
from minesweeper.app.game.counting import honour_of
from minesweeper.app.game.goals import LADDER
from minesweeper.app.game.state import App
from minesweeper.app.session.narration import days_in_a_row
from minesweeper.app.session.rival import Rival
from minesweeper.app.stored.records import NO_FLAG_TIME
from minesweeper.app.views.arriving import door
from minesweeper.app.views.base import Placed
from minesweeper.app.views.main_screen.next_step import next_step
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import STAR, TROPHY, button, icon
from minesweeper.core.game import State
from minesweeper.core.grid import squares_of
from minesweeper.core.picture import index_of
from minesweeper.words import clock, plural, say

if TYPE_CHECKING:
    from minesweeper.app.views.viewer import Viewer

# A shorter loss owes its points to the luck of the first opening.
_MOVES_WORTH_PRAISE = 5
_EMBLEMS = {"record": STAR, "milestone": TROPHY}


class Result(Placed):
    place: Place = "result"
    claim: Claim | None = "result"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session = session = app.session
        self.won = session.game.state is State.WON
        self.verdict = None if self.won else judge_loss(app, session)
        self._praise = self._all_praise()
        self._race = self._race_outcome()  # once, since it replays both games
        self.start(self._announce)

    def body(self) -> Child:
        details: list[Child] = [
            el("em" if part in self._praise else "span", part) for part in self._details()
        ]
        if not self.won:
            details.append(el("span", say("See why"), class_="link"))
        parts = [[at > 0 and " · ", part] for at, part in enumerate(details)]
        text = el("span", el("b", self._headline()), " ", el("span", parts, class_="detail"))
        honour = honour_of(self.session) if self.won and self._praise else ""
        label = [honour in _EMBLEMS and icon(_EMBLEMS[honour]), text]
        press = door(self.app, self._view if self.won else self.explain)
        step = (say("Race result"), door(self.app, self._view)) if self._race else next_step(self)
        return [
            button(label, press, id="summary", class_=honour or None),
            step and button(*step, key="next", id="next"),
        ]

    def marks(self) -> Marks | None:
        """The numbers that gave the mine away, or else the safe square that was missed."""
        if not (loss := self.verdict and self.verdict.result):
            return None
        grid = self.session.game.grid
        if clues := [index_of(grid, square) for square in squares_of(loss.cause.marks.clues)]:
            return {"clues": clues, "cursor": clues[0]}
        if not loss.miss:
            return None
        return {"safe": [safe := index_of(grid, loss.miss.square)], "cursor": safe}

    def _race_outcome(self) -> str:
        if not self.session.racing:
            return ""
        from minesweeper.app.views.challenge import outcome
        from minesweeper.app.views.main_screen.race import rival_of

        return outcome(Rival.of(self.session.replay()), rival_of(self.app))

    def _headline(self) -> str:
        time = clock(self.session.game.time_ms)
        if self._race:
            return self._race
        if not self.won:
            loss = self.verdict and self.verdict.result
            return loss.cause.brief if loss else say("You hit a mine")
        if self.session.taken_over:
            return say("You cleared the rest")
        return (
            f"{time} · {self._praise[0]}" if self._praise else say("You won in {time}", time=time)
        )

    def _details(self) -> list[str]:
        session = self.session
        if session.taken_over:
            return [say("Played on from a replay, so it is not in your statistics")]
        points = plural("{count} point", "{count} points", count=session.game.score)
        led_with = self.won and not self._race
        details = [points, *self._praise[led_with:][:1]]
        if self.won and session.untimed and not session.helped:
            details.append(say("No time record: the clock was stopped"))
        return details

    def _all_praise(self) -> list[str]:
        """What there is to be glad of, the greatest first."""
        session, game, praise = self.session, self.session.game, []
        on_its_day = self.won and session.kind.first_try and session.begun_on <= session.daily
        if on_its_day and (streak := self.app.streaks()[0]) > 1:
            age = date.fromisoformat(self.app.moment.today) - date.fromisoformat(session.daily)
            if age.days <= streak:  # or it is no part of this run
                praise.append(days_in_a_row(streak))
        words = {"time_ms": say("New best time"), NO_FLAG_TIME: say("New best time without flags")}
        earned = self.won or len(game.moves) - session.given_moves >= _MOVES_WORTH_PRAISE
        # The points that once led may since have been passed, or added to after a hint.
        if earned and game.score == self.app.records.best_score:
            words["score"] = say("New best score")
        records = [text for name, text in words.items() if name in session.records]
        goal = next((goal for goal in LADDER if goal.id == session.goal), None)
        if goal is None:
            return praise + records
        if praise and goal.daily:
            return [*praise, say("Goal reached")]
        # A first win is the best time only for want of another.
        if "time_ms" in session.records and self.app.records.wins.get(str(game.size), 0) > 1:
            praise.append(words["time_ms"])
        elif "score" in session.records and "score" in words and goal is not LADDER[0]:
            praise.append(words["score"])
        return [praise[0] if praise else say("Goal reached"), f"✓ {goal.name()}"]

    def _announce(self) -> Steps[None]:
        yield from until(lambda: not (self.verdict and self.verdict.pending))
        texts = [self._headline(), *self._details()]
        if loss := self.verdict and self.verdict.result:
            from minesweeper.coach.speech import are_safe

            if loss.cause.spoken and not self._race:
                texts[0] = loss.cause.spoken
            if loss.miss and not loss.cause.marks.clues:
                texts.insert(1, are_safe(loss.position.grid, 1 << loss.miss.square))
        if not self.won:
            texts.append(say("Press H to hear why."))
        self.app.stage.said += [text.rstrip(".。") + "." for text in texts]

    def _view(self) -> None:
        self._viewer().open_at_the_end()

    def explain(self) -> None:
        self._viewer().explain_loss()

    def _viewer(self) -> "Viewer":
        from minesweeper.app.views.viewer import Viewer
        from minesweeper.app.views.viewer.race import Race

        replay, own_from = self.session.replay(), self.session.given_moves
        ended_at = self.app.records.counted.get(self.session.id, self.app.moment.unix_ms)
        replay = replay.ended_at(ended_at)
        friend = self.session.friend
        race = Race(friend, self.session.daily) if friend and friend.rival else None
        return Viewer(self.app, replay, own_from, self.session.kind, race=race)
