"""Compiling for Pyodide. Only its own Python writes bytecode that it can read."""

import ast
import marshal
from pathlib import Path, PurePosixPath

Pack = dict[str, tuple[bool, bytes]]


def compile_pack(sources: dict[str, bytes], change: ast.NodeTransformer | None = None) -> Pack:
    """Compile {path: source}, leaving out docstrings."""
    pack = {}
    # A folder with no __init__.py is a package too.
    folders = {folder for path in sources for folder in PurePosixPath(path).parents if folder.name}
    sources = {f"{folder}/__init__.py": b"" for folder in sorted(folders)} | sources
    for path, source in sources.items():
        parts = PurePosixPath(path).with_suffix("").parts
        is_package = parts[-1] == "__init__"
        tree = change and ast.fix_missing_locations(change.visit(ast.parse(source, path)))
        code = compile(tree or source, path, "exec", dont_inherit=True, optimize=2)
        pack[".".join(parts[:-1] if is_package else parts)] = (is_package, marshal.dumps(code))
    return pack


def write_pack(path: str, pack: Pack) -> None:
    # Version 2 has no back references, which would depend on what the process has seen.
    Path(path).write_bytes(marshal.dumps(dict(sorted(pack.items())), 2))
