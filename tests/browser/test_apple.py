"""iOS 18.3 crashes on wasm-gc, so no Python there may use it, in the page or in a worker."""

import pytest

from tests.browser.caching import FIELD, FIRST_VISIT, finish, open_most
from tests.browser.chromium import wait_until_ready

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
AGENTS = {
    "iPhone": f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} CriOS/133.0 Mobile",
    "iPad": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1",
    "Mac": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Chrome/133.0 Safari/537.36",
}
# Pyodide's helpers are tiny modules. These bytes begin the wasm-gc instruction `ref.test`.
COUNT_HELPERS = """{
  window.helpers = 0;
  const note = ([code]) => {
    const bytes = new Uint8Array(code.byteLength < 5000 ? code : []);
    helpers += bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14);
  };
  for (const name of ["compile", "Module"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      apply: (real, self, args) => (note(args), real.apply(self, args)),
      construct: (real, args) => (note(args), new real(...args)),
    });
  }
}"""


@pytest.mark.parametrize("device", AGENTS)
def test_only_other_browsers_use_wasm_gc(new_page, site_url, device):
    page = new_page(user_agent=AGENTS[device])
    page.add_init_script(f"{FIRST_VISIT};{COUNT_HELPERS}")
    page.goto(site_url + FIELD)
    wait_until_ready(page)
    open_most(page)
    finish(page)
    assert (page.evaluate("helpers") > 0) == (device == "Mac")
