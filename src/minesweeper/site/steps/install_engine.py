"""Install the engine's wheel with micropip, and compile what was installed."""

import ast
import site
import sys
from pathlib import Path

import micropip

sys.path.append("/steps")
from packing import compile_pack, write_pack


class AnnotationRemover(ast.NodeTransformer):
    """Each annotated function, class or module would get a function that makes its annotations.

    Reading a class's would also import annotationlib and ast at every start.
    """

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        bases = [ast.unparse(base) for base in node.bases]
        if bases == ["TypedDict"]:  # which only ever makes plain dictionaries
            return ast.parse(f"{node.name} = dict").body[0]
        if bases == ["NamedTuple"]:  # which needs only the names of its fields
            fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
            node.body = [line for line in node.body if line not in fields]
            node.body += [ast.Assign([line.target], line.value) for line in fields if line.value]
            names = ", ".join(f"{ast.unparse(line.target)!r}: object" for line in fields)
            node.body += ast.parse(f"__annotations__ = {{{names}}}").body
        return self.generic_visit(node)


async def install() -> None:
    (wheel,) = Path("/out").glob("*.whl")
    await micropip.install(f"emfs:{wheel}", deps=False)
    home = Path(site.getsitepackages()[0])
    installed = sorted(home.glob("minesweeper/**/*.py"))
    sources = {str(path.relative_to(home)): path.read_bytes() for path in installed}
    sources["lean.py"] = Path("/steps/lean.py").read_bytes()
    write_pack("/out/engine.pack", compile_pack(sources, AnnotationRemover()))


awaited = install()
