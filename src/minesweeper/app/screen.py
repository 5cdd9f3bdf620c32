"""The one door by which every change leaves: it saves the game and says what to paint."""

from minesweeper.app.doors import Json
from minesweeper.app.session import Mode, Session
from minesweeper.app.state import App
from minesweeper.app.stored.checks import take
from minesweeper.app.stored.documents import Format
from minesweeper.core.errors import InputError
from minesweeper.core.picture import index_of
from minesweeper.core.size import Size
from minesweeper.words import say

KEY = "screen"
FORMAT = Format()
OPENING_HOLD_MS = 450  # so that a slow tap in flag mode opens nothing


def publish(app: App, **extras: object) -> Json:
    """Save, and give the reply to a command that changed something."""
    session, now = app.session, app.moment.now
    session.run_clock(now, away=app.hidden or app.in_panel)
    session.saved_at = app.moment.unix_ms
    app.saves.save(session, now)
    screen = screen_of(app)
    app.store.write(KEY, FORMAT, screen)
    return reply(app, screen, **extras)


def reply(app: App, screen: Json | None = None, **extras: object) -> Json:
    notices, app.store.notices = app.store.notices, []
    return {"screen": screen or screen_of(app), "notices": notices, **extras}


def last_shown(app: App) -> str:
    """The id of the game in the stored picture. That is only a cache, so damage is ignored."""
    try:
        return take(FORMAT.read(app.store.text(KEY) or ""), "game", str)
    except InputError:
        return ""


def screen_of(app: App) -> Json:
    session, settings = app.session, app.settings
    game = session.game
    concealed = session.paused or (app.in_panel and session.under_way)
    start = game.field.start if game.field and not (session.under_way or game.over) else None
    hold_ms = settings.hold_ms
    return {
        "game": session.id,
        "phase": session.phase,
        "picture": {
            "width": game.grid.width,
            "height": game.grid.height,
            "cells": "?" * (game.size.width * game.size.height) if concealed else session.cells(),
            "start": None if start is None else index_of(game.grid, start),
        },
        "concealed": concealed,
        "paused": session.paused,
        "size": size_name(game.size),
        "kind": _kind(session, settings.no_guess),
        "counter": game.counter,
        "clockMs": session.time_ms(app.moment.now),
        "running": session.clock.running,
        "score": game.score,
        "best": app.best_score,
        "scored": session.counts_for_score,
        "dailyWaiting": app.moment.today not in app.dailies.results,
        "intro": not settings.intro_seen,
        "flagMode": settings.flag_mode,
        "look": settings.look,
        "squareSize": settings.square_size,
        "sound": settings.sound,
        "vibration": settings.vibration,
        "input": {
            "holdMs": hold_ms,
            "holdCoveredMs": max(hold_ms, OPENING_HOLD_MS)
            if settings.flag_mode and hold_ms
            else hold_ms,
            "onContact": settings.on_contact,
        },
    }


def size_name(size: Size) -> str:
    return say(f"size.{size.preset or 'custom'}")


def _kind(session: Session, wants_no_guess: bool) -> str:
    """A word or two for any game but an ordinary one."""
    if session.mode is Mode.DAILY:
        return say("Daily {date}", date=session.daily)
    if session.mode is Mode.NO_GUESS or (wants_no_guess and session.game.field is None):
        return say("No-guess")
    return say("Practice") if session.mode is Mode.PRACTICE else ""
