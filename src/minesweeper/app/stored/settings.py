"""The player's choices."""

import re
from collections.abc import Container
from typing import NamedTuple

from minesweeper.app.session.kinds import CHOICES
from minesweeper.app.stored.checks import damaged, optional
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Document
from minesweeper.core.size import Size

LOOKS = ("auto", "modern", "classic", "halloween", "christmas", "flowers", "contrast")
GRADES = ("any", "single", "pairs", "deep")
HOLD_TIMES = (0, *range(100, 601, 50))
SCHEMES = ("auto", "light", "dark")
SQUARE_SIZES = range(16, 81)
_SERIES = r"\S+ (bbbv|efficiency)( [0-9]{1,6}){2}"


def _choose_a_kind(data: Json) -> Json:
    """Version 1 had a switch for no-guess fields."""
    return data | {"kind": "no-guess" if data.get("no_guess") is True else "classic"}


_ALLOWED: dict[str, Container[object]] = {
    "look": LOOKS,
    "grade": GRADES,
    "hold_ms": HOLD_TIMES,
    "kind": [kind.id for kind in CHOICES],
    "scheme": SCHEMES,
    "square_size": (0, *SQUARE_SIZES),
}


class Settings(NamedTuple):
    size: str = "small"
    custom_size: str = "20x20/70"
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
    chosen: str = ""  # the names of those that were ever changed on this device

    @classmethod
    def parse(cls, data: Json) -> "Settings":
        """A missing setting takes its default, so adding one needs no migration."""
        values = {name: optional(data, name, usual) for name, usual in cls._field_defaults.items()}
        for name, allowed in _ALLOWED.items():
            if values[name] not in allowed:
                raise damaged(name)
        settings = cls(**values)
        if settings.series and not re.fullmatch(_SERIES, settings.series):
            raise damaged("series")
        Size.parse(settings.size)
        Size.parse(settings.custom_size)
        return settings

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


SETTINGS = Document("settings", Format(_choose_a_kind), Settings, Settings.parse, Settings._asdict)
