"""Versioned documents on top of the page's localStorage."""

from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar

from minesweeper.app.stored.documents import Format, Json, NewerVersion
from minesweeper.core.errors import InputError
from minesweeper.words import say

ASIDE = "aside."
_T = TypeVar("_T")


class Storage(Protocol):
    """Opaque text by key."""

    def get(self, key: str) -> object:
        """The text, or anything but a str when there is none."""

    def set(self, key: str, text: str) -> bool:
        """False if the text will last only as long as the page."""

    def remove(self, key: str) -> None: ...

    def names(self) -> Iterable[str]: ...


class Store:
    """Reads never fail and never destroy: what cannot be read is kept, and the player is told."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._detours: dict[str, str] = {}
        self._told: set[str] = set()
        self.notices: list[str] = []
        self.has_refused = False

    def read(self, key: str, form: Format, parse: Callable[[Json], _T]) -> _T | None:
        """`parse` is given the document in today's version."""
        place = self._detours.get(key, key)
        text = self.text(place)
        if text is not None:
            try:
                return parse(form.read(text))
            except NewerVersion:
                self.tell(
                    say(
                        "Some saved data comes from a newer version of the game. "
                        "It has been left as it is."
                    )
                )
            except InputError:
                self.tell(
                    say("Some saved data could not be read. It has been set aside, not deleted.")
                )
                if self._set_aside(place, text):
                    return self.read(key, form, parse)
        # What cannot be read stays where the release that wrote it will look. We work beside it.
        places = [f"{place}@{version}" for version in range(form.version, 0, -1)]
        used = next((beside for beside in places if self.text(beside) is not None), None)
        if text is None and used is None:
            return None
        self._detours[key] = used or places[0]
        return self.read(key, form, parse)

    def write(self, key: str, form: Format, document: Json) -> bool:
        """False if it will last only as long as the page."""
        saved = self._storage.set(self._detours.get(key, key), form.write(document))
        if not saved:
            self.has_refused = True
            self.tell(
                say(
                    "This browser’s storage is blocked or full. "
                    "You can play, but nothing will be kept."
                )
            )
        return saved

    def remove(self, key: str) -> None:
        self._storage.remove(self._detours.get(key, key))

    def text(self, key: str) -> str | None:
        text = self._storage.get(key)
        return text if isinstance(text, str) else None

    def keys(self, prefix: str) -> list[str]:
        names = self._storage.names()
        return sorted({name.partition("@")[0] for name in names if name.startswith(prefix)})

    def _set_aside(self, key: str, text: str) -> bool:
        taken = self.keys(ASIDE)
        number = 1
        while (aside := f"{ASIDE}{number}.{key.partition('@')[0]}") in taken:
            number += 1
        if not self._storage.set(aside, text):
            return False
        self._storage.remove(key)
        return True

    def tell(self, notice: str) -> None:
        """Once a visit."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


class Document(Generic[_T]):
    """Something that is kept under one key, such as the settings."""

    def __init__(
        self,
        key: str,
        form: Format,
        empty: Callable[[], _T],
        parse: Callable[[Json], _T],
        dump: Callable[[_T], Json],
    ) -> None:
        self.key, self.form, self._empty, self.parse, self.dump = key, form, empty, parse, dump

    def load(self, store: Store) -> _T:
        return store.read(self.key, self.form, self.parse) or self._empty()

    def save(self, store: Store, value: _T) -> bool:
        """False if it will last only as long as the page."""
        return store.write(self.key, self.form, self.dump(value))
