"""EVFS, and what else a file says of its game: moving mines and the pointer's path."""

from pathlib import Path

import pytest

from minesweeper.core.errors import InputError
from minesweeper.core.game import State
from minesweeper.formats.files import read, read_games, split_set, write
from minesweeper.formats.link import game_query, read_link
from tests.formats.samples import avf, evf, evfs, mvf, rawvf, rmv, script

FOLDER = Path(__file__).with_name("files")


def test_a_set_gives_each_of_its_games():
    data = (FOLDER / "two-games.evfs").read_bytes()
    games = [(replay.game().state, replay.time_ms) for replay in read_games(data)]
    assert games == [(State.WON, 2000), (State.LOST, 500)]
    assert [name for name, _ in split_set(data)] == ["game0.evf", "game1.evf"]
    with pytest.raises(InputError, match="several games"):
        read(data)


def test_one_game_reads_the_same_alone_and_as_a_set():
    assert read_games(evf()) == read_games(evfs(evf())) == [read(evfs(evf()))]


def test_a_bad_game_in_a_set_is_named_and_the_others_stay_whole():
    data = evfs(evf(), evf(), evf())[:-40]
    assert [member for _, member in split_set(data)][:2] == [evf(), evf()]
    with pytest.raises(InputError, match=r"2\.evf: The EVF file is cut short"):
        read_games(data)


@pytest.mark.parametrize("data", [evf(mode=9), (FOLDER / "guessable-mode-10.evf").read_bytes()])
def test_modes_in_which_mines_move_are_played_on_the_last_field(data):
    replay = read(data)
    assert (replay.game().state, replay.mines_moved, replay.fair) == (State.WON, True, False)


@pytest.mark.parametrize("kind", [{}, {"fair": True}, {"mines_moved": True}])
def test_the_kind_of_game_survives_links_and_files(kind):
    replay = read(evf())._replace(**kind)
    files = (read(write(replay, extension)) for extension in ("evf", "rawvf"))
    for again in (read_link(f"?{game_query(replay)}&race"), *files):
        assert again[:3] == replay[:3]
        assert (again.fair, again.mines_moved) == (replay.fair, replay.mines_moved)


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
    assert read(write(read(evf(script("lc+lr@4,0 mv@1,1 mv@2,2"))), "evf")).pointer == ()
