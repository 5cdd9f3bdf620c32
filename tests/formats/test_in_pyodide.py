"""The page's runtime is trimmed, so a codec that works here could be missing there."""

import json

from tests.formats.samples import avf, evf, mvf, rawvf, rmv
from tests.pyodide import run_in_pyodide

FILES = [
    (avf(player="郭锦洋".encode("gbk")), "郭锦洋"),
    (mvf(player="陳大文".encode("big5")), "陳大文"),
    (rmv(version=1, player="Дмитрий".encode("cp1251")), "Дмитрий"),
    (rmv(version=1, player="さくら".encode("shift_jis")), "さくら"),
    (evf(player="김민수".encode("euc-kr"), encoding=b"euc-kr"), "김민수"),
    (rawvf(Player="José").decode().encode("cp1252"), "José"),
    *(
        (rawvf(Player="José").decode().encode(encoding), "José")
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be")
    ),
]


def test_every_format_and_code_page_reads_on_the_pages_runtime():
    printed = run_in_pyodide(
        "import json\n"
        "from minesweeper.formats.files import read, write\n"
        f"replays = [read(write(read(data), 'evf')) for data in {[data for data, _ in FILES]}]\n"
        "assert read(b'5x4:0,0,md8718').field.size.mines == 3\n"
        "print(json.dumps([[replay.player, replay.game().state] for replay in replays]))",
        chardet=True,
    )
    assert json.loads(printed) == [[name, "won"] for _, name in FILES]
