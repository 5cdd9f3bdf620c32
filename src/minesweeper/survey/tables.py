"""How 3BV is spread over the fields of a size."""

from collections.abc import Callable

import numpy as np

from minesweeper.core.size import PRESETS, Size
from minesweeper.metrics.hardness import BbbvTable
from minesweeper.survey.batch import batches
from minesweeper.survey.units import Units

_SEED = 3
_PRESET_FIELDS = 50_000
_CUSTOM_FIELDS = 10_000
_CUSTOM_SQUARES = 10_000_000  # a thousand of the largest fields: a second or two in the page


def survey(
    size: Size, fields: int | None = None, progress: Callable[[float], None] | None = None
) -> BbbvTable:
    """Count this many random fields by 3BV. The default suits a player who is waiting."""
    area = size.playable().area
    fields = fields or min(_CUSTOM_FIELDS, _CUSTOM_SQUARES // area)
    counts = np.zeros(area + 1, np.intp)
    for batch in batches(size, fields, _SEED):
        counts += np.bincount(Units.of(batch.mines).bbbv(), minlength=area + 1)
        if progress:
            progress(int(counts.sum()) / fields)
    seen = np.flatnonzero(counts)
    return {"lowest": int(seen[0]), "counts": counts[seen[0] : seen[-1] + 1].tolist()}


def preset_tables() -> dict[str, BbbvTable]:
    """What the build ships, so that the page needs no numpy for these sizes."""
    return {name: survey(size, _PRESET_FIELDS) for name, size in PRESETS.items()}
