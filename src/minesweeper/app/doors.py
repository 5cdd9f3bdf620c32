"""How a name from JavaScript finds its function.

`"daily.calendar"` is the function `calendar` of the module `daily`, in this package or in
`panels`. The module is imported on first use, so no feature slows the start.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TypeVar

from minesweeper.app.stored.documents import Json as Json
from minesweeper.app.stored.documents import encode as encode
from minesweeper.core.errors import MinesweeperError

Progress = Callable[[float], None]
_Function = TypeVar("_Function", bound=Callable[..., object])


class Door:
    """A decorator that offers a function to JavaScript, and the way to call it."""

    def __init__(self) -> None:
        self._functions: dict[str, Callable[..., object]] = {}

    def __call__(self, function: _Function) -> _Function:
        module = function.__module__.rpartition(".")[2]
        self._functions[f"{module}.{function.__name__}"] = function
        return function

    def answer(self, name: str, first: object, args: Json) -> str:
        """The function's result as JSON, or `{"error": text}` if it refused."""
        if name not in self._functions:
            _load(name.partition(".")[0])
        try:
            return encode(self._functions[name](first, **args))
        except MinesweeperError as error:
            return encode({"error": str(error)})


def _load(module: str) -> None:
    try:
        import_module(f"{__package__}.{module}")
    except ModuleNotFoundError as error:
        if error.name != f"{__package__}.{module}":
            raise
        import_module(f"{__package__}.panels.{module}")


command = Door()
"""Runs on the page within a frame. Its first argument is the `App`."""

job = Door()
"""Runs in the worker. Its first argument is a `Progress`, and it sees no stored data."""
