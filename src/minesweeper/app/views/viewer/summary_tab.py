"""What a beginner wants to know of a game: how it went, and what could have gone better."""

from minesweeper.app.session.narration import share_open
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.viewer.figures_tab import FiguresTab
from minesweeper.app.views.viewer.keeping import KeepButton
from minesweeper.app.views.viewer.race import RaceResult
from minesweeper.app.views.viewer.review_tab import ReviewTab
from minesweeper.app.views.viewer.tab import Screening, Tab
from minesweeper.app.views.widgets import actions, caption, muted
from minesweeper.core.game import State
from minesweeper.words import plural, say, seconds


class SummaryTab(Tab):
    def __init__(
        self,
        viewer: Screening,
        review: ReviewTab,
        figures: FiguresTab,
        keep: KeepButton | None,
        race: RaceResult | None,
    ) -> None:
        super().__init__(viewer)
        self._review, self._figures, self._keep = review, figures, keep
        self._race = race

    def shown(self) -> None:
        self._figures.summarise()

    def sheet(self) -> Child:
        credits = " · ".join(filter(None, (self.replay.player, self.replay.program)))
        return [
            self._race is not None and self._race.draw(),
            el("div", caption(self._outcome(), self._extent()), class_="outcome", key="outcome"),
            credits and muted(el("bdi", credits)),
            actions(self._keep.draw()) | {"key": "keep"} if self._keep else None,
            self._review.sheet(),
        ]

    def _outcome(self) -> str:
        state, time = self.viewer.film.last.state, seconds(self.replay.time_ms)
        if state is State.WON:
            return say("Won in {time}", time=time)
        if state is State.LOST:
            return say("Lost after {time}", time=time)
        return say("Unfinished after {time}", time=time)

    def _extent(self) -> str:
        game, summary = self.viewer.film.last, self._figures.summary
        if game.state is not State.WON:
            share = share_open(game.opened.bit_count(), game.size)
            return say("{share} of the field was cleared.", share=share)
        if summary is None:
            return say("Working it out…")
        return plural(
            "{count} click. The click goal for this field is {goal}.",
            "{count} clicks. The click goal for this field is {goal}.",
            count=summary.clicks.total,
            goal=summary.goal,
        )
