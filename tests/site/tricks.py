"""What each trick of the runtime earns: `python -m tests.site.tricks [WORD...]`.

Each is left out of a copy of the sources, which is built and then visited in turn with the rest.
"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.start import visitor
from tests.browser.caching import HAS_WHOLE
from tests.browser.chromium import wait_until_cached
from tests.browser.host import Host, compressed
from tests.pyodide import WORKSPACE
from tests.site.variants import copy_of_sources

WARM_VISITS, VISITS = 2, 9
LEAN, PATCHES, ENGINE = "steps/lean.py", "patches.py", "steps/install_engine.py"
# Name: its file in site/, and the text whose removal takes it out.
TRICKS = {
    "nothing": (LEAN, r"\Z"),
    "No dynamic linker": (PATCHES, r'(?s)    r"updateGOT.*?\n    \),\n'),
    "No variables for exports": (PATCHES, r"(?s)    glue = EXPORT.*?\n    \)\n"),
    "All stand-ins": (ENGINE, r'.*"lean.py".*\n'),
    "_pyodide._base": (LEAN, r'.*"_pyodide._base".*\n'),
    "NamedTuple": (ENGINE, r'(?s)        if bases == \["NamedTuple.*?\)\.body\n'),
    "TypedDict": (ENGINE, r'        if bases == \["TypedDict.*\n.*\n'),
}


def build_without(name: str, folder: Path) -> Path:
    sources = copy_of_sources(folder)
    shutil.copy(WORKSPACE.root / "build.py", folder)
    for shared in (".cache", "node_modules"):
        (folder / shared).symlink_to(WORKSPACE.root / shared)
    file, pattern = TRICKS[name]
    path = sources.package / "site" / file
    text, found = re.subn(pattern, "", path.read_text("utf-8"))
    assert found, f"{file} no longer has the trick “{name}”"
    path.write_text(text, "utf-8")
    subprocess.run([sys.executable, folder / "build.py"], check=True, capture_output=True)
    return folder / "dist"


def first_bytes(site: Path) -> int:
    files = [*site.glob("assets/first-*"), *site.glob("assets/small-*")]
    (glue,) = site.glob("assets/pyodide-asm-*")
    return sum(file.stat().st_size for file in files) + len(compressed(glue.read_bytes()))


def main(words: list[str]):
    names = [n for n in TRICKS if n == "nothing" or not words or any(w in n for w in words)]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sites = {name: build_without(name, folder / str(at)) for at, name in enumerate(names)}
        hosts = {name: stack.enter_context(Host(site)) for name, site in sites.items()}
        browser = stack.enter_context(visitor(stack.enter_context(sync_playwright()), ""))
        browser.context.add_init_script(HAS_WHOLE)
        busy = {name: [] for name in names}
        for _ in range(WARM_VISITS + VISITS):
            for name, host in hosts.items():
                browser.url = host.url
                browser.visit()
                busy[name].append(browser.busy_ms())
                wait_until_cached(browser.page)
        took = {name: statistics.median(times[WARM_VISITS:]) for name, times in busy.items()}
        sizes = {name: first_bytes(site) for name, site in sites.items()}
    print(f"A return visit takes {took['nothing']:.0f} ms of the main thread. Without a trick:")
    for name in names[1:]:
        slower, heavier = took[name] / took["nothing"] - 1, sizes[name] - sizes["nothing"]
        print(f"{name:30}{slower:+6.0%}{heavier / 1e3:+6.0f} KB before the first move")


if __name__ == "__main__":
    main(sys.argv[1:])
