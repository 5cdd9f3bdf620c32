"""Repack a wheel precompiled, and without what only its own developers need."""

import marshal
import re
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNUSED = re.compile(
    r"/$|/RECORD$|\.(pyi|pxd|a|yaml)$|_tests\."
    r"|/(tests|testing|f2py|include|_examples|_pyinstaller|conftest)\b"
)

(source,) = Path("/out").glob("*.whl")
files = {}
with ZipFile(source) as wheel:
    (record,) = (name for name in wheel.namelist() if name.endswith("/RECORD"))
    for name in wheel.namelist():
        if UNUSED.search(name):
            continue
        if name.endswith(".py"):
            code = compile(wheel.read(name), name, "exec", dont_inherit=True, optimize=2)
            files[f"{name}c"] = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            files[name] = wheel.read(name)
files[record] = "".join(f"{name},,\n" for name in files).encode()

with ZipFile(source, "w") as wheel:
    for name, data in files.items():
        wheel.writestr(ZipInfo(name), data, ZIP_DEFLATED)
