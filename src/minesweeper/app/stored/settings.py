"""The player's choices."""

from collections.abc import Container
from typing import NamedTuple

from minesweeper.app.stored.checks import damaged, take
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Store
from minesweeper.core.size import Size

KEY = "settings"
FORMAT = Format()
LOOKS = ("auto", "classic", "halloween", "christmas", "flowers", "contrast")
GRADES = ("any", "single", "pairs", "deep")
HOLD_TIMES = (0, *range(100, 601, 50))
SQUARE_SIZES = (0, 32, 40, 48, 64)

_ALLOWED: dict[str, Container[object]] = {
    "look": LOOKS,
    "grade": GRADES,
    "hold_ms": HOLD_TIMES,
    "square_size": SQUARE_SIZES,
    "lessons_seen": range(2**31),
}


class Settings(NamedTuple):
    size: str = "small"
    custom_size: str = "20x20/70"
    no_guess: bool = False
    grade: str = "any"
    flag_mode: bool = False
    hold_ms: int = 250  # 0 turns holding off
    on_contact: bool = False
    square_size: int = 0  # the least, in CSS pixels; 0 fits the screen
    look: str = "auto"
    sound: bool = False
    vibration: bool = True
    undo_offer: bool = True
    intro_seen: bool = False
    coach_explained: bool = False
    lessons_seen: int = 0

    @classmethod
    def parse(cls, data: Json) -> "Settings":
        """A missing setting takes its default, so adding one needs no migration."""
        values = {
            name: take(data, name, type(default))
            for name, default in cls._field_defaults.items()
            if name in data
        }
        for name, value in values.items():
            if name in _ALLOWED and value not in _ALLOWED[name]:
                raise damaged(name)
        settings = cls(**values)
        Size.parse(settings.size)
        Size.parse(settings.custom_size)
        return settings

    @classmethod
    def load(cls, store: Store) -> "Settings":
        return store.read(KEY, FORMAT, cls.parse) or cls()

    def save(self, store: Store) -> None:
        store.write(KEY, FORMAT, self._asdict())

    def merged(self, other: "Settings") -> "Settings":
        """Keep what was chosen here, and take the rest from `other`."""
        chosen = {
            name: value
            for name, value in self._asdict().items()
            # The mode is no preference, and changing it would turn the next tap into a flag.
            if value != self._field_defaults[name] or name == "flag_mode"
        }
        return other._replace(**chosen)
