"""Stars, and when something practised comes back, in words."""

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.game.state import App
from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.stored.learning import LEARNING
from minesweeper.app.views.nodes import el
from minesweeper.app.views.widgets import STAR
from minesweeper.coach.drills import Deck
from minesweeper.coach.exercises.course import MASTERED, Progress
from minesweeper.words import plural, say


def now_of(app: App) -> int:
    return app.moment.unix_ms // 1000


def progress_of(app: App) -> Progress:
    return LEARNING.load(app.store).as_of(now_of(app))


def deck_of(app: App) -> Deck:
    return DRILLS.load(app.store).as_of(now_of(app))


def when_due(due: int, now: int) -> str:
    if due <= now:
        return say("Due now")
    minutes = -((now - due) // 60)
    if minutes < 60:
        return plural("Due in {count} minute", "Due in {count} minutes", count=minutes)
    if (hours := round(minutes / 60)) < 24:
        return plural("Due in {count} hour", "Due in {count} hours", count=hours)
    return plural("Due in {count} day", "Due in {count} days", count=round(hours / 24))


def stars(earned: int) -> Element:
    shapes = (
        el("svg", el("path", d=STAR), viewBox="0 0 20 20", class_=at < earned and "on")
        for at in range(MASTERED)
    )
    label = say("Stars: {earned} of {total}", earned=earned, total=MASTERED)
    return el("span", shapes, class_="stars", role="img", aria_label=label)


def pips(done: int, total: int) -> Element:
    dots = (el("i", class_=at < done and "on") for at in range(total))
    label = say("{done} of {total} solved", done=done, total=total)
    return el("span", dots, class_="pips", role="img", aria_label=label)
