"""The player's clicks against the goal: where they were lost, and the shorter ways."""

from minesweeper.app.bridge.contract.live.replay import Tag
from minesweeper.app.bridge.jobs import Effort, Job, NeedsWorker, where_for
from minesweeper.app.bridge.waits import Steps, work
from minesweeper.app.views.fewest import FewestSearch
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.proofs.marks import marks_for
from minesweeper.app.views.viewer.film import Film
from minesweeper.app.views.viewer.tab import Aside, Screening, Tab
from minesweeper.app.views.viewer.timeline import Timeline
from minesweeper.app.views.widgets import button, caption, heading, muted, paragraph, waiting
from minesweeper.coach.marks import Marks
from minesweeper.core.game import State
from minesweeper.core.grid import mask_of
from minesweeper.core.move import NOWHERE, Action, Move
from minesweeper.core.picture import index_of
from minesweeper.core.replay import Replay
from minesweeper.metrics.clicks import KINDS, total_clicks
from minesweeper.metrics.lost_clicks import (
    ClickCost,
    Waste,
    by_waste,
    cheaper_way,
    lost_clicks,
    stretch_of,
    worst,
)
from minesweeper.metrics.mhzini import more_human_zini
from minesweeper.metrics.summary import goal_start
from minesweeper.words import plural, say

_PAGE_WORK = 10_000  # squares times moves: a Medium game or so


