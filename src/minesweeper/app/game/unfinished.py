"""The games that are not on the screen: ending one, keeping one, and the list to go back to."""

from collections.abc import Container

from minesweeper.app.bridge.waits import PERSON_MS
from minesweeper.app.game.counting import count_game
from minesweeper.app.game.visit import Visit
from minesweeper.app.session.kinds import daily_name, size_text
from minesweeper.app.session.session import Offer, Session
from minesweeper.app.stored import seen_fields
from minesweeper.app.stored.saves import Outline
from minesweeper.core.game import State
from minesweeper.words import day, say

UNFINISHED_LIMIT = 30  # besides first tries at dailies


def end(visit: Visit, session: Session) -> None:
    """All that follows from the end of a game, once. An abandoned one ended when last played.

    A daily ends when it is given up, since until then it could be finished on another device.
    """
    session.settled = session.game.over
    if session.offer is Offer.STANDING:
        session.offer = Offer.SPENT
    if session.game.state is State.LOST:
        from minesweeper.app.game.coaching import judge_loss

        judge_loss(visit, session)
    ends_now = session.game.over or session.kind.first_try
    count_game(visit, session, visit.moment.unix_ms if ends_now else session.saved_at)


def put_aside(visit: Visit, session: Session) -> None:
    """Keep a game if there is anything in it to come back to."""
    begun = session.under_way or (session.kind.first_try and session.coached)
    if session.game.over or not (begun or session.racing):
        abandon(visit, session)
    else:
        visit.saves.save(session, visit.moment.now)


def abandon(visit: Visit, session: Session) -> None:
    if session.under_way or (session.game.over and not session.settled):
        end(visit, session)
    elif session.kind.first_try and session.coached and session.game.field:
        seen_fields.add(visit.store, session.game.field)  # or removing it would erase the help
    visit.saves.remove(session.id)


def listed(visit: Visit, besides: Container[str]) -> list[Outline]:
    """Those that the player can go back to, the latest first."""
    games = filter(_is_unfinished, _outlines(visit, besides))
    return sorted(games, key=lambda game: -game.saved_at)


def tidy(visit: Visit, besides: Container[str]) -> None:
    """Clear away what closed tabs have left behind, and say which games are past the limit."""
    games = [game for game in _outlines(visit, besides) if not game.kind.first_try]
    for game in games:
        if not (_is_unfinished(game) or _may_be_watching_ad(visit, game)):
            give_up(visit, game.id)
    # Practice goes first, and then the game left longest.
    kept = sorted(filter(_is_unfinished, games), key=lambda one: (one.kind.counts, one.saved_at))
    if going := kept[:-UNFINISHED_LIMIT]:
        for game in going:
            give_up(visit, game.id)
        names = "; ".join(f"{name_of(game)}, {date_of(visit, game)}" for game in going)
        visit.stage.notify(
            say("Too many games were unfinished, so this was abandoned: {games}.", games=names)
        )


def give_up(visit: Visit, game_id: str) -> None:
    if session := visit.saves.load(game_id):
        abandon(visit, session)


def name_of(game: Outline) -> str:
    name = daily_name(game.daily) if game.daily else size_text(game.size)
    if game.race:
        return f"{name} · {say('Race')}"
    return name if game.kind.first_try else f"{name} · {game.kind.name()}"


def date_of(visit: Visit, game: Outline) -> str:
    return day(visit.moment.date_of(min(game.saved_at, visit.moment.unix_ms)))


def _outlines(visit: Visit, besides: Container[str]) -> list[Outline]:
    others = (game_id for game_id in visit.saves.ids() if game_id not in besides)
    return list(filter(None, map(visit.saves.outline, others)))


def _is_unfinished(game: Outline) -> bool:
    """A known field counts before its first move, since its link is gone from the address."""
    return game.under_way or (game.kind.laying == "given" and not game.over)


def _may_be_watching_ad(visit: Visit, game: Outline) -> bool:
    """In another tab, that is. An offer older than any ad was left by a tab that was killed."""
    return game.offer is Offer.STANDING and abs(visit.moment.unix_ms - game.saved_at) < PERSON_MS
