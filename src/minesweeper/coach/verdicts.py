"""Judge one move by what the player could know when they made it."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.coach.places import percent
from minesweeper.core.game import Game, State
from minesweeper.core.move import NOWHERE, Action, Move
from minesweeper.core.position import Position
from minesweeper.solver.analysis import Analysis, Memo, analyse
from minesweeper.solver.errors import ImpossiblePosition, TooHard
from minesweeper.solver.fifty_fifty import fifty_fifties
from minesweeper.solver.guess import best_guess
from minesweeper.words import say

# The search for the best guess is slow, so it runs only for guesses near the safest one.
_NEAR_THE_SAFEST = 0.15
_BUDGET = 200_000  # for one position


class Verdict(StrEnum):
    PROVED = "proved"
    FORCED_GUESS = "forced_guess"
    NEEDLESS_GUESS = "needless_guess"
    CERTAIN_MINE = "certain_mine"
    WASTED = "wasted"
    UNPROVED_FLAG = "unproved_flag"  # right, but a hunch; by itself it risks nothing
    NO_CLICK = "no_click"  # the undo, and flags that another program lifted
    UNKNOWN = "unknown"  # the position was too hard to count


class Judgement(NamedTuple):
    verdict: Verdict
    text: str
    risk: float = 0.0
    """The chance that the move would hit a mine."""
    sound: bool | None = None
    """Was it as good a way to open a square as any? None if it made no such choice."""
    missed_safe: bool = False
    """It took a risk while the numbers proved some square safe."""


class Judge:
    """Give it the moves of one game in order. What is proved stays proved, so it counts seldom."""

    def __init__(self) -> None:
        self._safe = self._mines = self._flagged = 0
        self._memo: Memo = {}
        self._counted: Analysis | None = None
        self._too_hard: int | None = None

    def judge(self, game: Game, move: Move) -> Judgement:
        """`game` is as it stood just before the move."""
        action, square, _ = move
        if action in (Action.UNDO, Action.LIFT):
            key = "review.undo" if action is Action.UNDO else "review.lift"
            return Judgement(Verdict.NO_CLICK, say(key))
        if square == NOWHERE:
            return Judgement(Verdict.WASTED, say("This click changed nothing."))
        try:
            if action is Action.FLAG:
                return self._flag(game, square)
            return self._reveal(game, square, chord=action is Action.CHORD)
        except TooHard:
            self._too_hard = game.opened
            return Judgement(
                Verdict.UNKNOWN, say("This position was too tangled to work out exactly.")
            )

    def _analysis(self, game: Game) -> Analysis:
        """Of the game as it stands. Raises TooHard."""
        if game.opened == self._too_hard:
            raise TooHard(say("This position has too many possibilities to count exactly."))
        last = self._counted.position if self._counted else None
        if last is None or (last.opened, last.seen_mines) != (game.opened, game.undone):
            self._counted = self._count(game.position(), 0)
            self._safe, self._mines = self._counted.safe, self._counted.mines
        assert self._counted is not None
        return self._counted

    def _count(self, position: Position, supposed: int) -> Analysis:
        return analyse(position, _BUDGET, known_mines=self._mines | supposed, memo=self._memo)

    def _flag(self, game: Game, square: int) -> Judgement:
        assert game.field is not None
        bit = 1 << square
        if bit & game.opened:
            return Judgement(Verdict.WASTED, say("This click changed nothing."))
        if bit & game.flags:
            return Judgement(Verdict.WASTED, say("This took a flag off."))
        if bit & game.field.safe:
            return Judgement(Verdict.WASTED, say("This flag went on a safe square."))
        if bit & (self._flagged | game.undone):
            return Judgement(Verdict.WASTED, say("This mine had been flagged before."))
        self._flagged |= bit
        if bit & self._mines or bit & self._analysis(game).mines:
            return Judgement(Verdict.PROVED, say("This square had to be a mine."))
        return Judgement(
            Verdict.UNPROVED_FLAG, say("This flag was right, but nothing proved it yet.")
        )

    def _reveal(self, game: Game, square: int, *, chord: bool) -> Judgement:
        targets = game.chord_targets(square) if chord else 1 << square & ~(game.opened | game.flags)
        if not targets:
            return Judgement(Verdict.WASTED, say("This click changed nothing."))
        if game.state is State.NEW and (first := _first_move(game, square)):
            return first
        if not targets & ~self._safe or not targets & ~self._analysis(game).safe:
            return Judgement(Verdict.PROVED, say("This move could not hit a mine."), sound=True)
        analysis = self._analysis(game)
        if chord:
            # A chord is safe just when every flag around its number is right.
            try:
                flags = game.grid.around(square) & game.flags
                fatal = analysis.total - self._count(analysis.position, flags).total
            except ImpossiblePosition:
                fatal = analysis.total
        else:
            fatal = analysis.weight(square)
        return _risky(analysis, targets, fatal)


def _first_move(game: Game, square: int) -> Judgement | None:
    """Mines are laid around the first reveal, unless the field was known beforehand."""
    assert game.field is not None
    if game.field.start not in (None, square):
        risk = game.size.mines / (game.size.width * game.size.height - 1)
        return Judgement(
            Verdict.NEEDLESS_GUESS,
            say("There was a safe move: the marked start square."),
            risk,
            sound=False,
        )
    if game.field.safe >> square & 1:
        return Judgement(Verdict.PROVED, say("The first square is always safe."))
    return None


def _risky(analysis: Analysis, targets: int, fatal: int) -> Judgement:
    """A move that hits a mine in `fatal` of the layouts."""
    risk = fatal / analysis.total
    if fatal == analysis.total:
        key = "review.certain.safe" if analysis.safe else "review.certain"
        missed = bool(analysis.safe)
        return Judgement(Verdict.CERTAIN_MINE, say(key), risk, sound=False, missed_safe=missed)
    if 2 * fatal == analysis.total and not targets & ~(fifty_fifties(analysis) | analysis.safe):
        # It had to be taken some time, and waiting would not have bettered the odds.
        if analysis.safe:
            text = say("There was a safe move, but this 50/50 had to be taken anyway.")
            return Judgement(Verdict.NEEDLESS_GUESS, text, risk, sound=True, missed_safe=True)
        return Judgement(
            Verdict.FORCED_GUESS,
            say("A forced guess, and the best one: a true 50/50."),
            risk,
            sound=True,
        )
    if analysis.safe:
        text = say("There was a safe move.")
        return Judgement(Verdict.NEEDLESS_GUESS, text, risk, sound=False, missed_safe=True)

    least = analysis.classes[0][0] / analysis.total
    if percent(risk) == percent(least):
        text = say(
            "A forced guess, and the best one: the lowest risk was {risk}.", risk=percent(risk)
        )
    elif risk - least <= _NEAR_THE_SAFEST and _is_best(analysis, targets):
        text = say("A forced guess, and the best one, at a risk of {risk}.", risk=percent(risk))
    else:
        text = say(
            "A forced guess, but {least} was available and you took {risk}.",
            least=percent(least),
            risk=percent(risk),
        )
        return Judgement(Verdict.FORCED_GUESS, text, risk, sound=False)
    return Judgement(Verdict.FORCED_GUESS, text, risk, sound=True)


def _is_best(analysis: Analysis, targets: int) -> bool:
    return targets == 1 << best_guess(analysis.position, analysis).square
