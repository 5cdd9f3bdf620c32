"""Pictures, decoded by the browser and read with numpy in the real worker."""

import json
import zlib

from playwright.sync_api import expect

from tests.browser.caching import cacheable, wait_for_cache
from tests.browser.chromium import wait_until_cached, wait_until_ready
from tests.browser.opening import CLASSIC, drop, paste, pick
from tests.browser.playing import axe_violations, picture, press, small_targets, top_panel


def blank_png(side):
    def chunk(data):
        return (len(data) - 4).to_bytes(4) + data + zlib.crc32(data).to_bytes(4)

    header = b"IHDR" + 2 * side.to_bytes(4) + b"\1\0\0\0\0"
    pixels = b"IDAT" + zlib.compress(bytes((1 + side // 8) * side))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (header, pixels, b"IEND")))


def test_a_screenshot_is_read_offline_however_it_comes_or_is_refused(new_page, site, site_url):
    page = new_page(service_workers="allow", touch=True)
    page.add_init_script(CLASSIC)
    page.goto(f"{site_url}?daily=2026-03-10")
    wait_until_ready(page)
    shot, rows = page.screenshot(), picture(page)
    small = page.locator("#field").screenshot(scale="css")  # quicker to read
    wait_until_cached(page)
    wait_for_cache(page, cacheable(site).issubset)
    page.context.set_offline(True)

    # The system shares a file as a form would send it.
    target = json.loads((site / "manifest.webmanifest").read_bytes())["share_target"]
    [field] = target["params"]["files"]
    page.goto("about:blank")
    page.set_content(
        f'<form action="{site_url}{target["action"]}" method="{target["method"]}" '
        f'enctype="{target["enctype"]}"><input type="file" name="{field["name"]}"><button>'
    )
    page.set_input_files("input", {"name": "a.png", "mimeType": "image/png", "buffer": shot})
    page.click("button")
    wait_until_ready(page)
    message = top_panel(page).locator(".message")
    expect(message).to_contain_text("it now sets no record")
    page.wait_for_selector("#analysis [data-x]")
    assert (picture(page, "#analysis"), page.url) == (rows, site_url)
    assert page.evaluate("caches.keys()") == [f"minesweeper {site_url}"]
    press(page, "Your picture")
    assert "blob:" in page.eval_on_selector(
        "#analysis [role=grid]", "grid => getComputedStyle(grid).backgroundImage"
    )
    assert (axe_violations(page), small_targets(page)) == ([], [])

    for give in (
        lambda: pick(page, "a.png", small),
        lambda: paste(page, files={"image.png": small}),
        lambda: drop(page, {"a.png": small}),
    ):
        press(page, "Back")
        expect(page.locator("#analysis")).to_have_count(0)
        give()
        page.wait_for_selector("#analysis [data-x]")
        assert picture(page, "#analysis") == rows

    drop(page, {"half.png": shot[: len(shot) // 2]})
    expect(message).to_have_text("half.png: The picture is damaged.")
    drop(page, {"huge.png": blank_png(16_000)})
    expect(message).to_contain_text("more than 64 million pixels")


def test_cells_tell_of_doubts_and_keep_their_places_past_a_cut_side(open_game):
    page = open_game("?position=3x2xLT-0e")
    page.wait_for_selector("#analysis")
    page.evaluate(
        """() => localStorage['minesweeper:board'] = JSON.stringify(
          {...JSON.parse(localStorage['minesweeper:board']), unsure: '001000'})"""
    )
    press(page, "Close")
    page.click("#menu")
    press(page, "Analyse")
    press(page, "Analysis board")
    doubtful = page.locator("#analysis [data-unsure]")
    expect(doubtful).to_have_attribute("data-x", "2")
    page.locator("#analysis [data-x='1'][data-y='1']").click()
    expect(page.locator("#analysis [role=gridcell]")).to_have_count(12)
    expect(doubtful).to_have_attribute("data-x", "2")
    assert "column 3, row 1" in doubtful.get_attribute("aria-label")
    doubtful.dispatch_event("click")  # as a screen reader does
    expect(page.get_by_role("button", name="Covered")).to_be_focused()
    page.keyboard.press("Enter")
    expect(doubtful).to_have_count(0)
    expect(top_panel(page).locator(".body")).to_be_focused()
