"""Which of an archive's games are on show."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from minesweeper.app.session.kinds import size_text
from minesweeper.app.stored.entries import size_of
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.opening.jobs import ReadGame
from minesweeper.app.views.widgets import NONE, select, toggle
from minesweeper.words import decimal, say

_LONGEST_NAME = 20


class Filters(NamedTuple):
    player: str | None = None
    size: str | None = None
    no_flags: bool = False

    def let_through(self, game: ReadGame) -> bool:
        return (
            self.player in (None, game.player)
            and self.size in (None, game.entry.size)
            and not (self.no_flags and game.entry.flags)
        )

    def draw(self, games: list[ReadGame], change: Callable[["Filters"], object]) -> Child:
        """Only those that would make a difference."""
        players = _choices(
            Counter(game.player for game in games), lambda name: name[:_LONGEST_NAME] or NONE
        )
        sizes = _choices(
            Counter(game.entry.size for game in games), lambda size: size_text(size_of(size))
        )
        return el(
            "div",
            len(players) > 2
            and select(
                say("Whose games"),
                players,
                self.player,
                lambda to: change(self._replace(player=to)),
            ),
            len(sizes) > 2
            and select(say("Size"), sizes, self.size, lambda to: change(self._replace(size=to))),
            len({not game.entry.flags for game in games}) > 1
            and toggle(
                say("Only games without flags"),
                self.no_flags,
                lambda on: change(self._replace(no_flags=on)),
            ),
            key="filters",
        )


def _choices(counts: Counter[str], name: Callable[[str], str]) -> dict[str | None, str]:
    names: dict[str | None, str] = {None: say("All games")}
    return names | {one: f"{name(one)} ({decimal(count)})" for one, count in counts.most_common()}
