"""Versions. Each kind of stored document has a `Format`, and so a version of its own."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from minesweeper.app.stored.checks import damaged, whole
from minesweeper.core.errors import InputError
from minesweeper.words import say

Json = dict[str, Any]
_Data = TypeVar("_Data")

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class NewerVersion(InputError):
    """Data that a later release wrote."""


def not_json() -> InputError:
    return InputError(say("The data is cut short or is not JSON."))


def decode(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise not_json() from None


def unchanged(data: _Data) -> _Data:
    """The migration to a version that only allows more, such as a new value.

    An older build in another tab leaves a newer version alone, but takes a value that it does
    not know for damage.
    """
    return data


class Versions(Generic[_Data]):
    """The first migration turns version 1 into version 2, the next 2 into 3, and so on."""

    def __init__(self, *migrations: Callable[[_Data], _Data]) -> None:
        self.migrations = migrations

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def migrated(self, data: _Data, version: int) -> _Data:
        if version > self.version:
            raise NewerVersion(
                say("The data comes from a newer version of the game. Update, then try again.")
            )
        if version < 1:
            raise damaged("version")
        for migrate in self.migrations[version - 1 :]:
            data = migrate(data)
        return data


class Format(Versions[Json]):
    """The versions of one kind of JSON object. A migration is given unchecked data."""

    def stamped(self, document: Json) -> Json:
        return {"version": self.version, **document}

    def current(self, data: object) -> Json:
        """A stamped document of any version, in today's."""
        if not isinstance(data, dict):
            raise damaged("version")
        return self.migrated(data, whole(data, "version"))

    def write(self, document: Json) -> str:
        return encode(self.stamped(document))

    def read(self, text: str) -> Json:
        return self.current(decode(text))
