"""What the player has, in the browser's real storage."""

import json

from playwright.sync_api import expect

from tests.app.test_released import V1, V1_ROWS
from tests.browser.chromium import wait_until_ready
from tests.browser.playing import (
    axe_violations,
    choose,
    click,
    lose,
    picture,
    press,
    small_targets,
    squares,
    stored,
    top_panel,
    wait_for_phase,
    win,
)
from tests.metrics.histories import improving_player, store_history


def export(page, path):
    panel = choose(page, "Settings")
    with page.expect_download() as download:
        panel.get_by_role("button", name="Export everything").click()
    download.value.save_as(path)
    panel.get_by_role("button", name="Close").click()
    return json.loads(path.read_text())


def games_in(history):
    """What version 1 kept of each game."""
    return sorted((row["entry"].split("\t")[1:12], row["replay"]) for row in history)


def test_two_tabs_follow_one_game_and_count_it_once(open_game, site_url, tmp_path):
    one = open_game()
    one.evaluate("localStorage.theirs = 'another app'")
    click(one, 4, 4)
    two = one.context.new_page()
    two.goto(site_url)
    wait_until_ready(two)
    assert picture(two) == picture(one)
    click(two, *squares(two, "*")[0], button="right")
    expect(one.locator("#counter")).to_have_text("9")
    lose(one)
    wait_for_phase(two, "lost")
    assert picture(two) == picture(one)
    assert len(export(two, tmp_path / "all.json")["history"]) == 1
    assert one.evaluate("localStorage.theirs") == "another app"


def test_export_and_import_between_devices(open_game, tmp_path):
    old, new, path = open_game(), open_game(touch=True), tmp_path / "all.json"
    click(old, 4, 4)
    win(old)
    choose(old, "Settings").get_by_role("switch", name="Sound").check()
    press(old, "Close")
    document = export(old, path)
    panel = choose(new, "Settings")
    picker = panel.locator("input[type=file]")
    picker.dispatch_event("cancel", {"bubbles": True})

    def take_in(content, message):
        picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
        expect(panel.locator(".message")).to_contain_text(message)

    take_in(path.read_bytes()[:-5], "Nothing was imported. The data is cut short")
    assert stored(new, "records") is None
    take_in(path.read_text().encode("utf-16"), "Imported 1 past game.")
    take_in(path.read_bytes(), "was here already")
    expect(panel.get_by_role("switch", name="Sound")).to_be_checked()
    expect(new.locator("#best")).to_have_text("171")

    # As an iOS Home Screen app, whose share sheet refuses once the tap is too long ago.
    new.evaluate(
        """() => {
          let taps = 0;
          const share = async ({files}) => {
            if (!taps++) throw new DOMException('', 'NotAllowedError');
            window.shared = await files[0].text();
          };
          Object.assign(navigator, {standalone: true, canShare: () => true, share});
        }"""
    )
    press(new, "Export everything")
    press(new, "Save")
    expect(panel.locator(".message")).to_contain_text("was shared")
    assert json.loads(new.evaluate("shared"))["history"] == document["history"]


def test_a_daily_outlives_a_localstorage_that_never_reached_the_disk(open_game, site_url):
    page = open_game("?daily")
    page.evaluate("() => { navigator.storage.persist = async () => { window.asked = true } }")
    on_disk = page.evaluate("({...localStorage})")
    win(page)
    page.wait_for_function(
        "() => window.asked && !Object.keys(localStorage).join().match('outbox')"
    )
    page.goto(site_url + "licences.txt")
    page.evaluate("texts => { localStorage.clear(); Object.assign(localStorage, texts) }", on_disk)
    page.goto(site_url)
    expect(page.locator("#best")).to_have_text("262")
    assert [result["won"] for result in stored(page, "dailies")["results"].values()] == [True]


