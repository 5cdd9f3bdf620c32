import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from minesweeper.app.shelf import SHELF_LIMIT

from minesweeper.app.stored.memory import MemoryStorage
from tests.app.player import Player, link_to, veteran


class FullStorage(MemoryStorage):
    """As the page's storage behaves when the browser refuses writes: `disk` is what lasts."""

    def __init__(self, disk=()):
        super().__init__()
        self.disk = dict(disk)
        self.texts = dict(disk)

    def set(self, key, text):
        super().set(key, text)
        return False

    def remove(self, key):
        super().remove(key)
        self.disk.pop(key, None)


@pytest.mark.parametrize("moment", ["flagged", "playing", "paused", "won", "lost"])
def test_a_reload_gives_the_same_screen_and_counts_the_game_once(moment):
    player = Player()
    if moment == "flagged":
        player.do("flag", 0, 0)
    else:
        player.begin()
        player.wait(1500)
    if moment == "paused":
        player.call("presence.pause", paused=True)
    elif moment == "won":
        player.win()
    elif moment == "lost":
        player.lose()
    screen = player.call("presence.tick")["screen"]
    player.call("outbox.delivered", rows=player.call("outbox.waiting"))
    again = player.another_page().another_page()
    assert (again.screen, again.history) == (screen, [])


def test_a_killed_tab_loses_no_move_and_no_second_that_was_shown():
    player = Player()
    player.begin()
    player.wait(3000)
    player.call("presence.tick")
    again = player.another_page()
    again.wait(10)
    assert (again.rows, again.clock) == (player.rows, 3010)


def test_a_full_storage_is_reported_once_and_the_game_plays():
    player = Player(FullStorage())
    player.win()
    assert len(player.notices) == 1
    assert "blocked or full" in player.notices[0]


@pytest.mark.parametrize("kind", ["settings", "records", "dailies", "drills", "game."])
def test_truncated_data_is_set_aside(kind):
    player = veteran()
    key = kind + player.screen["game"] * kind.endswith(".")
    broken = player.storage.texts[key] = player.storage.texts[key][:-9]
    again = player.another_page()
    again.call("drills.most_missed")
    again.win()
    assert again.notices == [
        "Some saved data could not be read. It has been set aside, not deleted."
    ]
    assert again.storage.get(f"aside.1.{key}") == broken
    assert again.another_page().notices == []


def test_damage_that_cannot_be_set_aside_is_left_where_it_is():
    storage = FullStorage()
    storage.texts["records"] = "{"
    Player(storage).win()
    assert storage.get("records") == "{"


def test_data_from_a_newer_version_is_left_alone_and_progress_is_kept_beside_it():
    storage = MemoryStorage()
    newer = storage.texts["records"] = '{"version":2,"best":{"score":300}}'
    player = Player(storage)
    player.win()
    assert "newer version" in player.notices[0]
    assert storage.get("records") == newer
    assert player.another_page().screen["best"] == 171


def test_a_damaged_picture_still_finds_the_game():
    player = Player()
    player.begin()
    player.storage.texts["screen"] = "[]"
    again = player.another_page()
    assert (again.rows, again.notices) == (player.rows, [])


VETERAN = veteran().storage.texts
JUNK = st.sampled_from([None, True, -1, 2**70, 0.5, "", "x", "standing", "daily", [], [1], {}])


@given(st.sampled_from(sorted(VETERAN)), st.data())
def test_no_wrong_value_in_storage_stops_the_game(key, data):
    storage = MemoryStorage()
    document = place = json.loads(VETERAN[key])
    while (
        isinstance(place[name := data.draw(st.sampled_from(sorted(place)))], dict) and place[name]
    ):
        place = place[name]
    place[name] = data.draw(JUNK)
    storage.texts = VETERAN | {key: json.dumps(document)}
    player = Player(storage)
    for command in (
        "drills.most_missed",
        "daily.today",
        "outbox.waiting",
        "games.new",
    ):
        player.call(command)
    player.call("backup.export", entries=[])
    player.begin()
    assert player.phase == "playing"


def test_shelved_games_are_bounded_and_the_oldest_is_counted_as_abandoned():
    player = Player()
    for number in range(SHELF_LIMIT + 2):
        player = player.another_page(query=link_to(["*..", "...", "..*"]))
        player.wait(number)
        player.tap(1, 1)
    assert sum(key.startswith("game.") for key in player.storage.names()) == SHELF_LIMIT + 1
    assert [entry.outcome for entry in player.history] == ["abandoned"]


def test_progress_kept_beside_damage_is_still_there_once_that_is_set_aside():
    player = Player()
    player.win()
    texts = player.storage.texts
    texts["records@1"], texts["records"] = texts["records"], "{"
    assert [player.another_page().screen["best"] for _ in range(2)] == [171, 171]


def test_with_full_storage_a_reload_does_not_take_back_a_loss():
    player = Player()
    player.begin()
    full = FullStorage(player.storage.texts)
    Player(full).lose()
    player.storage.texts = full.disk
    assert player.another_page().phase == "new"
