"""Checks for JSON that came from storage or a file, and so may hold anything."""

from collections.abc import Container
from datetime import date
from enum import StrEnum
from typing import TypeVar

from minesweeper.core.errors import InputError
from minesweeper.words import say

_LARGEST = 2**53 - 1
_ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz-"
_T = TypeVar("_T")
_Choice = TypeVar("_Choice", bound=StrEnum)


def damaged(part: str) -> InputError:
    return InputError(say("The data is damaged at “{part}”.", part=part[:40]))


def take(data: object, key: str, kind: type[_T]) -> _T:
    value = data.get(key) if isinstance(data, dict) else None
    # `isinstance` would take True for a number.
    if type(value) is not kind:
        raise damaged(key)
    return value


def optional(data: object, key: str, default: _T) -> _T:
    """For a part that was added without a new version, and that an older build may drop."""
    return take(data, key, type(default)) if isinstance(data, dict) and key in data else default


def whole(data: object, key: str) -> int:
    value = take(data, key, int)
    if not 0 <= value <= _LARGEST:
        raise damaged(key)
    return value


def wholes(data: object, key: str) -> list[int]:
    return [whole({key: value}, key) for value in take(data, key, list)]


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


def one_of(data: object, key: str, allowed: Container[str]) -> str:
    value = take(data, key, str)
    if value not in allowed:
        raise damaged(key)
    return value


def texts(data: object, key: str) -> list[str]:
    values = take(data, key, list)
    if not all(isinstance(value, str) for value in values):
        raise damaged(key)
    return values


def read_id(text: str) -> str:
    if not 0 < len(text) <= 40 or text.strip(_ID_CHARACTERS):
        raise damaged("id")
    return text


def read_date(text: str) -> date:
    """A date written exactly as YYYY-MM-DD."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.isoformat() != text:
        raise InputError(say("“{text}” is not a date in the form YYYY-MM-DD.", text=text[:40]))
    return day
