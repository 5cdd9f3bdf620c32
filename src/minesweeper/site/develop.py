"""The checks and benchmarks of a checkout, run in its own virtual environment."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from minesweeper.site.assemble import build_site
from minesweeper.site.tools import install_node_packages, node_program, run
from minesweeper.site.workspace import BuildError, Workspace, digest, report

Command = tuple[str | Path, ...]
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str:
    for name in (os.environ.get("CHROMIUM"), *CHROMIUM_NAMES):
        if name and (path := shutil.which(name)):
            return path
    raise BuildError("Chromium was not found: install it, or set CHROMIUM to its path or Chrome's.")


def set_up(workspace: Workspace) -> Path:
    """Install the development tools if their pins have changed. Returns the folder of programs."""
    install_node_packages(workspace, development=True)
    home = workspace.root / ".venv"
    programs = home / ("Scripts" if sys.platform == "win32" else "bin")
    project = tomllib.loads((workspace.root / "pyproject.toml").read_text("utf-8"))
    pins = project["dependency-groups"]["dev"]
    stamp = home / f"installed-{digest(*pins)}"
    if not stamp.exists():
        doing = "Installing the development tools in .venv"
        report(doing)
        if not shutil.which("pip", path=programs):
            run(doing, sys.executable, "-m", "venv", home)
        run(doing, programs / "python", "-m", "pip", "install", *pins)
        ask = "import sysconfig; print(sysconfig.get_path('purelib'))"
        packages = Path(run(doing, programs / "python", "-c", ask).strip())
        (packages / "minesweeper.pth").write_text(f"{workspace.package.parent}\n")
        stamp.touch()
    return programs


def call(workspace: Workspace, *command: str | Path) -> int:
    return subprocess.call(command, cwd=workspace.root)


def checks(workspace: Workspace, programs: Path) -> dict[str, Command]:
    node, modules = node_program("node"), workspace.root / "node_modules"
    tsc = (node, modules / "typescript/bin/tsc", "--project")
    return {
        "ruff check": (programs / "ruff", "check"),
        "ruff format": (programs / "ruff", "format", "--check"),
        "Biome": (node, modules / "@biomejs/biome/bin/biome", "check", "--error-on-warnings"),
        "mypy": (programs / "mypy",),
        "JavaScript's types, from Python's": (
            programs / "python",
            "-m",
            "minesweeper.site.contract",
        ),
        "tsc": (*tsc, "tsconfig.json"),
        "tsc (service worker)": (*tsc, "tsconfig.service-worker.json"),
        "import-linter": (programs / "lint-imports", "--no-cache"),
    }


def run_checks(workspace: Workspace) -> int:
    return run_all(workspace, checks(workspace, set_up(workspace)))


def run_tests(workspace: Workspace, *, other_browsers: bool) -> int:
    find_chromium()
    programs = set_up(workspace)
    build_site(workspace, workspace.cache / "site")
    scripts = sorted(workspace.root.glob("tests/web/**/*.test.js"))
    flags = ["--other-browsers"] if other_browsers else []
    tests: dict[str, Command] = {
        "node --test": (node_program("node"), "--test", *scripts),
        "pytest": (programs / "pytest", "-q", "-n", "3", "--dist", "worksteal", *flags),
    }
    return run_all(workspace, checks(workspace, programs) | tests)


def run_all(workspace: Workspace, commands: dict[str, Command]) -> int:
    """Run every one, even after another fails, and name those that failed."""
    failed = []
    for name, command in commands.items():
        print(f"\n== {name}", flush=True)
        if call(workspace, *command):
            failed.append(name)
    if failed:
        print(f"\nFailed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def run_module(workspace: Workspace, module: str, *arguments: str) -> int:
    return call(workspace, set_up(workspace) / "python", "-m", module, *arguments)
