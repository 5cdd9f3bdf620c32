"""Damaged backups, backups imported twice, and a browser that may erase everything."""

import json
from pathlib import Path

import pytest

from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.history import belongs_to
from tests.app.player import Player, veteran
from tests.app.test_backup import NAME, elsewhere, exported, take_in

EXPORTS = Path(__file__).with_name("exports")
WHOLE = (EXPORTS / "export-whole.json").read_text("utf-8")


def holding(text):
    player = elsewhere()
    return player, take_in(player, text)


def contents(player):
    return player.database.entries, player.database.replays, player.tables, player.screen["best"]


@pytest.mark.parametrize("name", ["export-512-bytes-missing", "export-one-replay-damaged"])
def test_a_damaged_backup_says_so_and_a_whole_one_repairs_it(name):
    player, said = holding((EXPORTS / f"{name}.json").read_text("utf-8"))
    assert "damaged" in said
    assert "damaged" not in take_in(player, WHOLE).replace("Repaired 1 damaged game", "")
    assert contents(player) == contents(holding(WHOLE)[0])


@pytest.mark.parametrize("released", [True, False])
def test_no_backup_with_a_piece_missing_imports_silently(released):
    text = WHOLE if released else exported(holding(WHOLE)[0])
    whole, readable = contents(holding(text)[0]), 0
    for at in range(0, len(text) - 512, 107):
        cut = text[:at] + text[at + 512 :]
        try:
            json.loads(cut)
        except ValueError:
            continue
        readable += 1
        player, said = holding(cut)
        assert "damaged" in said or "Nothing was" in said or "changed" in said, at
        take_in(player, text)
        assert contents(player) == whole, at
    assert readable > 5


@pytest.mark.parametrize(
    ("released", "figure"),
    [
        (True, {"time_ms": 7}),
        (True, {"bbbv": 57}),
        (True, {"counted_score": 300}),
        (False, {"time_ms": 7}),
        (False, {"bbbv": 57}),
        (False, {"counted_score": 300}),
    ],
)
def test_a_changed_figure_sets_no_record(released, figure):
    text = WHOLE if released else exported(holding(WHOLE)[0])
    export = json.loads(text)
    game = next(game for game in export["history"] if "\twon\t" in game["entry"])
    game["entry"] = Entry.parse(game["entry"])._replace(**figure).line()
    player, said = holding(json.dumps(export))
    whole, _ = holding(text)
    assert "1 game is missing" in said
    assert (player.tables, player.screen["best"]) == (whole.tables, whole.screen["best"])
    take_in(player, text)
    assert contents(player) == contents(whole)


def old_export(player, **figures):
    """Of the player's ended games alone, without checksums, and with these figures changed."""
    replays = player.database.replays
    games = [
        {"entry": entry._replace(**figures).line(), "replay": replays[entry.id]}
        for entry in player.history
    ]
    return json.dumps({"format": "minesweeper-export", "version": 1, "history": games})


def flagged_win(player):
    player.begin()
    player.do("flag", *player.covered("*")[0])
    player.win()


def undone_win(player):
    player.hit_a_mine()
    player.undo()
    player.win()


def hesitant_win(player):
    """Its first two clicks do not count, and release 1 did not count the fourth either."""
    for kind in "flag", "flag", "flag", "open":
        player.do(kind, 0, 0)
    player.begin()
    player.do("flag", 0, 0)
    player.win()


def beginner_win(player):
    player.new_game("8x8/10")
    player.win()


@pytest.mark.parametrize(
    ("play", "figures"),
    [
        (Player.win, {"clicks": 3}),
        (hesitant_win, {"clicks": 3}),
        (flagged_win, {"flags": 0}),
        (undone_win, {"help": ""}),
        (beginner_win, {"counted_score": 154}),
        (Player.lose, {"outcome": "won"}),
        (Player.lose, {"score": 70, "counted_score": 70}),
    ],
)
def test_without_checksums_a_record_rests_on_the_moves(play, figures):
    there = Player()
    play(there)
    assert contents(holding(old_export(there))[0]) == contents(there)
    here, said = holding(old_export(there, **figures))
    assert ("1 game is missing" in said, here.tables, here.screen["best"]) == (True, {}, 0)


