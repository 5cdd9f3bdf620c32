"""The viewer's frame: the field, the timeline, the tabs, and Share and Try again."""

from collections.abc import Sequence
from typing import Literal

from minesweeper.app.bridge.contract.live.replay import ReplayWidget
from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.jobs import where_for
from minesweeper.app.bridge.waits import Steps, sleep, until
from minesweeper.app.game.choosing import practise
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import (
    CHOICES,
    FAIR_PRACTICE,
    PRACTICE,
    Kind,
    size_text,
    table_name,
)
from minesweeper.app.stored.history import Row
from minesweeper.app.views.nodes import Child, el, live
from minesweeper.app.views.proofs.marks import marks_for
from minesweeper.app.views.viewer.clicks_tab import ClicksTab
from minesweeper.app.views.viewer.comparison import Compared, Comparison
from minesweeper.app.views.viewer.deck import (
    frame_keys,
    model_does,
    move_count,
    spoken_move,
    standing,
    transport,
)
from minesweeper.app.views.viewer.figures_tab import FiguresTab
from minesweeper.app.views.viewer.keeping import KeepButton
from minesweeper.app.views.viewer.race import Race, RaceResult
from minesweeper.app.views.viewer.replay_tab import ReplayTab
from minesweeper.app.views.viewer.review_tab import ReviewTab
from minesweeper.app.views.viewer.summary_tab import SummaryTab
from minesweeper.app.views.viewer.tab import Aside, Screening, Tab
from minesweeper.app.views.viewer.timeline import Keys, Timeline
from minesweeper.app.views.widgets import actions, button, icon_button, segments
from minesweeper.coach import marks as coach
from minesweeper.core.move import NOWHERE
from minesweeper.core.picture import index_of
from minesweeper.core.replay import Replay
from minesweeper.words import day, say, say_as

TabName = Literal["summary", "replay", "figures"]
_KINDS = (*CHOICES, PRACTICE, FAIR_PRACTICE)


