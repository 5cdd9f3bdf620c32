"""`review`: a played game's figures, the coach's verdict on each move, and its cost in clicks."""

from argparse import ArgumentParser

from minesweeper.cli.arguments import Commands, Options
from minesweeper.cli.inputs import Replays, label
from minesweeper.cli.output import (
    print_json,
    print_ruled,
    print_table,
    progress_bar,
)
from minesweeper.cli.terminal import harmless
from minesweeper.coach.review import Review, ReviewedMove
from minesweeper.coach.verdicts import Verdict
from minesweeper.core.game import State
from minesweeper.core.grid import Grid
from minesweeper.core.move import Move
from minesweeper.core.picture import picture_rows
from minesweeper.core.replay import Replay
from minesweeper.library.games import named
from minesweeper.library.reviews import StudiedGame, played, study
from minesweeper.metrics.lost_clicks import by_waste, cheaper_way, stretch_of, worst
from minesweeper.metrics.summary import bbbv_per_second, efficiency, summarise
from minesweeper.words import chance, seconds

_ROUTINE = (Verdict.PROVED, Verdict.WASTED, Verdict.UNPROVED_FLAG, Verdict.NO_CLICK)
_OUTCOMES = {State.WON: "Won in", State.LOST: "Lost after"}
_WORST = 3


def add_commands(commands: Commands) -> None:
    parser = commands.add("review", _review, "count a replay's clicks and judge its moves")
    add_replays(parser)
    parser.add_argument(
        "--all", action="store_true", help="list every move, not only the notable ones"
    )


def add_replays(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="REPLAY",
        help="a replay, a link to a game, or a folder, ZIP or set of replays",
    )


def _review(options: Options) -> None:
    batch = Replays(options.files, played)
    for index, (name, replay) in enumerate(batch):
        with progress_bar() as progress:
            studied = study(replay, progress)
        if options.json:
            print_json(_as_json(studied) | batch.origin(name))
            continue
        if batch.several:
            print("\n" * bool(index) + harmless(label(name)))
        print_ruled(picture_rows(replay.game()), first=0)
        print()
        _print_figures(studied)
        _print_moves(studied, every=options.all)
        _print_costs(studied)


def _as_json(studied: StudiedGame) -> dict[str, object]:
    replay, state, reviewed, costs = studied
    summary, grid = summarise(replay), replay.field.grid
    moves = [_move_as_json(move, grid) for move in reviewed.moves]
    loss = reviewed.loss
    for move, cost in zip(moves, costs, strict=False):
        move.update(lost_clicks=cost.clicks, waste=cost.waste)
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
        "stretch": stretch_of(replay),
        "player": replay.player,
        "program": replay.program,
        "mode": replay.mode,
        "doubt": replay.doubt or None,
        "fair": replay.fair,
        "mines_moved": replay.mines_moved,
        "moves": moves,
        "counts": reviewed.counts,
        "accuracy": reviewed.accuracy,
        "luck": reviewed.luck,
        "time_by_verdict": reviewed.time_by_verdict,
        "slowest": reviewed.slowest,
        "missed": [
            {"move": miss.move, "square": grid.xy(miss.square), "pattern": miss.pattern}
            for miss in reviewed.misses
        ],
        "loss": loss and {name: value for name, value in loss._asdict().items() if name != "miss"},
    }


def _move_as_json(reviewed: ReviewedMove, grid: Grid) -> dict[str, object]:
    move, judgement, thinking_ms, fatal = reviewed
    return named(move, grid)._asdict() | {
        "thinking_ms": thinking_ms,
        "verdict": judgement.verdict,
        "text": judgement.text,
        "risk": judgement.risk,
        "fatal": fatal,
    }


def _print_figures(studied: StudiedGame) -> None:
    replay, state, reviewed, _ = studied
    bbbv, solved, clicks, goal = summarise(replay)
    speed = bbbv_per_second(solved, replay.time_ms)
    share = efficiency(solved, clicks.total)
    counts = (f"{verdict.label.lower()} {n}" for verdict, n in reviewed.counts.items() if n)
    figures = {
        "Player": replay.player,
        "Program": replay.program,
        "Size": replay.field.size,
        "Mode": replay.mode,
        "Result": f"{_OUTCOMES.get(state, 'Unfinished after')} {seconds(replay.time_ms)}",
        "Doubt": replay.doubt,
        "Why": reviewed.loss and reviewed.loss.text,
        "3BV": f"{solved} of {bbbv}",
        "3BV/s": speed and f"{speed:.2f}",
        "Clicks": f"{clicks.total}: {clicks.left} left, {clicks.right} right, "
        f"{clicks.chord} chord (MH.ZiNi {goal})",
        "Efficiency": share and f"{share}%",
        "Accuracy": None if reviewed.accuracy is None else chance(reviewed.accuracy),
        "Luck": _luck(replay, reviewed),
        "Moves": ", ".join(counts),
    }
    print_table([pair for pair in figures.items() if pair[1]], "<<")


def _luck(replay: Replay, reviewed: Review) -> str:
    if reviewed.luck is None:
        return "none, in a Fair game" if replay.fair else "not known, since mines could move"
    return f"{chance(reviewed.luck)} chance of surviving all the guesses"


def _print_moves(studied: StudiedGame, *, every: bool) -> None:
    rows = []
    for number, (move, judgement, _, fatal) in enumerate(studied.review.moves, 1):
        if every or fatal or judgement.verdict not in _ROUTINE:
            name = _name(move, studied.replay.field.grid)
            time = f"{move.time_ms / 1000:.2f}"
            rows.append((number, time, name, judgement.verdict.label, judgement.text))
    if rows:
        print()
        print_table([("", "Time", "Move", "Verdict", ""), *rows], ">><<<")


def _print_costs(studied: StudiedGame) -> None:
    replay, _, _, costs = studied
    grid = replay.field.grid
    rows = [(f"+{clicks}", waste.label) for waste, clicks in by_waste(costs)]
    if not rows:
        return
    if gained := sum(cost.clicks for cost in costs if cost.clicks < 0):
        rows.append((str(gained), "Moves that beat the goal"))
    print("\nWhere the clicks went")
    print_table(rows, "><")
    if (stretch := stretch_of(replay)) > 1:
        print(f"This game is very long, so its moves are counted {stretch} at a time.")
        return
    dearest = [("", "Move", "Cost", "Cheaper way")]
    for index in worst(costs)[:_WORST]:
        name = _name(replay.moves[index], grid)
        names = [_name(move, grid) for move in cheaper_way(replay, index)]
        way = "the same, but later" if name in names else ", ".join(names) or "leave it out"
        dearest.append((str(index + 1), name, f"+{costs[index].clicks}", way))
    print()
    print_table(dearest, "><><")


def _name(move: Move, grid: Grid) -> str:
    action, square, _ = named(move, grid)
    return "{} {},{}".format(action, *square) if square else action
