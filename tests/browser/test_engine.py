"""Leaving the small runtime, and coming back from a fault, with no move lost or made twice."""

import json
import re
from threading import Event

import pytest
from playwright.sync_api import expect

from minesweeper.site.runtime import build_runtime
from minesweeper.site.small import Wasm, cut, kept_functions
from tests.app.player import link_to
from tests.browser.caching import FIELD, FIRST_VISIT, HAS_WHOLE, finish, open_most
from tests.browser.chromium import wait_until_ready
from tests.browser.host import Host, Reply
from tests.browser.playing import choose, click, picture, press, stored, wait_for_phase
from tests.pyodide import WORKSPACE
from tests.upgrade import LISTING

# Counts the Pythons. With no idle moments, the first move is the first thing to be played.
WATCH = """{
  const { instantiate } = WebAssembly;
  window.pythons = [];
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    if (instance.exports?.memory) pythons.push(instance.exports);
    return instance;
  };
  window.requestIdleCallback = () => {};
}"""
SWAP_FIRST_WASM = """{
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    if (bytes.length < 1e6) return compile(bytes);
    WebAssembly.compile = compile;
    return compile(await (await fetch("other.wasm")).arrayBuffer());
  };
}"""
# The picture is the last thing that a call stores, so the rest has been written by then.
FAIL_TO_STORE_PICTURE = """(times) => {
  const { set } = Map.prototype;
  Map.prototype.set = function (key, value) {
    if (key === "screen" && /"phase":"won"/.test(value) && times-- > 0) throw new Error("Ouch");
    return set.call(this, key, value);
  };
}"""


@pytest.fixture
def host(site):
    with Host(site) as started:
        yield started


@pytest.fixture
def visit(host, new_page):
    def open_page(*scripts, query=FIELD):
        page = new_page()
        page.add_init_script(";".join([FIRST_VISIT, WATCH, *scripts]))
        page.goto(host.url + query)
        wait_until_ready(page)
        return page

    return open_page


def serve_small_runtime(host, without):
    runtime = build_runtime(WORKSPACE)
    whole = runtime.whole.read_bytes()
    scripts = runtime.loader.read_bytes() + runtime.glue.read_bytes()
    wasm = cut(whole, kept_functions(LISTING, whole) - without, scripts)
    host.tamper = lambda path, reply: Reply(200, wasm, {}) if path == "other.wasm" else reply


def function_of_a_first_move():
    """Squares are listed through `bin`. What else a move alone needs depends on the seed."""
    exports = Wasm(build_runtime(WORKSPACE).whole.read_bytes()).exports
    return {index for name, _, index in exports if name == b"PyNumber_ToBase"}


def forgive(problems, words):
    problems[:] = [problem for problem in problems if words not in str(problem)]


def pythons(page):
    return page.evaluate("pythons.length")


def saved_moves(page):
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    moves = stored(page, "game." + stored(page, "screen")["game"])["moves"]
    return [move.split("@")[0] for move in moves.split()]


def test_a_move_that_needs_a_cut_function_is_refused_and_never_played_late(host, visit):
    arrived = Event()
    serve_small_runtime(host, without=function_of_a_first_move())
    host.hold = lambda path: path.endswith(".wasm") and path != "other.wasm" and arrived.wait(60)
    page = visit(SWAP_FIRST_WASM, query="")
    assert pythons(page) == 1
    errors = []
    page.on("console", lambda said: said.type == "error" and errors.append(said.text))
    click(page, 4, 4)
    expect(page.locator("#notice")).to_contain_text("Some things will not work yet")
    page.click("#mode")
    expect(page.locator("#mode")).to_have_attribute("aria-pressed", "true")
    page.click("#mode")
    arrived.set()
    page.wait_for_function("() => localStorage['minesweeper has the whole runtime']")
    assert page.get_attribute("html", "data-game") == "new"
    click(page, 5, 5)
    wait_for_phase(page, "playing")
    assert (pythons(page), saved_moves(page)) == (3, ["o5,5"])
    assert not errors


def test_a_small_runtime_that_cannot_start_gives_way(host, visit, problems):
    serve_small_runtime(host, without=set(range(3000, 20_000)))
    page = visit(SWAP_FIRST_WASM)
    open_most(page)
    assert pythons(page) == 2
    forgive(problems, "unreachable")


def test_offline_it_says_what_is_missing_plays_on_and_keeps_its_menu(host, visit):
    host.tamper = lambda path, reply: reply._replace(cut=path.endswith(".wasm"))
    page = visit()
    expect(page.locator("#notice")).to_contain_text("Some things will not work yet")
    open_most(page)
    assert pythons(page) == 1
    expect(choose(page, "Settings")).to_contain_text("The connection failed while loading")

    host.tamper = lambda path, reply: reply
    press(page, "Try again")
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    press(page, "Back")
    press(page, "Close")
    finish(page)


