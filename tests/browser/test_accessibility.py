"""The main screen and the menu's places, on the smallest phone."""

from playwright.sync_api import expect

from tests.browser.caching import HAS_WHOLE
from tests.browser.chromium import wait_until_ready
from tests.browser.playing import (
    axe_violations,
    click,
    hit_a_mine,
    press,
    small_targets,
    top_panel,
)

LOOKS = [
    *(("modern", "dark"), ("classic", "light"), ("classic", "dark")),
    *((look, "light") for look in ("christmas", "halloween", "flowers", "contrast")),
]

# Changes the settings as another tab would, so that the screen under test stays where it is.
WEAR = """([look, scheme]) => {
  const key = 'minesweeper:settings';
  localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), look, scheme});
  dispatchEvent(new StorageEvent('storage', {key}));
}"""
MODERN = """localStorage['minesweeper:settings'] ??= '{"version": 1, "look": "modern"}'"""

SIDEWAYS = """() => [...document.querySelectorAll('#bar, #foot, dialog[open] > .body')]
  .filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.id || part.ariaLabel)"""


def inspect(page):
    assert (axe_violations(page), small_targets(page), page.evaluate(SIDEWAYS)) == ([], [], [])


def inspect_colours(page):
    for look, scheme in LOOKS:
        page.evaluate(WEAR, [look, scheme])
        expect(page.locator("html")).to_have_attribute("data-look", look)
        if look in ("modern", "classic"):
            expect(page.locator("html")).to_have_css("color-scheme", scheme)
        assert axe_violations(page, only="color-contrast") == [], (look, scheme)


def small_phone(new_page, url):
    screen = {"viewport": {"width": 320, "height": 568}, "device_scale_factor": 1}
    page = new_page(touch=True, **screen)
    page.add_init_script(HAS_WHOLE)
    page.add_init_script(MODERN)
    page.goto(url)
    wait_until_ready(page)
    return page


def test_the_main_screen(new_page, site_url):
    page = small_phone(new_page, site_url + "?b=54&m=a000")
    inspect(page)
    click(page, 0, 3)
    page.keyboard.press("p")
    inspect(page)
    page.keyboard.press("p")
    page.click("#hint")
    expect(page.locator("#tool")).to_be_visible()
    inspect(page)
    page.keyboard.press("Escape")
    # The countdown would run out under inspection.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    hit_a_mine(page)
    expect(page.locator("#undo")).to_be_enabled()
    inspect(page)
    page.keyboard.press("Escape")
    expect(page.locator("#summary")).not_to_contain_text("You hit a mine")
    expect(page.locator("#again")).to_be_enabled()
    inspect(page)
    inspect_colours(page)


def test_the_places_of_the_menu(new_page, site_url):
    page = small_phone(new_page, site_url)
    panels = page.locator("dialog[open]")
    page.click("#menu")
    inspect(page)
    for place in ("Daily", "New game", "Learn", "Analyse", "Statistics", "Settings"):
        if panels.count() > 1:
            page.keyboard.press("Escape")
        press(page, place)
        expect(top_panel(page).locator("h2")).to_have_text(place)
        expect(top_panel(page).locator("h2")).to_be_focused()
        inspect(page)
    press(page, "Keys")
    inspect(page)
    page.keyboard.press("Escape")
    inspect_colours(page)
    press(page, "Close")
    expect(page.locator("#menu")).to_be_focused()
