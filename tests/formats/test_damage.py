"""Damaged and oversized input gets a refusal, never a crash."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.core.rng import Rng
from minesweeper.formats.files import read, write
from minesweeper.formats.limits import MAX_BYTES, MAX_EVENTS, MAX_MOVES
from minesweeper.formats.link import game_query
from tests.formats.games import read_position
from tests.formats.samples import ROWS, WIN, avf, evf, mvf, rawvf, rmv, script
from tests.fuzz.targets import TARGETS

SPLICES = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 2), st.binary(max_size=2)), min_size=1, max_size=3
)


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_is_read_or_refused(name):
    check, seeds = TARGETS[name]

    # A target that starts a whole page is slow.
    @settings(max_examples=10 if name in ("storage", "history", "backup") else 30)
    @given(seed=st.sampled_from(seeds), splices=SPLICES)
    def damage(seed, splices):
        data = bytearray(seed)
        for where, removed, added in splices:
            at = int(where * len(data))
            data[at : at + removed] = added
        check(bytes(data))

    damage()


def test_the_size_limit_is_exact():
    assert read(b"*." + b" " * (MAX_BYTES - 2)).field.rows() == ["*."]
    for reader in (read, lambda data: read_position(data, 1)):
        with pytest.raises(InputError, match="larger than 10 MB"):
            reader(b"." * (MAX_BYTES + 1))


def test_too_many_events():
    pauses = b"\xff\0\0" * MAX_EVENTS
    for data in (evf(extra=pauses), rawvf(tail="flag 1 1\n" * MAX_EVENTS)):
        with pytest.raises(InputError, match="more than 1,000,000 events"):
            read(data)


def test_too_many_moves():
    with pytest.raises(InputError, match="more than 50,000 moves"):
        read(rawvf(WIN[:2], tail="1.0 mr (0 0)\n" * MAX_MOVES))


@pytest.mark.parametrize("extension", ["evf", "link"])
def test_the_longest_game_that_is_written_is_read(extension):
    def written(moves):
        replay = Replay(Field.from_rows(ROWS), (Move(Action.OPEN, 4),) * moves)
        return game_query(replay).encode() if extension == "link" else write(replay, extension)

    assert len(read(written(MAX_MOVES)).moves) == MAX_MOVES
    with pytest.raises(InputError, match="more than 50,000 moves"):
        written(MAX_MOVES + 1)


@pytest.mark.parametrize("make", [avf, evf, mvf, rawvf, rmv, lambda events: evf(events, version=3)])
@pytest.mark.parametrize("length", [40, 512])
def test_a_zeroed_stretch_is_never_read_as_another_result(make, length):
    events = script("lc+lr@4,0 " + "mv@1,1 rc+rr@0,1 " * 90 + "lc+lr@0,0")
    data = make(events)
    for at in range(len(data) // 4, len(data) * 3 // 4 - length, 37):
        with pytest.raises(InputError):
            read(data[:at] + bytes(length) + data[at + length :])


def test_an_avf_file_that_has_lost_only_its_last_click_is_refused():
    data = avf()
    end = data.index(b"\1" + bytes(7))
    with pytest.raises(InputError, match="damaged"):
        read(data[: end - 16] + bytes(16) + data[end:])


def test_random_bytes_are_an_unknown_format():
    rng = Rng(1)
    for length in (30, 700, 5000) * 100:
        with pytest.raises(InputError, match="known format"):
            read(b"".join(rng.next().to_bytes(8) for _ in range(length // 8)))


def test_a_replay_that_lost_its_beginning_or_its_field_is_refused_as_a_replay():
    with pytest.raises(InputError, match="RAWVF file is cut short"):
        read(rawvf().partition(b"Events:")[2])
    with pytest.raises(InputError, match="MVF file is damaged"):
        read(mvf()[:97] + b"\xe6" + mvf()[98:])
