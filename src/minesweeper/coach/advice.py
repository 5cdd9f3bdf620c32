"""What to practise, from a player's recent games. Only what the evidence carries is named.

The peers' figures are derived from 707 Expert wins by 48 entrants of the 9th Gold Sheep Cup, all
with a mouse. tests/coach/peers.py fits them.
"""

from collections.abc import Sequence
from math import ceil, exp, hypot, log, sqrt
from typing import NamedTuple

from minesweeper.coach.habits import Habits, Tally, pooled
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.waits import Kind, OtherKind

# How much longer each kind takes the peers than their own plain step, as a logarithm.
PEERS_RATIO: dict[Kind, float] = {
    Pattern.ONE_ONE: 0.37,
    Pattern.ONE_TWO_ONE: 0.52,
    Pattern.ONE_TWO_TWO_ONE: 0.63,
    Pattern.ONE_TWO: 0.46,
    Pattern.OVERLAP: 0.47,
    Pattern.CHAIN: 0.55,
    Pattern.CASES: 0.55,
    Pattern.COUNT: 0.55,
    OtherKind.MOVING: 0.89,
    OtherKind.GUESS: 0.43,
}
PEERS_LEVELS = (5.37, 5.66, 6.07)  # of a plain step: the quickest, the mean and the slowest
MOVING_SLOPE = 0.56  # slower players take longer still to move on
_PEERS_DIFFER = 0.13  # the standard deviation of a ratio between players
_LEAST_SPREAD = 0.55  # of single waits, as the peers have it; a few can agree by chance
_SURE = 2.2  # standard errors
_UNLIKE_MARGIN = 0.2  # more, for a thumb or a small field, of which the peers say little
_A_LITTLE_FASTER = log(0.85)
_PEERS_SIZES = ("expert", "intermediate", "large")

_FEWEST_GAMES, _FEWEST_STEPS, _FEWEST_OF_A_KIND, _STEPS_OF_A_GAME = 5, 120, 4, 5
_LEAST_WORTH_MS = 100
_SLOW_LEVEL = 6  # a plain step of 0.35 s, as the slowest peers take
_TRIFLE = 4  # times less than a quicker pace is worth to such a player


class Advice(NamedTuple):
    kind: Kind
    ms: int
    """To be won in a whole game."""


class Coaching(NamedTuple):
    size: str
    """Of those with enough games, the one that most time went on. The advice is from it alone."""
    games: list[Habits]
    more_needed: int
    advice: list[Advice]
    like_peers: bool = False


def coaching(all_games: Sequence[Habits]) -> Coaching:
    """Plain pace is what remains: it is named when no other kind stands out, or only a trifle."""
    groups: dict[tuple[str, bool], list[Habits]] = {}
    for game in all_games:
        group = groups.get(game.setting, [])
        if _steps([game]) >= _STEPS_OF_A_GAME and all(game.tallies != g.tallies for g in group):
            groups[game.setting] = [*group, game]  # a copy of a game is no further evidence
    if not groups:
        return Coaching("", [], _FEWEST_GAMES, [])
    games = min(groups.values(), key=lambda group: (_more_needed(group), -_time(group)))
    (size, by_touch), tallies = games[0].setting, pooled(games)
    if more := _more_needed(games):
        return Coaching(size, games, more, [])
    like_peers = size in _PEERS_SIZES and not by_touch
    whole_games = sum(game.cleared for game in games)

    def earned(gaps: dict[Kind, float]) -> list[Advice]:
        found = (Advice(k, round(_gain(tallies[k], gap) / whole_games)) for k, gap in gaps.items())
        return sorted((one for one in found if one.ms >= _LEAST_WORTH_MS), key=lambda one: -one.ms)

    margin = 0 if like_peers else _UNLIKE_MARGIN
    gaps = {kind: lag - margin for kind, lag in lags(tallies).items()}
    advice = earned({kind: gap for kind, gap in gaps.items() if gap > _doubt(tallies[kind])})
    pace = earned({Pattern.SINGLE: _pace_gap(games, like_peers=like_peers)})
    slow = like_peers and tallies[Pattern.SINGLE].level > _SLOW_LEVEL
    if not advice or (slow and pace[0].ms > _TRIFLE * advice[0].ms):
        advice = pace + advice
    return Coaching(size, games, 0, advice, like_peers)


def lags(tallies: dict[Kind, Tally]) -> dict[Kind, float]:
    """How much longer each kind takes, beside one's own pace, than for players a little faster."""
    pace, (quickest, mean, slowest) = tallies[Pattern.SINGLE].level, PEERS_LEVELS
    theirs = min(max(pace + _A_LITTLE_FASTER, quickest), slowest)
    usual = PEERS_RATIO | {
        OtherKind.MOVING: PEERS_RATIO[OtherKind.MOVING] + MOVING_SLOPE * (theirs - mean)
    }
    return {
        kind: tallies[kind].level - pace - ratio
        for kind, ratio in usual.items()
        if tallies[kind].waits >= _FEWEST_OF_A_KIND
    }


def has_changed(before: Tally, after: Tally) -> bool:
    """By more than chance, which also moves a whole day's games together."""
    return abs(before.level - after.level) > _SURE * hypot(_error(before), _error(after), 0.03)


def _more_needed(games: list[Habits]) -> int:
    more = max(_FEWEST_GAMES, ceil(len(games) * _FEWEST_STEPS / _steps(games))) - len(games)
    return max(more, not any(Pattern.SINGLE in game.tallies for game in games))


def _pace_gap(games: list[Habits], *, like_peers: bool) -> float:
    """Against the peers a little faster, or else against the quicker third of one's own games."""
    pace = pooled(games)[Pattern.SINGLE].level
    if like_peers:
        return min(-_A_LITTLE_FASTER, pace - PEERS_LEVELS[0])
    plain = [game for game in games if Pattern.SINGLE in game.tallies]
    plain.sort(key=lambda game: game.tallies[Pattern.SINGLE].level)
    return pace - pooled(plain[: ceil(len(plain) / 3)])[Pattern.SINGLE].level


def _error(tally: Tally) -> float:
    return max(tally.spread, _LEAST_SPREAD) / sqrt(tally.waits)


def _doubt(tally: Tally) -> float:
    return _SURE * hypot(_PEERS_DIFFER, _error(tally))


def _gain(tally: Tally, gap: float) -> float:
    """Time far beyond the typical wait went on something else, such as the doorbell."""
    return min(tally.ms, 2 * tally.waits * tally.typical_ms) * (1 - exp(-gap))


def _steps(games: list[Habits]) -> int:
    return sum(tally.waits for game in games for tally in game.tallies.values())


def _time(games: list[Habits]) -> int:
    return sum(tally.ms for game in games for tally in game.tallies.values())
