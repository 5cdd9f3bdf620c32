"""Google's ad provider. Its script is played by a local stand-in, never the live service."""

import pytest

from tests.browser.host import Host, Reply
from tests.pyodide import WORKSPACE

GOOGLE = b"https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js"
PAGE = b'<!doctype html><html lang="en"><title>Ads</title>'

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

CREATE = """async () => {
  window.provider = await import("/web/ads/google.js");
  provider.load("ca-pub-123");
}"""
REQUEST = """(plan) => {
  window.plan = plan;
  window.ad = "waiting";
  provider.request("ca-pub-123").then((found) => { window.ad = found; });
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
    page.evaluate(CREATE)


@pytest.fixture
def google(blank):
    start_google(blank)
    blank.wait_for_function("() => window.calls?.length")
    return blank


def test_google_is_told_each_change_of_the_sound_once(google):
    google.evaluate("[false, false, true, true, false].forEach((on) => provider.setSound(on))")
    assert google.evaluate("calls.slice(1)") == [{"sound": s} for s in ("off", "on", "off")]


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
    assert blank.evaluate("provider.request('ca-pub-123')") is None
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
