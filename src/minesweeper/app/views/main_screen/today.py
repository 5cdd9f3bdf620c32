"""Today's daily and the next goal, as the main screen offers them."""

from datetime import date, timedelta
from functools import lru_cache

from minesweeper.app.bridge.contract.screen import Today
from minesweeper.app.game.goals import next_goal, size_earned
from minesweeper.app.game.state import App
from minesweeper.app.session.narration import days_in_a_row
from minesweeper.app.session.seen import SeenSession
from minesweeper.app.session.session import first_try_id
from minesweeper.app.stored.dailies import Dailies
from minesweeper.words import say, spoken, weekday

NOT_OFFERED = Today(offered=False, about="", week=[])
_DAYS_AHEAD = 9  # by then no streak stands, and the week is empty even if it began early


def today_of(app: App, session: SeenSession) -> Today:
    """It is offered whenever it would interrupt nothing."""
    today, phase = app.moment.today, session.phase
    if phase == "playing":
        fits = session.paused or max(session.begun_on, session.moved_on) < today
    elif phase == "won":  # a better next step takes its place
        fits = session.settled and not (session.kind.first_try or size_earned(app, session))
    else:
        fits = phase != "offer"
    if not fits or session.racing or session.daily == today:
        return NOT_OFFERED
    return offers(app)[today]


def offers(app: App) -> dict[str, Today]:
    """For today, and for each later day on which it will differ if nothing is played."""
    return _offers(app, app.dailies, app.moment.today, app.session.daily, app.session.under_way)


@lru_cache(maxsize=1)
def _offers(app: App, dailies: Dailies, today: str, *_depends_on: object) -> dict[str, Today]:
    found, last, streak, saves = dict[str, Today](), None, 1, app.saves.ids()
    for ahead in range(_DAYS_AHEAD if dailies.results else 2):
        when = date.fromisoformat(today) + timedelta(ahead)
        streak = streak and app.streaks(when.isoformat())[0]
        if (offer := _offer(dailies, when, streak, saves)) != last:
            found[when.isoformat()] = last = offer
    return found


def _offer(dailies: Dailies, when: date, streak: int, saves: list[str]) -> Today:
    if when.isoformat() in dailies.results:
        return NOT_OFFERED
    first = when - timedelta((when.isoweekday() - spoken().first_weekday) % 7)
    days = [first + timedelta(n) for n in range(7)]
    states = [dailies.status(day.isoformat()) for day in days]
    week = [
        (weekday(day), "today" if day == when else state)
        for day, state in zip(days, states, strict=True)
    ]
    about = days_in_a_row(streak) if streak else say("New every day")
    if first_try_id(when.isoformat()) in saves:
        about = say("Begun")
    # A week with nothing in it would only be a reproach.
    return Today(offered=True, about=about, week=week if streak or any(states) else [])


def goal_of(app: App, session: SeenSession) -> str:
    """Before a game, for a player who has finished one."""
    if not (session.phase == "new" and session.kind.counts and app.experience.intro_seen):
        return ""
    if (goal := next_goal(app)) is None:
        return ""
    standing = goal.standing(app)
    return say("Next goal: {goal}", goal=f"{goal.name()} ({standing})" if standing else goal.name())
