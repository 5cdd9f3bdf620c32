"""The main thread's work for one move in the real page: engine, painting, autosave and labels."""

import json
import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from minesweeper.core.field import Field
from minesweeper.core.game import Game
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action, Move
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.formats.link import field_query
from minesweeper.metrics.mhzini import more_human_zini
from minesweeper.site.assemble import build_site
from tests.bench.main_thread import beside_the_release
from tests.bench.released import released_site
from tests.bench.report import Row
from tests.browser.caching import HAS_WHOLE
from tests.browser.chromium import PATIENCE_MS, launch_options, wait_until_ready
from tests.browser.host import Host, Reply
from tests.pyodide import WORKSPACE

LEFT, RIGHT = 0, 2
EXPERT, HUGE, BARREN = Size(30, 16, 99), Size(100, 100, 2000), Size(100, 100, 1)
DESKTOP = {"viewport": {"width": 1920, "height": 1080}}
GAMES, EDGE_GAMES = 3, 7
REACTION_MS = 1000  # the page warms its engine while a player takes aim
SMALL_MOVES = 100
# Games, the wait before each first tap, the percentile and its target.
NO_GUESS = {
    "small": (40, 0, 95, "50 ms"),
    "medium": (40, 0, 95, "50 ms"),
    "large": (40, 0, 95, "50 ms"),
    "expert": (40, 0, 95, "200 ms"),
    "30x16/170": (9, 300, 50, "2 s"),
}
# An isolated page has a clock good to 5 microseconds, not 100.
ISOLATION = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}


def with_stopwatch(path, reply):
    if path == "moves.js":
        script = Path(__file__).with_suffix(".js").read_bytes()
        return Reply(200, script, {"Content-Type": "text/javascript"})
    return reply._replace(headers=reply.headers | ISOLATION)


