"""Hints and odds for one position, in the form that the page draws."""

from contextlib import suppress

from minesweeper.app.doors import Json, Progress, command, job
from minesweeper.app.limits import PAGE_STEPS, fits_a_frame
from minesweeper.app.session import Mode
from minesweeper.app.state import App
from minesweeper.app.stored.packing import pack_replay, unpack_replay
from minesweeper.coach.hint import hint as find_hint
from minesweeper.core.errors import InputError
from minesweeper.core.game import Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.move import NOWHERE
from minesweeper.core.picture import index_of
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.solver.errors import TooHard
from minesweeper.words import say


@command
def needs_consent(app: App) -> bool:
    """Whether the player has yet to hear what the coach's help costs."""
    return not app.settings.coach_explained and app.session.mode is not Mode.PRACTICE


@command
def hint_now(app: App) -> Json:
    """For the game in play. A slow one is left to the job `hint`."""
    return _hint_or_job(_coached_game(app))


@command
@job
def proof(_first: object, replay: Json, move: int) -> Json:
    """The same for the position before one move of a replay, with a picture of it."""
    played = unpack_replay(replay)
    game, square = played.game(move), played.moves[move].square
    return {
        "picture": picture_of(game.position()),
        "played": [] if square == NOWHERE else [index_of(game.grid, square)],
        **_hint_or_job(game),
    }


@job
def hint(_progress: Progress, replay: Json, moves: int) -> Json:
    return {"steps": _steps(unpack_replay(replay).game(moves))}


@command
def odds_now(app: App) -> Json:
    """For the game in play. Slow ones are left to the job `odds`."""
    game = _coached_game(app)
    found = quick_odds(game.position())
    return {"job": _job_for(game)} if found is None else {"probabilities": found}


@job
def odds(_progress: Progress, replay: Json, moves: int) -> Json:
    return {"probabilities": odds_of(analyse(unpack_replay(replay).game(moves).position()))}


def is_plain(position: Position) -> bool:
    """Whether a safe square is quickly found, so that no search for the best guess is needed."""
    analysis = _quick_analysis(position)
    return analysis is not None and analysis.safe != 0


def quick_odds(position: Position) -> list[float | None] | None:
    analysis = _quick_analysis(position)
    return None if analysis is None else odds_of(analysis)


def odds_of(analysis: Analysis) -> list[float | None]:
    """Each square's chance of a mine, in the picture's order. Only a certainty is 0 or 1."""
    grid = analysis.position.grid
    chances: list[float | None] = [None] * (grid.width * grid.height)
    for square in squares_of(analysis.position.covered):
        certain = (analysis.safe | analysis.mines) >> square & 1
        chance = analysis.probability(square)
        chances[index_of(grid, square)] = chance if certain else min(max(chance, 1e-9), 1 - 1e-9)
    return chances


def hint_steps(position: Position, last_square: int | None = None) -> list[Json]:
    grid = position.grid
    return [
        {
            "text": step.text,
            "marks": {
                name: [index_of(grid, square) for square in squares_of(squares)]
                for name, squares in step.marks().items()
            },
        }
        for step in find_hint(position, last_square).steps
    ]


def picture_of(position: Position) -> Json:
    grid = position.grid
    return {"width": grid.width, "height": grid.height, "cells": "".join(position.rows())}


def _quick_analysis(position: Position) -> Analysis | None:
    if fits_a_frame(position.grid):
        with suppress(TooHard):
            return analyse(position, PAGE_STEPS)
    return None


def _coached_game(app: App) -> Game:
    """The game in play, which from now on sets no records."""
    session = app.session
    if session.game.state is not State.PLAYING:
        raise InputError(say("Hints and odds are there once a game is under way."))
    if needs_consent(app):
        app.change_settings(coach_explained=True)
    if not session.coached:
        session.coached = True
        app.saves.save(session, app.moment.now)
    return session.game


def _hint_or_job(game: Game) -> Json:
    return {"steps": _steps(game)} if is_plain(game.position()) else {"job": _job_for(game)}


def _steps(game: Game) -> list[Json]:
    return hint_steps(game.position(), game.last_square)


def _job_for(game: Game) -> Json:
    return {"replay": pack_replay(Replay.of(game)), "moves": len(game.moves)}
