"""Laying a no-guess field at the first reveal: on the page if that is quick, else in the worker."""

from minesweeper.app.bridge.work import Effort, Job
from minesweeper.app.game.state import App
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.fields.no_guess import GaveUp, Grade, NoGuessField, generate, is_quick


def needs_worker(app: App) -> bool:
    return not is_quick(app.session.game.size, _grade(app))


def lay_quickly(app: App, start: int) -> bool:
    """False if it takes the `search` of the worker."""
    if needs_worker(app):
        return False
    try:
        lay(app, generate(app.session.game.size, start, app.rng, _grade(app)))
    except GaveUp:
        return False
    return True


def search(app: App, start: int) -> Job[NoGuessField]:
    return Job(_generate, app.session.game.size, start, app.rng.next(), _grade(app))


def lay(app: App, found: NoGuessField) -> None:
    app.session.game.lay(found.field)
    app.session.grade = found.grade


def _generate(
    effort: Effort, size: Size, start: int, seed: int, grade: Grade | None
) -> NoGuessField:
    return generate(size, start, Rng(seed), grade, effort.progress)


def _grade(app: App) -> Grade | None:
    return None if app.settings.grade == "any" else Grade(app.settings.grade)
