"""Checks for JSON that came from storage or a file, and so may hold anything."""

import json
from datetime import date
from enum import StrEnum
from typing import TypeVar

from minesweeper.app.doors import Json
from minesweeper.core.errors import InputError
from minesweeper.words import say

VERSION = 1
_LARGEST = 2**53 - 1
_T = TypeVar("_T")
_Choice = TypeVar("_Choice", bound=StrEnum)


class NewerVersion(InputError):
    """Data that a later release wrote."""


def damaged(part: str) -> InputError:
    return InputError(say("The data is damaged at “{part}”.", part=part[:40]))


def read_document(text: str) -> Json:
    """Parse a versioned JSON object."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(say("The data is cut short or is not JSON.")) from None
    return versioned(data)


def versioned(data: object) -> Json:
    """The document in today's format. A migration from an older version belongs here."""
    version = whole(data, "version")
    if version > VERSION:
        raise NewerVersion(
            say("The data comes from a newer version of the game. Update, then try again.")
        )
    if version < 1 or not isinstance(data, dict):
        raise damaged("version")
    return data


def take(data: object, key: str, kind: type[_T]) -> _T:
    value = data.get(key) if isinstance(data, dict) else None
    # `isinstance` would take True for a number.
    if type(value) is not kind:
        raise damaged(key)
    return value


def whole(data: object, key: str) -> int:
    value = take(data, key, int)
    if not 0 <= value <= _LARGEST:
        raise damaged(key)
    return value


def rate(data: object, key: str) -> float:
    value = data.get(key) if isinstance(data, dict) else None
    # JavaScript writes 1.0 as 1.
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= _LARGEST:
        raise damaged(key)
    return float(value)


def choice(data: object, key: str, choices: type[_Choice]) -> _Choice:
    try:
        return choices(take(data, key, str))
    except ValueError:
        raise damaged(key) from None


def texts(data: object, key: str) -> list[str]:
    values = take(data, key, list)
    if not all(isinstance(value, str) for value in values):
        raise damaged(key)
    return values


def read_date(text: str) -> date:
    """A date written exactly as YYYY-MM-DD."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.isoformat() != text:
        raise InputError(say("“{text}” is not a date in the form YYYY-MM-DD.", text=text[:40]))
    return day
