"""The artwork's pixels, and what a win or a loss adds to the page."""

from itertools import combinations

import pytest

from tests.browser.chromium import MOVING

LOOKS = [
    *("modern", "classic", "christmas", "flowers", "halloween", "contrast"),
    *("modern-dark", "classic-dark", "christmas-dark", "flowers-dark"),
]
SPRITES = [*"012345678?F*XW", "start", "flag-mode"]
SMALLEST = 16
EMPTY = """<!doctype html><meta name="theme-color"><body><button>Play</button>
<script id="boot" type="application/json">{"words": {}}</script>"""

HELPERS = """async () => {
  const modules = ["looks/index", "looks/sprites", "looks/instruments", "feedback/index"];
  Object.assign(window, ...(await Promise.all(modules.map((name) => import(`/web/${name}.js`)))));
  window.pixels = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  // One character a pixel, since a list is slow to send.
  window.greys = (data) => Array.from({ length: data.length / 4 }, (_, i) => String.fromCharCode(
    0.2126 * data[4 * i] + 0.7152 * data[4 * i + 1] + 0.0722 * data[4 * i + 2] + 0.5)).join("");
  const sheets = {};
  window.spritePixels = (size, sprite) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    sheets[size] ??= spriteSheet(look, size, document.createElement("canvas"));
    sheets[size].draw(canvas.getContext("2d"), sprite, 0, 0);
    return pixels(canvas);
  };
  window.instrument = (width, height) => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    return canvas;
  };
  const root = document.querySelector("button");
  window.feel = (event, switches) => feedback(event, { picture: { cells: "X" }, ...switches }, look,
    { frame: { root }, rectOf: () => root.getBoundingClientRect() });
  window.afterPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""


@pytest.fixture
def studio(new_page, source_url):
    """Opens an empty page with the modules as globals, and `look` loaded."""

    def visit(name="classic", **options):
        look, _, scheme = name.partition("-")
        page = new_page(color_scheme=scheme or "light", **MOVING | options)
        page.route(source_url, lambda route: route.fulfill(body=EMPTY, content_type="text/html"))
        page.goto(source_url)
        page.evaluate(HELPERS)
        page.evaluate("async (id) => { window.look = await loadLook(id) }", look)
        return page

    return visit


def clearly_different(first, second):
    """How many pixels differ by a sixth of the range from black to white."""
    return sum(abs(ord(a) - ord(b)) >= 42 for a, b in zip(first, second, strict=True))


@pytest.mark.parametrize("name", LOOKS)
def test_a_look_reads_without_colour_at_the_smallest_size_and_has_no_seams(studio, name):
    page = studio(name)
    grey = page.evaluate(
        """([sprites, size]) => Object.fromEntries(
          sprites.map((sprite) => [sprite, greys(spritePixels(size, sprite))]))""",
        [SPRITES, SMALLEST],
    )
    for first, second in combinations(SPRITES, 2):
        assert clearly_different(grey[first], grey[second]) >= 8, (first, second)
    for sign in ("?", "flag-mode"):
        assert clearly_different(grey["F"], grey[sign]) >= 30

    see_through = page.evaluate(
        """(sprites) => [16, 23, 61].flatMap((size) => sprites.filter((sprite) =>
          spritePixels(size, sprite).some((value, i) => i % 4 === 3 && value < 255)))""",
        [*SPRITES, "pressed"],
    )
    assert see_through == []

    moods = page.evaluate(
        """() => ["ready", "pressing", "won", "lost", "paused"].map((mood) => {
          const canvas = instrument(32, 32);
          paintFace(canvas, look, mood);
          return greys(pixels(canvas));
        })"""
    )
    for first, second in combinations(moods, 2):
        assert clearly_different(first, second) >= 20


def test_edges_fall_on_whole_pixels_at_any_size(studio):
    # Across the middle: a bevel has three tones, and a 1 has the grid line, the ground and its ink.
    tones = studio().evaluate(
        """() => Array.from({ length: 20 }, (_, i) => 16 + 3 * i).flatMap((size) =>
          ["?", "1"].map((sprite) => {
            const row = Math.round(size * 0.58) * size;
            return new Set(greys(spritePixels(size, sprite)).slice(row, row + size)).size;
          }))"""
    )
    assert set(tones) == {3}


def test_instruments_use_the_true_pixel_ratio_and_show_every_character(studio):
    painted = studio(device_scale_factor=1.5).evaluate(
        """() => {
          const canvas = instrument(62, 36);
          canvas.style.border = "1px solid";
          return [..."0123456789-0"].map((character) => {
            paintDigits(canvas, look, `00${character}`);
            return [canvas.width, canvas.height, canvas.toDataURL()];
          });
        }"""
    )
    assert {(width, height) for width, height, _ in painted} == {(93, 54)}
    assert len({image for _, _, image in painted}) == 11
    assert painted[0] == painted[-1]


def test_an_instrument_follows_a_new_look_and_a_new_window_size(studio):
    page = studio()
    paint = "paintFace(face, look, 'ready'), [face.width, face.toDataURL()]"
    page.evaluate("window.face = instrument(32, 32), face.style.width = '5vw'")
    classic = page.evaluate(paint)
    page.evaluate("async () => { window.look = await loadLook('halloween') }")
    assert page.evaluate(paint) != classic
    page.evaluate("window.resized = new Promise((done) => addEventListener('resize', done)), 0")
    page.set_viewport_size({"width": 800, "height": 600})
    page.evaluate("resized.then(() => 0)")
    assert page.evaluate(paint)[0] == 40


def test_modern_follows_the_system_and_stands_in_for_a_look_that_fails_to_load(studio):
    page = studio("modern")
    page.route("**/halloween.js", lambda route: route.abort())
    assert page.evaluate("async () => (await loadLook('halloween')) === look && !look.dark")
    page.evaluate("void (darkScheme.onchange = async () => applyLook(await loadLook('modern')))")
    page.emulate_media(color_scheme="dark")
    page.wait_for_function("() => document.documentElement.style.colorScheme === 'dark'")
    assert page.get_attribute("meta[name=theme-color]", "content") == page.evaluate(
        "getComputedStyle(document.documentElement).getPropertyValue('--surface')"
    )
    for look in ("modern", "classic"):
        assert not page.evaluate("async (id) => (await loadLook(id, 'light')).dark", look)
    page.emulate_media(color_scheme="light")
    assert page.evaluate("async () => (await loadLook('classic', 'dark')).dark")


def test_every_scene_is_an_image_the_browser_can_draw(studio):
    decoded = studio().evaluate(
        """() => Promise.all(["christmas", "halloween", "flowers", "classic"].map(async (id) => {
          const urls = (await loadLook(id)).backdrop.flatMap((layer) => layer.split('"')[1] ?? []);
          const drawn = urls.map((src) => Object.assign(new Image(), { src }).decode());
          return Promise.all(drawn).then(() => urls.length > 0, () => false);
        }))"""
    )
    assert decoded == [True] * 4


@pytest.mark.parametrize("event", ["win", "loss"])
def test_an_effect_takes_no_input_and_leaves_nothing_behind(studio, event):
    page = studio("christmas")
    running, under = page.evaluate(
        """async (event) => {
          const origin = document.querySelector("button").getBoundingClientRect();
          feel(event);
          await afterPaint();
          window.pieces = [...document.querySelectorAll(".effect canvas")];
          const under = document.elementFromPoint(origin.x + 9, origin.y + 9).tagName;
          return [document.getAnimations().length, under];
        }""",
        event,
    )
    assert running > 10
    assert under == "BUTTON"
    page.wait_for_selector(".effect", state="detached")
    assert page.evaluate("document.getAnimations().length") == 0
    assert set(page.evaluate("pieces.map((piece) => piece.width)")) == {0}


def test_the_next_move_ends_an_effect_and_reduced_motion_has_none(studio):
    page = studio()
    running = "afterPaint().then(() => document.getAnimations().length)"
    assert page.evaluate(f"feel('win'), {running}") > 0
    assert page.evaluate("feel('open'), document.getAnimations().length") == 0
    page.wait_for_selector(".effect", state="detached")
    assert page.evaluate(f"feel('win'), feel('open'), {running}") == 0
    page.emulate_media(reduced_motion="reduce")
    for event in ("win", "loss"):
        assert page.evaluate(f"feel('{event}'), {running}") == 0


def test_sound_and_vibration_obey_their_switches(studio):
    page = studio(reduced_motion="reduce")
    page.evaluate(
        """() => {
          window.used = [];
          navigator.vibrate = () => used.push("vibration");
          window.AudioContext = class extends AudioContext {
            constructor() { super(); used.push("sound"); }
          };
        }"""
    )
    assert page.evaluate("feel('loss'), used") == []
    assert page.evaluate("feel('loss', { vibration: true }), used") == ["vibration"]
    assert page.evaluate("feel('loss', { sound: true }), used") == ["vibration", "sound"]
    page.evaluate("navigator.vibrate = undefined, feel('win', { vibration: true })")

    another = "used.length = 0, feel('open', { sound: true }), used"
    assert page.evaluate(another) == []
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate(another) == ["sound"]
    page.evaluate(
        "void Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted' })"
    )
    assert page.evaluate(another) == ["sound"]


def test_every_sound_is_audible_short_and_never_clips(studio):
    heard = studio(reduced_motion="reduce").evaluate(
        """async () => {
          const heard = {};
          const events = "open opening flag unflag win record milestone loss undo";
          for (const event of events.split(" ")) {
            const tape = new OfflineAudioContext(1, 2 * 22050, 22050);
            tape.suspend = tape.close = async () => {};
            window.AudioContext = function () { return tape; };
            (await import(`/web/feedback/sounds.js?${event}`)).play(event);
            const levels = (await tape.startRendering()).getChannelData(0).map(Math.abs);
            const seconds = levels.findLastIndex((level) => level > 0) / 22050;
            heard[event] = [levels.reduce((a, b) => Math.max(a, b)), seconds];
          }
          return heard;
        }"""
    )
    for event, (peak, seconds) in heard.items():
        assert 0.05 < peak < 1, event
        assert seconds < 1, event


FIELD = """async () => {
  const modules = ["view/field-view", "feedback/motion"];
  Object.assign(window, ...(await Promise.all(modules.map((name) => import(`/web/${name}.js`)))));
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  sheet.href = "/web/styles/page.css";
  await new Promise((done) => (document.head.appendChild(sheet).onload = done));
  window.host = document.body.appendChild(document.createElement("div"));
  host.style.cssText = "position: fixed; width: 200px; height: 200px";
  window.view = new FieldView(host, { label: "Field", interactive: false });
  view.setLook(look);
  const motion = new Motion(view);
  // What lies over the field just after it has changed from all covered to these cells.
  let skipped = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;
  window.change = (cells, afterMs = 1000) => {
    skipped += afterMs;
    view.show({ width: 3, height: 2, cells });
    motion.show("??????", cells, look);
    return moving();
  };
  window.moving = () => [...host.querySelectorAll(".motion")]
    .filter((canvas) => getComputedStyle(canvas).opacity > 0).length;
}"""


def test_a_ripple_and_a_drop_but_not_in_classic_in_a_hurry_or_with_reduced_motion(studio):
    page = studio("modern")
    page.evaluate(FIELD)
    opening, flag, number = "01?01?", "?????F", "?1????"
    for cells in (opening, flag):
        assert page.evaluate("change", cells) > 0
        page.wait_for_function("() => moving() === 0")
        assert (
            page.evaluate("([cells, next]) => (change(cells), change(next))", [cells, number]) == 0
        )

    hurried = "(cells) => [1000, 0, 0, 1000].map((afterMs) => change(cells, afterMs))"
    assert page.evaluate(hurried, flag) == [1, 1, 0, 1]

    still = "(all) => all.map((cells) => change(cells))"
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(still, [opening, flag]) == [0, 0]
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate("async () => { window.look = await loadLook('classic') }")
    assert page.evaluate(still, [opening, flag]) == [0, 0]


def test_new_sizes_of_square_make_no_new_canvas(studio):
    page = studio("modern")
    page.evaluate(FIELD)
    sides, made = page.evaluate(
        """async () => {
          change("01?01?");
          const create = document.createElement.bind(document);
          const [sides, made] = [new Set(), []];
          document.createElement = (tag) => (made.push(tag), create(tag));
          for (const width of [100, 120, 140, 160]) {
            host.style.width = `${width}px`;
            await afterPaint();
            sides.add(view.viewport.side);
          }
          return [sides.size, made];
        }"""
    )
    assert sides == 4
    assert "canvas" not in made
