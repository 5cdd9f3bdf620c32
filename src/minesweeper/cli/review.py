"""`review`: a played game's figures, and the coach's verdict on each move."""

from minesweeper.cli.arguments import Commands, Options
from minesweeper.cli.inputs import blaming, content_of
from minesweeper.cli.output import (
    print_json,
    print_ruled,
    print_table,
    print_title,
    progress_bar,
)
from minesweeper.coach.places import percent
from minesweeper.coach.review import Review, review
from minesweeper.coach.verdicts import Verdict
from minesweeper.core.errors import InputError
from minesweeper.core.game import State
from minesweeper.core.move import NOWHERE
from minesweeper.core.picture import picture_rows
from minesweeper.core.replay import Replay
from minesweeper.formats import files
from minesweeper.metrics.summary import bbbv_per_second, efficiency, summarise
from minesweeper.words import say

_ROUTINE = (Verdict.PROVED, Verdict.WASTED, Verdict.UNPROVED_FLAG, Verdict.NO_CLICK)


def add_commands(commands: Commands) -> None:
    parser = commands.add("review", _review)
    parser.add_argument(
        "files",
        nargs="+",
        metavar="REPLAY",
        help=say("a RAWVF, EVF, AVF or RMV file, or a link to a game"),
    )
    parser.add_argument(
        "--all", action="store_true", help=say("list every move, not only the notable ones")
    )


def _review(options: Options) -> None:
    for index, name in enumerate(options.files):
        with blaming(name), progress_bar() as progress:
            replay = files.read(content_of(name))
            if not replay.moves:
                raise InputError(say("This is a field, not a replay: it has no moves to review."))
            reviewed = review(replay, progress)
        if options.json:
            print_json({**_figures(replay), **reviewed.as_json(replay.field.grid)})
        else:
            print_title(options.files, index)
            print_ruled(picture_rows(replay.game()), first=0)
            print()
            _print_figures(replay, reviewed)
            _print_moves(replay, reviewed, every=options.all)


def _figures(replay: Replay) -> dict[str, object]:
    summary = summarise(replay)
    state = replay.game().state
    return {
        "rows": replay.field.rows(),
        "won": state is State.WON,
        "state": state,
        "time_ms": replay.time_ms,
        "left": summary.clicks.left,
        "right": summary.clicks.right,
        "chord": summary.clicks.chord,
        "solved_3bv": summary.solved_bbbv,
        "3bv": summary.bbbv,
        "mhzini": summary.goal,
        "player": replay.player,
        "program": replay.program,
    }


def _print_figures(replay: Replay, reviewed: Review) -> None:
    bbbv, solved, clicks, goal = summarise(replay)
    game = replay.game()
    speed = bbbv_per_second(solved, replay.time_ms)
    share = efficiency(solved, clicks.total)
    counts = (
        f"{say(f'verdict.{verdict}').lower()} {count}"
        for verdict, count in reviewed.counts.items()
        if count
    )
    outcome = game.state if game.over else "unfinished"
    figures = {
        "player": replay.player,
        "program": replay.program,
        "size": replay.field.size,
        "result": say(f"cli.{outcome}", seconds=replay.time_ms / 1000),
        "loss": reviewed.loss and reviewed.loss.text,
        "bbbv": say("{solved} of {bbbv}", solved=solved, bbbv=bbbv),
        "speed": speed and f"{speed:.2f}",
        "clicks": say(
            "{total}: {left} left, {right} right, {chord} chord (MH.ZiNi {goal})",
            total=clicks.total,
            goal=goal,
            **clicks._asdict(),
        ),
        "efficiency": share and f"{share}%",
        "accuracy": None if reviewed.accuracy is None else percent(reviewed.accuracy),
        "luck": say("{chance} chance of surviving all the guesses", chance=percent(reviewed.luck)),
        "moves": ", ".join(counts),
    }
    print_table([(say(f"cli.column.{key}"), text) for key, text in figures.items() if text], "<<")


def _print_moves(replay: Replay, reviewed: Review, *, every: bool) -> None:
    rows = []
    for number, ((action, square, time_ms), judgement, _, fatal) in enumerate(reviewed.moves, 1):
        if every or fatal or judgement.verdict not in _ROUTINE:
            place = "" if square == NOWHERE else "{},{}".format(*replay.field.grid.xy(square))
            move = say(f"cli.action.{action.name.lower()}", place=place)
            verdict = say(f"verdict.{judgement.verdict}")
            rows.append((number, f"{time_ms / 1000:.2f}", move, verdict, judgement.text))
    if rows:
        titles = ["", *(say(f"cli.column.{key}") for key in ("time", "move", "verdict")), ""]
        print()
        print_table([titles, *rows], ">><<<")
