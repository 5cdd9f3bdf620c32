"""Two real builds, which differ in the engine, the first paint and the shell."""

import pytest

from minesweeper.site.assemble import build_site
from tests.browser.caching import FIELD, cacheable, cached_paths, finish, open_most, wait_for_cache
from tests.browser.chromium import wait_until_cached, wait_until_ready
from tests.browser.host import Host
from tests.browser.playing import choose
from tests.site.variants import append, copy_of_sources

LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const settled = new Promise((resolve) => {
    registration.onupdatefound = () => {
      registration.installing.onstatechange = ({target: {state}}) => {
        if (state === "activated" || state === "redundant") resolve(state);
      };
    };
  });
  document.dispatchEvent(new Event("visibilitychange"));
  return settled;
}"""


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next")
    sources = copy_of_sources(folder)
    append(sources.package / "app/views/menu.py", '\nMenu.title = lambda self: "Next menu"\n')
    append(folder / "web/main.js", "\nwindow.nextShim = true;\n")
    append(folder / "web/shell/run.js", "\nwindow.nextShell = true;\n")
    build_site(sources, folder / "site")
    return folder / "site"


def builds_in(page):
    """Whether the first paint, the shell and the engine are each of the next build."""
    menu = choose(page)
    menu.wait_for()
    engine = "Next menu" in menu.inner_text()
    page.keyboard.press("Escape")
    return {*page.evaluate("[Boolean(window.nextShim), Boolean(window.nextShell)]"), engine}


def visit(page, url):
    page.add_init_script(
        "navigator.serviceWorker.addEventListener('message', e => { window.told = e.data.build })"
    )
    page.goto(url)
    wait_until_ready(page)
    wait_until_cached(page)
    return page


def wait_until_told_of(page, site):
    build_id = (site / "service-worker.js").read_text("utf-8").split('"')[3]
    page.wait_for_function("id => window.told === id", arg=build_id)


def new_game_with_reload(page):
    with page.expect_event("load"):
        page.click("#new-game")
    wait_until_ready(page)


def test_a_new_build_waits_for_the_next_game_in_each_tab(site, next_site, new_page):
    with Host(site) as host:
        first = visit(new_page(service_workers="allow"), host.url + FIELD)
        wait_for_cache(first, cacheable(site).issubset)
        second = visit(first.context.new_page(), host.url + FIELD)
        open_most(second)
        second.context.new_cdp_session(second).send("Network.clearBrowserCache")
        host.sent.clear()
        host.folder = next_site
        assert second.evaluate(LOOK_FOR_UPDATE) == "activated"
    downloaded = {path for path, _ in host.sent if path.startswith("assets/")}
    assert downloaded == cacheable(next_site) - cacheable(site)
    assert not any(path.startswith(("assets/pyodide", "assets/library")) for path in downloaded)

    wait_until_told_of(second, next_site)
    finish(second)
    new_game_with_reload(second)
    assert builds_in(second) == {True}

    # The first tab may yet ask for files that now only the cache has.
    assert cacheable(site) <= cached_paths(first)
    assert builds_in(first) == {False}
    second.close()
    wait_until_told_of(first, next_site)
    new_game_with_reload(first)
    assert builds_in(first) == {True}
    wait_for_cache(first, lambda paths: paths == cacheable(next_site))


def test_an_update_cut_halfway_leaves_the_old_build_whole(site, next_site, new_page):
    with Host(site) as host:
        page = visit(new_page(service_workers="allow"), host.url)
        host.folder = next_site
        host.tamper = lambda path, reply: reply._replace(cut=path.startswith("assets/engine-"))
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        # A portal's page in place of a file fares no better.
        host.tamper = lambda path, reply: (
            reply._replace(body=b"Sign in") if path.startswith("assets/engine-") else reply
        )
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        assert len([path for path in cached_paths(page) if "engine-" in path]) == 1

        host.tamper = lambda path, reply: reply._replace(status=503, body=b"")
        page.goto(host.url + FIELD)
        wait_until_ready(page)
        open_most(page)
        assert builds_in(page) == {False}

        host.tamper = lambda path, reply: reply
        page.evaluate("dispatchEvent(new Event('online'))")
        wait_until_told_of(page, next_site)
