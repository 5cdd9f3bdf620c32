"""What must hold for any bytes at all that are given as a file or link."""

from contextlib import suppress
from pathlib import Path

from minesweeper.core.errors import InputError
from minesweeper.formats import avf, evf, files, mvf, rawvf, rmv
from minesweeper.formats.bundles import members
from minesweeper.formats.decoding import decode
from minesweeper.formats.link import game_query, read_link
from minesweeper.formats.position_link import position_query, read_position_link
from tests.formats import samples
from tests.formats.games import read_position
from tests.metrics.clicks import count_clicks


def reads_or_refuses(read):
    """A reader either refuses with one line, or gives a game that plays and can be passed on."""

    def check(data):
        replay, message = None, ""
        try:
            replay = read(data)
        except InputError as error:
            message = str(error)
        assert message.isprintable()
        if replay is None:
            return
        assert replay.game().time_ms <= replay.time_ms
        assert (replay.player + replay.program).isprintable()
        assert read_link(game_query(replay))[:3] == replay[:3]
        for extension in ("txt", "mbf", "rawvf", "evf"):
            again = files.read(files.write(replay, extension))
            assert again.field == replay.field
            if extension in ("rawvf", "evf") and not files.omission(replay, extension):
                assert count_clicks(again)[:3] == count_clicks(replay)[:3]
                assert again.game().opened == replay.game().opened

    return check


def check_position(data):
    with suppress(InputError):
        position = read_position(data, 3)
        assert read_position(str(position).encode(), 3).rows() == position.rows()
        assert read_position_link(position_query(position)) == position


def check_pasted(data):
    check_position(data)
    reads_or_refuses(files.read)(data)


def _last_game(data):
    return files.read_member(members(data)[-1].load()).as_replay()


def _samples(kind):
    return [data for name, data in samples.every_format().items() if kind in name]


_LINKS = [b"?b=43&m=g88&c=EQjw", game_query(files.read(samples.evf())).encode()]
_PASTED = [path.read_bytes() for path in sorted(Path(samples.__file__).parent.glob("pasted/*"))]
_FIELDS = [
    b"small, start 1,0\r\n* . .\r\n. . .\r\n",
    "*..\n...".encode("utf-16"),
    b"04 03 00 03 00 00 02 01 03 02",
    bytes((4, 3, 0, 2, 0, 0, 2, 1)),
]

TARGETS = {
    "any": (reads_or_refuses(files.read), _samples("") + _FIELDS + _LINKS),
    "field": (reads_or_refuses(files.read), _FIELDS),
    "position": (
        check_position,
        [b"01?\n01F\n", "0 1 ?\r\n".encode("utf-16-le"), b"?position=2x2x3-3Fb"],
    ),
    "pasted": (check_pasted, _PASTED),
    "link": (reads_or_refuses(lambda data: read_link(decode(data))), _LINKS),
    "rawvf": (
        reads_or_refuses(rawvf.read_rawvf_file),
        [samples.rawvf(Marks="On", Time="3.3", Mode="upk", tail="number0 1 1\n4.0 mt\nwon\n")],
    ),
    "evf": (reads_or_refuses(evf.read_evf), _samples("evf")),
    "evfs": (reads_or_refuses(_last_game), [samples.evfs(samples.evf(), samples.evf(mode=10))]),
    "zip": (
        reads_or_refuses(_last_game),
        [samples.zipped({"a": samples.evf(), "b": samples.avf()})],
    ),
    "mvf": (reads_or_refuses(mvf.read_mvf), _samples("mvf")),
    "avf": (reads_or_refuses(avf.read_avf), _samples("avf")),
    "rmv": (reads_or_refuses(rmv.read_rmv), [*_samples("rmv"), samples.rmv(flags=[(2, 0)])]),
}
