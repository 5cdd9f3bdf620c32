import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.app.game.unfinished import UNFINISHED_LIMIT
from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.stored.memory import MemoryStorage
from tests.app.player import Player, link_to, veteran
from tests.app.storages import FullStorage


@pytest.mark.parametrize("moment", ["flagged", "playing", "paused", "won", "lost"])
def test_a_reload_gives_the_same_screen_and_counts_the_game_once(moment):
    player = Player()
    if moment == "flagged":
        player.do("flag", 0, 0)
    else:
        player.begin()
        player.wait(1500)
    if moment == "paused":
        player.press("pause")
    elif moment == "won":
        player.win()
    elif moment == "lost":
        player.lose()
    screen = player.call("tick")["screen"]
    player.database.entries.clear()
    again = player.another_page().another_page()
    assert (again.screen, again.history) == (screen, [])


def test_a_killed_tab_loses_no_move_and_no_second_that_was_shown():
    player = Player()
    player.begin()
    player.wait(3000)
    player.call("tick")
    again = player.another_page()
    again.wait(10)
    assert (again.rows, again.clock) == (player.rows, 3010)


@pytest.mark.parametrize("history_too", [False, True])
def test_a_full_storage_is_reported_once_and_the_game_plays(history_too):
    player = Player(FullStorage())
    if history_too:
        player.database.room = 0
    player.win()
    assert len(player.notices) == 1
    assert "blocked or full" in player.notices[0]


@pytest.mark.parametrize("kind", ["settings", "records", "dailies", "drills", "game."])
def test_truncated_data_is_set_aside(kind):
    player = veteran()
    key = kind + player.app.session.id * kind.endswith(".")
    broken = player.storage.texts[key] = player.storage.texts[key][:-9]
    again = player.another_page()
    DRILLS.load(again.app.store)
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
    newer = storage.texts["records"] = '{"version":9,"best":{"score":300}}'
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


@settings(max_examples=60, derandomize=True, deadline=None)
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
    player.idle()
    for place in (["Daily"], ["New game"], ["Statistics"], ["Settings", "Export everything"]):
        player.menu(*place)
        player.click("Close")
    player.new_game()
    player.begin()
    assert player.phase == "playing"


def test_unfinished_games_are_bounded_and_the_oldest_is_counted_as_abandoned():
    player = Player()
    for number in range(UNFINISHED_LIMIT + 2):
        player = player.another_page(query=link_to(["*..", "...", "..*"]))
        player.wait(number)
        player.tap(1, 1)
    assert sum(key.startswith("game.") for key in player.storage.names()) == UNFINISHED_LIMIT + 1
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
