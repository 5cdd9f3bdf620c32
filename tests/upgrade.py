"""Records which functions of Pyodide's wasm the main screen runs: `python build.py upgrade`."""

import tempfile
import textwrap
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from minesweeper.site.assemble import build_site
from minesweeper.site.runtime import stock_folder
from minesweeper.site.small import CONST, Reader, Wasm, number
from minesweeper.site.workspace import digest, report
from tests.browser.caching import FIELD, HAS_WHOLE, finish, open_most
from tests.browser.chromium import launch_options, wait_until_ready
from tests.browser.host import Host
from tests.browser.playing import click, wait_for_phase
from tests.pyodide import WORKSPACE, run_in_pyodide
from tests.site import tour

LISTING = WORKSPACE.package / "site/small_functions.txt"
HEADING = """\
# Written by `python build.py upgrade`: the digest of Pyodide's wasm, then the numbers of the
# functions that the small runtime keeps.
"""
RECORD = """{
  const { compile, instantiate } = WebAssembly;
  WebAssembly.compile = async (bytes) =>
    compile(bytes.length > 1e6 ? await (await fetch("recording.wasm")).arrayBuffer() : bytes);
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.memory ??= instance.exports?.memory;
    return instance;
  };
}"""
# Pyodide takes other paths on an iPhone, and wherever stacks cannot be switched.
BROWSERS = ((None, ""), ("iPhone", "delete WebAssembly.Suspending; delete WebAssembly.promising"))
STORE_BYTE = b"\x3a\x00\x00"


def recording(whole: bytes) -> tuple[bytes, slice]:
    """A wasm whose function N sets byte N of a part of memory when it runs, and that part."""
    wasm = Wasm(whole)
    _, spare = next(wasm.tables())
    marks = slice(spare.start, spare.start + max(wasm.bodies) + 1)
    wasm.memory[marks] = bytes(marks.stop - marks.start)

    def marking(index: int, body: bytes) -> bytes:
        reader = Reader(body)
        for local in reader.items():  # how many, and their type
            local.number(), local.number()
        mark = CONST + number(marks.start + index) + CONST + number(1) + STORE_BYTE
        return body[: reader.at] + mark + body[reader.at :]

    return wasm.rewritten(marking), marks


def under_node(wasm: Path, marks: slice) -> Iterator[bytes]:
    memory = wasm.with_name("memory")
    for play in (tour.main_screen, *(partial(tour.at_random, seed) for seed in range(1, 6))):
        tour.in_pyodide(tour.recorded(play)[0], wasm=wasm, memory=memory)
        yield memory.read_bytes()[marks]
    workout = Path(__file__).with_name("site") / "workout.py"
    run_in_pyodide(workout.read_text("utf-8"), wasm=wasm, memory=memory)
    yield memory.read_bytes()[marks]


def in_chromium(site: Path, marks: slice) -> Iterator[list[int]]:
    read = f"[...new Uint8Array(memory.buffer).subarray({marks.start}, {marks.stop})]"
    with Host(site) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for agent, change in BROWSERS:
            page = browser.new_page(user_agent=agent, service_workers="block")
            page.add_init_script(f"{HAS_WHOLE};{RECORD};{change}")
            page.goto(host.url + FIELD)
            wait_until_ready(page)
            open_most(page)
            yield page.evaluate(read)
            page.reload()
            wait_until_ready(page)
            finish(page)
            page.click("#size")
            # Text that is not ASCII crosses by other functions, and so does a refusal to store.
            page.evaluate("""async () => {
              for (const text of ["é", "“", "💣"]) {
                localStorage["minesweeper:settings"] = text;
                document.dispatchEvent(new Event("visibilitychange"));
              }
              Storage.prototype.setItem = () => { throw new Error("Full") };
            }""")
            click(page, 4, 4)
            wait_for_phase(page, "playing")
            page.click("#menu")
            page.wait_for_timeout(1500)
            page.request_gc()
            yield page.evaluate(read)
        browser.close()


def main():
    whole = (stock_folder(WORKSPACE) / "pyodide.asm.wasm").read_bytes()
    heading = f"{HEADING}{digest(whole)}\n"
    if digest(whole) not in LISTING.read_text("utf-8"):
        LISTING.write_text(heading, "utf-8")  # so that the site can be built
    wasm, marks = recording(whole)
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder)
        build_site(WORKSPACE, site)
        (site / "recording.wasm").write_bytes(wasm)
        report("Playing the main screen, under Node and in Chromium")
        runs = [*under_node(site / "recording.wasm", marks), *in_chromium(site, marks)]
    kept = sorted({function for run in runs for function, ran in enumerate(run) if ran})
    LISTING.write_text(heading + textwrap.fill(" ".join(map(str, kept)), 100) + "\n", "utf-8")
    print(f"The small runtime keeps {len(kept)} functions. Now follow docs/runtime.md.")


if __name__ == "__main__":
    main()