class ClicksTab(Tab):
    def __init__(self, viewer: Screening) -> None:
        super().__init__(viewer)
        self._costs: list[ClickCost] = []
        self._stretch = stretch_of(self.replay)
        self._goal: Film | None = None
        self._fewest = FewestSearch(viewer, self.replay.field)
        self.timeline = self.model_timeline = Timeline([0] * viewer.film.length)

    @property
    def on_goal(self) -> bool:
        return self.viewer.playback.film is self._goal

    @property
    def model_name(self) -> str:
        """Of the way that is on show in place of the game."""
        if self.on_goal:
            return say("Goal")
        proved = self._on_fewest and self._fewest.best and self._fewest.best.proved
        return say("Fewest clicks") if proved else say("A short way")

    @property
    def _on_fewest(self) -> bool:
        """Not once a shorter way has been found than the one on show."""
        film, best = self.viewer.playback.film, self._fewest.best
        other = film not in (self._goal, self.viewer.film)
        return other and best is not None and film.length == best.clicks

    def give_way(self) -> None:
        super().give_way()
        self._fewest.stop()

    def remark(self, index: int) -> str:
        clicks, waste = self._costs[index] if self._costs else ClickCost()
        if waste:
            return f"{_signed(clicks)} · {waste.label}"
        return f"{_signed(clicks)} · {say('Moves that beat the goal')}" if clicks else ""

    def tags(self, frame: int) -> list[Tag]:
        """What each square has cost by this frame."""
        totals: dict[int, int] = {}
        for move, cost in zip(self.replay.moves, self._costs[:frame], strict=False):
            alone = self._stretch == 1 or cost.waste is Waste.IDLE
            if cost.clicks and alone and move.square != NOWHERE:
                totals[move.square] = totals.get(move.square, 0) + cost.clicks
        grid = self.replay.field.grid
        return [
            Tag(cell=index_of(grid, square), text=_signed(clicks), good=clicks < 0)
            for square, clicks in totals.items()
            if clicks
        ]

    def sheet(self) -> Child:
        assert self._task is not None
        working = self._task.result is None
        return [
            self._goal is not None and self._headline(self._goal),
            not working and self._fewest.draw(self._watch_fewest()),
            muted(
                say("The goal is how few clicks a careful player who knew the mines would need."),
                " ",
                say("The fewest may start anywhere and plan the whole field."),
            ),
            waiting(self._task, say("Working it out…")) if working else self._losses(),
        ]

    def _headline(self, goal: Film) -> Child:
        label = say("Back to the game") if self.on_goal else say("Watch the goal")
        counts = plural(
            "{count} click, goal {goal}",
            "{count} clicks, goal {goal}",
            count=self._clicks,
            goal=goal.length,
        )
        words = caption(counts, self._verdict(goal.length))
        switch = button(label, lambda: self._switch_film(None if self.on_goal else goal))
        return el("div", words, switch, class_="goal")

    def _watch_fewest(self) -> Child:
        if self._on_fewest:
            return button(say("Back to the game"), lambda: self._switch_film(None), key="watch")
        return self._fewest.best is not None and button(
            say("Watch"), lambda: self._switch_film(Film(self._fewest.replay())), key="watch"
        )

    def _losses(self) -> Child:
        totals = (el("div", el("dt", name), el("dd", _signed(n))) for name, n in self._totals)
        return [
            self._totals
            and [heading(say("Where the clicks went")), el("dl", totals, class_="terms")],
            self._stretch > 1
            and muted(
                plural(
                    "This game is very long, so it is counted {count} move at a time.",
                    "This game is very long, so it is counted {count} moves at a time.",
                    count=self._stretch,
                )
            ),
            self._worst and heading(say("Moves that lost the most clicks")),
            self.paged("worst", self._worst, self._row),
        ]

    def _start(self) -> None:
        self._task = self.viewer.start(self._count, quiet=True)

    def _count(self) -> Steps[list[ClickCost]]:
        """The goal comes first, since it takes no longer than the cost of a single move."""
        where = where_for(self.replay.field.grid)
        if self._goal is None:
            goal = yield from work(Job(_find_goal, self.replay), where)
            self._goal, self._clicks = Film(goal), total_clicks(self.replay)
        costs = yield from work(Job(_cost, self.replay), where)
        self._costs, self._worst = costs, worst(costs)
        self._totals = [(waste.label, clicks) for waste, clicks in by_waste(costs)]
        if gained := sum(cost.clicks for cost in costs if cost.clicks < 0):
            self._totals.append((say("Moves that beat the goal"), gained))
        self.timeline = Timeline([max(cost.clicks, 0) for cost in costs])
        self._fewest.start(self._shortest_known(self._goal))
        return costs

    def _shortest_known(self, goal: Film) -> tuple[Move, ...]:
        """So that the fewest is never more than the goal or the player's own clicks."""
        own = tuple(Move(action, square) for action, square, _ in self.replay.moves)
        plain = all(move.action in KINDS and move.square != NOWHERE for move in own)
        won = plain and self.viewer.film.last.state is State.WON
        return min([goal.replay.moves, *[own] * won], key=len)

    def _verdict(self, goal: int) -> str:
        if self.viewer.film.last.state is not State.WON:
            return say("The goal is for the whole field, which was not cleared.")
        over = self._clicks - goal
        if over > 0:
            return plural(
                "{count} click over the goal.", "{count} clicks over the goal.", count=over
            )
        if over < 0:
            return plural(
                "{count} click under the goal.", "{count} clicks under the goal.", count=-over
            )
        return say("Exactly the goal.")

    def _switch_film(self, model: Film | None) -> None:
        viewer = self.viewer
        if model is None:
            viewer.show(viewer.film.length)
        else:
            self.model_timeline = Timeline([0] * model.length)
            viewer.show(0, film=model)
            viewer.play_unless_calm()

    def _row(self, index: int) -> Child:
        clicks, waste = self._costs[index]
        assert waste is not None
        return self.move_row(index, waste.label, "", None, _signed(clicks))

    def choose(self, index: int) -> None:
        self.explain(index)

    def can_explain(self, index: int) -> bool:
        waste = self._costs[index].waste if self._costs and index >= 0 else None
        return waste not in (None, Waste.STRETCH)

    def explain(self, index: int) -> None:
        """Mark the cheaper way on the position before a move."""
        grid, square = self.replay.field.grid, self.replay.moves[index].square
        way = cheaper_way(self.replay, index)
        flags, chords, opens = (
            mask_of(move.square for move in way if move.action is action)
            for action in (Action.FLAG, Action.CHORD, Action.OPEN)
        )
        played = 0 if square == NOWHERE else 1 << square
        focus = grid.spread(played | flags | chords | opens)
        marks = marks_for(
            grid, Marks(clues=chords, safe=opens, mines=flags, click=played, focus=focus)
        )
        title = say("Move {number}: {what}", number=index + 1, what=self.remark(index))
        self.viewer.show(
            index, Aside(title, lambda: _told(way, self.replay.moves[index]), lambda: marks)
        )


def _find_goal(effort: Effort, replay: Replay) -> Replay:
    field, start = replay.field, goal_start(replay.game())
    return Replay(field.with_start(start), more_human_zini(field, start).path)


def _cost(effort: Effort, replay: Replay) -> list[ClickCost]:
    if effort.on_page and replay.field.grid.span * len(replay.moves) > _PAGE_WORK:
        raise NeedsWorker
    costs = lost_clicks(replay, effort.progress)
    if replay.game().state is State.LOST:
        costs[-1] = ClickCost()  # that move lost more than clicks
    return costs


def _told(way: list[Move], made: Move) -> Child:
    if made._replace(time_ms=0) in way:
        return paragraph(say("The goal makes this move too, but later. Its order saves clicks."))
    if not way:
        return paragraph(say("The goal leaves this click out."))
    words = {
        Action.OPEN: say("Open each ticked square."),
        Action.FLAG: say("Flag each marked mine."),
        Action.CHORD: say("Chord each ringed square once it is open."),
    }
    steps = (
        el("li", text) for action, text in words.items() if any(m.action is action for m in way)
    )
    return [paragraph(say("The goal’s way, in place of the framed move:")), el("ol", steps)]


def _signed(clicks: int) -> str:
    return f"+{clicks}" if clicks > 0 else f"−{-clicks}"
