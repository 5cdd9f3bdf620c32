"""`pip install` from Git, by way of a wheel, then `minesweeper serve` from somewhere else."""

import os
import re
import subprocess
import sys

import pytest

from tests.browser.chromium import wait_until_ready
from tests.browser.playing import click
from tests.pyodide import WORKSPACE


def pip(*arguments):
    offline = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([sys.executable, "-m", "pip", *arguments, *offline], check=True)


def git_url(folder):
    """A repository of its own, so that it has the working tree's uncommitted changes too."""
    repository = folder / "minesweeper.git"
    git = ["git", "--git-dir", repository, "--work-tree", WORKSPACE.root]
    git += ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "All", "--no-verify"]):
        subprocess.run([*git, *command], cwd=WORKSPACE.root, check=True)
    return f"git+{repository.as_uri()}"


@pytest.mark.usefixtures("site")
def test_an_installed_package_serves_the_game(tmp_path, new_page):
    installed, cache = tmp_path / "installed", tmp_path / "cache/minesweeper"
    pip("install", git_url(tmp_path), "--target", installed, "--no-compile")
    # Borrow the downloads and the slow steps, as on a second run.
    cache.mkdir(parents=True)
    (cache / "node_modules").symlink_to(WORKSPACE.node_home / "node_modules")
    for step in WORKSPACE.cache.iterdir():
        if step.is_dir() and step.name not in ("icons", "site"):
            (cache / step.name).symlink_to(step)

    with subprocess.Popen(
        [installed / "bin/minesweeper", "serve", "--port", "0"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed), "XDG_CACHE_HOME": str(cache.parent)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())
            assert address, server.stderr.read()
            page = new_page()
            page.goto(address[0])
            wait_until_ready(page)
            click(page, 4, 4)
            page.wait_for_selector("[role=gridcell][aria-label^=empty]")
        finally:
            server.terminate()
        assert "Drawing the icons..." in server.stderr.read()
    assert (cache / "site/index.html").exists()
