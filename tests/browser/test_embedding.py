"""The game in a frame of another origin, put there by the snippet of docs/hosting.md."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from minesweeper.site.assemble import build_zip
from minesweeper.site.serve import LOOPBACK
from tests.app.player import link_to
from tests.browser.chromium import PATIENCE_MS, launch_options, wait_until_ready
from tests.browser.host import Host
from tests.browser.playing import choose, top_panel
from tests.pyodide import WORKSPACE

FIELD = link_to(["....", "....", "*.*."], (0, 0))


@pytest.fixture
def embed(tmp_path):
    """Opens a page on another port that holds the snippet, and gives the game's frame."""
    manual = (WORKSPACE.root / "docs/hosting.md").read_text("utf-8")
    snippet = re.search("```html\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "host").mkdir()

    def open_(page, address, site=LOOPBACK):
        html = re.sub(r'https://example.org/mines/[^"]*', address, snippet)
        (tmp_path / "host/index.html").write_text(f"<!doctype html>{html}")
        page.goto(host.url.replace(LOOPBACK, site))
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
        expect(top_panel(frame)).to_be_visible()
        assert page.evaluate("history.length") == steps


@pytest.mark.parametrize("storage", ["partitioned", "refused"])
def test_it_plays_in_another_sites_frame(playwright, embed, site_url, tmp_path, storage):
    profile, errors = tmp_path / "profile/Default", []
    profile.mkdir(parents=True)
    rules = {"default_content_setting_values": {"cookies": 2 if storage == "refused" else 1}}
    (profile / "Preferences").write_text(json.dumps({"profile": rules}))
    # Two ports are one site, so the embedding page goes by another name for this computer.
    options = launch_options()
    options["args"][-1] += ", EXCLUDE localhost"
    with playwright.chromium.launch_persistent_context(profile.parent, **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error))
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


def test_the_next_plain_visit_is_the_players_own_and_a_choice_leaves_the_address(open_game):
    page = open_game("?size=expert&look=flowers&lang=es")
    expect(page.locator("#size")).to_have_text("Experto")
    page.click("#menu")
    page.get_by_role("button", name="Nueva partida").last.click()
    page.get_by_role("button", name="9 × 9").click()
    page.wait_for_url("**/?look=flowers&lang=es")
    page.goto(page.url.partition("?")[0])
    wait_until_ready(page)
    assert page.get_attribute("html", "lang") == "en"
    assert page.get_attribute("html", "data-look") != "flowers"
