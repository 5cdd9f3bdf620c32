"""What the player has already met, so that nothing is explained or offered twice."""

from typing import NamedTuple

from minesweeper.app.stored.checks import optional
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.settings import SETTINGS
from minesweeper.app.stored.store import Document, Store
from minesweeper.core.size import Size


class Experience(NamedTuple):
    home_size: str = ""  # the size last played, if the size button would not come round to it
    intro_seen: bool = False
    coach_explained: bool = False
    safekeeping_offered: bool = False
    lessons_seen: int = 0  # as the tip before an undo

    @classmethod
    def parse(cls, data: Json) -> "Experience":
        met = cls(*(optional(data, name, usual) for name, usual in cls._field_defaults.items()))
        if met.home_size:
            Size.parse(met.home_size)
        return met

    def merged(self, other: "Experience") -> "Experience":
        ours = {name: met for name, met in self._asdict().items() if met}
        return other._replace(**ours)


EXPERIENCE = Document("experience", Format(), Experience, Experience.parse, Experience._asdict)


def move_out_of_settings(store: Store) -> None:
    """Releases 1 and 2 kept it there, where the next change of a setting would erase it."""
    if store.text(EXPERIENCE.key) is None:
        old = store.read(SETTINGS.key, SETTINGS.form, Experience.parse)
        if old and any(old):
            EXPERIENCE.save(store, old)
