"""Going from one game to another without losing either."""

from minesweeper.app.game.ending import end_game
from minesweeper.app.game.narration import introduce
from minesweeper.app.game.scoring import count_score
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import DAILY
from minesweeper.app.session.session import Offer, Session
from minesweeper.app.stored.saves import Outline

UNFINISHED_LIMIT = 8  # besides first tries at dailies; more are abandoned
_LONGEST_AD_MS = 10 * 60 * 1000


def switch_to(app: App, session: Session, *, abandon: bool = False) -> None:
    """Show another game. One under way is kept, unless the player gave it up."""
    old = app.session
    old.run_clock(app.moment.now, away=True)
    _leave(app, old, abandon and old.kind is not DAILY)
    app.stage.clear("panel")
    take_up(app, session)
    app.stage.said = [introduce(session)]
    if len(app.saves.ids()) > UNFINISHED_LIMIT:
        others = [game for game in unfinished_games(app) if game.kind is not DAILY]
        # Practice goes first, and then the game left longest.
        for game in sorted(others, key=lambda game: not game.kind.counts)[UNFINISHED_LIMIT:]:
            _abandon(app, game.id)


def take_up(app: App, session: Session) -> None:
    app.session = session
    app.stage.clear("tool")
    count_score(app)
    if session.game.over and not session.settled:  # an offer does not outlive its page
        end_game(app, session)


def unfinished_games(app: App) -> list[Outline]:
    """Those that the player can go back to, the latest first. Tidies up the rest."""
    games = []
    for game_id in app.saves.ids():
        game = app.saves.outline(game_id) if game_id != app.session.id else None
        if game and game.under_way:
            games.append(game)
        elif game and game.kind is not DAILY and not _may_be_watching_ad(app, game):
            _abandon(app, game_id)
    return sorted(games, key=lambda game: -game.saved_at)


def _may_be_watching_ad(app: App, game: Outline) -> bool:
    """In another tab, that is. An offer older than any ad was left by a tab that was killed."""
    return game.offer is Offer.STANDING and app.moment.unix_ms - game.saved_at < _LONGEST_AD_MS


def _abandon(app: App, game_id: str) -> None:
    if session := app.saves.load(game_id):
        _leave(app, session, abandon=True)


def _leave(app: App, session: Session, abandon: bool) -> None:
    if (session.game.over and not session.settled) or (abandon and session.under_way):
        end_game(app, session)
    elif session.under_way or (session.kind is DAILY and session.coached and not session.settled):
        session.saved_at = app.moment.unix_ms
        app.saves.save(session, app.moment.now)
        return
    app.saves.remove(session.id)
