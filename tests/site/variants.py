"""Copies of the sources to change and build, sharing the checkout's cache."""

import shutil
from pathlib import Path

from tests.pyodide import WORKSPACE


def copy_of_sources(folder: Path):
    shutil.copytree(WORKSPACE.root / "web", folder / "web")
    for name in ("service-worker.js", "manifest.webmanifest", "package.json"):
        shutil.copy(WORKSPACE.root / name, folder)
    package = folder / "src/minesweeper"
    shutil.copytree(WORKSPACE.package, package, ignore=shutil.ignore_patterns("__pycache__"))
    return WORKSPACE._replace(root=folder, package=package)


def append(path: Path, text: str):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def files_of(site: Path) -> dict[str, bytes]:
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*.*")}
