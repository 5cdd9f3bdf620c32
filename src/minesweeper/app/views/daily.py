"""The daily: today's, the streak, a result to share, and the calendar."""

from datetime import date, timedelta
from itertools import pairwise

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.game.choosing import play_daily
from minesweeper.app.game.state import App
from minesweeper.app.session.narration import days_in_a_row
from minesweeper.app.session.race_links import DAILY_SQUARES, daily_race_query
from minesweeper.app.session.session import first_try_id
from minesweeper.app.stored.dailies import DailyResult
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.sharing import share
from minesweeper.app.views.widgets import TROPHY, actions, button, figures, icon, icon_button, muted
from minesweeper.words import clock, month, plural, say, spoken, weekday
from minesweeper.words import day as day_text


class Daily(Panel):
    name = "daily"

    def __init__(self, app: App, day: str = "") -> None:
        """`day` is the one whose result is on show. Without it, that is whichever is today."""
        super().__init__(app)
        self._day = day
        self._months_back = 0
        self._chosen = False  # in the calendar, which may have scrolled the result out of view

    def update(self) -> None:
        self._streaks = self.app.streaks()

    def title(self) -> str:
        return say("Daily")

    def body(self) -> Child:
        app, today = self.app, self.app.moment.today
        day, (streak, best) = self._day or today, self._streaks
        result = app.dailies.results.get(day)
        text = result and _shared_text(day, result, streak * (day == today))
        hours, minutes = divmod(-(-app.moment.until_midnight_ms // 60_000), 60)
        wait = say("next in {hours}\xa0h {minutes}\xa0min", hours=hours, minutes=minutes)
        when = day_text(date.fromisoformat(day))
        return [
            muted(f"{when} · {wait}" if day == today else when),
            text and el("p", text, class_="shared", key=day, tabindex=-1, autofocus=self._chosen),
            actions(
                result and text and self._share(day, result, text),
                button(self._play_label(day), lambda: play_daily(app, day), primary=not result),
            )
            | {"key": "actions"},
            figures([(say("Streak"), str(streak)), (say("Best streak"), str(best))]),
            el("div", self._calendar(), class_="calendar", key="calendar"),
        ]

    def _share(self, day: str, result: DailyResult, text: str) -> Element:
        # A result stored by version 1 has only its last point.
        opened = DAILY_SQUARES if result.won else result.score
        progress = result.progress or (opened,)
        query = daily_race_query(day, result.time_ms, progress, ["help"] if result.helped else [])
        return button(say("Share"), lambda: share(self, query, text), primary=True, key="share")

    def _play_label(self, day: str) -> str:
        if day in self.app.dailies.results:
            return say("Practise it")
        if first_try_id(day) in self.app.saves.ids():
            return say("Continue today’s daily")
        return say("Play today’s daily")

    def _calendar(self) -> Child:
        today, back = date.fromisoformat(self.app.moment.today), self._months_back
        year, index = divmod(12 * today.year + today.month - 1 - back, 12)
        first = date(year, index + 1, 1)
        days = [first + timedelta(n) for n in range(31)]
        blanks = (first.isoweekday() - spoken().first_weekday) % 7
        completed = first.isoformat()[:7] in self.app.dailies.completed_months()
        saves, words = self.app.saves.ids(), _status_words()
        return [
            el(
                "div",
                icon_button("back", say("Earlier month"), lambda: self._turn(1)),
                el("h3", month(first), completed and _completed(), aria_live="polite"),
                icon_button(
                    "forward", say("Later month"), (lambda: self._turn(-1)) if back else None
                ),
                class_="months",
            ),
            el(
                "div",
                (el("small", weekday(day), aria_hidden="true") for day in days[7 - blanks :][:7]),
                (el("span") for _ in range(blanks)),
                (self._day_button(day, saves) for day in days if day.month == first.month),
                class_="days completed" if completed else "days",
            ),
            el(
                "ul",
                (el("li", el("i", class_=name), words[name]) for name in _IN_THE_KEY),
                class_="days-key",
            ),
            muted(
                say("A streak counts the days on which you won that day’s field at the first try.")
            ),
        ]

    def _choose(self, day: str) -> None:
        if day in self.app.dailies.results:
            self._day, self._chosen = day, True
        else:
            play_daily(self.app, day)

    def _turn(self, months: int) -> None:
        self._months_back += months

    def _day_button(self, when: date, saves: list[str]) -> Element:
        app, day = self.app, when.isoformat()
        untried = "future" if day > app.moment.today else "unplayed"
        status = app.dailies.status(day) or ("begun" if first_try_id(day) in saves else untried)
        return button(
            str(when.day),
            lambda: self._choose(day),
            key=day,
            class_=status,
            disabled=status == "future",
            aria_pressed=day == self._day or None,
            aria_current=day == app.moment.today and "date",
            aria_label=f"{day_text(when)}: {_status_words()[status]}",
        )


_IN_THE_KEY = ("won", "late", "lost", "begun")


def _completed() -> Child:
    return [" ", el("small", icon(TROPHY), say("Every daily won"))]


def _status_words() -> dict[str, str]:
    return {
        "won": say("Won on the day"),
        "late": say("Won later"),
        "lost": say("Lost"),
        "begun": say("Begun"),
        "unplayed": say("Not played"),
        "future": say("Not out yet"),
    }


def _shared_text(day: str, result: DailyResult, streak: int) -> str:
    """Says how the first try went, and nothing of where anything lay."""
    lines = [say("Minesweeper daily {date}", date=day), _picture(result)]
    if result.won:
        lines.append(say("Cleared in {time}", time=clock(result.time_ms)))
    else:
        lines.append(
            plural("Lost with {count} point", "Lost with {count} points", count=result.score)
        )
    if result.helped:
        lines.append(say("With a hint or the undo"))
    if streak and result.on_the_day:
        lines.append(days_in_a_row(streak))
    return "\n".join(filter(None, lines))


def _picture(result: DailyResult) -> str:
    """A block for each part of the time: green for quick, yellow for slow, white for stuck."""
    if not result.progress:
        return ""
    gains = [after - before for before, after in pairwise((0, *result.progress))]
    brisk = sum(gains) / len(gains) / 2
    blocks = "".join("🟩" if gain >= brisk else "🟨" if gain else "⬜" for gain in gains)
    return blocks + ("🏁" if result.won else "💥")
