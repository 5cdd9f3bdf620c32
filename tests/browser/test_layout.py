"""Where things stand on the main screen."""

from playwright.sync_api import expect

from tests.browser.playing import choose, click, hit_a_mine, lose, wait_for_phase, win
from tests.browser.weight import RUNTIME

# By window width, height and browser font: the room that the first release gave the field.
RELEASED_ROOM = {
    (320, 568, 16): (316, 385),
    (360, 640, 16): (356, 456),
    (390, 664, 16): (386, 480),
    (390, 720, 16): (386, 516),
    (390, 844, 16): (386, 628),
    (568, 320, 16): (388, 263),
    (844, 390, 16): (612, 332),
    (768, 1024, 16): (760, 800),
    (800, 600, 16): (794, 412),
    (1024, 768, 16): (1016, 620),
    (1366, 650, 16): (1359, 505),
    (1440, 900, 16): (1431, 750),
    (2560, 1440, 16): (2545, 1234),
    (320, 568, 24): (316, 299),
    (390, 844, 24): (386, 574),
    (844, 390, 24): (576, 310),
    (1440, 900, 24): (1431, 686),
    (320, 568, 32): (316, 213),
    (390, 844, 32): (386, 488),
    (844, 390, 32): (488, 288),
    (1440, 900, 32): (1042, 788),
}


def show_on(page, width, height, font):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def test_the_field_has_no_less_room_than_in_the_first_release(new_page, site_url):
    page = new_page()
    page.route(RUNTIME, lambda route: route.abort())
    page.goto(site_url)
    page.wait_for_selector("[role=gridcell]")
    for screen, (width, height) in RELEASED_ROOM.items():
        show_on(page, *screen)
        assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") >= screen[2]
        room = page.locator("#field").bounding_box()
        assert room["width"] >= width, screen
        assert room["height"] >= height, screen


SCREENS = [
    (320, 568, 16),
    (390, 844, 16),
    (390, 844, 24),
    (390, 844, 32),
    (844, 390, 16),
    (768, 1024, 16),
    (1024, 768, 16),
]

# What a player could not read or reach. The dock may scroll only when the text is enlarged.
FAULTS = """() => {
  const field = document.querySelector("#field .field-pane").getBoundingClientRect();
  const faults = [];
  const dock = [...document.querySelectorAll("#dock > div")].find((part) => part.offsetHeight);
  const enlarged = parseFloat(getComputedStyle(document.body).fontSize) > 16;
  for (const part of dock ? [dock, ...dock.querySelectorAll(":scope > p")] : []) {
    if (!enlarged && part.scrollHeight > part.clientHeight + 1) faults.push(`${dock.id} scrolls`);
  }
  for (const part of document.querySelectorAll("#bar button, #foot button, #dock p")) {
    if (!part.offsetHeight) continue;
    part.scrollIntoView({ block: "nearest" });
    const box = part.getBoundingClientRect();
    const name = part.id || part.textContent;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const inert = getComputedStyle(part).pointerEvents === "none";
    if (!inert && !part.contains(document.elementFromPoint(x, y))) faults.push(`${name} is hidden`);
    if (box.left < 0 || box.right > innerWidth) faults.push(`${name} runs off the screen`);
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name} is cut off`);
    const least = part.matches("p") ? 4 * parseFloat(getComputedStyle(part).fontSize) : 43.5;
    if (box.width < least) faults.push(`${name} is too narrow`);
    const apart = box.top >= field.bottom || box.bottom <= field.top
      || box.left >= field.right || box.right <= field.left;
    if (!apart) faults.push(`${name} covers the field`);
  }
  return faults;
}"""


def field_box(page):
    return page.locator("#field .field-pane").bounding_box()


def test_every_state_is_readable_and_leaves_the_field_where_it_is(open_game):
    page = open_game(touch=True, device_scale_factor=1)
    page.click("#size")
    places = {}

    def check(*in_view):
        for screen in SCREENS:
            show_on(page, *screen)
            for selector in in_view:
                assert page.is_visible(selector), (selector, screen)
            assert page.evaluate(FAULTS) == [], screen
            assert field_box(page) == places.setdefault(screen, field_box(page)), screen

    check("#intro", "#hint", "#flag", "#pause", "#menu")
    page.wait_for_timeout(500)  # a field that has just moved takes no tap
    click(page, 5, 5)
    page.click("#hint")
    expect(page.locator("#tool .actions")).to_be_visible()
    check("#tool", "#flag")
    page.click("#tool .primary")
    page.click("#coach-next")
    check("#coach")
    page.wait_for_timeout(500)
    page.keyboard.press("Escape")

    # The page's clock stands still, so that the offer lasts while every screen is tried.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    hit_a_mine(page)
    expect(page.locator("#offer")).to_be_visible()
    check("#undo", "#no-undo")
    page.evaluate("delete performance.now")
    page.keyboard.press("Escape")
    wait_for_phase(page, "lost")
    expect(page.locator("#summary")).not_to_contain_text("You hit a mine")
    check("#summary", "#today", "#again", "#menu")
    assert not page.is_visible("#hint")


def test_at_a_desk_the_bar_hugs_the_field_and_the_figures_stand_beside_it(open_game):
    page = open_game(viewport={"width": 1440, "height": 900})
    for size, finish in (("Small", win), ("Expert", lose)):
        choose(page, "New game", size)
        click(page, 4, 4)
        field = field_box(page)
        finish(page)
        expect(page.locator("#figures [data-figure=efficiency]")).to_be_in_viewport(ratio=1)
        assert field_box(page) == field
        assert page.evaluate(FAULTS) == []
        face, left, figures = (
            page.locator(part).bounding_box() for part in ("#new-game", "#size", "#figures")
        )
        assert 0 < field["y"] - face["y"] - face["height"] < 24
        assert abs(left["x"] - field["x"]) < 16
        assert 0 < figures["x"] - field["x"] - field["width"] < 40
