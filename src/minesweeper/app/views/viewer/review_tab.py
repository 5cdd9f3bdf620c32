"""The review in words: how it ended, the mistakes, where the seconds went, accuracy and luck."""

from itertools import pairwise

from minesweeper.app.bridge.jobs import Effort, Job
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import Steps, work
from minesweeper.app.stored.deck import keep_drills
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.viewer.reasons import Reasons
from minesweeper.app.views.viewer.seconds import where_the_seconds_went
from minesweeper.app.views.viewer.signs import is_mistake, sign_of
from minesweeper.app.views.viewer.tab import Aside, Screening, Tab
from minesweeper.app.views.viewer.timeline import Timeline
from minesweeper.app.views.widgets import (
    NONE,
    actions,
    button,
    folded,
    heading,
    muted,
    paragraph,
    waiting,
)
from minesweeper.coach.review import Review, review
from minesweeper.coach.verdicts import Verdict
from minesweeper.coach.waits import StepWait, waits_of
from minesweeper.core.replay import Replay
from minesweeper.words import chance, plural, say, seconds


class ReviewTab(Tab):
    _task: Task[Review] | None

    def __init__(self, viewer: Screening, own_from: int | None) -> None:
        super().__init__(viewer)
        self._own_from = own_from
        self._drills = 0
        times = viewer.film.times
        self._waits = [after - before for before, after in pairwise(times)]
        self.timeline = Timeline(self._waits)

    @property
    def _found(self) -> Review | None:
        return self._task.result if self._task else None

    def remark(self, index: int) -> tuple[Child, str]:
        """On one move: as shown, and as spoken."""
        if (found := self._found) is None:
            return self._task is not None and self._task.pending and say("Reviewing the moves…"), ""
        move = found.moves[index]
        verdict, text = move.judgement[:2]
        # A forced guess's own sentence begins by naming it.
        name = verdict is not Verdict.FORCED_GUESS and [el("b", verdict.label), " · "]
        return [sign_of(move), name, text], f"{verdict.label}. {text}"

    def can_explain(self, index: int) -> bool:
        found = self._found
        idle = Verdict.WASTED, Verdict.NO_CLICK
        return found is not None and index >= 0 and found.moves[index].judgement.verdict not in idle

    def explain(self, index: int) -> None:
        """Lay the reasons for a move's verdict over the position before it."""
        reasons = Reasons(self, index)
        title = say("Before move {number}", number=index + 1)
        self.viewer.show(index, Aside(title, reasons.body, reasons.marks))

    def choose(self, index: int) -> None:
        self.explain(index)

    def sheet(self) -> Child:
        assert self._task is not None
        if (found := self._found) is None:
            return waiting(self._task, say("Reviewing the moves…"))
        mistakes = [index for index, move in enumerate(found.moves) if is_mistake(move)]
        others = [index for index in mistakes if not found.loss or index != found.loss.move]
        lesson = found.loss and found.loss.lesson
        return [
            found.loss and [heading(say("How it ended")), self._row(found.loss.move)],
            lesson and actions(button(say("Learn this"), lambda: self._learn(lesson))),
            (others or not mistakes) and heading(say("Mistakes")),
            self.paged("mistakes", others, self._row),
            not mistakes and paragraph(say("None: no move took more risk than it had to.")),
            self._drills and muted(_kept(self._drills)),
            where_the_seconds_went(self, self._steps),
            folded(
                say("Accuracy and luck"),
                el("dl", _accuracy(found), _luck(found, self.replay), class_="scores"),
            ),
        ]

    def _start(self) -> None:
        self._task = self.viewer.start(self._go_through, quiet=True)

    def _go_through(self) -> Steps[Review]:
        found, self._steps = yield from work(Job(_review, self.replay), "worker")
        self.timeline = Timeline(self._waits, found.moves)
        app, first = self.viewer.app, self._own_from
        if own := [miss for miss in found.misses if first is not None and miss.move >= first]:
            self._drills = keep_drills(app.store, own, app.moment.unix_ms)
        if not self.viewer.aside:  # it would talk over the reasons
            app.stage.said.append(say("The review is ready."))
        return found

    def _row(self, index: int) -> Child:
        assert self._found is not None
        move = self._found.moves[index]
        verdict, text = move.judgement[:2]
        wait = seconds(move.thinking_ms, 1) if move.thinking_ms else ""
        return self.move_row(index, verdict.label, text, sign_of(move), wait)

    def _learn(self, name: str) -> None:
        from minesweeper.app.views.learn.lesson import Lesson

        Lesson(self.viewer.app, name).open()


def _review(effort: Effort, replay: Replay) -> tuple[Review, list[StepWait]]:
    found = review(replay, lambda share: effort.progress(share / 2))
    return found, waits_of(replay, lambda share: effort.progress((1 + share) / 2))


def _kept(count: int) -> str:
    return plural(
        "{count} missed safe move was added to your drills, under Learn.",
        "{count} missed safe moves were added to your drills, under Learn.",
        count=count,
    )


def _score(name: str, value: float | None, text: str) -> Child:
    figure = NONE if value is None else chance(value)
    return el("div", el("dt", el("b", figure), " ", name), el("dd", text))


def _accuracy(found: Review) -> Child:
    choices = [move.judgement.sound for move in found.moves if move.judgement.sound is not None]
    text = say(
        "Moves that took no needless risk: {sound} of {count}.",
        sound=sum(choices),
        count=len(choices),
    )
    return choices and _score(say("Accuracy"), found.accuracy, text)


def _luck(found: Review, replay: Replay) -> Child:
    if replay.fair:
        return _score(say("Luck"), None, say("Luck plays no part in a Fair game."))
    if found.luck is None:
        return _score(
            say("Luck"), None, say("Mines could move in this game, so luck means little.")
        )
    guesses = found.counts[Verdict.FORCED_GUESS] + found.counts[Verdict.NEEDLESS_GUESS]
    if guesses:
        text = plural(
            "The chance of surviving {count} guess. The lower it is, the more luck was needed.",
            "The chance of surviving {count} guesses. The lower it is, the more luck was needed.",
            count=guesses,
        )
    else:
        return _score(say("Luck"), None, say("There were no guesses, so no luck was needed."))
    return _score(say("Luck"), found.luck, text)
