"""Brings each PO file in line with the English in the code: `python build.py words [NEW...]`."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from minesweeper.site.languages import po_files
from minesweeper.site.workspace import BuildError, Workspace

ALWAYS_ENGLISH = ("cli", "library", "site")
_LITERALS = {"say": 1, "template": 1, "say_as": 2, "plural": 2}  # how many each call begins with


def english(workspace: Workspace) -> Catalog:
    """Every text that the page can show."""
    found = Catalog(project="Minesweeper", version="", fuzzy=False)
    for path in sorted(workspace.package.rglob("*.py")):
        place = path.relative_to(workspace.package)
        if place.parts[0] in ALWAYS_ENGLISH:
            continue
        for function, texts in _calls(path):
            sense = texts.pop(0) if function == "say_as" else None
            text = texts[0] if len(texts) == 1 else tuple(texts)
            known = found.get(texts[0], sense)
            if known and known.id != text:
                raise BuildError(f"{place}: “{texts[0]}” has different plurals in two places.")
            found.add(text, locations=[(place.as_posix(), 0)], context=sense)
    return found


def _calls(path: Path) -> Iterator[tuple[str, list[str]]]:
    nodes = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
        function = node.func.id if isinstance(node.func, ast.Name) else ""
        given = node.args[: _LITERALS.get(function, 0)]
        texts = [str(part.value) for part in given if isinstance(part, ast.Constant)]
        if len(texts) == _LITERALS.get(function):
            yield function, texts
        elif given and path.parent.name != "words":
            raise BuildError(f"{path}, line {node.lineno}: {function} needs literal text.")


def update(workspace: Workspace, new_codes: list[str]) -> None:
    source = english(workspace)
    added = [workspace.package / f"words/locales/{code}.po" for code in new_codes]
    for path in {*po_files(workspace), *added}:
        po = Catalog(path.stem, project="Minesweeper", version="", fuzzy=False, header_comment="")
        if path.exists():
            with path.open("rb") as file:
                po = read_po(file, path.stem)
        po.update(source, update_creation_date=False)
        with path.open("wb") as out:
            write_po(out, po, width=0, ignore_obsolete=True, include_lineno=False)
        missing = sum(
            1 for entry in po if entry.id and (entry.fuzzy or not all(entry.string or [""]))
        )
        print(f"{path.name}: {missing} of {len(po)} to translate")


if __name__ == "__main__":
    update(Workspace.locate(), sys.argv[1:])
