from collections import Counter

from tests.browser.caching import (
    FIELD,
    FIRST_VISIT,
    cacheable,
    cached_paths,
    finish,
    is_extra,
    open_most,
    wait_for_cache,
)
from tests.browser.chromium import wait_until_cached, wait_until_ready
from tests.browser.host import Host, Reply
from tests.browser.weight import bytes_before_first_move, bytes_before_first_paint


def test_one_visit_to_a_sub_path_is_enough_to_install_and_play_offline(
    site, full_browser, new_page
):
    def redirect_index(path, reply):
        return Reply(308, b"", {"Location": "/games/mines/"}) if path == "index.html" else reply

    page = new_page(browser=full_browser, service_workers="allow")
    page.add_init_script(FIRST_VISIT)
    with Host(site, "/games/mines/") as host:
        host.tamper = redirect_index
        page.goto(host.url + "index.html")
        wait_until_ready(page)
        wait_for_cache(page, cacheable(site).issubset)
        devtools = page.context.new_cdp_session(page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}

    requests = Counter(path for path, _ in host.sent if path != "service-worker.js")
    assert [path for path, count in requests.items() if count > 1] == []
    devtools.send("Network.clearBrowserCache")

    page.goto(host.url + "index.html" + FIELD)
    wait_until_ready(page)
    open_most(page)
    page.goto(host.url + "?from=elsewhere")
    wait_until_ready(page)
    finish(page)
    assert "Pyodide" in page.evaluate("fetch('licences.txt').then(reply => reply.text())")


def test_saving_data_leaves_numpy_until_it_is_wanted(site, new_page):
    page = new_page(service_workers="allow")
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    page.add_init_script("navigator.serviceWorker.onmessage = () => { window.answered = true }")
    with Host(site) as host:
        page.goto(host.url)
        wait_until_ready(page)
        page.wait_for_function("() => window.answered")
        page.goto(host.url + FIELD)
        wait_until_ready(page)
        open_most(page)
    assert not any(is_extra(path) for path, _ in host.sent)
    assert cached_paths(page) == {path for path in cacheable(site) if not is_extra(path)}


def test_another_app_on_the_origin_is_left_alone(site, new_page):
    def other_app(path, reply):
        return Reply(200, b"Chess", {"Content-Type": "text/html"}) if path == "chess/" else reply

    page = new_page(service_workers="allow")
    with Host(site) as host:
        host.tamper = other_app
        page.goto(host.url + "chess/")
        page.evaluate("caches.open('chess').then(cache => cache.put('/a', new Response('e4')))")
        page.evaluate("localStorage.setItem('screen', 'e5')")
        page.goto(host.url)
        wait_until_cached(page)
        wait_for_cache(page, cacheable(site).issubset)
        page.goto(host.url + "chess/")
    assert page.inner_text("body") == "Chess"
    assert page.evaluate("caches.match('/a').then(reply => reply.text())") == "e4"
    assert page.evaluate("localStorage.getItem('screen')") == "e5"


def test_the_first_paint_and_the_first_move_keep_to_their_budgets(site, new_page):
    with Host(site, compress=True) as host:
        assert 10_000 < bytes_before_first_paint(new_page(), host) <= 40_000
        assert 1_000_000 < bytes_before_first_move(new_page(), host) <= 2_000_000
    assert not any(is_extra(path) for path, _ in host.sent)
