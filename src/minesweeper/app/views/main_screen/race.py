"""A race: the rival's bar during it."""

from minesweeper.app.bridge.contract.reply import Place
from minesweeper.app.game.state import App
from minesweeper.app.session.narration import share_open
from minesweeper.app.session.rival import Rival
from minesweeper.app.views.base import Placed
from minesweeper.app.views.challenge import aid_words
from minesweeper.app.views.nodes import Child, el
from minesweeper.words import say, seconds


def rival_of(app: App) -> Rival:
    friend = app.session.friend
    assert friend is not None
    assert friend.rival is not None
    return friend.rival


class RivalBar(Placed):
    """How much the rival had cleared at this clock, and never where."""

    place: Place = "rival"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rival = rival_of(app)

    def stamp(self) -> int:
        session = self.app.session
        return session.time_ms(self.app.moment.now) // 1000 if session.game.opened else -1

    def body(self) -> Child:
        rival, size = self.rival, self.app.session.game.size
        total = size.safe_squares
        time = seconds(rival.time_ms)
        if rival.won:
            text = say("Time to beat: {time}", time=time)
        else:
            text = say(
                "Lost after {time}, {share} open", time=time, share=share_open(rival.opened, size)
            )
        text = " · ".join([text, *aid_words(rival)])
        opened = rival.opened_at(1000 * self.stamp())
        label = say("Your friend’s progress")
        return [el("span", text), el("progress", value=opened, max=total, aria_label=label)]
