"""Where the clicks over the goal went.

A move costs its click, plus the clicks that the goal needs after it, less those it needed before.
So the costs of a won game add up to its clicks less MH.ZiNi. A move that beats the goal gains.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from minesweeper.core.game import Change, Game
from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.metrics.clicks import KINDS, first_counted
from minesweeper.metrics.mhzini import finish
from minesweeper.metrics.summary import goal_start
from minesweeper.words import say

_MOST_WORK = 2_000_000  # squares times plans: a few seconds


class Waste(StrEnum):
    UNUSED_FLAG = "unused_flag"
    MISSED_CHORD = "missed_chord"
    BEFORE_OPENING = "before_opening"
    POOR_CHORD = "poor_chord"
    IDLE = "idle"
    WRONG_FLAG = "wrong_flag"
    DETOUR = "detour"
    STRETCH = "stretch"

    @property
    def label(self) -> str:
        return {
            Waste.UNUSED_FLAG: say("A flag that no chord used"),
            Waste.MISSED_CHORD: say("A chord missed"),
            Waste.BEFORE_OPENING: say("A number that an opening would have given"),
            Waste.POOR_CHORD: say("A chord or flag that cost more than it saved"),
            Waste.IDLE: say("A click that opened nothing"),
            Waste.WRONG_FLAG: say("A flag that was wrong or taken off"),
            Waste.DETOUR: say("A longer way round"),
            Waste.STRETCH: say("Several moves, counted together"),
        }[self]


class ClickCost(NamedTuple):
    clicks: int = 0
    waste: Waste | None = None
    """Only for a move that lost clicks."""


def stretch_of(replay: Replay) -> int:
    """How many moves share one cost. It is 1 unless a plan after each would take too long."""
    grid = replay.field.grid
    return max(1, -(-len(replay.moves) * grid.area // _MOST_WORK))


def lost_clicks(replay: Replay, progress: Callable[[float], None] | None = None) -> list[ClickCost]:
    """The cost of each move. That of a stretch of moves stands on its last."""
    field, first, longest = replay.field, first_counted(replay), stretch_of(replay)
    start = goal_start(replay.game())
    game = replay.game(first)
    costs = [ClickCost()] * first
    plan, wrong = _plan(game, start), 0
    last_chorded = _last_chorded(replay)
    stretch = spent = 0  # the moves since `plan` was true, and their clicks
    for index, move in enumerate(replay.moves[first:], first):
        before, needed = plan, len(plan) + wrong
        effect, click = game.play(move), int(move.action in KINDS)
        last = index == len(replay.moves) - 1
        if not any(effect) and not (stretch and last):
            costs.append(ClickCost(click, Waste.IDLE if click else None))
            continue
        stretch, spent = stretch + 1, spent + click
        if stretch == 1 and plan and plan[0][:2] == move[:2] and not game.flags & field.safe:
            plan = plan[1:]
        elif stretch >= longest or last:
            plan = _plan(game, start)
        else:
            costs.append(ClickCost())
            continue
        # The goal has to take each wrong flag off again.
        wrong = (game.flags & field.safe).bit_count()
        clicks = spent + len(plan) + wrong - needed
        if clicks <= 0:
            costs.append(ClickCost(clicks))
        elif stretch > 1:
            costs.append(ClickCost(clicks, Waste.STRETCH))
        else:
            used = last_chorded.get(move.square, -1) > index
            costs.append(ClickCost(clicks, _waste(game, move, effect, before, used)))
        stretch = spent = 0
        if progress:
            progress((index + 1) / len(replay.moves))
    return costs


def by_waste(costs: list[ClickCost]) -> list[tuple[Waste, int]]:
    """The clicks lost in each way that lost any, the most first."""
    lost = ((kind, sum(cost.clicks for cost in costs if cost.waste is kind)) for kind in Waste)
    return sorted((pair for pair in lost if pair[1]), key=lambda pair: -pair[1])


def worst(costs: list[ClickCost]) -> list[int]:
    """The indexes of the moves that lost clicks, dearest first. Idle clicks teach least."""
    lost = [index for index, cost in enumerate(costs) if cost.waste not in (None, Waste.STRETCH)]
    return sorted(lost, key=lambda at: (-costs[at].clicks, costs[at].waste is Waste.IDLE))


def cheaper_way(replay: Replay, index: int) -> list[Move]:
    """The goal's own moves, from just before this one, for the squares that it was about.

    Those are the squares that it opened, or the safe ones around its flag on a mine. Any other
    move is best left out.
    """
    field, move = replay.field, replay.moves[index]
    game = replay.game(index)
    effect = replay.game(index).play(move)
    plan = _plan(game, goal_start(replay.game()))
    flagged = effect.toggled & field.mines & ~game.flags
    wanted = effect.opened or field.grid.spread(flagged) & field.safe & ~game.opened
    game.flags &= field.mines
    game.moves.clear()  # the plan's moves have no times
    way: list[Move] = []
    for step in plan:
        if game.play(step).opened & wanted:
            way.append(step)
    chords = sum(1 << step.square for step in way if step.action is Action.CHORD)
    flags = field.grid.spread(chords)
    return [
        step
        for step in plan
        if step in way
        or (step.action is Action.FLAG and flags >> step.square & 1)
        or (step.action is Action.OPEN and chords >> step.square & 1)
    ]


def _plan(game: Game, start: int) -> tuple[Move, ...]:
    assert game.field is not None
    return finish(game.field, start, game.opened, game.flags & game.field.mines).path


def _last_chorded(replay: Replay) -> dict[int, int]:
    """For each square, the index of the last chord beside it that opened something."""
    game, last = Game(replay.field), {}
    for index, move in enumerate(replay.moves):
        if game.play(move).opened and move.action is Action.CHORD:
            last.update(dict.fromkeys(game.grid.neighbours(move.square), index))
    return last


def _waste(game: Game, move: Move, effect: Change, plan: tuple[Move, ...], used: bool) -> Waste:
    """`game` has just had the move, and `plan` was the goal's before it."""
    field = game.field
    assert field is not None
    if move.action is Action.FLAG and effect.toggled:
        if not effect.toggled & game.flags & field.mines:
            return Waste.WRONG_FLAG
        return Waste.POOR_CHORD if used else Waste.UNUSED_FLAG
    if move.action in KINDS and not effect.opened:
        return Waste.IDLE
    if move.action is Action.CHORD:
        return Waste.POOR_CHORD
    if move.action is not Action.OPEN:
        return Waste.DETOUR
    if game.grid.around(move.square) & field.zeros & ~game.opened:
        return Waste.BEFORE_OPENING
    lone_or_zero = field.zeros | ~game.grid.spread(field.zeros)
    by_chord = lone_or_zero >> move.square & 1 and Move(Action.OPEN, move.square) not in plan
    return Waste.MISSED_CHORD if by_chord else Waste.DETOUR