def test_with_storage_blocked_the_game_plays_and_says_so(new_page, site_url):
    page = new_page()
    page.add_init_script(
        """for (const name of ['localStorage', 'indexedDB']) {
          const get = () => { throw new DOMException('', 'SecurityError') };
          Object.defineProperty(window, name, {get});
        }"""
    )
    page.goto(site_url + "?b=43&m=g88")
    wait_until_ready(page)
    expect(page.locator("#notice")).to_contain_text("blocked or full")
    for x, y in [(1, 0), (2, 0), (3, 0), (0, 2), (3, 1), (2, 2)]:
        click(page, x, y)
    wait_for_phase(page, "won")


def test_what_a_full_storage_refused_is_written_once_there_is_room(open_game):
    page = open_game()
    click(page, 4, 4)
    best = stored(page, "records")["best_score"]
    page.evaluate(
        """() => {
          for (let size = 1 << 22, n = 0; size >= 1; n++) {
            try { localStorage['filler' + n] = 'x'.repeat(size) } catch { size >>= 1 }
          }
        }"""
    )
    # Room that the game frees by itself must not let the records through.
    page.evaluate(
        """() => {
          window.setItem = Storage.prototype.setItem;
          Storage.prototype.setItem = function (key, text) {
            setItem.call(this, key, key.endsWith('records') ? 'x'.repeat(1e5) : text);
          };
        }"""
    )
    win(page)
    assert stored(page, "records")["best_score"] == best
    page.evaluate("() => { Storage.prototype.setItem = setItem; delete localStorage.filler0 }")
    page.click("#mode")
    assert stored(page, "records")["best_score"] == 171


def test_what_version_1_stored_opens_whole(new_page, site_url, tmp_path):
    page = new_page()
    page.goto(site_url + "licences.txt")
    page.evaluate(
        """async ({localStorage: texts, indexedDB: {entries, replays}}) => {
          Object.assign(localStorage, texts);
          const request = indexedDB.open('minesweeper', 1);
          request.onupgradeneeded = () => {
            const drawers = request.result.createObjectStore('entries');
            const games = request.result.createObjectStore('replays');
            for (const key in entries) drawers.put(new Map(Object.entries(entries[key])), key);
            for (const id in replays) games.put(replays[id], id);
          };
          await new Promise(resolve => { request.onsuccess = resolve });
        }""",
        V1,
    )
    page.goto(site_url)
    wait_until_ready(page)
    assert (picture(page), page.text_content("#best")) == (V1_ROWS, "262")
    page.wait_for_function("() => localStorage['minesweeper:records'].includes('no_flag\":{\"')")
    history = export(page, tmp_path / "all.json")["history"]
    assert games_in(history) == games_in(V1["export"]["history"])


def test_statistics_over_the_real_database_even_when_it_closes_or_hangs(open_game):
    page = open_game(viewport={"width": 320, "height": 568})
    store_history(page, [*improving_player(30), "9\tfrom-a-newer-version"], "damaged")
    click(page, 4, 4)
    lose(page)
    page.evaluate(
        """() => {
          const {transaction} = IDBDatabase.prototype;
          IDBDatabase.prototype.transaction = function (...all) {
            IDBDatabase.prototype.transaction = transaction;
            this.close();
            return transaction.apply(this, all);
          };
        }"""
    )
    panel = choose(page, "Statistics")
    expect(panel.locator("dt:text-is('Games') + dd")).to_have_text("31")
    expect(panel).to_contain_text("1 stored game could not be read")
    expect(panel.get_by_role("img", name="Time")).to_be_visible()
    assert axe_violations(page) == small_targets(page) == []
    with page.expect_download() as download:
        press(page, "Export")
    assert len(download.value.path().read_text().splitlines()) == 1 + 31
    panel.locator(".games button").first.click()
    expect(top_panel(page).get_by_role("slider")).to_be_visible()
    press(page, "Close")

    page.evaluate(
        """() => {
          const holder = indexedDB.open('minesweeper');
          holder.onsuccess = () => indexedDB.deleteDatabase('minesweeper');
          window.holder = holder;
        }"""
    )
    page.wait_for_function("() => holder.readyState === 'done'")
    expect(choose(page, "Statistics").get_by_role("status")).to_contain_text("use its history")
