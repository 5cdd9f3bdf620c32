"""The ranking programs' measures against ms-toollib, and a game move by move."""

import pytest

from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Pointer
from minesweeper.core.size import BEGINNER, EXPERT, INTERMEDIATE, SMALL
from minesweeper.formats.files import write
from minesweeper.metrics import pace, pointer
from minesweeper.metrics.summary import summarise
from tests.app.replays import careless_loss, clairvoyant_win
from tests.formats.oracle import read_by_ms_toollib


def lost_halfway(replay):
    moves = replay.moves[: len(replay.moves) // 2]
    mine = (replay.field.mines & ~replay.game(len(moves)).flags).bit_length() - 1
    time_ms = moves[-1].time_ms
    idle, fatal = Move(Action.OPEN, replay.field.start, time_ms), Move(Action.OPEN, mine, time_ms)
    return replay._replace(moves=(*moves, idle, fatal), time_ms=time_ms)


def test_the_measures_agree_with_ms_toollib(tmp_path):
    wins = [clairvoyant_win(size, 3) for size in (BEGINNER, INTERMEDIATE, EXPERT, SMALL)]
    games = [*wins, *map(lost_halfway, wins)]
    files = [write(game, "evf") for game in games]
    theirs = read_by_ms_toollib(files, tmp_path, "stnb rqp thrp cl_s")
    for game, expected in zip(games, theirs, strict=True):
        summary, time_ms = summarise(game), game.time_ms
        ours = [
            pace.stnb(game.field.size, summary, time_ms) or 0,
            pace.rqp(summary, time_ms),
            pace.throughput(summary),
            pace.clicks_per_second(summary, time_ms),
        ]
        assert ours == pytest.approx(expected)


@pytest.mark.parametrize("replay", [careless_loss(), clairvoyant_win(INTERMEDIATE)])
def test_each_tally_is_the_summary_of_the_game_so_far(replay):
    for made, tally in enumerate(pace.tallies(replay)):
        summary = summarise(replay._replace(moves=replay.moves[:made]))
        assert tally[1:] == (summary.solved_bbbv, *summary.clicks[:3])


def test_a_paths_length_and_pauses():
    places = [(0, 0, 0), (100, 48, 64), (400, 52, 64), (900, 84, 64), (1300, 116, 64)]
    path = [Pointer(*place) for place in places]
    assert pointer.distances(path) == [0, 5, 5.25, 7.25, 9.25]
    assert pointer.pauses(path, 2000) == [(path[1], 800), (path[4], 700)]
    assert pointer.pauses([], 2000) == []
