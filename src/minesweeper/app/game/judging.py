"""The verdict on a loss, and the drill that it leaves."""

from typing import TYPE_CHECKING

from minesweeper.app.bridge.work import Effort, Job, Task, where_for
from minesweeper.app.game.budget import leave_guessing_to_the_worker
from minesweeper.app.game.state import App
from minesweeper.app.session.session import Session
from minesweeper.core.replay import Replay

if TYPE_CHECKING:  # the coach is imported after the fatal move has been painted
    from minesweeper.coach.review import LossVerdict


def judge_loss(app: App, session: Session) -> "Task[LossVerdict]":
    """The task belongs to no view, so a new game does not cost the player the drill."""

    def keep(verdict: "LossVerdict") -> None:
        from minesweeper.app.stored.deck import keep_drills

        if verdict.miss:
            keep_drills(app.store, [verdict.miss], app.moment.unix_ms)

    if session.id not in app.verdicts:
        task = Task(Job(_judge, session.replay()), where_for(session.game.grid), keep)
        app.verdicts = {session.id: app.stage.tasks.start(task)}
    return app.verdicts[session.id]


def _judge(effort: Effort, replay: Replay) -> "LossVerdict":
    from minesweeper.coach.review import loss_verdict

    leave_guessing_to_the_worker(effort, replay.game(-1).position())
    verdict = loss_verdict(replay)
    assert verdict is not None
    return verdict
