"""The page in another language: from the first paint, and on every screen of a small phone."""

import json

import pytest
from playwright.sync_api import expect

from minesweeper.site import languages
from minesweeper.site.assemble import build_site
from tests.app.player import link_to
from tests.browser.chromium import wait_until_cached, wait_until_ready
from tests.browser.hands import centre
from tests.browser.host import Host
from tests.browser.playing import (
    choose,
    click,
    hit_a_mine,
    top_panel,
    wait_for_drawing,
    wait_for_phase,
)
from tests.languages import english_in, made_up, write_made_up_po
from tests.pyodide import WORKSPACE

# Each is the way there from the menu.
SCREENS = [
    [],
    ["Daily"],
    ["New game"],
    ["New game", "Find a field"],
    ["Learn"],
    ["Learn", "First lesson"],
    ["Learn", "The 1-2 pattern"],
    ["Learn", "Timed practice"],
    ["Learn", "Timed practice", "Start"],
    ["Learn", "Your mistakes"],
    ["Learn", "How to play"],
    ["Analyse"],
    ["Analyse", "Analysis board"],
    ["Statistics"],
    ["Settings"],
    ["Settings", "Keys"],
]

INSPECT = """() => {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  for (const folded of scope.querySelectorAll('details')) folded.open = true;
  const seen = [...scope.querySelectorAll('*')]
    .filter(one => one.checkVisibility({visibilityProperty: true}) && !one.closest('.unseen'));
  const words = one => [...one.childNodes].filter(node => node instanceof Text);
  const outside = node => {
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const room = node.parentElement.closest('button, .body, body').getBoundingClientRect();
    return text.width > 1 && (text.left < room.left - 1 || text.right > room.right + 1);
  };
  const left = (grid, x) =>
    grid.querySelector(`[data-x="${x}"][data-y="0"]`).getBoundingClientRect().x;
  return {
    // Hidden words too, since no walk brings every one of them out.
    text: [...scope.querySelectorAll(':not(script, noscript)')]
      .flatMap(one => [one.ariaLabel, one.title, ...words(one).map(node => node.data)]).join(' '),
    overflowing: seen.flatMap(words).filter(outside).map(node => node.parentElement.outerHTML),
    mirrored: [...scope.querySelectorAll('[role=grid]')]
      .some(grid => left(grid, 1) < left(grid, 0)),
  };
}"""

NO_ENGINE = """{
  const real = fetch;
  fetch = (url, ...rest) => /(bin|wasm)$/.test(url) ? new Promise(() => {}) : real(url, ...rest);
}"""
CUT_LABELS = """() => [...document.querySelectorAll('#size, #status > .key > span')].filter(one => {
  const words = [...one.textContent.matchAll(/[\\p{sc=Latin}\\p{sc=Cyrillic}]+/gu)];
  const isBroken = word => {
    const range = new Range();
    range.setStart(one.firstChild, word.index + 1);
    range.setEnd(one.firstChild, word.index + word[0].length);
    return range.getClientRects().length > 1;
  };
  return one.checkVisibility() && (one.scrollWidth > one.clientWidth || words.some(isBroken));
}).map(one => one.textContent)"""
OFFERS_THAT_OVERFLOW = """offers => offers.filter(texts => {
  const places = ['#offer-question', '#undo span', '#undo small', '#no-undo']
    .map(selector => document.querySelector(selector));
  places.forEach((place, at) => (place.firstChild.data = texts[at]));
  const room = document.querySelector('#offer').getBoundingClientRect();
  return places[0].getBoundingClientRect().left < room.left - 1;
})"""


def test_a_first_visit_follows_the_browser_and_a_choice_works_offline(new_page, site_url):
    page = new_page(locale="pt-PT", service_workers="allow")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(site_url)
    page.wait_for_selector("html[data-look]", state="attached")
    assert (page.get_attribute("html", "lang"), page.text_content("#size")) == ("pt-BR", "Pequeno")
    wait_until_ready(page)
    assert all("-pt-BR-" in url for url in fetched if url.endswith(".json"))
    click(page, 4, 4)
    score = page.text_content("#score")

    wait_until_cached(page)
    page.context.set_offline(True)
    choose(page).get_by_role("button").last.click()
    top_panel(page).locator(".language summary").press("Enter")
    with page.expect_event("load"):
        top_panel(page).get_by_role("button", name="Deutsch").press("Enter")
    wait_until_ready(page)
    shown = [page.get_attribute("html", "lang"), *map(page.text_content, ("#size", "#score"))]
    assert shown == ["de", "Klein", score]


