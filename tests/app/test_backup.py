import json
import re

import pytest

from minesweeper.app import worker
from minesweeper.app.stored import importing
from minesweeper.app.stored.export import HEAD_BYTES
from minesweeper.app.stored.history import read_replay
from minesweeper.app.views.your_data import YourData
from tests.app.player import Player, veteran
from tests.app.storages import FullStorage
from tests.app.trees import find, find_all
from tests.app.viewing import viewing
from tests.metrics.histories import improving_player, line

NAME = "minesweeper-2026-03-10.json"
UPDATED = "Your records, progress and settings were updated."
REPLAY = next(iter(veteran().database.replays.values()))


def exported(player):
    player.menu("Settings", "Export everything")
    player.told_of_export = player.message
    player.click("Close")
    return player.saved[NAME].decode()


def take_in(player, content):
    player.menu("Settings")
    player.choose_files({NAME: content.encode() if isinstance(content, str) else content})
    message = player.message
    player.click("Close")
    return message


def elsewhere(storage=None, **options):
    return Player(storage, seeds=iter(range(77, 99)), **options)


def unfinished(player):
    return set(player.app.saves.ids()) - {player.app.session.id}


def resume(player):
    player.menu("New game", "Medium · Standard")


def test_everything_arrives_on_a_new_device():
    old, new = veteran(), elsewhere()
    old.storage.set(
        "learning",
        '{"version":1,"rungs":{},"first_lesson_done":true,"best_streak":4,"streak":0,'
        '"streak_seed":0}',
    )
    said = take_in(new, exported(old))
    assert old.told_of_export == f"Look for {NAME} in your downloads."
    assert said == f"Imported 2 past games. Imported 1 unfinished game. {UPDATED}"
    assert vars(new.database) == vars(old.database)
    for key in ("settings", "dailies", "drills"):
        assert new.stored(key) | {"chosen": ""} == old.stored(key) | {"chosen": ""}
    assert new.stored("learning")["best_streak"] == 4
    assert (new.screen["best"], new.tables) == (171, old.tables)
    resume(new)
    assert new.rows == old.rows


def test_importing_merges_and_is_harmless_when_repeated():
    text, here = exported(veteran()), elsewhere()
    here.new_game("large")
    here.win()
    take_in(here, text)
    assert (here.screen["best"], here.stored("settings")["size"]) == (325, "large")
    assert sorted(here.tables) == ["large classic", "small classic"]
    once = dict(here.storage.texts)
    assert take_in(here, text) == "Everything in that file was here already."
    assert here.storage.texts == once


def test_an_import_leaves_the_mode_alone():
    there, here = Player(), elsewhere()
    there.change(flag_mode=True, sound=True)
    take_in(here, exported(there))
    assert (here.screen["flagMode"], here.screen["sound"]) == (False, True)


def test_an_ended_game_does_not_come_back_from_an_older_export():
    player = veteran()
    text = exported(player)
    player.win()
    player.new_game()
    player.storage.remove("records")
    take_in(player, text)
    assert unfinished(player) == set()


def unchecked(text):
    """As releases 1 and 2 wrote it, with no checksums."""
    return text.replace('"check"', '"unused"')


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: "", "not an export"),
        (lambda text: "\x89PNG", "not an export"),
        (lambda text: '{"version": 1}', "not an export"),
        (lambda text: '{"a": "minesweeper-export"}', "not an export"),
        (lambda text: text.replace('"version":2', '"version":9', 1), "newer version"),
        (lambda text: text.replace('"best_score":171', '"best_score":"171"'), "best_score"),
        (lambda text: text.replace("\\twon", "\\tdrawn"), "history"),
        (lambda text: unchecked(text).replace('"moves":"o4,4@0', '"moves":"o4,4@'), "not a move"),
    ],
)
def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(spoil, cause):
    player = elsewhere()
    said = take_in(player, spoil(exported(veteran())))
    assert re.match(f"Nothing was imported. .*{cause}", said)
    assert (player.history, player.stored("records"), unfinished(player)) == ([], None, set())


def test_a_long_file_that_is_no_export_is_refused_at_its_first_piece():
    player, reads = elsewhere(), []
    read = player._do_read_file
    player._do_read_file = lambda effect: reads.append(effect["end"]) or read(effect)
    assert "not an export" in take_in(player, b"{" + bytes(range(32, 127)) * 100)
    assert reads == [HEAD_BYTES]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32-be"])
def test_an_export_reads_in_small_pieces_however_an_editor_saved_it(encoding, monkeypatch):
    monkeypatch.setattr(importing, "PIECE_BYTES", 333)
    monkeypatch.setattr(importing, "_CHARACTERS_A_WRITE", 2000)
    old, new = veteran(), elsewhere()
    old.database.hold(improving_player(120), REPLAY)
    content = json.dumps(json.loads(exported(old)), indent=2).replace("\n", "\r\n").encode(encoding)
    assert take_in(new, content).startswith("Imported 122 past games.")
    assert new.database.replays == old.database.replays


def test_whatever_is_exported_can_be_imported():
    old, new = veteran(), elsewhere()
    old.database.hold([line(1)], REPLAY.replace("@", "#"))
    old.database.hold(["9\tnewer\tentry"], "{}")
    old.storage.set("aside.1.records", "{")
    text = exported(old)
    assert json.loads(text)["set_aside"] == {
        "aside.1.records": "{",
        "history": [{"entry": "9\tnewer\tentry", "replay": "{}"}],
    }
    said = take_in(new, text)
    assert said.startswith("Imported 3 past games.")
    assert said.endswith("The moves of 1 game in the file are damaged.")


