"""From what the player did to a move. The first reveal lays the mines."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from minesweeper.app.bridge.contract.screen import IntentKind, PathStep
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import KINDS, NO_GUESS
from minesweeper.app.session.session import SCORED_SIZES
from minesweeper.app.stored.settings import Settings
from minesweeper.core.field import Field
from minesweeper.core.move import NOWHERE, Action
from minesweeper.core.picture import square_at

if TYPE_CHECKING:  # it brings in the solver, so it is imported late
    from minesweeper.fields.no_guess import Grade


def intend(
    app: App, kind: IntentKind, cell: int | None, path: Sequence[PathStep] = ()
) -> int | None:
    """Do what an intent means. Gives the square of a first reveal that needs a long search."""
    session = app.session
    game = session.game
    if game.over or session.paused or app.stage.panels:
        return None
    app.owner.trace(path)
    square = NOWHERE if cell is None else square_at(game.grid, cell)
    action = action_for(app.settings, kind, square != NOWHERE and bool(game.opened >> square & 1))
    if game.field is None and game.targets(action, square) and not _lay_mines(app, square):
        return square
    app.owner.move(action, square)
    return None


def search_needs_worker(app: App) -> bool:
    if app.settings.kind != NO_GUESS.id:
        return False
    from minesweeper.fields.no_guess import is_quick

    return not is_quick(app.session.game.size, chosen_grade(app))


def chosen_grade(app: App) -> "Grade | None":
    from minesweeper.fields.no_guess import Grade

    return None if app.settings.grade == "any" else Grade(app.settings.grade)


def _lay_mines(app: App, start: int) -> bool:
    """False if that will take the worker."""
    size, kind = app.session.game.size, KINDS[app.settings.kind]
    if app.language_on_offer:  # playing on is an answer too
        app.change_settings(language="en")
    home_size = "" if size in SCORED_SIZES else str(size)
    if home_size != app.experience.home_size and "size" not in app.asked:
        app.remember(home_size=home_size)
    if kind is NO_GUESS:
        return not search_needs_worker(app) and _lay_no_guess(app, start)
    app.owner.lay(Field.random(size, start, app.rng, opening=kind.laying == "opening"), kind)
    return True


def _lay_no_guess(app: App, start: int) -> bool:
    from minesweeper.fields.no_guess import NoFieldFound, generate

    try:
        found = generate(app.session.game.size, start, app.rng, chosen_grade(app))
    except NoFieldFound:
        return False
    app.owner.lay(found.field, NO_GUESS, found.grade)
    return True


def action_for(settings: Settings, kind: IntentKind, on_number: bool) -> Action:
    flag_mode = settings.flag_mode
    if kind == "chord":
        return Action.CHORD
    if kind == "flag" or (kind == "secondary" and not flag_mode):
        return Action.FLAG
    if on_number:
        one_button = kind in ("click", "secondary")
        return Action.OPEN if one_button and not settings.click_chords else Action.CHORD
    return Action.FLAG if kind in (("tap", "click") if flag_mode else ("hold",)) else Action.OPEN
