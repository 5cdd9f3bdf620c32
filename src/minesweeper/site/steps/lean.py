"""Stand-ins for the parts of Pyodide that the engine does not use.

As it starts, Pyodide imports asyncio, inspect, traceback, zipfile and a hundred modules behind
them, for its event loop, package loader and typed bindings. The engine only exchanges text with
JavaScript, synchronously, so each of those parts is replaced by the little that start-up asks
of it. Whoever needs them (micropip does) gets Pyodide as it is: see sitecustomize.py.
"""

import sys

Module = type(sys)
# These are only hidden from Pyodide. Once it is up, an import finds the real ones.
BORROWED = ("asyncio", "asyncio.tasks", "inspect", "traceback")


def stand_in(name: str, **contents: object) -> None:
    module = sys.modules[name] = Module(name)
    vars(module).update(contents, __path__=[])


def left_out(*args: object) -> None:
    raise RuntimeError("This part of Pyodide is left out of the lean runtime.")


def eval_code(source: str, names: dict[str, object] | None = None) -> object:
    """Start-up only asks for lines such as "import builtins; builtins.__dict__"."""
    statements, _, expression = source.rpartition("; ")
    exec(statements, names)
    return eval(expression, names)


def pyimport_impl(name: str) -> object:
    __import__(name)
    return sys.modules[name]


def bindings(name: str) -> object:
    """What _pyodide.jsbind offers. The signature's parts exist only once the C side asks."""
    if name != "default_signature":
        return left_out
    core = sys.modules["_pyodide_core"]
    convert, convert_result = core.py2js_default, core.js2py_default_call_result
    # Any arguments, each converted in the usual way.
    return core.JsFuncSignature(
        left_out, False, 0, (), (), convert, (), (), (), convert, convert_result
    )


def finish() -> None:
    for name in BORROWED:
        del sys.modules[name]


class Place:
    """A path, without pathlib."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __str__(self) -> str:
        return self.path


stand_in("asyncio", get_event_loop=left_out, ensure_future=left_out)
stand_in("asyncio.tasks", _enter_task=left_out, _leave_task=left_out)
stand_in("inspect", iscoroutinefunction=lambda function: False)
stand_in("traceback", print_exception=sys.__excepthook__)
stand_in("_pyodide._base", eval_code=eval_code, pyimport_impl=pyimport_impl)
stand_in("_pyodide.docstring", get_cmeth_docstring=lambda function: "")
stand_in("_pyodide.jsbind", __getattr__=bindings, __spec__=None)
vars(__import__("_pyodide"))["_base"] = sys.modules["_pyodide._base"]
stand_in("pyodide")
stand_in("pyodide.code")
stand_in("pyodide.ffi")
stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=Place(sys.path[-1]),
    DSO_DIR=Place("/usr/lib"),
    init_loaded_packages=finish,  # the last thing that start-up calls
)
