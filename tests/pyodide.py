"""Running Python on the runtime that the site ships, under Node."""

import tempfile
from functools import cache
from pathlib import Path

from minesweeper.site.python import build_python
from minesweeper.site.tools import install_node_packages, run_node
from minesweeper.site.workspace import Workspace

WORKSPACE = Workspace.locate()


@cache
def built_python():
    install_node_packages(WORKSPACE)
    return build_python(WORKSPACE)


def run_in_pyodide(code: str, *, numpy: bool = False) -> str:
    """What `code` prints on the trimmed runtime. With `numpy`, it is installed as in the worker."""
    python = built_python()
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "script.py")
        script.write_text(code, "utf-8")
        task = {
            "script": script,
            "boot": python.boot,
            "packs": [python.library, python.engine, *([python.extras] if numpy else [])],
            "install": python.wheels["numpy"] if numpy else None,
            "mounts": {},
        }
        return run_node(WORKSPACE, "Running in Pyodide", "pyodide.mjs", task)
