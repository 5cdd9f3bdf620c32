"""All that follows from the end of a game, once, however it ended."""

from minesweeper.app.game import history
from minesweeper.app.game.scoring import count_game
from minesweeper.app.game.state import App, Ended
from minesweeper.app.session.session import Offer, Session
from minesweeper.core.game import State

SITTING_GAMES = 100


def end_game(app: App, session: Session) -> None:
    """Also for a game that is abandoned, or whose offer of the undo has lapsed."""
    game = session.game
    session.settled = game.over
    if session.offer is Offer.STANDING:
        session.offer = Offer.SPENT
    if game.state is State.LOST:
        from minesweeper.app.game.judging import judge_loss

        judge_loss(app, session)
    bests_before = app.records.tables.get(session.table)
    entry = None if session.taken_over else count_game(app, session)
    if entry is None:
        return
    history.game_ended(app, entry)
    if not game.over:
        return
    app.sitting = [*app.sitting[1 - SITTING_GAMES :], Ended(entry, session.replay(), bests_before)]
    ordinary_win = game.state is State.WON and session.kind.laying != "given"
    if ordinary_win or not app.settings.intro_seen:
        app.change_settings(intro_seen=True, size_wins=app.settings.size_wins + ordinary_win)
