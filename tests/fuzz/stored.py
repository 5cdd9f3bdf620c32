"""What must hold for any saved game or backup, however damaged.

Changing bytes at random seldom leaves valid JSON, so most targets take their bytes as edits to a
good document.
"""

import json
from contextlib import suppress

from minesweeper.app.stored.memory import MemoryStorage
from minesweeper.app.stored.saves import FORMAT, parse_save
from minesweeper.core.errors import InputError
from tests.app.player import Player, veteran

_ODD_VALUES = [None, True, False, 0, -1, 1, 2**53, 10**400, 1.5, float("nan"), "", "\ud800", [], {}]


def _played():
    """The storage, history and backup of a player with a game under way and a daily begun."""
    player = veteran().another_page(query="?daily=2026-03-09")
    player.do("flag", *player.covered("*")[0])
    player.menu("Settings", "Export everything")
    [backup] = player.saved.values()
    return player.storage.texts, vars(player.database), json.loads(backup)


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


def _play_on(player):
    player.idle()
    player.tap(0, 0)
    for place in (["Daily"], ["New game"], ["Statistics"], ["Settings", "Export everything"]):
        player.menu(*place)
        player.click("Close")
    player.new_game("small")
    player.begin()
    assert player.phase in ("playing", "won")


def check_save_text(data):
    with suppress(InputError):
        parse_save(FORMAT.read(data.decode("utf-8", "replace")))


def check_storage(data):
    """The page starts and plays on, whatever it finds."""
    storage = MemoryStorage()
    for key, document in _edited(_DOCUMENTS, data).items():
        storage.set(key, json.dumps(document))
    _play_on(Player(storage))


def check_history(data):
    """The same, whatever the database holds."""
    player = Player()
    for store, texts in _edited(
        {key: _DATABASE[key] for key in ("entries", "replays")}, data
    ).items():
        if isinstance(texts, dict) and store in _DATABASE:
            setattr(player.database, store, {key: str(text) for key, text in texts.items()})
    _play_on(player)


def check_backup(data):
    """A backup is refused, or else merges and leaves a page that plays."""
    player = Player()
    player.menu("Settings")
    player.choose_files({"all.json": json.dumps(_edited(_BACKUP, data)).encode()})
    assert player.message
    player.click("Close")
    _play_on(player)


_TEXTS, _DATABASE, _BACKUP = _played()
_DOCUMENTS = {key: json.loads(text) for key, text in _TEXTS.items()}
_EDITS = [bytes((place, way, 1)) + b"1" for place in range(0, 99, 7) for way in range(5)]

TARGETS = {
    "save": (check_save_text, [_TEXTS[key].encode() for key in _TEXTS if key.startswith("game.")]),
    "storage": (check_storage, _EDITS),
    "history": (check_history, _EDITS),
    "backup": (check_backup, _EDITS),
}
