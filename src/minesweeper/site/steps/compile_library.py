"""Compile the whole standard library, micropip, and the zip that Python starts from."""

import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

sys.path.append("/steps")
from packing import compile_pack, write_pack

# What Python imports before sitecustomize can take over.
FIRST = {
    "encodings": "encodings/__init__.pyc",
    "encodings.aliases": "encodings/aliases.pyc",
    "encodings.utf_8": "encodings/utf_8.pyc",
    "sitecustomize": "sitecustomize.pyc",
}


def sources_in(folder: str, pattern: str) -> dict[str, bytes]:
    (path,) = Path(folder).glob(pattern)
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


ours = {"sitecustomize.py": Path("/steps/sitecustomize.py").read_bytes()}
library = compile_pack(sources_in("/lib", "python*.zip") | ours)

with ZipFile("/out/boot.zip", "w") as boot:
    for module, name in FIRST.items():
        boot.writestr(ZipInfo(name), MAGIC_NUMBER + bytes(12) + library.pop(module)[1])
write_pack("/out/library.pack", library)
write_pack("/out/micropip.pack", compile_pack(sources_in("/given", "micropip-*.whl")))
