"""Our changes to Pyodide's JavaScript. Each must match the pinned version exactly once."""

import re
from collections import Counter

from minesweeper.site.workspace import BuildError

# iOS 18.3 crashes on Pyodide's two wasm-gc helpers (WebKit bug 293113), so its JavaScript ones
# are used. An iPad calls itself a Mac, and a worker cannot ask about touch: Safari on a Mac counts.
APPLE_WEBKIT = "/^(?!.*(Chrome|Firefox)[/]).*(iPhone|iPad|iPod|Macintosh)/"
IS_APPLE = f"{APPLE_WEBKIT}.test(globalThis.navigator?.userAgent)"

# Left to itself the loader fetches with no progress, no check and no word of a failure, and
# names a CDN. web/engine/runtime.js gives it a `stdLibURL` of bytes and an `instantiate` of ours.
LOADER_CHANGES = {
    r"`https://cdn\.[^`]*`": '""',
    r"try\{let \w+=await WebAssembly\.compile\(": rf"if(!{IS_APPLE})\g<0>",
    r"//# sourceMappingURL=.*": "",
    r"let (\w+)=\w+\((\w+)\);(?=return async \w+=>\{\w+\.API\.pyVersionTuple)": r"let \1=\2;",
    r"(instantiateWasm:\w+\(\w+)\.indexURL": r"\1.instantiate",
    r'=\w+\((\w+)\+"pyodide\.asm\.wasm"\)': r"={response:\1}",
    r"WebAssembly\.instantiateStreaming\((\w+),(\w+)\)": r"\1(\2)",
}

GLUE_CHANGES = {
    r"function getPyEMTrampolinePtr\(\)\{": rf"\g<0>if({IS_APPLE})return 0;",
    # Only extension modules, such as numpy's, need the dynamic linker and its 8,500 symbols.
    r"updateGOT\(origExports\);LDSO\.init\(\);loadDylibs\(\);": (
        r"if(!Module.API.config.lean){\g<0>}else functionsInTableMap=new WeakMap;"
    ),
}

EXPORT = re.compile(r'(?<=;)([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;')
DECLARATIONS = re.compile(r"(?<=var )(?:[\w$]+,){1000,}")


def changed(source: str, changes: dict[str, str]) -> str:
    for pattern, replacement in changes.items():
        source, found = re.subn(pattern, replacement, source)
        if found != 1:
            raise BuildError(f"Pyodide has changed: site/patches.py looks in vain for {pattern}")
    return source


def patch_loader(loader: str) -> str:
    return changed(loader, LOADER_CHANGES)


def patch_glue(glue: str, loader: str) -> str:
    """Also drop the variable kept for each export that no script reads: a third of the file."""
    uses = Counter(re.findall(r"[\w$]+", DECLARATIONS.sub("", EXPORT.sub("", glue)) + loader))
    glue = EXPORT.sub(lambda export: export[0] if uses[export[1]] else "", glue)
    glue = DECLARATIONS.sub(
        lambda names: "".join(f"{name}," for name in names[0].split(",") if uses[name]), glue
    )
    return changed(glue, GLUE_CHANGES)
