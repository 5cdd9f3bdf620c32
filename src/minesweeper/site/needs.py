"""What the engine's source says that it may import."""

import ast
import re
import sys

NUMPY_PACKAGES = ("minesweeper.survey", "minesweeper.pictures")
BESIDE_DETECTOR = "zipfile"  # only a job that has chardet opens archives
VIEWS = "minesweeper.app.views."
# Modules and packages of `app`. What the small runtime's pack lacks makes a first visit wait.
MAIN_SCREEN = (
    *("page", "replies", "controls", "warm_up", "game", "session"),
    *("views.main_screen", "views.links", "views.menu", "views.search", "views.learn.tip"),
    *("views.trouble", "views.address"),
)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def find_needs(sources: dict[str, bytes]) -> dict[str, list[str]]:
    """Its imports, the strings that might name a codec, and the names that it might call.

    The modules that need numpy are left out.
    """
    modules: set[str] = set()
    strings: set[str] = set()
    names: set[str] = set()
    for path, source in sources.items():
        name = module_name(path)
        if name.startswith(NUMPY_PACKAGES):
            continue
        modules.add(name)
        for node in ast.walk(ast.parse(source, path)):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names if in_library(alias.name))
            elif isinstance(node, ast.ImportFrom) and node.module and in_library(node.module):
                modules.add(node.module)
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.Attribute):
                names.add(node.attr)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                strings.add(node.value)
    modules.discard(BESIDE_DETECTOR)
    codecs = [text for text in strings if re.fullmatch(r"[A-Za-z][\w-]{2,20}", text, re.ASCII)]
    return {"modules": sorted(modules), "possible_codecs": sorted(codecs), "names": sorted(names)}


def main_screen_modules(sources: dict[str, bytes]) -> list[str]:
    """Those of MAIN_SCREEN, and all that they import anywhere apart from other views."""
    rooms = tuple(f"minesweeper.app.{name}." for name in MAIN_SCREEN)
    known = {module_name(path): source for path, source in sources.items()}
    found = {name for name in known if f"{name}.".startswith(rooms)}
    for node in [node for name in found for node in ast.walk(ast.parse(known[name]))]:
        if isinstance(node, ast.ImportFrom) and node.module and not node.module.startswith(VIEWS):
            found.update([node.module], (f"{node.module}.{alias.name}" for alias in node.names))
    return sorted(name for name in found & known.keys() if not name.startswith(NUMPY_PACKAGES))


def in_library(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names
