"""Each kind of stored document has a version of its own."""

import json

import pytest

from minesweeper.app.stored import (
    entries,
    history,
    saves,
)
from minesweeper.app.stored.dailies import DAILIES
from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.stored.documents import Format, NewerVersion, unchanged
from minesweeper.app.stored.entries import UNKNOWN, Entry
from minesweeper.app.stored.experience import EXPERIENCE
from minesweeper.app.stored.learning import LEARNING
from minesweeper.app.stored.memory import MemoryStorage
from minesweeper.app.stored.records import RECORDS
from minesweeper.app.stored.settings import SETTINGS
from minesweeper.app.stored.store import ASIDE, Store
from tests.app.player import veteran

KINDS = {
    "settings": SETTINGS.form,
    "records": RECORDS.form,
    "dailies": DAILIES.form,
    "drills": DRILLS.form,
    "learning": LEARNING.form,
    "experience": EXPERIENCE.form,
    "game": saves.FORMAT,
    "outbox": history.OUTBOX_FORMAT,
    "replay": history.REPLAY_FORMAT,
    "entry": entries.VERSIONS,
}


@pytest.mark.parametrize("kind", KINDS)
def test_raising_a_version_keeps_old_data_and_a_fresh_win(kind, monkeypatch):
    before = veteran()
    games = len(before.history)
    monkeypatch.setattr(KINDS[kind], "migrations", (*KINDS[kind].migrations, unchanged))
    player = before.another_page()
    assert player.rows == before.rows
    player.win()
    again = player.another_page()
    assert len(again.history) == games + 1
    assert again.tables.keys() == {"small classic", "medium classic"}
    assert player.notices + again.notices == []
    assert not [key for key in again.storage.names() if key.startswith(ASIDE)]


def test_migrations_run_in_order_from_the_stored_version():
    form = Format(lambda data: data | {"n": data["n"] + 1}, lambda data: {"n": data["n"] * 10})
    assert [form.current({"version": v, "n": 1})["n"] for v in (1, 2, 3)] == [20, 10, 1]
    with pytest.raises(NewerVersion):
        form.current({"version": 4})


def test_an_older_build_works_beside_a_newer_one():
    storage, old, new = MemoryStorage(), Format(), Format(unchanged)
    Store(storage).write("thing", new, {"n": 2})
    older = Store(storage)
    assert older.read("thing", old, dict) is None
    older.write("thing", old, {"n": 1})
    assert json.loads(storage.get("thing")) == {"version": 2, "n": 2}
    assert Store(storage).read("thing", old, dict)["n"] == 1
    storage.remove("thing")
    assert Store(storage).read("thing", new, dict)["n"] == 1


@pytest.mark.parametrize(
    ("size", "mode", "helped", "counted"),
    [
        ("small", "classic", "undo", 171),
        ("small", "classic", "hint", 0),
        ("small", "practice", "", 0),
        ("expert", "classic", "", 0),
    ],
)
def test_an_entry_of_version_1_counts_the_points_that_surely_counted(size, mode, helped, counted):
    entry = Entry.parse(f"1\tab\t{size}\t{mode}\twon\t{helped}\t5\t900\t171\t9\t9\t13")
    assert (entry.clicks, entry.counted_score, entry.flags) == (13, counted, UNKNOWN)
    assert Entry.parse(entry.line()) == entry
