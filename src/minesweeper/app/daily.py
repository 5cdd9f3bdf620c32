"""Commands for the daily: playing one, its calendar, and the result to share."""

from datetime import date

from minesweeper.app.doors import Json, command
from minesweeper.app.narration import introduce
from minesweeper.app.screen import publish
from minesweeper.app.session import Mode, Session, first_try_id
from minesweeper.app.shelf import switch_to
from minesweeper.app.state import App
from minesweeper.app.stored.checks import read_date
from minesweeper.app.stored.dailies import Dailies
from minesweeper.core.errors import InputError
from minesweeper.core.game import Game
from minesweeper.core.move import Action, Move
from minesweeper.fields.daily import daily_field
from minesweeper.words import say, seconds


@command
def play(app: App, day: str = "") -> Json:
    take_up_daily(app, day or app.moment.today)
    return publish(app, said=introduce(app.session))


def take_up_daily(app: App, day: str) -> None:
    """Begin or continue the first try, or practise once that has ended."""
    when = read_date(day)
    first_try = first_try_id(day)
    if app.session.id == first_try and not app.session.game.over:
        return
    if day > app.moment.today and first_try not in app.saves.ids():
        raise InputError(say("The daily for {date} is not out yet.", date=day))
    # Leaving comes first, because it can end the very try that is being asked for.
    switch_to(app, app.fresh_session())
    app.dailies = Dailies.load(app.store)
    if day in app.dailies.results:
        session = Session(app.new_id(), _opened(when), Mode.PRACTICE)
    else:
        session = app.saves.load(first_try) or Session(first_try, _opened(when), Mode.DAILY)
    session.daily = day
    switch_to(app, session)


@command
def today(app: App) -> Json:
    day = app.moment.today
    streak, best = app.dailies.streaks(day)
    status = _status(app, day, app.saves.ids())
    return {"date": day, "status": status, "streak": streak, "bestStreak": best}


@command
def calendar(app: App, year: int, month: int) -> list[Json]:
    """Each day of a month, with how it stands."""
    first, following = date(year, month, 1), date(year + month // 12, month % 12 + 1, 1)
    saves = app.saves.ids()
    days = (
        date.fromordinal(n).isoformat() for n in range(first.toordinal(), following.toordinal())
    )
    return [{"date": day, "status": _status(app, day, saves)} for day in days]


@command
def share(app: App, day: str) -> Json | None:
    """Says how the first try went, and nothing of where anything lay."""
    result = app.dailies.results.get(day)
    if result is None:
        return None
    outcome = "won" if result.won else "lost"
    lines = [
        say("Minesweeper daily {date}", date=day),
        say(f"daily.share.{outcome}", time=seconds(result.time_ms), count=result.score),
    ]
    if result.helped:
        lines.append(say("With a hint or the undo"))
    streak, _ = app.dailies.streaks(app.moment.today)
    if streak and result.on_the_day and day == app.moment.today:
        lines.append(say("Streak {count}", count=streak))
    return {"text": "\n".join(lines), "query": f"daily={day}"}


def _status(app: App, day: str, saves: list[str]) -> str:
    if result := app.dailies.results.get(day):
        return "won" if result.won else "lost"
    if first_try_id(day) in saves:
        return "begun"
    return "future" if day > app.moment.today else "unplayed"


def _opened(day: date) -> Game:
    field = daily_field(day)
    assert field.start is not None
    return Game.replay(field, [Move(Action.OPEN, field.start)])