def laid(size, seed=0):
    start = size.grid.square(size.width // 2, size.height // 2)
    return Field.random(size, start, Rng(seed)).with_start(start)


@contextmanager
def game_page(browser, url, field, slowdown=1):
    page = browser.new_page(**DESKTOP, service_workers="block")
    page.add_init_script(HAS_WHOLE)
    page.set_default_timeout(PATIENCE_MS)
    page.goto(f"{url}?{field_query(field)}")
    wait_until_ready(page)
    page.wait_for_timeout(REACTION_MS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    yield page
    page.close()


def timed(page, name, argument):
    script = "async ([name, argument]) => (await import('/moves.js'))[name](argument)"
    return page.evaluate(script, [name, argument])


def winning_clicks(field):
    return [
        (*field.grid.xy(move.square), RIGHT if move.action is Action.FLAG else LEFT)
        for move in more_human_zini(field, field.start).path
    ]


def edge_moves(browser, url) -> Iterator[Row]:
    """The slowest moves of a game, each the median of fresh pages.

    They go by the main thread's own time, since the browser is still compiling on the other core.
    """
    took = {"ours": [], "release": []}
    with Host(released_site()) as released:
        released.tamper = with_stopwatch
        for seed in range(EDGE_GAMES):
            field = laid(EXPERT, seed)
            for name, address in (("ours", url), ("release", released.url)):
                with game_page(browser, address, field) as page:
                    browser.start_tracing(page=page, categories=["blink.user_timing"])
                    timed(page, "play", winning_clicks(field))
                    events = json.loads(browser.stop_tracing())["traceEvents"]
                marks = sorted(event["tts"] / 1000 for event in events if event["name"] == "move")
                took[name].append([marks[1] - marks[0], marks[3] - marks[2], marks[-1] - marks[-2]])
    for at, name in enumerate(("first move", "second move", "last move")):
        ours, peer = (median(game[at] for game in games) for games in took.values())
        yield row(f"An Expert game's {name}", ours, "release", peer, "ratio at most 0.5")


def whole_games(open_page, slowdown):
    """Each from a freshly loaded page, first and winning moves included, with flags and chords."""
    times, bare = [], []
    for seed in range(GAMES):
        field = laid(EXPERT, seed)
        with open_page(field, slowdown) as page:
            times += timed(page, "play", winning_clicks(field))
            assert page.get_attribute("html", "data-game") == "won"
            bare += timed(page, "bare", SMALL_MOVES // GAMES)
    return times, bare


def steady_game():
    """A field and its clicks row by row, flagging every mine."""
    field = laid(EXPERT)
    game, clicks = Game(field), []
    for square in [field.start, *squares_of(field.grid.all)]:
        if not game.opened >> square & 1:
            mine = field.mines >> square & 1
            game.play(Move(Action.FLAG if mine else Action.OPEN, square))
            clicks.append((*field.grid.xy(square), "right" if mine else "left"))
    return field, clicks


def small_moves(open_page, size):
    """Opens numbers near the middle, so that each click opens exactly one square."""
    field = laid(size)
    places = [field.grid.xy(square) for square in squares_of(field.safe) if field.numbers[square]]
    places.sort(key=lambda place: math.dist(place, field.grid.xy(field.start)))
    with open_page(field) as page:
        times = timed(page, "play", [(x, y, LEFT) for x, y in places[:SMALL_MOVES]])
        assert page.text_content("#score") == str(SMALL_MOVES)
    return times


def whole_opening(open_page):
    field = laid(BARREN)
    with open_page(field) as page:
        [time] = timed(page, "play", [(*field.grid.xy(field.start), LEFT)])
        assert page.get_attribute("html", "data-game") == "won"
    return time


def first_taps(open_page, size, games, thinking_ms, *, no_guess):
    rng = Rng(0)
    places = [(rng.below(size.width), rng.below(size.height), thinking_ms) for _ in range(games)]
    with open_page(laid(EXPERT)) as page:
        settings = json.dumps({"version": 1, "size": str(size), "no_guess": no_guess})
        page.evaluate("text => localStorage['minesweeper:settings'] = text", settings)
        page.reload()
        wait_until_ready(page)
        page.wait_for_timeout(REACTION_MS)
        times = timed(page, "firstTaps", places)
        assert ("No-guess" in page.text_content("#kind")) == no_guess
    return times


def percentile(times, share):
    return sorted(times)[math.ceil(len(times) * share / 100) - 1]


def row(name, ours, peer_name, peer, target):
    return Row(name, f"{ours:.2f} ms", f"{peer:.2f} ms ({peer_name})", ours / peer, target)


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder) / "site"
        build_site(WORKSPACE, site)
        with Host(site) as host, playwright.chromium.launch(**launch_options()) as browser:
            yield from beside_the_release(browser, host.url, *steady_game())
            host.tamper = with_stopwatch
            yield from edge_moves(browser, host.url)
            yield from measure(partial(game_page, browser, host.url))


def measure(open_page):
    for slowdown, targets in [(1, {50: "2 ms", 99: "8 ms"}), (4, {99: "16.7 ms"})]:
        times, bare = whole_games(open_page, slowdown)
        for share, target in targets.items():
            name = f"Move on Expert, p{share}" + (f", CPU {slowdown}x slower" * (slowdown > 1))
            ours, peer = percentile(times, share), percentile(bare, share)
            yield row(name, ours, "a bare paint and save", peer, f"at most {target}")
    huge, expert = (percentile(small_moves(open_page, size), 50) for size in (HUGE, EXPERT))
    yield row("One-square move on 100x100, p50", huge, "on Expert", expert, "ratio at most 2")
    name = "Opening all of 100x100"
    yield row(name, whole_opening(open_page), "one square there", huge, "at most 100 ms")
    for text, (games, thinking_ms, share, target) in NO_GUESS.items():
        taps = partial(first_taps, open_page, Size.parse(text), games, thinking_ms)
        ours, peer = (percentile(taps(no_guess=wanted), share) for wanted in (True, False))
        name = f"First tap to opening, no-guess {text}, p{share}"
        yield row(name, ours, "an ordinary field", peer, f"at most {target}")