class Viewer(Screening):
    """`own_from` is the index of the first move that was the player's own, if any was.

    `kind` is known for a game played here, and `kept` is an imported game's place in the history.
    `others` are games to compare it with, besides the friend's and the player's bests.
    """

    name = "viewer"

    def __init__(
        self,
        app: App,
        replay: Replay,
        own_from: int | None = None,
        kind: Kind | None = None,
        kept: Row | None = None,
        *,
        race: Race | None = None,
        others: Sequence[Compared] = (),
    ) -> None:
        super().__init__(app, replay)
        self.standby = "worker"
        foreign = own_from is None and not replay.doubt and self.film.last.first_square is not None
        keep = KeepButton(self, kept) if kept or foreign else None
        self._kind = kind or next((one for one in _KINDS if one.mode is replay.mode), None)
        if theirs := race and (race.friend.game or race.friend.rival):
            others = [Compared(say("Your friend"), theirs)]
        table = table_name(replay.field.size, (self._kind or CHOICES[0]).id)
        self._watching = ReplayTab(self, Comparison(self, table, [*others]))
        self._clicks = ClicksTab(self)
        race_result = race and RaceResult(self, race)
        self._figures = FiguresTab(self, self._clicks)
        self._review = ReviewTab(self, own_from)
        self._tabs: dict[TabName, Tab] = {
            "summary": SummaryTab(self, self._review, self._figures, keep, race_result),
            "replay": self._watching,
            "figures": self._figures,
        }
        self.tab: TabName = "summary"

    def open(self) -> None:
        """With the game playing from its start."""
        self.open_at_the_end()
        self.show(0)
        self.play_unless_calm()

    def open_at_the_end(self) -> None:
        super().open()
        if self.app.owner.count_seen(self.film.replay.field):
            self.tell(
                say("This is a daily’s field. Now that you have seen it, it is only practice.")
            )
        self.start(self._run_film)
        self._choose(self.tab)

    def watch_instead(self, replay: Replay) -> None:
        """Back leads here again."""
        self.playback.pause()
        theirs = Viewer(self.app, replay, others=[Compared(say("You"), self.film.replay)])
        theirs.replaces_its_like = False
        theirs.open()

    def explain_loss(self) -> None:
        """Open on the reasons for the fatal move."""
        self.open_at_the_end()
        self._review.explain(self.film.length - 1)

    def title(self) -> str:
        replay = self.film.replay
        when = replay.played_at and day(self.app.moment.date_of(replay.played_at))
        parts = size_text(replay.field.size), self._kind and self._kind.name(), when
        return " · ".join(part for part in parts if part)

    def body(self) -> Child:
        names: dict[TabName, str] = {
            "summary": say("Summary"),
            "replay": say_as("noun", "Replay"),
            "figures": say("Figures"),
        }
        sheet = el(
            "section",
            self._tabs[self.tab].sheet(),
            key=self.tab,
            class_=f"sheet {self.tab}-sheet",
            aria_label=names[self.tab],
            tabindex=0,
            inert=self.aside is not None,
        )
        odds, trouble = self._watching.odds.now() if self.tab == "replay" else ((), "")
        return [
            self._field(odds),
            self._deck(trouble),
            not self.aside and segments(say("Show"), names, self.tab, self._choose),
            sheet,
            self.aside and self._aside(self.aside),
            actions(button(say("Share"), self._share), button(say("Try again"), self._try_again)),
        ]

    def keys(self) -> Keys:
        keys = frame_keys(self.playback, self._timeline().turns, self._step_to)
        if self.aside:
            keys["Escape"] = self._close_aside
        elif self._on_model:
            keys["Escape"] = lambda: self.show(self.film.length)
        return keys | {" ": self._play_or_pause}

    def update(self) -> None:
        if self.tab == "replay":
            self._watching.odds.update()

    def _run_film(self) -> Steps[None]:
        playback = self.playback
        while True:
            yield from until(lambda: playback.playing)
            yield from sleep(playback.wake_ms())
            if self.app.hidden or self.stage.panels[-1] is not self:
                playback.pause()
            playback.tick(self.app.moment.now)

    @property
    def _on_model(self) -> bool:
        """The goal or the fewest clicks are on show, in place of the game."""
        return self.playback.film is not self.film

    @property
    def _teller(self) -> ClicksTab | ReviewTab:
        """Whose word on each move is on show."""
        return self._clicks if self.tab == "figures" else self._review

    def _choose(self, tab: TabName) -> None:
        if self._on_model:
            self.show(self.film.length)
        self.tab, self.returning = tab, False
        # On a huge field the review can take minutes, and there is one worker.
        huge = where_for(self.film.replay.field.grid) == "worker"
        if huge and tab != "figures":
            self._clicks.give_way()
        if huge and tab == "figures":
            self._review.give_way()
        else:
            self._review.shown()
        self._tabs[tab].shown()

    def _field(self, odds: coach.Odds) -> Child:
        film, frame = self.playback.film, self.playback.frame
        grid = film.replay.field.grid
        square = film.replay.moves[frame - 1].square if frame else NOWHERE
        marks: Marks | None
        if self.aside:
            marks = self.aside.marks()
        else:
            clicked = 0 if square == NOWHERE else 1 << square
            # Odds are legible only from near by.
            focus = grid.spread(grid.spread(clicked)) if odds else 0
            marks = marks_for(grid, coach.Marks(click=clicked, odds=odds, focus=focus))
        plain = not (self.aside or self._on_model)
        track = self._watching.track if plain and self.tab != "figures" else None
        whole = self.tab == "replay" and self._watching.whole_path
        widget = ReplayWidget(
            widget="replay",
            label=say("Replayed field"),
            picture=film.picture(frame),
            marks=marks,
            follow=None if square == NOWHERE or self.aside else index_of(grid, square),
            track=track.draw(self.playback.clock_ms, whole) if track else None,
            tags=self._clicks.tags(frame) if plain and self.tab == "figures" else [],
        )
        return live(widget, class_="screen", style=f"--shape: {grid.height / grid.width:.3f}")

    def _deck(self, trouble: str) -> Child:
        playback, timeline = self.playback, self._timeline()
        remark, spoken = self._remark()
        # The slider speaks for itself, so its keys say nothing.
        keys = frame_keys(playback, timeline.turns, self._seek)
        slider = timeline.draw(playback.frame, spoken, self._seek, keys)
        at_rest = not (playback.playing or self._on_model or self.aside)
        why = at_rest and self._teller.can_explain(playback.frame - 1)
        back_from_why = self.returning and self.asked_from is None
        return el(
            "div",
            self.film.replay.doubt and el("p", self.film.replay.doubt, class_="doubt"),
            standing(playback, self._clicks.model_name if self._on_model else ""),
            transport(playback, self._step_to, self._play_or_pause, slider),
            el(
                "div",
                el("p", not self.aside and (trouble or remark)),
                why and button(say("Why?"), self._ask_why, autofocus=back_from_why),
                class_="remark",
            ),
            class_=f"deck {self.tab}-deck",
        )

    def _timeline(self) -> Timeline:
        return self._clicks.model_timeline if self._on_model else self._teller.timeline

    def _remark(self) -> tuple[Child, str]:
        """On the move just made: as shown, and as spoken with its number and place."""
        replay, index = self.playback.film.replay, self.playback.frame - 1
        if index < 0:
            return None, move_count(self.playback)
        move = replay.moves[index]
        shown: Child
        if self._on_model:
            shown = spoken = model_does(move.action)
        elif self.tab == "figures":
            shown = spoken = self._clicks.remark(index)
        else:
            shown, spoken = self._review.remark(index)
        where = spoken_move(replay.field.grid, move)
        return shown, ". ".join(filter(None, (move_count(self.playback), where, spoken)))

    def _aside(self, aside: Aside) -> Child:
        title = el("h3", aside.title, tabindex=-1, autofocus=True)
        done = icon_button("close", say("Done"), self._close_aside)
        return el("section", el("header", title, done), aside.body(), class_="aside", key="aside")

    def _close_aside(self) -> None:
        """An aside stands just before its move, so this shows the move made."""
        self._seek(self.playback.frame + 1)
        self.returning = True

    def _ask_why(self) -> None:
        self.asked_from = None
        self._teller.explain(self.playback.frame - 1)

    def _seek(self, frame: int) -> None:
        self.show(frame, film=self.playback.film)

    def _step_to(self, frame: int) -> None:
        self._seek(frame)
        self.app.stage.said.append(self._remark()[1])

    def _play_or_pause(self) -> None:
        self.aside, self.returning = None, False
        if self.playback.playing:
            self.playback.pause()
        else:
            self.playback.play(self.app.moment.now)

    def _share(self) -> None:
        from minesweeper.app.views.share_game import ShareGame

        self.playback.pause()
        ShareGame(self.app, self.film.replay).open()

    def _try_again(self) -> None:
        practise(self.app, self.film.replay.with_start())
