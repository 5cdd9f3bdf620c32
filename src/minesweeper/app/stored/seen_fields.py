"""The fields that the player has lately watched, shared or practised on, and so knows."""

from binascii import crc32

from minesweeper.app.stored.checks import wholes
from minesweeper.app.stored.documents import Format
from minesweeper.app.stored.store import Document, Store
from minesweeper.core.field import Field

_MOST = 500
SEEN = Document[list[int]](
    "seen",
    Format(),
    list,
    lambda data: wholes(data, "fields")[-_MOST:],
    lambda seen: {"fields": seen[-_MOST:]},
)


def has(store: Store, field: Field) -> bool:
    return _fingerprint(field) in SEEN.load(store)


def add(store: Store, field: Field) -> None:
    seen, new = SEEN.load(store), _fingerprint(field)
    if new not in seen:
        SEEN.save(store, [*seen, new])


def merged(ours: list[int], theirs: list[int]) -> list[int]:
    return [*(field for field in theirs if field not in ours), *ours]


def _fingerprint(field: Field) -> int:
    return crc32(" ".join(field.rows()).encode())
