"""The review of a game: a verdict on every move, where the time went, accuracy and luck."""

from collections.abc import Callable
from contextlib import suppress
from math import prod
from typing import NamedTuple

from minesweeper.coach.patterns import Pattern
from minesweeper.coach.proof import Proof, easiest_proof
from minesweeper.coach.verdicts import Judge, Judgement, Reason, Verdict
from minesweeper.coach.waits import argument_for
from minesweeper.core.game import Game, State
from minesweeper.core.move import Action, Move
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.solver.analysis import Analysis, analyse
from minesweeper.solver.errors import TooHard

_SLOWEST = 5
_MOST_MISSES = 20
_GUESSES = Verdict.FORCED_GUESS, Verdict.NEEDLESS_GUESS


class Miss(NamedTuple):
    """The player took a risk, with this move, while a square could be proved safe."""

    move: int
    position: Position
    """With only the flags that are provably right."""
    square: int
    pattern: Pattern
    played: Move


class LossVerdict(NamedTuple):
    text: str
    verdict: Verdict
    move: int
    """The index of the fatal move, so `replay.game(move)` is the game just before it."""
    miss: Miss | None
    """The drill that it leaves."""
    lesson: str | None
    """What would have saved the game: "odds", or the pattern of the mine or of a safe move."""


class ReviewedMove(NamedTuple):
    move: Move
    judgement: Judgement
    thinking_ms: int
    """The time since the move before."""
    fatal: bool


class Review(NamedTuple):
    moves: tuple[ReviewedMove, ...]
    misses: tuple[Miss, ...]
    """The last twenty at most. Passing over the same safe square again is not a new miss."""
    loss: LossVerdict | None
    mines_could_move: bool = False

    @property
    def accuracy(self) -> float | None:
        """The share of reveals and chords that were proved or the best guess. None without any."""
        choices = [m.judgement.sound for m in self.moves if m.judgement.sound is not None]
        return sum(choices) / len(choices) if choices else None

    @property
    def luck(self) -> float | None:
        """The chance of surviving all the guesses, a fatal one too. None if mines could move."""
        if self.mines_could_move:
            return None
        judgements = (move.judgement for move in self.moves)
        return prod((1 - each.risk for each in judgements if each.verdict in _GUESSES), start=1.0)

    @property
    def counts(self) -> dict[Verdict, int]:
        return {kind: sum(m.judgement.verdict is kind for m in self.moves) for kind in Verdict}

    @property
    def time_by_verdict(self) -> dict[Verdict, int]:
        """The milliseconds spent before moves of each kind."""
        return {
            kind: sum(m.thinking_ms for m in self.moves if m.judgement.verdict is kind)
            for kind in Verdict
        }

    @property
    def slowest(self) -> list[int]:
        """The indexes of the few moves that took longest, the longest first."""
        timed = (index for index, move in enumerate(self.moves) if move.thinking_ms)
        return sorted(timed, key=lambda index: -self.moves[index].thinking_ms)[:_SLOWEST]


def loss_verdict(replay: Replay) -> LossVerdict | None:
    """One line on why the game was lost, or None if it was not."""
    if not replay.moves or replay.game().state is not State.LOST:
        return None
    last = len(replay.moves) - 1
    return _loss(replay, Judge(fair=replay.fair).judge(replay.game(last), replay.moves[last]))


def review(replay: Replay, progress: Callable[[float], None] | None = None) -> Review:
    """Judge each move by what could be seen when it was made."""
    game, judge = Game(replay.field), Judge(fair=replay.fair)
    moves: list[ReviewedMove] = []
    misses: list[Miss] = []
    for index, move in enumerate(replay.moves):
        judgement = judge.judge(game, move)
        fresh = not misses or game.opened >> misses[-1].square & 1
        if judgement.missed_safe and fresh:
            with suppress(TooHard):
                misses.append(miss_at(index, game, move))
        thinking_ms = move.time_ms - game.time_ms
        fatal = bool(game.play(move).exploded)
        moves.append(ReviewedMove(move, judgement, thinking_ms, fatal))
        if progress:
            progress((index + 1) / len(replay.moves))
    loss = _loss(replay, moves[-1].judgement) if game.state is State.LOST else None
    return Review(tuple(moves), tuple(misses[-_MOST_MISSES:]), loss, replay.mines_could_move)


def miss_at(index: int, game: Game, played: Move) -> Miss:
    """The easiest safe move in `game`, which has one and stands just before move `index`."""
    position, proof = missed_proof(game, analyse(game.position()))
    return Miss(index, position, proof.square, proof.pattern, played)


def missed_proof(game: Game, analysis: Analysis) -> tuple[Position, Proof]:
    """The position with only its proved flags, and the proof that drill and explanation share."""
    position = analysis.position._replace(flags=game.flags & analysis.mines)
    proof = easiest_proof(position, analysis, game.last_square)
    assert proof is not None
    return position, proof


def _loss(replay: Replay, judgement: Judgement) -> LossVerdict:
    last = len(replay.moves) - 1
    miss = lesson = None
    with suppress(TooHard):
        if judgement.missed_safe:
            miss = miss_at(last, replay.game(last), replay.moves[last])
            lesson = miss.pattern.value
        elif judgement.reason is Reason.SAFER_GUESS:
            lesson = "odds"
    action, square, _ = replay.moves[last]
    if judgement.verdict is Verdict.CERTAIN_MINE and action is Action.OPEN:
        argument = argument_for(replay.game(last), square, mine=True)
        lesson = argument.value if isinstance(argument, Pattern) else lesson
    return LossVerdict(judgement.text, judgement.verdict, last, miss, lesson)