def test_a_slow_first_visit_stays_playable_and_its_waits_can_be_given_up(host, visit):
    arrived = Event()
    host.hold = lambda path: path.endswith(".wasm") and arrived.wait(60)
    page = visit(query=link_to([".*...", "**...", ".....", ".....", "...*.", "....."]))
    click(page, 4, 0)
    expect(choose(page, "Settings")).to_contain_text("Getting the game ready")
    page.keyboard.press("Escape")
    press(page, "Close")
    page.click("#hint")
    expect(page.locator("#tool")).to_contain_text("Getting the game ready")
    click(page, 1, 0)
    page.click("#undo")
    expect(page.locator("dialog[open]")).to_contain_text("Your undo comes in")
    wait_for_phase(page, "playing")
    assert (pythons(page), page.is_visible("#tool")) == (1, False)

    page.click("#hint")
    arrived.set()
    expect(page.locator("#coach")).to_be_visible()
    assert (pythons(page), saved_moves(page)) == (2, ["o4,0", "o1,0", "u"])


def test_a_page_that_started_hidden_runs_its_clock_after_a_restart(visit, problems):
    page = visit(HAS_WHOLE, "Object.defineProperty(document, 'hidden', {get: () => !window.shown})")
    page.evaluate("window.shown = true; document.dispatchEvent(new Event('visibilitychange'))")
    open_most(page)
    page.evaluate("new Uint8Array(pythons[0].memory.buffer).fill(255).length")
    page.wait_for_function("() => pythons.length === 2")
    expect(page.locator("#clock")).not_to_have_text(re.compile("^[01]$"))


def test_the_whole_runtime_takes_over_unnoticed_and_serves_the_next_visit(host, visit):
    page = visit()
    open_most(page)
    finish(page)
    result = page.text_content("#result")
    assert pythons(page) == 1
    page.wait_for_function("() => pythons.length === 2")
    choose(page).wait_for()
    assert page.text_content("#result") == result != ""
    assert not page.workers

    assert page.evaluate("localStorage['minesweeper has the whole runtime']")
    later = page.context.new_page()
    asked = []
    later.on("request", lambda request: asked.append(request.url))
    later.goto(host.url)
    wait_until_ready(later)
    assert [url for url in asked if ".wasm" in url]
    assert not [url for url in asked if "/small-" in url]


def test_much_traffic_moves_to_the_whole_runtime_which_alone_collects_garbage(host, visit):
    whole = build_runtime(WORKSPACE).whole.read_bytes()  # the small one hides `PyGC_IsEnabled`
    host.tamper = lambda path, reply: Reply(200, whole, {}) if path == "other.wasm" else reply
    page = visit(SWAP_FIRST_WASM)
    open_most(page)
    page.wait_for_function("() => localStorage['minesweeper has the whole runtime']")
    page.evaluate("""() => {
      localStorage["minesweeper:settings"] = " ".repeat(1.5e6) + '{"version":1}';
      for (let n = 0; n < 4; n++) document.dispatchEvent(new Event("visibilitychange"));
    }""")
    page.wait_for_function("() => pythons.length === 2")
    assert page.get_attribute("html", "data-game") == "playing"
    finish(page)
    page.wait_for_function("() => pythons[1].PyGC_IsEnabled()")
    assert page.evaluate("pythons[0].PyGC_IsEnabled()") == 0


def test_a_dead_runtime_and_a_fault_in_the_winning_move_cost_nothing(visit, problems):
    page = visit(HAS_WHOLE)
    open_most(page)
    click(page, 1, 0, button="right")
    page.evaluate("new Uint8Array(pythons[0].memory.buffer).fill(255).length")
    click(page, 0, 1, button="right")
    page.wait_for_selector("[data-x='0'][data-y='1'][aria-label^=flagged]")
    assert [row[:2] for row in picture(page)[:2]] == ["?F", "F?"]

    page.evaluate(FAIL_TO_STORE_PICTURE, 1)
    finish(page)
    assert pythons(page) == 3
    expect(page.locator("#result")).to_be_visible()
    assert not page.is_visible("#failure")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "aside" in key]
    forgive(problems, "Ouch")


def test_a_second_failure_is_told_with_details_and_the_game_is_as_it_was(visit, problems):
    page = visit(HAS_WHOLE)
    open_most(page)
    page.evaluate(FAIL_TO_STORE_PICTURE, 2)
    click(page, 0, 0)
    expect(page.locator("#failure")).to_contain_text("Something went wrong")
    details = page.input_value("#failure textarea")
    assert "Traceback" in details
    assert "Ouch" in details
    assert "won" not in json.dumps(stored(page, "screen"))
    page.click("#failure button")
    finish(page)
    forgive(problems, "Ouch")


def test_a_tab_whose_build_has_left_the_host_says_to_reload(host, visit):
    def next_build(path, reply):
        page = reply._replace(body=b'<script id="build">{"id":"next"}</script>')
        return page if path == "" else reply._replace(status=404)

    arrived = Event()
    host.hold = lambda path: path.endswith(".wasm") and arrived.wait(60)
    page = visit()
    host.tamper = next_build
    arrived.set()
    expect(choose(page, "Settings")).to_contain_text("Please reload")
