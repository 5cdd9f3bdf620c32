"""What the main screen shows."""

from minesweeper.app.bridge.contract.screen import Change, NewOffer, Screen
from minesweeper.app.game.state import App
from minesweeper.app.game.visit import DAY_MS
from minesweeper.app.session.kinds import (
    DAILY,
    FAIR,
    KINDS,
    STANDARD,
    daily_name,
    size_name,
    table_name,
)
from minesweeper.app.session.seen import SeenSession
from minesweeper.app.session.session import SCORED_SIZES
from minesweeper.app.views.main_screen.today import goal_of, offers, today_of
from minesweeper.app.views.widgets import NONE
from minesweeper.core.picture import index_of
from minesweeper.words import say, seconds, spoken

OPENING_HOLD_MS = 450  # so that a slow tap in flag mode opens nothing

HOLIDAYS = [
    ("10-24", "11-01", "halloween"),
    ("12-15", "12-31", "christmas"),
    ("01-01", "01-01", "christmas"),
    ("01-01", "12-31", "modern"),
]
"""The first and last day, as MM-DD, of each look that comes by itself. The first to fit wins."""


def screen_of(app: App, session: SeenSession | None = None) -> Screen:
    session, settings, today = session or app.session, app.settings, app.moment.today
    game = session.game
    concealed = session.paused or (bool(app.stage.panels) and session.under_way)
    start = game.field.start if game.field and not (session.under_way or game.over) else None
    hold_ms = settings.hold_ms
    slow_hold = settings.flag_mode and hold_ms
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
        "daily": DAILY.name() if session.daily else "",
        "kind": _kind(app, session),
        "counter": game.counter,
        "clockMs": session.time_ms(app.moment.now),
        "running": session.running,
        "score": game.score,
        "best": app.records.best_score,
        "scored": session.counts_for_score,
        "bestTime": "" if game.size in SCORED_SIZES else _best_time(app, session),
        "today": today_of(app, session),
        "goal": goal_of(app, session),
        "intro": not (app.experience.intro_seen or settings.flag_mode),
        "flagMode": settings.flag_mode,
        "language": settings.language or spoken().code,
        "look": look_of(today) if settings.look == "auto" else settings.look,
        "seasonal": settings.look == "auto",
        "scheme": settings.scheme,
        "squareSize": settings.square_size,
        "sound": settings.sound,
        "vibration": settings.vibration,
        "input": {
            "holdMs": hold_ms,
            "holdCoveredMs": max(hold_ms, OPENING_HOLD_MS) if slow_hold else hold_ms,
            "onContact": settings.on_contact,
            "pointerKeys": settings.pointer_keys,
        },
    }


def later_screens(app: App) -> list[tuple[str, Change]]:
    """What changes on later dates if nothing is played, for a first paint that has no Python."""
    later: list[tuple[str, Change]] = []
    if stale_from := app.owner.stale_from:
        later.append((stale_from, screen_of(app, app.owner.blank())))
    days = offers(app)
    # Today's offer may be put off for now, but is due tomorrow.
    tomorrow = app.moment.date_of(app.moment.unix_ms + DAY_MS).isoformat()
    return later + [(max(day, tomorrow), NewOffer(today=offer)) for day, offer in days.items()]


def look_of(today: str) -> str:
    return next(look for first, last, look in HOLIDAYS if first <= today[5:] <= last)


def _kind(app: App, session: SeenSession) -> str:
    """A word or two for any game but a standard one."""
    if session.kind.first_try:
        return daily_name(session.daily)
    if session.racing:
        return " · ".join([say("Race"), *[FAIR.name()] * session.kind.fair])
    kind = session.kind if session.game.field else KINDS[app.settings.kind]
    return "" if kind is STANDARD else kind.name()


def _best_time(app: App, session: SeenSession) -> str:
    size = session.game.size
    own_table = session.kind.counts and session.game.field
    bests = app.records.tables.get(
        session.table if own_table else table_name(size, app.settings.kind)
    )
    return seconds(bests.time_ms // 100 * 100, 1) if bests and bests.time_ms is not None else NONE
