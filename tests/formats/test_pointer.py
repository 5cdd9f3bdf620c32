"""The pointer's path in a replay file."""

import pytest

from minesweeper.core.replay import Pointer
from minesweeper.core.size import SMALL
from minesweeper.formats.files import read, write
from tests.app.replays import clairvoyant_win
from tests.formats.oracle import read_by_ms_toollib
from tests.formats.samples import avf, evf, mvf, rawvf, rmv, script


@pytest.mark.parametrize(
    "make", [avf, evf, mvf, rawvf, rmv, lambda events: evf(events, version=3, size=32)]
)
def test_the_pointers_path_is_on_the_games_clock_in_sixteenths_of_a_square(make):
    path = read(make(script("lc@4,0 lr@4,0 mv@3,1 mv@2,1 lc+lr@0,1"))).pointer
    assert {(0, 79, 0), (300, 63, 16), (600, 47, 16), (900, 15, 16)} <= set(path)
    assert [place.time_ms for place in path] == sorted(place.time_ms for place in path)


def test_rmvs_short_movements_add_up():
    data = rmv(script("lc+lr@4,0 mv@3,1 lc+lr@0,1")).replace(b"\x1c\0\x1f", b"\x1c\x14\x1f")
    assert (320, 64, 15) in read(data).pointer


def test_clicks_alone_are_no_path():
    replay = read(evf(script("lc+lr@4,0 mv@1,1 mv@2,2")))._replace(pointer=())
    assert read(write(replay, "evf")).pointer == ()


def wandering():
    """Sampled coarsely: it rests twice, leaps on, and once leaves the field."""
    replay = clairvoyant_win(SMALL)
    moves = tuple(move._replace(time_ms=at * 150) for at, move in enumerate(replay.moves))
    path = [Pointer(ms, 20 + ms // 25 % 100, 30) for ms in range(0, moves[-1].time_ms, 25)]
    path = [point for point in path if point.time_ms // 400 not in (2, 7)]
    path[5] = path[5]._replace(x=400)
    return replay._replace(moves=moves, time_ms=moves[-1].time_ms, pointer=tuple(path))


@pytest.mark.parametrize("kind", ["evf", "rawvf"])
def test_a_written_path_comes_back_with_the_same_game_and_no_doubt(kind):
    replay = wandering()
    back = read(write(replay, kind))
    assert (back.moves, back.doubt) == (replay.moves, "")
    assert set(replay.pointer[1:]) <= set(back.pointer)


def test_ms_toollib_reads_the_same_clicks_and_a_longer_way_with_the_path(tmp_path):
    replay = wandering()
    files = [write(one, "evf") for one in (replay, replay._replace(pointer=()))]
    (*ours, way), (*bare, beeline) = read_by_ms_toollib(files, tmp_path, "left right rtime path")
    assert (ours, way > beeline) == (bare, True)
