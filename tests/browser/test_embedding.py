"""The game in a frame of another origin, put there by the snippet of docs/hosting.md."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from minesweeper.formats.link import game_query
from minesweeper.site.assemble import build_zip
from minesweeper.site.serve import LOOPBACK
from tests.app.player import link_to
from tests.app.replays import careless_loss
from tests.browser.chromium import PATIENCE_MS, SHORT_LIVED, launch_options, wait_until_ready
from tests.browser.host import Host
from tests.browser.playing import choose, picture, top_panel
from tests.pyodide import WORKSPACE

FIELD = link_to(["....", "....", "*.*."], (0, 0))


@pytest.fixture
def embed(tmp_path):
    """Opens a page on another port that holds the snippet, and gives the game's frame."""
    manual = (WORKSPACE.root / "docs/hosting.md").read_text("utf-8")
    snippet = re.search("```html\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "host").mkdir()

    def open_(page, address, site=LOOPBACK, above=""):
        html = re.sub(r'https://example.org/mines/[^"]*', address, snippet)
        (tmp_path / "host/index.html").write_text(
            f"<!doctype html>{above}{html}<p style='height: 3000px'>"
        )
        page.goto(host.url.replace(LOOPBACK, site))
        if "height" not in above:  # a frame that is out of sight draws nothing
            wait_until_ready(page.frames[1])
        return page.frames[1]

    with Host(tmp_path / "host") as host:
        yield open_


def play(frame, *squares):
    for x, y in squares:
        frame.click(f'#field [data-x="{x}"][data-y="{y}"]', force=True)


def test_the_unpacked_zip_plays_in_a_frame_and_tells_its_host(new_page, embed, tmp_path):
    build_zip(WORKSPACE, tmp_path / "site.zip")
    with ZipFile(tmp_path / "site.zip") as packed:
        packed.extractall(tmp_path / "site")
    with Host(tmp_path / "site", "/mines/") as game:
        page = new_page()
        frame = embed(page, f"{game.url}{FIELD}&look=flowers&lang=DE-at")
        root = frame.locator("html")
        expect(root).to_have_attribute("lang", "de")
        expect(root).to_have_attribute("data-look", "flowers")
        play(frame, (0, 0), (1, 2), (3, 2))
        expect(page.locator("#news")).to_contain_text("Won in")
        steps = page.evaluate("history.length")
        frame.click("#menu")
        expect(top_panel(frame).get_by_role("heading").first).to_be_focused()
        assert page.evaluate("history.length") == steps


@pytest.mark.parametrize("storage", ["partitioned", "refused"])
def test_it_plays_in_another_sites_frame(playwright, embed, site_url, tmp_path, storage):
    profile, errors = tmp_path / "profile/Default", []
    profile.mkdir(parents=True)
    rules = {"default_content_setting_values": {"cookies": 2 if storage == "refused" else 1}}
    (profile / "Preferences").write_text(json.dumps({"profile": rules}))
    # Two ports are one site, so the embedding page goes by another name for this computer.
    options = launch_options(SHORT_LIVED, hosts=(LOOPBACK, "localhost"))
    with playwright.chromium.launch_persistent_context(profile.parent, **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("console", lambda said: "Aborted" in said.text and errors.append(said.text))
        page = context.pages[0]
        frame = embed(page, site_url + FIELD, "localhost")
        play(frame, (0, 0), (1, 2), (3, 2))
        expect(page.locator("#news")).to_contain_text("Won in")
        if storage == "refused":
            frame.click("#again")
            expect(choose(frame, "Statistics")).to_contain_text("does not let the game use")
            assert frame.evaluate("() => { try { localStorage } catch { return true } }")
        else:
            assert frame.evaluate("localStorage.length")
            page.goto(site_url + "licences.txt")
            assert page.evaluate("localStorage.length") == 0
    assert errors == []


def test_the_next_plain_visit_is_the_players_own_and_a_choice_leaves_the_address(
    open_game, site_url
):
    page = open_game("?size=expert&look=flowers&lang=es")
    expect(page.locator("#size")).to_have_text("Experto")
    page.click("#menu")
    top_panel(page).get_by_role("button", name="Nueva partida").click()
    page.get_by_role("button", name="9 × 9").click()
    page.wait_for_url("**/?look=flowers&lang=es")
    page = page.context.new_page()  # the first may still be stepping back over its panels
    page.goto(site_url)
    wait_until_ready(page)
    assert page.get_attribute("html", "lang") == "en"
    assert page.get_attribute("html", "data-look") != "flowers"


@pytest.mark.parametrize("query", ["?learn", "?" + game_query(careless_loss())])
def test_a_frame_that_opens_on_a_panel_leaves_the_reader_alone(new_page, embed, site_url, query):
    page = new_page()
    frame = embed(page, site_url + query, above="<input autofocus><p style='height: 1500px'></p>")
    expect(top_panel(frame)).to_be_attached()
    page.keyboard.type("hello")
    assert (page.input_value("input"), page.evaluate("scrollY")) == ("hello", 0)
    page.locator("#game").scroll_into_view_if_needed()
    top_panel(frame).get_by_role("button", name="Close").click()
    expect(top_panel(frame)).to_have_count(0)


def test_the_wheel_and_a_swipe_over_a_frame_scroll_its_host(new_page, embed, site_url):
    page = new_page(touch=True)
    embed(page, site_url, above="<meta name='viewport' content='width=device-width'>")
    touch = page.context.new_cdp_session(page)
    for kind, y in [("Start", 380), *(("Move", y) for y in range(360, 200, -20))]:
        place = [{"x": 200, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": place})
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    page.wait_for_function("() => scrollY > 50")
    assert page.frames[1].get_attribute("html", "data-game") == "new"
    page = new_page()
    embed(page, site_url)
    page.mouse.move(200, 300)
    page.mouse.wheel(0, 200)
    page.wait_for_function("() => scrollY > 50")


def test_a_reload_keeps_a_linked_game_of_another_size(open_game):
    page = open_game(FIELD + "&size=expert")
    play(page, (0, 0))
    before = picture(page)
    page.reload()
    wait_until_ready(page)
    assert picture(page) == before


def test_a_language_chosen_in_such_a_visit_takes_hold_and_stays(open_game, site_url):
    page = open_game("?size=medium&lang=es")
    page.click("#menu")
    page.locator("dialog .row").last.click()
    top_panel(page).locator("summary").first.click()
    top_panel(page).get_by_role("button", name="Deutsch").click()
    expect(page.locator("html[data-engine=ready]")).to_have_attribute("lang", "de")
    page.go_back()  # over the step that Settings held
    page.wait_for_url(site_url + "?size=medium")
    page.goto(site_url)
    expect(page.locator("html[data-engine=ready] #size")).to_have_text("Klein")
