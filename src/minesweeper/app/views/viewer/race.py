"""Both results of a race."""

from typing import NamedTuple

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.session.friend import Friend
from minesweeper.app.session.narration import share_open
from minesweeper.app.session.rival import Rival
from minesweeper.app.views.challenge import aid_words, challenge, outcome
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.viewer.tab import Screening
from minesweeper.app.views.widgets import actions, button, heading, muted
from minesweeper.words import say, seconds


class Race(NamedTuple):
    friend: Friend
    day: str  # if it was on a daily
    answered: bool = False
    """The friend's game is the answer to ours, so there is nothing to send back."""


class RaceResult:
    def __init__(self, viewer: Screening, race: Race) -> None:
        assert race.friend.rival is not None
        self._viewer, self._race, self._replay = viewer, race, viewer.film.replay
        self._sides = Rival.of(self._replay), race.friend.rival

    def draw(self) -> Child:
        def send() -> None:
            challenge(self._viewer, self._replay, self._race.day)

        sides = map(self._side, (say("You"), say("Your friend")), self._sides)
        parts = [
            heading(outcome(*self._sides)),
            el("dl", sides, class_="figures"),
            any(side.aids for side in self._sides)
            and muted(say("A field cleared unaided beats one that was not.")),
            actions(
                not self._race.answered and button(say("Send a race back"), send, primary=True),
                bool(self._race.friend.game) and button(say("Watch their game"), self._watch),
            ),
        ]
        return el("div", parts, class_="race", key="race")

    def _side(self, name: str, game: Rival) -> Element:
        cleared = share_open(game.opened, self._replay.field.size)
        how = say("Cleared") if game.won else say("{share} open", share=cleared)
        about = el("small", " · ".join([how, *aid_words(game)]))
        return el("div", el("dt", name), el("dd", seconds(game.time_ms), about))

    def _watch(self) -> None:
        assert self._race.friend.game is not None
        self._viewer.watch_instead(self._race.friend.game)
