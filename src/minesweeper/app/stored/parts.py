"""The documents that an export carries, and how another device's copy joins this one's."""

from collections.abc import Callable
from typing import Any, TypeVar

from minesweeper.app.stored import seen_fields
from minesweeper.app.stored.dailies import DAILIES, Dailies
from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.stored.experience import EXPERIENCE, Experience
from minesweeper.app.stored.learning import LEARNING
from minesweeper.app.stored.records import RECORDS, Records
from minesweeper.app.stored.settings import SETTINGS, Settings
from minesweeper.app.stored.store import Document
from minesweeper.app.stored.targets import TARGETS
from minesweeper.coach.drills import Deck
from minesweeper.coach.exercises.course import Progress

_Merging = TypeVar("_Merging", Records, Dailies)


def _merged_in_place(ours: _Merging, theirs: _Merging) -> _Merging:
    ours.merge(theirs)
    return ours


def _with_usable(ours: Deck, theirs: Deck) -> Deck:
    return ours.merged(Deck(drill for drill in theirs.drills.values() if drill.usable))


PARTS: dict[Document[Any], Callable[[Any, Any], Any]] = {
    SETTINGS: Settings.merged,
    RECORDS: _merged_in_place,
    DAILIES: _merged_in_place,
    DRILLS: _with_usable,
    LEARNING: Progress.merged,
    EXPERIENCE: Experience.merged,
    TARGETS: lambda ours, theirs: theirs | ours,
    seen_fields.SEEN: seen_fields.merged,
}
"""Each with what merges ours and theirs, in that order. Merging again changes nothing."""
IN_EVERY_EXPORT = SETTINGS, RECORDS, DAILIES, DRILLS, LEARNING
"""From version 2 on."""
