"""The player's choices."""

import re
from collections.abc import Container
from typing import NamedTuple

from minesweeper.app.session.kinds import CHOICES
from minesweeper.app.stored.checks import damaged, take
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Store
from minesweeper.core.size import Size

KEY = "settings"
LOOKS = ("auto", "modern", "classic", "halloween", "christmas", "flowers", "contrast")
GRADES = ("any", "single", "pairs", "deep")
HOLD_TIMES = (0, *range(100, 601, 50))
SCHEMES = ("auto", "light", "dark")
SQUARE_SIZES = range(16, 81)
_SERIES = r"\S+ (bbbv|efficiency)( [0-9]{1,6}){2}"


def _choose_a_kind(data: Json) -> Json:
    """Version 1 had a switch for no-guess fields."""
    return data | {"kind": "no-guess" if data.get("no_guess") is True else "classic"}


FORMAT = Format(_choose_a_kind)

_ALLOWED: dict[str, Container[object]] = {
    "look": LOOKS,
    "grade": GRADES,
    "hold_ms": HOLD_TIMES,
    "kind": [kind.id for kind in CHOICES],
    "scheme": SCHEMES,
    "square_size": (0, *SQUARE_SIZES),
    "lessons_seen": range(2**31),
}


class Settings(NamedTuple):
    size: str = "small"
    custom_size: str = "20x20/70"
    home_size: str = ""  # the size last played, if the size button would not come round to it
    kind: str = "classic"
    grade: str = "any"
    series: str = ""  # the size, measure and range of the found fields that New game serves
    flag_mode: bool = False
    hold_ms: int = 250  # 0 turns holding off
    on_contact: bool = False
    click_chords: bool = True
    pointer_keys: bool = False
    figures: str = "time 3bv 3bv-per-second efficiency estimate clicks goal"  # beside the field
    square_size: int = 0  # in CSS pixels; 0 fits the screen
    look: str = "auto"
    language: str = ""  # until one is chosen, that of the first visit
    scheme: str = "auto"
    sound: bool = False
    vibration: bool = True
    undo_offer: bool = True
    undo_waits: bool = False  # the offer has no countdown
    safekeeping_offered: bool = False
    intro_seen: bool = False
    coach_explained: bool = False
    lessons_seen: int = 0
    chosen: str = ""  # the names of those that were ever changed on this device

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
        if settings.series and not re.fullmatch(_SERIES, settings.series):
            raise damaged("series")
        for size in (settings.size, settings.custom_size, settings.home_size or settings.size):
            Size.parse(size)
        return settings

    @classmethod
    def load(cls, store: Store) -> "Settings":
        return store.read(KEY, FORMAT, cls.parse) or cls()

    def save(self, store: Store) -> None:
        store.write(KEY, FORMAT, self._asdict())

    def changed(self, changes: Json) -> "Settings":
        chosen = " ".join(sorted({*self.chosen.split(), *changes}))
        return self.parse(self._asdict() | changes | {"chosen": chosen})

    def merged(self, other: "Settings") -> "Settings":
        """Keep what was chosen here, and take the rest from `other`."""
        names = self.chosen.split()
        chosen = {
            name: value
            for name, value in self._asdict().items()
            # The mode is no preference, and changing it would turn the next tap into a flag.
            if value != self._field_defaults[name] or name in ("flag_mode", "chosen", *names)
        }
        return other._replace(**chosen)
