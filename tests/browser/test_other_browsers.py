"""Start, play and reload offline in Firefox and WebKitGTK, with --other-browsers."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.caching import FIELD
from tests.browser.chromium import PATIENCE_MS
from tests.browser.host import Host


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} was not found: .ci/run shows how to install it."
    return str(found)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    minibrowsers = Path("/usr/lib").glob("*/webkit*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *minibrowsers)
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    if not request.config.getoption("--other-browsers"):
        pytest.skip("Needs --other-browsers.")
    with request.param() as started:
        yield started


def test_the_game_starts_plays_and_resumes_offline(driver, site):
    def wait_for(condition):
        WebDriverWait(driver, PATIENCE_MS / 1000, 0.1).until(
            lambda _: driver.execute_script(f"return {condition}"), condition
        )

    def wait_until_ready():
        wait_for("document.documentElement.dataset.engine !== 'loading'")
        failure = driver.find_element(By.ID, "failure").text
        assert driver.execute_script("return document.documentElement.dataset.engine") == "ready", (
            failure
        )

    def click(x, y, phase):
        cell = driver.find_element(By.CSS_SELECTOR, f'[data-x="{x}"][data-y="{y}"]')
        webdriver.ActionChains(driver, duration=0).move_to_element(cell).click().perform()
        wait_for(f"document.documentElement.dataset.game === '{phase}'")

    with Host(site, "/mines/") as host:
        # With nothing in the browser's own cache, only the service worker can answer offline.
        uncached = {"Cache-Control": "no-store"}
        host.tamper = lambda path, reply: reply._replace(headers=reply.headers | uncached)
        played = Event()
        host.hold = lambda path: path.endswith(".wasm") and played.wait(2 * PATIENCE_MS / 1000)
        driver.get(host.url + FIELD)
        wait_until_ready()
        click(4, 3, "playing")
        driver.find_element(By.ID, "menu").click()
        wait_for("document.querySelector('dialog[open]')")
        # So far the small runtime has been enough. The next screen needs the whole one.
        played.set()
        time.sleep(0.5)  # a tap on what has only just appeared is ignored
        driver.find_element(By.XPATH, "//dialog//button[contains(., 'Settings')]").click()
        wait_for("document.querySelectorAll('dialog[open]').length === 2")
        wait_for("navigator.serviceWorker.controller?.state === 'activated'")
    # The driver's own refresh is the forced kind, which goes past a service worker.
    driver.execute_script("window.stale = true; setTimeout(() => location.reload())")
    wait_for("!window.stale && document.readyState === 'complete'")
    wait_until_ready()
    click(0, 0, "won")
