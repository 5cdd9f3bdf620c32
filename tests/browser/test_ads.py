"""The three ad providers. Google's script is played by a local stand-in, never the live service."""

import pytest
from minesweeper.app.panels.lessons import lesson

from minesweeper.words import WORDS
from tests.browser.host import Host, Reply
from tests.browser.playing import axe_violations, small_targets
from tests.pyodide import WORKSPACE

GOOGLE = b"https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js"
PAGE = b"""<!doctype html><html lang="en"><title>Ads</title>
<link rel="stylesheet" href="web/styles/page.css"><link rel="stylesheet" href="web/styles/ads.css">
"""

# The documented order of calls. `window.plan` says how the next placement goes.
STAND_IN = b"""
window.calls = [];
const waiting = window.adsbygoogle ?? [];
window.adsbygoogle = { push(call) {
  calls.push(call);
  if (call.type !== "reward" || plan === "silent") return;
  if (plan === "broken") throw new Error("broken");
  const done = (breakStatus) => call.adBreakDone({ breakType: "reward", breakStatus });
  if (plan === "empty") return done("noAdPreloaded");
  window.withdraw = () => done("ignored");
  call.beforeReward(() => {
    calls.push("shown");
    if (plan === "stuck") return;
    if (plan === "error") return done("error");
    call.beforeAd?.();
    setTimeout(() => {
      (plan === "viewed" ? call.adViewed : call.adDismissed)();
      call.afterAd?.();
      done(plan);
    }, 30000);
  });
} };
waiting.forEach(adsbygoogle.push);
"""

CREATE = """async (ads) => {
  const { createAdProvider } = await import("/web/ads/index.js");
  window.provider = createAdProvider(ads, {});
}"""
HOUSE = """async ([words, lesson]) => {
  const { createAdProvider } = await import("/web/ads/index.js");
  const { applyLook, loadLook } = await import("/web/looks/index.js");
  const { learnWords } = await import("/web/words.js");
  const look = await loadLook("christmas");
  applyLook(look);
  learnWords(words);
  window.taken = 0;
  const nextLesson = () => ++taken && lesson;
  window.provider = createAdProvider({ provider: "house" }, { look: () => look, nextLesson });
}"""
REQUEST = """(plan) => {
  window.plan = plan;
  window.ad = "waiting";
  provider.request().then((found) => { window.ad = found; });
}"""
SHOW = "() => { window.watched = 'waiting'; ad.show().then((end) => { window.watched = end; }); }"


@pytest.fixture(scope="module")
def stand_in_url():
    """The checkout, with Google's address replaced by the stand-in's."""

    def tamper(name, reply):
        if name == "":
            return Reply(200, PAGE, {"Content-Type": "text/html"})
        if name == "stand-in.js":
            return Reply(200, STAND_IN, {"Content-Type": "text/javascript"})
        return reply._replace(body=reply.body.replace(GOOGLE, b"/stand-in.js"))

    assert GOOGLE in (WORKSPACE.root / "web/ads/google.js").read_bytes()
    with Host(WORKSPACE.root) as host:
        host.tamper = tamper
        yield host.url


@pytest.fixture
def blank(new_page, stand_in_url):
    page = new_page()
    page.goto(stand_in_url)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return page


def start_google(page):
    page.evaluate(CREATE, {"provider": "google", "client": "ca-pub-123"})


@pytest.fixture
def google(blank):
    start_google(blank)
    blank.wait_for_function("() => window.calls?.length")
    return blank


@pytest.fixture
def house(blank):
    blank.set_viewport_size({"width": 320, "height": 568})
    blank.evaluate(HOUSE, [WORDS, lesson(5)])
    return blank


def show_card(page):
    page.evaluate(REQUEST, None)
    page.evaluate(SHOW)
    return page.get_by_role("dialog", name="1-2-2-1")


def outcome(page):
    page.wait_for_selector("dialog", state="detached")
    return page.evaluate("watched")


