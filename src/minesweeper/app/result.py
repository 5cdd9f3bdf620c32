"""The result line."""

from minesweeper.app.doors import Json, Progress, command, job
from minesweeper.app.limits import fits_a_frame
from minesweeper.app.session import Mode
from minesweeper.app.state import App
from minesweeper.app.stored.packing import pack_replay, unpack_replay
from minesweeper.core.game import State
from minesweeper.core.replay import Replay
from minesweeper.metrics.summary import summarise
from minesweeper.words import plural, say, seconds


@command
def line(app: App) -> Json:
    """`clicks` is None when it must be had from the job of that name."""
    session = app.session
    game = session.game
    replay = Replay.of(game)
    # The points that once led may since have been passed, or added to after a hint.
    records = [name for name in session.records if name != "score" or game.score == app.best_score]
    kinds = ", ".join(say(f"result.record.{name}") for name in records)
    notes = []
    if session.grade:
        notes.append(say(f"result.grade.{session.grade}"))
    if session.mode is Mode.DAILY and session.begun_on == session.daily and game.state is State.WON:
        notes.append(say("Streak {count}", count=app.dailies.streaks(session.daily)[0]))
    return {
        "headline": say(f"result.{game.state}", count=game.score, time=seconds(game.time_ms)),
        "clicks": _clicks(replay, game.state is State.WON) if fits_a_frame(game.grid) else None,
        "record": kinds and say("New best {kinds}", kinds=kinds),
        "notes": notes,
        "won": game.state is State.WON,
        "firstDaily": session.daily if session.mode is Mode.DAILY else "",
        "replay": pack_replay(replay) | {"own_from": session.given_moves},
    }


@job
def clicks(_progress: Progress, replay: Json, won: bool) -> Json:
    return _clicks(unpack_replay(replay), won)


def _clicks(replay: Replay, won: bool) -> Json:
    summary = summarise(replay)
    count, goal = summary.clicks.total, summary.goal
    mark = ""
    if won and count <= goal:
        mark = say("result.goal_beaten" if count < goal else "result.goal_met")
    return {
        "text": plural(
            "1 click, goal {goal}", "{count} clicks, goal {goal}", count=count, goal=goal
        ),
        "mark": mark,
    }
