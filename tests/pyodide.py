"""Running Python on the runtime that the site ships, under Node."""

import os
import tempfile
from functools import cache
from pathlib import Path

from minesweeper.site.python import build_python
from minesweeper.site.runtime import build_runtime
from minesweeper.site.tools import install_node_packages, run_node
from minesweeper.site.workspace import Workspace

WORKSPACE = Workspace.locate()
# A test ends before optimising the WebAssembly has paid. A benchmark must run as a page does.
NODE_FLAGS = ["--liftoff-only"] if "PYTEST_VERSION" in os.environ else []


@cache
def built_python():
    install_node_packages(WORKSPACE)
    return build_python(WORKSPACE)


def run_in_pyodide(code: str, *, numpy=False, chardet=False, small=False, **shipped) -> str:
    """What `code` prints. `numpy` and `chardet` are installed as in the worker.

    `shipped` may name another `wasm`, and a file that gets Python's `memory` at the end.
    """
    python, runtime = built_python(), build_runtime(WORKSPACE)
    packs = [python.first] if small else [python.library, python.engine]
    wheel = python.wheels["chardet"]
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "script.py")
        prelude = f"__import__('sys').path.append('/wheels/{wheel.name}')\n" * chardet
        script.write_text(prelude + code, "utf-8")
        wasm = runtime.small if small else runtime.whole
        task = {
            "script": script,
            "boot": python.boot,
            "packs": packs + [python.extras] * numpy + [python.detector] * chardet,
            "install": python.wheels["numpy"] if numpy else None,
            "mounts": {"/wheels": wheel.parent} if chardet else {},
            "shipped": {"loader": runtime.loader, "glue": runtime.glue, "wasm": wasm} | shipped,
        }
        return run_node(WORKSPACE, "Running in Pyodide", "pyodide.mjs", task, *NODE_FLAGS)
