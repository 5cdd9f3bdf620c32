"""Importing and exporting 100,000 Expert games: the time, and the memory beside a page at rest."""

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from minesweeper.app.stored.history import Entry, entry_of, write_replay
from minesweeper.core.replay import Replay
from minesweeper.core.size import PRESETS
from minesweeper.metrics.zini import human_zini
from minesweeper.site.assemble import build_site
from tests.bench.report import Row
from tests.browser.caching import HAS_WHOLE
from tests.browser.chromium import DESKTOP, launch_options, wait_until_ready
from tests.browser.host import Host
from tests.browser.playing import choose
from tests.metrics.histories import line
from tests.metrics.samples import random_fields
from tests.pyodide import WORKSPACE

GAMES = 100_000


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        build_site(WORKSPACE, folder / "site")
        export = folder / "all.json"
        write_first_release_export(export)
        with (
            Host(folder / "site") as host,
            playwright.chromium.launch_persistent_context(
                folder / "profile", service_workers="block", **launch_options(), **DESKTOP
            ) as context,
        ):
            page = context.new_page()
            page.add_init_script(HAS_WHOLE)
            page.goto(host.url)
            wait_until_ready(page)
            panel = choose(page, "Settings")
            resting = _megabytes(page)
            games = f"{GAMES:,} games, {export.stat().st_size / 1e6:.0f} MB"
            panel.locator("input[type=file]").set_input_files(export)
            yield from _watch(page, panel, f"Importing {games}", f"Imported {GAMES:,}", resting)
            page.reload()
            wait_until_ready(page)
            panel = choose(page, "Settings", "Export everything")
            yield from _watch(page, panel, "Exporting them", "downloads", resting)


def write_first_release_export(path):
    """All on one line, in the order of their ids, with entries of version 1."""
    games = []
    for field in random_fields(PRESETS["expert"], 100, seed=1):
        # A person makes about twice the moves that this path does.
        path_twice = [move for move in human_zini(field).path for _ in range(2)]
        moves = tuple(move._replace(time_ms=400 * at) for at, move in enumerate(path_twice))
        replay = Replay(field, moves[:-1], moves[-2].time_ms)  # the last would follow the win
        games.append((entry_of("", "classic", replay.game(), replay, 0), write_replay(replay)))
    made_up = sorted(Entry.parse(line(number)) for number in range(GAMES))
    with path.open("w") as file:
        file.write('{"format":"minesweeper-export","version":1,"games":[],"history":[')
        for at, other in enumerate(made_up):
            entry, text = games[at % 100]
            parts = entry._replace(id=other.id, ended_at=other.ended_at)[:11]
            row = {"entry": "\t".join(map(str, (1, *parts))), "replay": text}
            file.write("," * bool(at) + json.dumps(row))
        file.write("]}")


def _watch(page, panel, name, expected, resting) -> Iterator[Row]:
    began, peaks = time.monotonic(), dict(resting)
    while not (message := panel.locator(".message").text_content()):
        peaks = {kind: max(size, peaks[kind]) for kind, size in _megabytes(page).items()}
        page.wait_for_timeout(250)
    assert expected.replace(",", "") in message.replace(",", ""), message
    name = f"{name}, in {time.monotonic() - began:.0f} s"
    for kind, words in (("renderer", "the page's process"), ("browser", "the browser's own")):
        peak, rest = peaks[kind], resting[kind]
        target = "about 600 MB at most" if kind == "renderer" else ""
        yield Row(
            f"{name}: {words}", f"{peak:.0f} MB", f"{rest:.0f} MB at rest", peak / rest, target
        )


def _megabytes(page):
    """Resident memory, by the kind of process."""
    devtools = page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    sizes = {}
    for kind in ("renderer", "browser"):
        ids = ",".join(str(each["id"]) for each in processes if each["type"] == kind)
        kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split()
        sizes[kind] = max(map(int, kilobytes)) * 1024 / 1e6
    return sizes
