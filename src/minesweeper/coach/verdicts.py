"""Judge one move by what the player could know when they made it."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from minesweeper.core.game import Game, State
from minesweeper.core.move import NOWHERE, Action, Move
from minesweeper.core.position import Position
from minesweeper.solver.analysis import Analysis
from minesweeper.solver.errors import ImpossiblePosition, TooHard
from minesweeper.solver.fifty_fifty import fifty_fifties
from minesweeper.solver.following import Follower
from minesweeper.solver.guess import best_guess
from minesweeper.words import chance, say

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

    @property
    def label(self) -> str:
        return {
            Verdict.PROVED: say("Proved"),
            Verdict.FORCED_GUESS: say("Forced guess"),
            Verdict.NEEDLESS_GUESS: say("Needless guess"),
            Verdict.CERTAIN_MINE: say("Certain mine"),
            Verdict.WASTED: say("Wasted click"),
            Verdict.UNPROVED_FLAG: say("Unproved flag"),
            Verdict.NO_CLICK: say("Not a click"),
            Verdict.UNKNOWN: say("Not judged"),
        }[self]


class Reason(Enum):
    """How a move compares with the others on offer. Its explanation shows just this."""

    START = auto()
    MISSED_START = auto()
    MISSED_SAFE = auto()
    FIFTY_FIFTY = auto()
    SAFEST = auto()
    MOST_PROMISING = auto()
    SAFER_GUESS = auto()


class Judgement(NamedTuple):
    """The one source of a move's verdict, explanation, place in the review and drill."""

    verdict: Verdict
    text: str
    risk: float = 0.0
    """The chance that the move would hit a mine."""
    sound: bool | None = None
    """Was it as good a way to open a square as any? None if it made no such choice."""
    reason: Reason | None = None

    @property
    def missed_safe(self) -> bool:
        """It took a needless risk while the numbers proved some square safe."""
        return self.reason is Reason.MISSED_SAFE


class Judge:
    """Give it the moves of one game in order. What is proved stays proved, so it counts seldom."""

    def __init__(self, *, fair: bool = False) -> None:
        self._fair = fair
        self._safe = self._mines = self._flagged = 0
        self._follower = Follower(_BUDGET)
        self._counted: Analysis | None = None
        self._too_hard: int | None = None

    def judge(self, game: Game, move: Move) -> Judgement:
        """`game` is as it stood just before the move."""
        action, square, _ = move
        if action is Action.UNDO:
            return Judgement(Verdict.NO_CLICK, say("The undo covered the mine again."))
        if action is Action.LIFT:
            return Judgement(Verdict.NO_CLICK, say("An opening lifted this flag."))
        if square == NOWHERE:
            return Judgement(Verdict.WASTED, say("This click changed nothing."))
        try:
            if action is Action.FLAG:
                return self._flag(game, square)
            return self._reveal(game, action, square)
        except TooHard:
            self._too_hard = game.opened
            return Judgement(
                Verdict.UNKNOWN, say("This position was too tangled to work out exactly.")
            )

    def _proved(self, game: Game, squares: int, *, mines: bool) -> bool:
        """Asks what is known, then the numbers near the latest moves, then the whole field."""
        unproved = squares & ~(self._mines if mines else self._safe)
        if not unproved:
            return True
        nearby = self._follower.nearby(game.position(), 0, self._mines)
        if unproved & ~(nearby.mines if mines else nearby.safe):
            # Given the same mines, the whole count finds the nearby stretches already counted.
            analysis = self._analysis(game)
            return not squares & ~(analysis.mines if mines else analysis.safe)
        self._safe |= nearby.safe
        self._mines |= nearby.mines
        return True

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
        return self._follower.whole(position, self._mines | supposed)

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
        if self._proved(game, bit, mines=True):
            return Judgement(Verdict.PROVED, say("This square had to be a mine."))
        return Judgement(
            Verdict.UNPROVED_FLAG, say("This flag was right, but nothing proved it yet.")
        )

    def _reveal(self, game: Game, action: Action, square: int) -> Judgement:
        assert game.field is not None
        targets = game.targets(action, square)
        if not targets:
            return Judgement(Verdict.WASTED, say("This click changed nothing."))
        if game.state is State.NEW and (first := _first_move(game, square)):
            return first
        if self._proved(game, targets, mines=False):
            return Judgement(Verdict.PROVED, say("This move could not hit a mine."), sound=True)
        analysis, hit = self._analysis(game), bool(targets & game.field.mines)
        chord = action is Action.CHORD
        fatal = self._fatal_chords(game, square) if chord else analysis.lone_weight(square)
        if fatal == analysis.total:
            found = _certain(analysis)
        elif self._fair:
            found = _fair_guess(analysis, hit=hit)
        else:
            found = _guess(analysis, targets, fatal)
        if chord and hit:
            return found._replace(text=say("A wrong flag made this chord hit a mine."))
        return found

    def _fatal_chords(self, game: Game, number: int) -> int:
        """The layouts in which this chord hits a mine: those with some flag around it wrong."""
        analysis = self._analysis(game)
        flags = game.grid.around(number) & game.flags
        try:
            return analysis.total - self._count(analysis.position, flags).total
        except ImpossiblePosition:
            return analysis.total


