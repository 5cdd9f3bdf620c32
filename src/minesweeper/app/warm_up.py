"""What is done in the idle moments after the start, a few milliseconds at a time."""

from importlib import import_module

from minesweeper.app.bridge.waits import Steps, next_moment, until
from minesweeper.app.game import mending
from minesweeper.app.game.moves import intend
from minesweeper.app.game.state import App
from minesweeper.app.replies import Replies
from minesweeper.app.stored.memory import MemoryStorage
from minesweeper.app.stored.store import Store
from minesweeper.core.picture import index_of

# What the screens import, in an order in which each name brings in only a few modules.
SCREEN_PARTS = (
    *("solver.analysis", "coach.proof", "coach.hint", "coach.review", "coach.fatal"),
    *("app.stored.deck", "app.views.main_screen.offer", "app.views.main_screen.back"),
    *("app.views.menu", "app.views.new_game", "app.views.settings", "app.views.daily"),
    *("app.views.statistics", "app.views.learn.tip", "app.views.learn.drills"),
    *("app.views.learn.practice", "app.views.learn.home", "app.views.hint", "app.views.fewest"),
    *("coach.study", "app.views.analysis", "formats.bundles", "formats.evf", "formats.rawvf"),
    *("formats.layout", "formats.files", "app.views.opening.panel", "app.views.challenge"),
    *("metrics.lost_clicks", "app.views.viewer"),
)


def warm_up(app: App) -> Steps[None]:
    app.stage.start(lambda: _check_against_history(app))
    app.stage.start(lambda: mending.deliver(app))
    if app.settings.kind != "classic":
        import_module("minesweeper.fields.no_guess")
    yield from next_moment("idle")
    yield from _play_a_throwaway_game()
    yield from _import_screens(app)


def _import_screens(app: App) -> Steps[None]:
    """Not while the clock runs, when a tap might have to wait for one."""

    def at_rest() -> bool:
        return not app.session.under_way or app.session.paused or app.away

    for name in SCREEN_PARTS:
        yield from until(lambda: app.stage.tasks.whole and at_rest())
        yield from next_moment("idle")
        import_module(f"minesweeper.{name}")


def _check_against_history(app: App) -> Steps[None]:
    survey = yield from mending.restore(app, [app.session.id])
    app.owner.forget_ended(survey.ended)
    if survey.without_flag_count:
        yield from mending.count_flags(app, survey.without_flag_count)


def _play_a_throwaway_game() -> Steps[None]:
    """So that no real move pays for an import, or for the browser optimising the interpreter."""
    scratch = App(Store(MemoryStorage()))
    game, replies = scratch.session.game, Replies(scratch)
    intend(scratch, "tap", 0)
    while game.field and not game.over:
        yield from next_moment("idle")
        safe = game.field.safe & ~game.opened
        intend(scratch, "tap", index_of(game.grid, safe.bit_length() - 1))
        replies.next(save=True)
    scratch.stage.tasks.wake_sleepers()
    replies.next(save=True)
    while scratch.stage.tasks.moment_wanted():  # its result and figures
        yield from next_moment("idle")
        scratch.stage.tasks.take_moment()
        replies.next(save=True)
