"""Find the library modules that the engine uses, by importing all of it, and pack only those.

This runs on the lean runtime, and imports next to nothing until it has taken stock.
"""

import codecs
import json
import marshal
import sys
from collections.abc import Iterator
from types import CodeType

from sitecustomize import modules

IMPORT_NAME = __import__("_opcode_metadata").opmap["IMPORT_NAME"]
if "opcode" not in sys.modules:
    del sys.modules["_opcode_metadata"]  # or it would count as used
# Imported from C, where no bytecode shows it: {function: module}.
IMPORTED_BY_C = {"strptime": "_strptime"}


def late_imports(code: CodeType, called: set[str]) -> Iterator[str]:
    """The modules that functions with these names import only when they run."""
    if code.co_name in called:
        for operation, argument in zip(code.co_code[::2], code.co_code[1::2], strict=True):
            if operation == IMPORT_NAME:
                yield code.co_names[argument]
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from late_imports(inner, called)


def imported() -> set[str]:
    """The library modules imported so far, apart from built-in ones and stand-ins."""
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    names = {spec.name for spec in specs if spec and spec.origin == "pack"}
    return {name for name in names if name.partition(".")[0] != "minesweeper"}


with open("/out/needs.json") as file:
    needs = json.load(file)

for name in needs["first"]:
    __import__(name)
first = imported() | {name for name in sys.modules if name.startswith("minesweeper")}

for name in needs["modules"]:
    __import__(name)

for text in needs["possible_codecs"]:
    try:  # noqa: SIM105 (contextlib would count as used)
        codecs.lookup(text)
    except (LookupError, ValueError):
        pass

called = set(needs["names"])
late = {module for function, module in IMPORTED_BY_C.items() if function in called}
for name in imported().intersection(needs["modules"]):
    late.update(late_imports(marshal.loads(modules[name][1]), called))
for name in late.intersection(modules):
    __import__(name)

from minesweeper.app.boot import boot_json  # noqa: E402
from minesweeper.app.page_words import page_words  # noqa: E402

with open("/out/page.json", "w") as file:
    json.dump({"boot": boot_json(), "words": page_words()}, file)

used = imported()

sys.path.append("/steps")
from packing import write_pack  # noqa: E402

write_pack("/out/library.pack", {name: modules[name] for name in used})
engine = {name for name in modules if name.startswith("minesweeper")}
later = dict.fromkeys(used | engine, (False, b""))
write_pack("/out/first.pack", later | {name: modules[name] for name in first})


def unshipped(names: list[str]) -> dict[str, tuple[bool, bytes]]:
    return {name: modules[name] for name in names if name in modules and name not in later}


with open("/given/micropip.pack", "rb") as pack:
    write_pack("/out/extras.pack", marshal.load(pack) | unshipped(needs["for_numpy"]))
write_pack("/out/detector.pack", unshipped(needs["for_detector"]))
