"""A finished game as a race for a friend: its link, the words that go with it, and who won."""

from datetime import date
from typing import NamedTuple

from minesweeper.app.game.state import App
from minesweeper.app.session.race_links import daily_race_query
from minesweeper.app.session.rival import Aid, Rival, aids_in, progress_of
from minesweeper.app.views.base import Placed
from minesweeper.app.views.sharing import share
from minesweeper.core.game import State
from minesweeper.core.replay import Replay
from minesweeper.fields.daily import daily_field
from minesweeper.formats.link import game_query
from minesweeper.words import say, seconds


class Challenge(NamedTuple):
    query: str
    text: str


def challenge_for(replay: Replay, day: str) -> Challenge:
    """`day` is the date of the daily that was played, if one was. Its link is short."""
    if day:
        query = daily_race_query(day, replay.time_ms, progress_of(replay), aids_in(replay))
    else:
        query = f"{game_query(replay.with_start())}&race"
    if replay.game().state is not State.WON:
        return Challenge(query, say("Can you get further on this Minesweeper field?"))
    time = seconds(replay.time_ms)
    return Challenge(
        query, say("Can you clear this Minesweeper field faster than {time}?", time=time)
    )


def likely_days(app: App, replay: Replay) -> list[str]:
    """The dailies that this game may have been. Only `daily_among` can tell, and it is slow."""
    session, results = app.session, app.dailies.results
    if session.daily and session.game.field == replay.field:
        return [session.daily]
    return [day for day, result in results.items() if result.time_ms == replay.time_ms]


def daily_among(days: list[str], replay: Replay) -> str:
    return next((day for day in days if daily_field(date.fromisoformat(day)) == replay.field), "")


def outcome(ours: Rival, theirs: Rival) -> str:
    if ours.standing == theirs.standing:
        return say("The race is a tie")
    won = ours.standing > theirs.standing
    return say("You won the race") if won else say("Your friend won the race")


def challenge(view: Placed, replay: Replay, day: str) -> None:
    """Share a finished game as a race."""
    view.app.owner.count_seen(replay.field)  # a race on it may come back
    share(view, *challenge_for(replay, day))


def aid_words(side: Rival) -> list[str]:
    words: dict[Aid, str] = {
        "undo": say("with the undo"),
        "hint": say("with a hint"),
        "help": say("with a hint or the undo"),
        "practice": say("on a known field"),
    }
    return [words[aid] for aid in side.aids]
