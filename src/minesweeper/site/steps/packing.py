"""Compiling for Pyodide. Only its own Python writes bytecode that it can read."""

import ast
import marshal
from pathlib import Path, PurePosixPath

Pack = dict[str, tuple[bool, bytes]]


class AnnotationRemover(ast.NodeTransformer):
    """Each annotated function carries a second one that nothing calls."""

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Name a NamedTuple's fields outright, or it would import annotationlib and ast."""
        bases = [ast.unparse(base) for base in node.bases]
        if bases == ["TypedDict"]:  # which only ever makes plain dictionaries
            return ast.parse(f"{node.name} = dict").body[0]
        if bases == ["NamedTuple"]:
            fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
            node.body = [line for line in node.body if line not in fields]
            node.body += [ast.Assign([line.target], line.value) for line in fields if line.value]
            names = ", ".join(f"{ast.unparse(line.target)!r}: object" for line in fields)
            node.body += ast.parse(f"__annotations__ = {{{names}}}").body
        return self.generic_visit(node)


def compile_pack(sources: dict[str, bytes], *, without_annotations: bool = False) -> Pack:
    """Compile {path: source}, leaving out docstrings."""
    pack = {}
    # A folder with no __init__.py is a package too.
    folders = {folder for path in sources for folder in PurePosixPath(path).parents if folder.name}
    sources = {f"{folder}/__init__.py": b"" for folder in sorted(folders)} | sources
    for path, source in sources.items():
        parts = PurePosixPath(path).with_suffix("").parts
        is_package = parts[-1] == "__init__"
        tree = None
        if without_annotations:
            tree = ast.fix_missing_locations(AnnotationRemover().visit(ast.parse(source, path)))
        code = compile(tree or source, path, "exec", dont_inherit=True, optimize=2)
        pack[".".join(parts[:-1] if is_package else parts)] = (is_package, marshal.dumps(code))
    return pack


def write_pack(path: str, pack: Pack) -> None:
    # Version 2 has no back references, which would depend on what the process has seen.
    Path(path).write_bytes(marshal.dumps(dict(sorted(pack.items())), 2))