def test_games_that_an_older_build_set_aside_are_imported():
    row = {"entry": line(1), "replay": REPLAY}
    text = json.dumps(
        {"format": "minesweeper-export", "version": 1, "set_aside": {"history": [row]}}
    )
    assert take_in(elsewhere(), text) == "Imported 1 past game."


def test_whole_numbered_rates_survive_the_trip():
    """The first release wrote its exports in JavaScript, where 1.0 is 1."""
    old, new = Player(), elsewhere()
    old.new_game("5x5/0")
    old.win()
    take_in(new, re.sub(r"(\d)\.0\b", r"\1", exported(old)))
    assert new.tables == {"5x5/0 classic": {"time_ms": 0, "speed": 0, "efficiency": 1}}


def test_a_game_goes_on_from_where_it_got_further_and_ends_once():
    here, there = veteran(), elsewhere()
    take_in(there, exported(here))
    resume(there)
    there.do("flag", *there.covered("*")[0])
    assert take_in(here, exported(there)) == "Imported 1 unfinished game."
    assert here.rows == there.rows
    there.win()
    take_in(here, exported(there))
    assert (here.phase, unfinished(here)) == ("new", set())


def test_of_two_first_tries_at_a_daily_the_earlier_stands_on_both_devices():
    early, late, open_now = (Player(query="?daily", seeds=iter([n])) for n in (1, 2, 3))
    early.lose()
    late.win()
    take_in(early, exported(late))
    take_in(late, exported(early))
    assert [entry.outcome for entry in early.history + late.history] == ["lost", "lost"]
    assert read_replay(late.database.replays["daily-2026-03-10"]).game().state == "lost"
    assert late.stored("dailies") == early.stored("dailies")
    take_in(open_now, exported(early))
    assert open_now.app.session.id != "daily-2026-03-10"


@pytest.mark.parametrize("given_up_first", [True, False])
def test_a_daily_given_up_on_one_device_and_won_on_another_ends_as_it_first_did(given_up_first):
    here, there = (Player(query="?daily", seeds=iter(range(n, n + 9))) for n in (1, 20))
    here.do("flag", 0, 0)
    here.press("new-game")
    here.begin()
    here.wait(0 if given_up_first else 3_600_000)
    here.menu("New game", "Remove Daily", "Close")
    there.win()
    take_in(here, exported(there))
    take_in(there, exported(here))
    for player in (here, there):
        won = [entry.outcome for entry in player.history] == ["won"]
        standing = won, bool(player.tables), bool(player.app.streaks()[0])
        assert standing == (not given_up_first,) * 3


def test_a_daily_watched_on_one_device_is_practice_on_the_other():
    friend, here, there = Player(query="?daily"), Player(), elsewhere()
    friend.win()
    viewing(friend.app.session.replay(), player=here).click("Close")
    take_in(there, exported(here))
    assert there.another_page(query="?daily").screen["kind"] == "Practice"


def test_with_storage_full_an_import_does_not_claim_what_it_could_not_keep():
    player = elsewhere(FullStorage())
    player.database.room = 0
    assert take_in(player, exported(veteran())) == (
        "Storage is blocked or full, so some of it will be lost when this page closes. "
        "Some past games could not be stored. Import the file again later."
    )


def test_a_failing_database_refuses_only_the_games():
    there, here = Player(), elsewhere()
    there.change(sound=True)
    here.database.room = 0
    assert take_in(here, exported(there)) == UPDATED


def test_with_a_failing_database_an_export_holds_the_rest_and_says_so():
    player = veteran()
    player.database.room = 0
    player.win()
    assert len(json.loads(exported(player))["history"]) == 1
    assert player.told_of_export.endswith("so the file lacks some or all.")


def test_an_import_shows_progress_and_goes_on_when_settings_is_closed(monkeypatch):
    monkeypatch.setattr(importing, "PIECE_BYTES", 500)
    content, player = exported(veteran()).encode(), elsewhere()
    player.menu("Settings")
    player.hasty = True
    player.choose_files({NAME: content})
    player.perform(player.effects.pop(0))
    job = player.worker["job"]  # finds the file's encoding
    player.call("answered", wait=job["number"], answer=worker.run(job["text"], print))
    for _ in range(3):
        player.perform(player.effects.pop(0))
    assert 0 < find(player.view(), tag="progress")["attributes"]["value"] < 1
    player.choose_files({NAME: content})
    assert player.message.startswith("Wait until")
    player.click("Close")
    assert "betweenGames" not in player.new_game()
    player.finish_work()
    assert player.notices[0] == "Your data is still being copied. Keep this page open."
    assert player.notices[-1].startswith("Imported 2 past games.")
    player.menu("Settings")
    assert not find_all(player.view(), tag="progress")


def test_an_export_that_is_offered_can_be_imported():
    player = elsewhere()
    player.open(YourData(player.app, *player.chosen({NAME: exported(veteran()).encode()})))
    assert player.history == []
    player.click("Import")
    assert len(player.history) == 2


def test_on_ios_a_file_that_took_too_long_is_shared_at_a_second_tap():
    player = veteran()
    player.save_outcome = "needs-a-tap"
    player.menu("Settings", "Export everything")
    assert (player.title, player.saved) == ("Your file is ready", {})
    player.save_outcome = "shared"
    player.click("Save")
    assert (player.title, player.message) == ("Settings", f"{NAME} was shared.")
    assert len(json.loads(player.saved[NAME])["history"]) == 2
    player.save_outcome = "cancelled"
    player.click("Export everything")
    assert player.message == f"{NAME} was not saved."