@pytest.mark.parametrize(
    ("begun_on", "fewer", "taken"),
    [("", 0, True), ("", 1, True), ("", 2, False), ("2026-03-10", 1, False)],
)
def test_only_a_game_of_release_1_may_count_its_clicks_as_that_did(begun_on, fewer, taken):
    there = Player()
    hesitant_win(there)
    here, _ = holding(old_export(there, clicks=there.history[0].clicks - fewer, begun_on=begun_on))
    assert bool(here.history) == taken


def test_an_unfinished_game_that_was_changed_is_left_out():
    export = json.loads(exported(veteran()))
    export["games"][0]["counted_score"] = 300
    player, said = holding(json.dumps(export))
    assert ("have changed" in said, player.app.owner.unfinished()) == (True, [])


def test_moves_that_are_another_games_are_never_shown():
    player, _ = holding(WHOLE)
    first, second = sorted(player.history, key=lambda entry: -entry.ended_at)[:2]
    replays = player.database.replays
    replays[first.id] = replays[second.id]
    assert not belongs_to(first, replays[first.id])
    player.menu("Statistics")
    player.fire(player._named("button", f"{first.time_ms / 1000:.3f} s", None)["on"]["click"])
    assert (player.title, "moves are damaged" in player.message) == ("Statistics", True)


def test_a_backup_whose_keys_were_sorted_is_still_whole():
    text = json.dumps(json.loads(exported(veteran())), sort_keys=True, indent=2)
    assert holding(text)[1].endswith("were updated.")


@pytest.mark.parametrize("second_try_is_here", [True, False])
def test_records_come_from_the_first_try_that_stands(second_try_is_here):
    first, second = Player(query="?daily"), elsewhere(query="?daily", now=9e6)
    first.lose()
    second.win()
    here, there = (second, first) if second_try_is_here else (first, second)
    tab = here.another_page()
    tab.idle()
    take_in(here, exported(there))
    tab.call("other_tab")
    assert [entry.outcome for entry in here.history] == ["lost"]
    assert (here.tables, here.screen["best"] < 262) == ({}, True)


def test_a_record_whose_game_is_gone_survives_an_import():
    there, here = Player(), elsewhere()
    there.win()
    there.database.entries.clear()
    take_in(here, exported(there))
    take_in(here, WHOLE)
    assert here.tables["small classic"]["time_ms"] <= there.tables["small classic"]["time_ms"]
    assert here.tables["small classic"]["efficiency"] >= there.tables["small classic"]["efficiency"]


def test_an_import_leads_to_its_game_and_a_second_one_undoes_no_choice():
    there, here = veteran(), elsewhere()
    there.change(sound=True)
    text = exported(there)
    here.menu("Settings")
    here.choose_files({NAME: text.encode()})
    here.click("Continue the game")
    assert (here.title, here.rows, here.screen["sound"]) == (None, there.rows, True)
    here.change(sound=False)
    here.new_game()
    assert take_in(here, text) == "Everything in that file was here already."
    assert (here.screen["sound"], here.app.owner.unfinished()) == (False, [])


def regular(persistent, **options):
    player = Player(**options)
    player.persistent = persistent
    for _ in range(3):
        assert "erase" not in player.text("intro")
        player.win()
        player.new_game()
    return player


@pytest.mark.parametrize(
    ("host", "advice"),
    [("ios", "Add to Home Screen"), ("safari", "Add to Dock"), ("other", "keep an export")],
)
def test_protection_is_offered_once_and_fits_the_browser(host, advice):
    player = regular(persistent=False, host=host)
    player.click("Protect them")
    assert advice in player.text()
    player.click("Export everything", "Close")
    assert (NAME in player.saved, player.view("intro")) == (True, None)


def test_playing_on_declines_it_and_persistent_storage_needs_none():
    player = regular(persistent=False)
    player.win()
    player.new_game()
    assert player.view("intro") is None
    assert regular(persistent=True).view("intro") is None


def test_an_apple_app_that_starts_empty_asks_for_the_data():
    player = Player(host="app")
    player.click("Bring your data")
    player.choose_files({NAME: WHOLE.encode()})
    player.click("Close")
    assert (player.screen["best"], player.view("intro")) == (171, None)
