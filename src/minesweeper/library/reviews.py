"""What the coach says of one played game, and of many."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from minesweeper.coach import advice
from minesweeper.coach import review as judging
from minesweeper.coach.advising import advice_text, basis_text, lack_text
from minesweeper.coach.habits import Habits, habits_of, mistakes, pooled
from minesweeper.core.errors import InputError
from minesweeper.core.game import State
from minesweeper.core.replay import Replay
from minesweeper.library.checks import Square, expect, listed, switch
from minesweeper.library.games import Game
from minesweeper.metrics.lost_clicks import ClickCost, lost_clicks
from minesweeper.metrics.summary import summarise


class ReviewedMove(NamedTuple):
    action: str
    square: Square | None
    time_ms: int
    verdict: str
    text: str
    risk: float
    """The chance that it would hit a mine."""
    lost_clicks: int | None
    """None unless the game was won."""


class Review(NamedTuple):
    left: int
    right: int
    chord: int
    solved_bbbv: int
    mhzini: int
    """From the player's own first square."""
    accuracy: float | None
    """The share of reveals and chords that were proved or the best guess. None without any."""
    luck: float | None
    """The chance of surviving all the guesses. None if mines could move."""
    moves: list[ReviewedMove]


class Coaching(NamedTuple):
    games: int
    seconds: dict[str, float]
    """In all, by kind of wait."""
    advice: list[tuple[str, float]]
    """Kinds of wait with the seconds to be won a game, the largest first."""
    size: str | None
    """That of the games which the advice rests on."""
    more_games_needed: int
    mistakes: dict[str, int]
    """How many games each has ended."""
    text: str


class StudiedGame(NamedTuple):
    replay: Replay
    state: State
    review: judging.Review
    costs: list[ClickCost]
    """Empty unless the game was won."""


def review(game: Game) -> Review:
    """Count the clicks, and judge each move by what could be seen when it was made."""
    expect(game, Game, "a Game, as from read()")
    replay, _, reviewed, costs = study(played(game._replay()))
    _, solved, clicks, goal = summarise(replay)
    lost: Sequence[int | None]
    lost = [cost.clicks for cost in costs] if costs else [None] * len(replay.moves)
    moves = [
        ReviewedMove(*move, judgement.verdict.value, judgement.text, judgement.risk, cost)
        for move, (_, judgement, _, _), cost in zip(game.moves, reviewed.moves, lost, strict=True)
    ]
    counts = clicks.left, clicks.right, clicks.chord
    return Review(*counts, solved, goal, reviewed.accuracy, reviewed.luck, moves)


def coaching(games: Iterable[Game], *, touch: bool = False) -> Coaching:
    """Where the seconds went, and what to practise. `touch` is for a touch screen's games."""
    touch = switch(touch, "touch")
    given = listed(games, Game, "a list of Games, as from read()")
    return coaching_of(habits_in((played(game._replay()) for game in given), touch))


def played(replay: Replay) -> Replay:
    if not replay.moves:
        raise InputError("This is a field, not a replay: it has no moves to review.")
    return replay


def study(replay: Replay, progress: Callable[[float], None] | None = None) -> StudiedGame:
    state = replay.game().state
    reviewed = judging.review(replay, progress)
    costs = lost_clicks(replay, progress) if state is State.WON else []
    return StudiedGame(replay, state, reviewed, costs)


def habits_in(replays: Iterable[Replay], touch: bool) -> list[Habits]:
    """A game whose file may be damaged counts for nothing."""
    return [habits_of(replay, by_touch=touch) for replay in replays if not replay.doubt]


def coaching_of(games: list[Habits]) -> Coaching:
    found = advice.coaching(games)
    told = [
        *map(advice_text, found.advice),
        basis_text(found) if found.advice else lack_text(found),
    ]
    return Coaching(
        games=len(games),
        seconds={kind.value: tally.ms / 1000 for kind, tally in pooled(games).items()},
        advice=[(kind.value, ms / 1000) for kind, ms in found.advice],
        size=found.size or None,
        more_games_needed=found.more_needed,
        mistakes={str(ending): lost for ending, lost in mistakes(games)},
        text="\n".join(told),
    )