def _first_move(game: Game, square: int) -> Judgement | None:
    """Mines are laid around the first reveal, unless the field was known beforehand."""
    assert game.field is not None
    if game.field.start not in (None, square):
        risk = game.size.mines / (game.size.area - 1)
        text = say("There was a safe move: the marked start square.")
        return Judgement(Verdict.NEEDLESS_GUESS, text, risk, False, Reason.MISSED_START)
    if game.field.safe >> square & 1:
        text = say("The first square is always safe.")
        return Judgement(Verdict.PROVED, text, reason=Reason.START)
    return None


def _certain(analysis: Analysis) -> Judgement:
    if analysis.safe:
        text = say("There was a safe move, and this one was certain to hit a mine.")
        return Judgement(Verdict.CERTAIN_MINE, text, 1.0, False, Reason.MISSED_SAFE)
    text = say("The numbers proved that this move would hit a mine.")
    return Judgement(Verdict.CERTAIN_MINE, text, 1.0, False)


def _needless(risk: float) -> Judgement:
    text = say("There was a safe move.")
    return Judgement(Verdict.NEEDLESS_GUESS, text, risk, False, Reason.MISSED_SAFE)


def _fair_guess(analysis: Analysis, *, hit: bool) -> Judgement:
    """Luck plays no part, so the risk is all or nothing. Only a chord can hit when forced."""
    if analysis.safe:
        return _needless(float(hit))
    text = say("No square could be proved safe, so this guess was spared.")
    return Judgement(Verdict.FORCED_GUESS, text, float(hit), not hit)


def _guess(analysis: Analysis, targets: int, fatal: int) -> Judgement:
    """A move that hits a mine in `fatal` of the layouts, but not in all."""
    risk, forced = fatal / analysis.total, Verdict.FORCED_GUESS
    if 2 * fatal == analysis.total and not targets & ~(fifty_fifties(analysis) | analysis.safe):
        # Even with safe squares left it is forced: opening them cannot better the odds.
        text = say("A true 50/50, which had to be guessed sooner or later.")
        return Judgement(forced, text, risk, True, Reason.FIFTY_FIFTY)
    if analysis.safe:
        return _needless(risk)
    taken, least = chance(risk), chance(analysis.least_risk)
    if taken == least:
        text = say("A forced guess, at the lowest risk there was: {risk}.", risk=taken)
        return Judgement(forced, text, risk, True, Reason.SAFEST)
    near = risk - analysis.least_risk <= _NEAR_THE_SAFEST
    if near and targets == 1 << best_guess(analysis.position, analysis).square:
        text = say("A forced guess, and the best one, at a risk of {risk}.", risk=taken)
        return Judgement(forced, text, risk, True, Reason.MOST_PROMISING)
    text = say(
        "A forced guess, but you risked {risk} when {least} was possible.", least=least, risk=taken
    )
    return Judgement(forced, text, risk, False, Reason.SAFER_GUESS)
