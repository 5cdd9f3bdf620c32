"""The programs and downloads that a build needs. Each download is pinned by its hash."""

import json
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from minesweeper.site.workspace import HERE, BuildError, Workspace, digest, locked, report

OLDEST_NODE = 20
PYODIDE_PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]


def run(doing: str, *command: str | Path, cwd: Path | None = None) -> str:
    """What the command printed. If it fails, the error says what it was `doing`."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"{doing} failed:\n{(done.stderr or done.stdout).strip()[-3000:]}")
    return done.stdout


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(f"{name} was not found: install Node.js {OLDEST_NODE} or later, with npm.")


def install_node_packages(workspace: Workspace, *, development: bool = False) -> None:
    """Bring node_modules in line with the lock file, whose hashes npm checks."""
    version = run("Starting Node.js", node_program("node"), "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old: install {OLDEST_NODE} or later.")
    package = json.loads((workspace.root / "package.json").read_bytes())
    wanted = package["dependencies"] | (package["devDependencies"] if development else {})
    with locked(workspace.cache / "npm.lock"):
        if all(node_package_version(workspace, name) == pin for name, pin in wanted.items()):
            return
        doing = f"Downloading {', '.join(wanted)} with npm"
        report(doing)
        if workspace.node_home != workspace.root:
            for name in ("package.json", "package-lock.json"):
                shutil.copyfile(workspace.root / name, workspace.node_home / name)
        options = ["--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
        options.append("--include=dev" if development else "--omit=dev")
        run(doing, node_program("npm"), "install", *options, cwd=workspace.node_home)


def node_package_version(workspace: Workspace, name: str) -> str | None:
    path = workspace.node_home / "node_modules" / name / "package.json"
    return str(json.loads(path.read_bytes())["version"]) if path.exists() else None


def run_node(
    workspace: Workspace, doing: str, script: str, task: dict[str, object], *flags: str
) -> str:
    """Run a script of steps/, giving it `task` and the place of its npm packages."""
    argument = json.dumps({"home": workspace.node_home, **task}, default=str)
    return run(doing, node_program("node"), *flags, HERE / "steps" / script, argument)


def download_wheels(workspace: Workspace) -> dict[str, Path]:
    """The wheels that run in Pyodide, by package name."""
    pins = HERE / "wheels.txt"
    doing = "Downloading micropip, numpy and chardet with pip"

    def download(folder: Path) -> None:
        options = ["--no-deps", "--only-binary", ":all:", "--require-hashes", *PYODIDE_PLATFORM]
        run(doing, *pip(), "download", *options, "--requirement", pins, "--dest", folder)

    folder = workspace.cached("wheels", digest(pins), doing, download)
    return {wheel.name.split("-")[0]: wheel for wheel in folder.glob("*.whl")}


def pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Environments made by uv or pipx have no pip, but their Python carries one as a wheel.
    carrier = find_spec("ensurepip")
    if carrier and carrier.origin:
        for wheel in Path(carrier.origin).parent.glob("_bundled/pip-*.whl"):
            return [sys.executable, str(wheel / "pip")]
    if program := shutil.which("pip3"):
        return [program]
    raise BuildError("pip was not found: install it for this Python (on Debian, python3-pip).")