def test_figures_and_dates_follow_the_browsers_region(open_game):
    page = open_game("?daily=2026-03-01", locale="en-GB")
    expect(page.locator("#kind")).to_contain_text("1 Mar 2026")


@pytest.mark.parametrize("code", ["de", "es", "pt-BR", "ru"])
def test_no_label_of_the_main_screen_is_cut_on_a_phone(new_page, site, site_url, code):
    """By the first paint alone, in the look with least room, for long names and short."""
    boot, words = (
        json.loads(next(site.glob(f"assets/{name}-{code}-*.json")).read_bytes())
        for name in ("page", "words")
    )
    page, cut = new_page(touch=True, locale=code), set()
    page.add_init_script(NO_ENGINE)
    page.route("**/page-*.json", lambda route: route.fulfill(json=boot))
    names = [words["texts"][size][0] for size in ("Medium", "Large", "Intermediate", "Expert")]
    for name in {max(names[:2], key=len), max(names[2:], key=len), "Intermediate"}:
        boot["screen"]["size"] = name
        page.goto(site_url + "?look=classic", wait_until="commit")
        expect(page.locator("[data-look=classic] #size")).to_have_text(name)
        for width, height in ((320, 568), (390, 844)):
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("#flag span")).to_be_visible(visible=width > 320)
            cut.update(page.evaluate(CUT_LABELS))
    assert cut == set()


def test_the_offer_of_an_undo_fits_under_a_tall_field_in_every_language(open_game, site):
    query = link_to([*["." * 12] * 15, "*." * 6], (0, 0)) + "&look=classic"
    page = open_game(query, touch=True, viewport={"width": 320, "height": 568})
    click(page, 0, 0)
    click(page, 0, 15)
    expect(page.locator("#undo")).to_be_visible()
    catalogues = [json.loads(path.read_bytes())["texts"] for path in site.glob("assets/words-*")]
    english = "Undo that move?", "Undo", "after a tip", "No thanks"
    offers = [[texts[text][0] for text in english] for texts in catalogues]
    assert len(offers) == 6
    assert page.evaluate(OFFERS_THAT_OVERFLOW, offers) == []


@pytest.fixture
def made_up_site(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "po_files", lambda workspace: [write_made_up_po(tmp_path)])
    build_site(WORKSPACE, tmp_path / "site")
    with Host(tmp_path / "site") as host:
        yield host.url


def test_a_longer_language_from_right_to_left_fits_every_screen(new_page, made_up_site):
    page = new_page(touch=True, locale="he", viewport={"width": 320, "height": 568})
    faults = {}

    def inspect(name):
        wait_for_drawing(page)
        found = page.evaluate(INSPECT)
        if any(wrong := (english_in(found["text"]), found["overflowing"], found["mirrored"])):
            faults[name] = wrong

    def press(name):
        wait_for_drawing(page)
        top_panel(page).locator("details").evaluate_all("all => all.map(one => one.open = true)")
        top_panel(page).get_by_role("button", name=made_up(name)).first.press("Enter")

    page.goto(made_up_site)
    wait_until_ready(page)
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    inspect("first visit")
    page.touchscreen.tap(*centre(page, 4, 4))
    page.press("#hint", "Enter")
    inspect("hint")
    page.press("#pause", "Enter")
    inspect("paused")
    page.press("#paused", "Enter")
    hit_a_mine(page)
    wait_for_phase(page, "offer")
    inspect("offer")
    page.keyboard.press("Escape")
    page.wait_for_selector(".field-marks:not([hidden])")
    inspect("result")
    page.press("#summary", "Enter")
    for name in ("Done", "Replay", "Figures", "Share"):
        press(name)
        inspect(name)
    press("Close")
    for way in SCREENS:
        page.press("#menu", "Enter")
        for name in way:
            press(name)
        inspect(" > ".join(["Menu", *way]))
        press("Close")
    assert faults == {}
