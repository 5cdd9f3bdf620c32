"""Where things stand on the main screen."""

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
