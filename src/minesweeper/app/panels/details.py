"""The result, opened up: every figure of an ended game, and the goal's clicks to step through."""

from minesweeper.app.doors import Json, Progress, command, job
from minesweeper.app.panels.figures import percent_text, rate_text, time_text
from minesweeper.app.state import App
from minesweeper.app.stored.packing import unpack_replay
from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.game import Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Move
from minesweeper.core.picture import index_of, picture_rows
from minesweeper.core.replay import Replay
from minesweeper.core.size import Size
from minesweeper.metrics.bbbv import bbbv, islands, openings, solved_bbbv
from minesweeper.metrics.clicks import Clicks, play_and_count
from minesweeper.metrics.hardness import Table, shares
from minesweeper.metrics.mhzini import more_human_zini
from minesweeper.metrics.summary import (
    Summary,
    bbbv_per_second,
    efficiency,
    estimated_time_ms,
    goal_start,
)
from minesweeper.metrics.zini import eight_way_zini, greedy_zini, human_zini
from minesweeper.words import say

_PAGE_SQUARES = 600  # past this, twelve ZiNis would hold the page up


@command
def explain(_app: App, replay: Json) -> Json | None:
    """None for a big field, which `explain_big` takes."""
    played = unpack_replay(replay)
    width, height, _ = played.field.size
    return _explain(played, None) if width * height <= _PAGE_SQUARES else None


@job
def explain_big(progress: Progress, replay: Json) -> Json:
    return _explain(unpack_replay(replay), progress)


@job
def survey_size(progress: Progress, size: str) -> Table:
    # Only now has the worker installed numpy.
    from minesweeper.survey.tables import survey

    return survey(Size.parse(size), progress=progress)


@command
def hardness(_app: App, size: str, value: int, table: Table) -> Json:
    """Where this 3BV stands: in words, and as a place from 0 (easiest) to 1."""
    preset = Size.parse(size).preset
    name = say(f"size.{preset}") if preset else ""
    fields = say("details.fields" if preset else "details.fields.custom", size=name)
    lower, higher = shares(table, value)
    # A survey is a sample, so it never claims 100%.
    percent = min(99, int(100 * max(lower, higher)))
    side = "usual" if percent < 50 else "easier" if higher > lower else "harder"
    text = say(f"details.{side}", bbbv=value, percent=percent, fields=fields)
    return {"text": text, "place": (lower + 1 - higher) / 2}


def _explain(replay: Replay, progress: Progress | None) -> Json:
    field = replay.field
    game, clicks = play_and_count(replay)
    start = goal_start(game)
    goal = more_human_zini(field, start)
    summary = Summary(bbbv(field), solved_bbbv(field, game.opened), clicks, goal.clicks)
    benchmarks = {
        "mhzini": goal,
        "free_chord": more_human_zini(field, start, free_chord=True),
        "hzini": human_zini(field),
        "zini": greedy_zini(field),
        "zini8": eight_way_zini(field, progress),
    }
    return {
        "size": _surveyable(field.size),
        "bbbv": summary.bbbv,
        "headline": [
            _term("time", time_text(replay.time_ms)),
            _term("clicks", clicks.total),
            _term("goal", goal.clicks),
        ],
        "verdict": _verdict(game, summary),
        "pace": _pace(game, summary, replay.time_ms),
        "clicks": _click_rows(clicks),
        "field": [
            _term("bbbv", summary.bbbv),
            _term("openings", len(openings(field))),
            _term("islands", len(islands(field))),
        ],
        "benchmarks": [_term(name, solution.clicks) for name, solution in benchmarks.items()],
        "walk": _walk(field, goal.path),
    }


def _surveyable(size: Size) -> str | None:
    """A field from a file can be too full for the game to lay others like it."""
    try:
        return str(size.playable())
    except InputError:
        return None


def _term(key: str, value: object) -> Json:
    return {"key": key, "value": str(value)}


def _verdict(game: Game, summary: Summary) -> str:
    if game.state is not State.WON:
        return say(
            "You had done {percent}% of the field’s work.",
            percent=100 * summary.solved_bbbv // summary.bbbv,
        )
    over = summary.clicks.total - summary.goal
    return say(f"details.{'over' if over > 0 else 'under' if over else 'met'}", count=abs(over))


def _pace(game: Game, summary: Summary, time_ms: int) -> list[Json]:
    solved = summary.solved_bbbv
    terms = [
        _term("solved", say("{part} of {whole}", part=solved, whole=summary.bbbv)),
        _term("speed", rate_text(bbbv_per_second(solved, time_ms))),
        _term("efficiency", percent_text(efficiency(solved, summary.clicks.total))),
    ]
    if game.state is not State.WON:
        terms.append(_term("estimate", time_text(estimated_time_ms(summary, time_ms))))
    return terms


def _click_rows(clicks: Clicks) -> list[tuple[str, int, int]]:
    return [
        ("left", clicks.useful_left, clicks.wasted_left),
        ("right", clicks.useful_right, clicks.wasted_right),
        ("chord", clicks.useful_chord, clicks.wasted_chord),
        ("total", clicks.useful, clicks.wasted),
    ]


def _walk(field: Field, path: tuple[Move, ...]) -> Json:
    """The won picture, and for each square the number of clicks after which it looks so."""
    grid, game = field.grid, Game(field)
    shown_after = [0] * (grid.width * grid.height)
    for number, move in enumerate(path, 1):
        effect = game.play(move)
        for square in squares_of(effect.opened | effect.toggled):
            shown_after[index_of(grid, square)] = number
    return {
        "width": grid.width,
        "height": grid.height,
        "cells": "".join(picture_rows(game)),
        "shownAfter": shown_after,
        "clicks": [(move.action.name.lower(), index_of(grid, move.square)) for move in path],
    }
