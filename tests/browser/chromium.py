"""Starting Chromium and waiting for the game, for tests and benchmarks."""

from minesweeper.site.develop import find_chromium
from minesweeper.site.serve import LOOPBACK

PATIENCE_MS = 60_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
MOVING = {"reduced_motion": "no-preference"}
# A test's page is gone before optimised WebAssembly could repay the third that it costs.
SHORT_LIVED = "--js-flags=--liftoff-only"
# The first five draw a toolbar that nobody sees, at two thirds of a second for each profile.
# Naming any replaces Playwright's own list, so the rest are what it needs from that.
UNWANTED_FEATURES = (
    "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)


def launch_options(*more, hosts=(LOOPBACK,)):
    # No name resolves, so a stray click on a link cannot leave this machine.
    local = "--host-resolver-rules=MAP * ~NOTFOUND" + "".join(f", EXCLUDE {one}" for one in hosts)
    args = ["--disable-gpu", "--disable-quic", f"--disable-features={UNWANTED_FEATURES}", local]
    return {"executable_path": find_chromium(), "args": [*args, *more]}


def wait_until_ready(page):
    page.wait_for_selector("html:not([data-engine=loading])", state="attached")
    assert page.get_attribute("html", "data-engine") == "ready", page.inner_text("body")
    # Until the next frame the dock may lie over the field, where nobody can see it but a test.
    page.wait_for_function(
        """() => document.documentElement.style.getPropertyValue('--field-height') ===
            document.querySelector('#field .field-pane').offsetHeight + 'px'"""
    )


def wait_until_cached(page):
    """Until the service worker has the whole game and has taken over."""
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
