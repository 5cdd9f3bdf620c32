"""From what the player did to a move, and the offer of an undo."""

from minesweeper.app.bridge.contract.screen import IntentKind
from minesweeper.app.game import language
from minesweeper.app.game.ending import end_game
from minesweeper.app.game.narration import event_of, narrate
from minesweeper.app.game.scoring import count_score
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import KINDS
from minesweeper.app.session.session import SCORED_SIZES, Offer
from minesweeper.app.stored.settings import Settings
from minesweeper.core.field import Field
from minesweeper.core.move import NOWHERE, Action
from minesweeper.core.picture import square_at
from minesweeper.words import say


def intend(app: App, kind: IntentKind, cell: int | None) -> int | None:
    """Do what an intent means. Gives the square of a first reveal that needs a long search."""
    session = app.session
    game = session.game
    if game.over or session.paused or app.stage.panels:
        return None
    square = NOWHERE if cell is None else square_at(game.grid, cell)
    action = action_for(app.settings, kind, square != NOWHERE and bool(game.opened >> square & 1))
    if game.field is None and game.targets(action, square) and not _lay_mines(app, square):
        return square
    make_move(app, action, square)
    return None


def make_move(app: App, action: Action, square: int) -> None:
    session = app.session
    game = session.game
    if session.kind.fair:
        _rule_fairly(app, action, square)
    effect = session.play(action, square, app.moment.now)
    session.begun_on = session.begun_on or app.moment.today
    count_score(app)
    app.news.event = event_of(game, effect)
    app.stage.said.append(narrate(game, effect))
    if game.can_undo and session.offer is Offer.UNUSED and _offers(app):
        session.offer, app.news.offer_begun = Offer.STANDING, True
    elif game.over:
        end_game(app, session)


def accept_undo(app: App) -> None:
    """The tip or ad was watched to its end."""
    if app.session.offer is Offer.STANDING:
        app.session.offer = Offer.SPENT
        make_move(app, Action.UNDO, NOWHERE)


def decline_undo(app: App) -> None:
    if app.session.offer is Offer.STANDING:
        end_game(app, app.session)


def _offers(app: App) -> bool:
    return app.session.kind.undo and app.surroundings["ads"] != "none" and app.settings.undo_offer


def _lay_mines(app: App, start: int) -> bool:
    """False if that will take the worker."""
    session = app.session
    game = session.game
    session.kind = KINDS[app.settings.kind]
    if language.on_offer(app):  # playing on is an answer too
        language.choose(app, "en")
    home_size = "" if game.size in SCORED_SIZES else str(game.size)
    if home_size != app.settings.home_size:
        app.change_settings(home_size=home_size)
    if session.kind.laying == "no-guess":
        from minesweeper.app.game.no_guess import lay_quickly

        return lay_quickly(app, start)
    game.lay(Field.random(game.size, start, app.rng, opening=session.kind.laying == "opening"))
    return True


def _rule_fairly(app: App, action: Action, square: int) -> None:
    from minesweeper.fields.fair import Ruling, rule_on

    ruling = rule_on(app.session.game, action, square, app.rng)
    if ruling is Ruling.SPARED:
        app.stage.notices.append(say("You had to guess there, so the square was safe."))
    elif ruling is Ruling.TOO_HARD:
        app.stage.notices.append(say("This position was too tangled to judge, so luck decided."))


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