def test_the_card_closes_itself_after_five_seconds_in_view(house):
    card = show_card(house)
    house.keyboard.press("Enter")
    house.clock.run_for(4000)
    house.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    house.clock.run_for(60_000)
    assert card.get_by_role("timer").inner_text() == "Your undo comes in 1 second"
    house.evaluate("delete document.hidden")
    house.clock.run_for(1000)
    assert outcome(house) is True


def test_a_card_closed_early_is_not_watched_and_a_declined_one_uses_no_lesson(house):
    house.evaluate("provider.request().then((ad) => ad.discard())")
    assert house.evaluate("taken") == 0
    for close in (
        lambda: house.keyboard.press("Escape"),
        house.get_by_role("button", name="Close without the undo").click,
        lambda: house.evaluate("ad.discard()"),
    ):
        show_card(house)
        house.clock.run_for(4000)
        close()
        house.clock.run_for(2000)
        assert outcome(house) is False


def test_the_card_is_accessible_and_its_whole_picture_fits_a_small_phone(house):
    house.clock.resume()
    house.evaluate("window.setInterval = () => 0")
    card = show_card(house)
    frame = card.get_by_role("img", name=lesson(5)["label"]).bounding_box()
    assert card.locator("canvas").first.bounding_box() == frame
    assert card.evaluate("card => card.scrollHeight <= card.clientHeight")
    assert small_targets(house) == []
    assert axe_violations(house) == []


def test_none_has_no_ad(blank):
    blank.evaluate(CREATE, {"provider": "none"})
    assert blank.evaluate("provider.request()") is None


def test_google_rewards_only_an_ad_watched_to_the_end(google):
    assert google.get_attribute("script", "src") == "/stand-in.js?client=ca-pub-123"
    assert google.evaluate("calls") == [{"preloadAdBreaks": "on"}]
    for plan, watched in (("viewed", True), ("dismissed", False), ("viewed", True)):
        google.evaluate(REQUEST, plan)
        google.clock.run_for(4900)
        google.evaluate(SHOW)
        google.clock.run_for(29_000)
        assert google.evaluate("watched") == "waiting"
        google.clock.run_for(1000)
        assert google.evaluate("watched") is watched


def test_google_without_an_answer_means_no_ad_within_a_second(google):
    for plan, patience in (("empty", 0), ("broken", 0), ("silent", 1000)):
        google.evaluate(REQUEST, plan)
        google.clock.run_for(patience)
        assert google.evaluate("ad") is None, plan
    google.context.set_offline(True)
    google.wait_for_function("() => !navigator.onLine")
    google.evaluate(REQUEST, "viewed")
    assert google.evaluate("ad") is None


def test_a_google_ad_that_fails_after_it_is_accepted_is_not_watched(google):
    for plan, patience in (("error", 0), ("stuck", 5000)):
        google.evaluate(REQUEST, plan)
        google.evaluate(SHOW)
        google.clock.run_for(patience)
        assert google.evaluate("watched") is False, plan


def test_a_google_ad_declined_or_withdrawn_is_never_shown(google):
    for ending in ("ad.discard()", "withdraw()"):
        google.evaluate(REQUEST, "viewed")
        google.evaluate(ending)
        assert google.evaluate("ad.show()") is False
    assert not google.evaluate("calls.includes('shown')")


def test_a_slow_or_blocked_script_means_no_ad_and_the_next_game_tries_again(blank):
    held = []
    blank.route("**/stand-in.js*", lambda route: held.append(route), times=1)
    with blank.expect_request("**/stand-in.js*"):
        start_google(blank)
    assert blank.evaluate("provider.request()") is None
    while not held:
        blank.evaluate("0")
    held[0].abort("blockedbyclient")
    blank.wait_for_selector("script", state="detached")
    start_google(blank)
    blank.wait_for_function("() => window.calls?.length")
    blank.evaluate(REQUEST, "viewed")
    assert blank.evaluate("typeof ad.show") == "function"
    start_google(blank)
    assert blank.locator("script").count() == 1
