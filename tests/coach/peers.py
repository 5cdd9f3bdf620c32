"""The tournament wins behind coach/advice.py: its figures, and trials of its advice.

`python -m tests.coach.peers` prints both.
"""

import json
import pickle
from functools import cache
from pathlib import Path
from statistics import fmean, linear_regression

from minesweeper.coach.advice import PEERS_RATIO, coaching, lags
from minesweeper.coach.habits import Habits, pooled, tallies_of
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.waits import KINDS, OtherKind, waits_of
from minesweeper.formats.link import read_link
from minesweeper.site.workspace import digest
from tests.pyodide import WORKSPACE

WINS = Path(__file__).parents[3] / "shared/cases/expert-wins.jsonl"
ENOUGH_WAITS, ENOUGH_PLAYERS = 8, 5


@cache
def players():
    """Each one's games, as their waits."""

    def go_through(folder):
        found = {}
        for game in map(json.loads, WINS.read_text("utf-8").splitlines()):
            found.setdefault(game["player"], []).append(waits_of(read_link(game["link"])))
        (folder / "waits.pickle").write_bytes(pickle.dumps(list(found.values())))

    # That takes ten seconds, so it is done again only when code that it may run has changed.
    parts = ("coach", "core", "formats", "solver")
    sources = [path for part in parts for path in sorted(WORKSPACE.package.glob(f"{part}/*.py"))]
    key = digest(WINS, Path(__file__), *sources)
    folder = WORKSPACE.cached("peers", key, "Going through the peers' games", go_through)
    return pickle.loads((folder / "waits.pickle").read_bytes())


def habits(games, kind=None, times=1, **more):
    slowed = (
        [w._replace(ms=round(w.ms * times)) if w.kind == kind else w for w in g] for g in games
    )
    return [Habits("expert", 1, tallies_of(waits), **more) for waits in slowed]


def fit():
    """A kind that too few players met often takes the figure of a chain."""
    tallies = [pooled(habits(games)) for games in players()]
    paces = [each[Pattern.SINGLE].level for each in tallies]
    ratios = {
        kind: [
            t[kind].level - t[Pattern.SINGLE].level
            for t in tallies
            if t[kind].waits >= ENOUGH_WAITS
        ]
        for kind in PEERS_RATIO
    }
    means = {
        kind: round(fmean(each if len(each) >= ENOUGH_PLAYERS else ratios[Pattern.CHAIN]), 2)
        for kind, each in ratios.items()
    }
    levels = tuple(round(pick(paces), 2) for pick in (min, fmean, max))
    return means, levels, round(linear_regression(paces, ratios[OtherKind.MOVING]).slope, 2)


def first(games):
    return next((one.kind for one in coaching(games).advice), None)


def named_when_slowed(kind, times):
    """How many players get this kind first, and how many have the ten games to be tried."""
    tried = [first(habits(games, kind, times)) for games in players() if len(games) >= 10]
    return tried.count(kind), len(tried)


def halves():
    """Players, those whose halves begin with the same advice, and those whose halves contradict.

    A contradiction is a kind that one half names, and the other finds quicker than the peers.
    """
    pairs = [
        (habits(games[: len(games) // 2]), habits(games[len(games) // 2 :]))
        for games in players()
        if len(games) >= 10
    ]

    def denies(one, other):
        return any(lags(pooled(other)).get(kind, 0) < 0 for kind, _ in coaching(one).advice)

    agree = sum(first(one) == first(other) for one, other in pairs)
    return len(pairs), agree, sum(denies(*pair) or denies(*pair[::-1]) for pair in pairs)


if __name__ == "__main__":
    print(*fit(), sep="\n")
    for kind in KINDS.values():
        print(kind, *(f"{times}x: {named_when_slowed(kind, times)}" for times in (1, 1.5, 2, 3)))
    print("players, agreeing, contradicting:", halves())
