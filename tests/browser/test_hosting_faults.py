from tests.browser.caching import FIELD, FIRST_VISIT, HAS_WHOLE, cached_paths, finish, open_most
from tests.browser.chromium import wait_until_cached, wait_until_ready
from tests.browser.host import Host, Reply
from tests.browser.playing import choose

WASM, GLUE, ENGINE = ".wasm", "pyodide-asm", "engine-"
FAULTS = {
    "missing": lambda reply: Reply(404, b"Not found", {"Content-Type": "text/plain"}),
    "portal": lambda reply: Reply(200, b"<h1>Sign in</h1>", {"Content-Type": "text/html"}),
    "cut": lambda reply: reply._replace(cut=True),
    "altered": lambda reply: reply._replace(body=reply.body[:-1] + b"?"),
    "mistyped": lambda reply: reply._replace(headers={"Content-Type": "text/plain"}),
}


def spoil(host, part, fault):
    host.tamper = lambda path, reply: FAULTS[fault](reply) if part in path else reply


def failure_of(page):
    page.wait_for_selector("html[data-engine=failed]", state="attached")
    return page.inner_text("#failure p")


def test_each_fault_is_named_and_a_retry_starts_once_it_is_gone(site, new_page):
    page = new_page(service_workers="allow")
    page.add_init_script(HAS_WHOLE)
    with Host(site) as host:
        for part, fault, words in [
            (WASM, "missing", "answered 404"),
            (WASM, "portal", "sign in"),
            (WASM, "cut", "connection failed"),
            (GLUE, "missing", "answered 404"),
            (GLUE, "portal", "sign in"),
            (GLUE, "mistyped", "as JavaScript"),
            (ENGINE, "altered", "Something else arrived"),
        ]:
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            spoil(host, part, fault)
            page.goto(host.url + FIELD)
            message = failure_of(page)
            assert words in message, (part, fault)
            assert part in message
            assert fault != "portal" or not any(part in path for path in cached_paths(page))

        # The browser's own cache now holds the altered engine, as the host allowed.
        host.tamper = lambda path, reply: reply
        with page.expect_event("load"):
            page.click("#failure button")
        wait_until_ready(page)
        wait_until_cached(page)
    page.reload()
    wait_until_ready(page)
    open_most(page)


def test_plain_http_on_a_host_that_does_not_know_wasm_still_plays(site, new_page):
    page = new_page()
    # What a page lacks outside a secure context.
    page.add_init_script(
        "delete Navigator.prototype.serviceWorker; delete Crypto.prototype.subtle;"
        "delete Crypto.prototype.randomUUID; delete Navigator.prototype.storage;"
        "delete Navigator.prototype.locks; delete window.caches;" + FIRST_VISIT
    )
    with Host(site) as host:
        spoil(host, WASM, "mistyped")
        page.goto(host.url + FIELD)
        wait_until_ready(page)
        open_most(page)
        finish(page)
        choose(page, "Settings")
        page.get_by_role("dialog", name="Settings").wait_for()


def test_a_browser_without_webassembly_is_told_so(site_url, new_page):
    page = new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    assert "needs WebAssembly" in failure_of(page)
