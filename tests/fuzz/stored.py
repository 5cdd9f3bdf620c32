"""What must hold for any saved game or backup, however damaged.

Changing bytes at random seldom leaves valid JSON, so most targets take their bytes as edits to a
good document.
"""

import json
from contextlib import suppress

from minesweeper.app.panels import backup

from minesweeper.app.bridge import connect
from minesweeper.app.stored.memory import MemoryStorage
from minesweeper.app.stored.saves import FORMAT, parse_save
from minesweeper.core.errors import InputError

_ODD_VALUES = [None, True, False, 0, -1, 1, 2**53, 10**400, 1.5, float("nan"), "", "\ud800", [], {}]


def _page(storage):
    """A started page's door, whose clock moves on with each call."""
    door, ticks = connect(storage), iter(range(0, 10**9, 700))

    def call(name, **args):
        now = next(ticks)
        moment = [now, 1_800_000_000_000 + now, "2026-12-25"]
        return json.loads(door(name, json.dumps({**args, "moment": moment})))

    assert "error" not in call("games.start", seed="1", has_ads=True, hidden=False, query="")
    return call


def _played():
    """The storage and backup of a player with finished games, a daily and a game under way."""
    storage = MemoryStorage()
    call = _page(storage)
    for size in ("3x3/0", "9x9/30"):
        call("games.new", size=size)
        call("play.act", kind="tap", square=0)
    call("play.act", kind="secondary", square=80)
    call("daily.play")
    call("play.act", kind="secondary", square=0)
    return storage.texts, call("backup.export", entries=[])["document"]


def _places(value):
    """Every (container, key) in a document."""
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from _places(value[key])


def _edited(document, data):
    """Each line of `data` picks a value, and then a way to change it."""
    document = json.loads(json.dumps(document))
    for line in data.split(b"\n")[:4]:
        places = list(_places(document))
        if len(line) < 3 or not places:
            continue
        (container, key), way, amount = places[line[0] % len(places)], line[1] % 5, line[2]
        old, text = container[key], line[3:].decode("utf-8", "replace")
        if way == 0:
            del container[key]
        elif way == 1:
            container[key] = json.loads(json.dumps(_ODD_VALUES[amount % len(_ODD_VALUES)]))
        elif way == 2:
            other, other_key = places[amount % len(places)]
            container[key] = json.loads(json.dumps(other[other_key]))
        elif way == 3 and isinstance(old, str):
            at = amount % (len(old) + 1)
            container[key] = old[:at] + text + old[at + 1 :]
        else:
            container[key] = text if isinstance(old, str) else int.from_bytes(line[2:10])
    return document


def _play_on(call):
    call("presence.pause", paused=False)
    call("play.act", kind="tap", square=0)
    call("daily.play")
    call("daily.calendar", year=2026, month=12)
    call("backup.export", entries=[])
    assert "error" not in call("games.new", size="small")


def check_save_text(data):
    with suppress(InputError):
        parse_save(FORMAT.read(data.decode("utf-8", "replace")))


def check_storage(data):
    """The page starts and plays on, whatever it finds."""
    storage = MemoryStorage()
    for key, document in _edited(_DOCUMENTS, data).items():
        storage.set(key, json.dumps(document))
    _play_on(_page(storage))


def check_backup(data):
    """A backup is refused, or else merges and leaves a page that plays."""
    try:
        checked = backup.read(lambda _: None, json.dumps(_edited(_BACKUP, data)), [])
    except InputError:
        return
    call = _page(MemoryStorage())
    assert "error" not in call("backup.merge", documents=checked["documents"])
    _play_on(call)


_TEXTS, _BACKUP = _played()
_DOCUMENTS = {key: json.loads(text) for key, text in _TEXTS.items()}
_EDITS = [bytes((place, way, 1)) + b"1" for place in range(0, 99, 7) for way in range(5)]

TARGETS = {
    "save": (check_save_text, [_TEXTS[key].encode() for key in _TEXTS if key.startswith("game.")]),
    "storage": (check_storage, _EDITS),
    "backup": (check_backup, _EDITS),
}
