"""Pyodide's own files, as the site ships them."""

import json
from pathlib import Path
from typing import NamedTuple

from minesweeper.site.patches import patch_glue, patch_loader
from minesweeper.site.small import cut, kept_functions
from minesweeper.site.workspace import HERE, Workspace, digest


class Runtime(NamedTuple):
    loader: Path
    glue: Path  # Pyodide's JavaScript half
    whole: Path  # the wasm
    small: Path
    platform: object  # the `info` of Pyodide's lock file


def stock_folder(workspace: Workspace) -> Path:
    return workspace.node_home / "node_modules/pyodide"


def build_runtime(workspace: Workspace) -> Runtime:
    stock = stock_folder(workspace)
    loader, glue, whole = (stock / f"pyodide.{end}" for end in ("mjs", "asm.mjs", "asm.wasm"))
    kept = workspace.package / "site/small_functions.txt"

    def make(folder: Path) -> None:
        source, wasm = loader.read_text("utf-8"), whole.read_bytes()
        our_loader = patch_loader(source).encode()
        our_glue = patch_glue(glue.read_text("utf-8"), source).encode()
        small = cut(wasm, kept_functions(kept, wasm), our_loader + our_glue)
        (folder / "loader.mjs").write_bytes(our_loader)
        (folder / "glue.mjs").write_bytes(our_glue)
        (folder / "small.wasm").write_bytes(small)

    key = digest(loader, glue, kept, HERE / "patches.py", HERE / "small.py")
    made = workspace.cached("runtime", key, "Trimming Pyodide", make)
    platform = json.loads((stock / "pyodide-lock.json").read_bytes())["info"]
    return Runtime(made / "loader.mjs", made / "glue.mjs", whole, made / "small.wasm", platform)
