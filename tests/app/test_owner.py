"""Where two features meet over the game in play."""

import json

import pytest

from minesweeper.app.stored.saves import parse_save
from minesweeper.core.errors import InputError
from minesweeper.formats.link import game_query
from tests.app.player import Player, link_to
from tests.app.test_backup import exported, take_in, unchecked
from tests.metrics.histories import line


def with_odds():
    player = Player()
    player.app.remember(coach_explained=True)
    player.begin()
    player.press("hint")
    player.click("Odds")
    return player


def test_the_odds_do_not_follow_a_window_into_its_next_game():
    one = with_odds()
    two = one.another_page()
    two.lose()
    two.new_game()
    one.call("other_tab")
    one.begin()
    assert (one.view("tool"), one.marks, one.screen["scored"]) == (None, None, True)


def test_a_hint_in_one_window_counts_in_another_that_is_ahead():
    two = Player()
    two.app.remember(coach_explained=True)
    two.begin()
    one = two.another_page()
    two.do("flag", *two.covered("*")[0])
    one.press("hint")
    two.call("other_tab")
    two.win()
    assert (two.tables, two.history[0].help) == ({}, "hint")


def test_a_restart_keeps_the_clock_and_the_sitting():
    player = Player(hidden=True)
    player.call("visibility", hidden=False)
    player.lose()
    player.new_game()
    player.begin()
    player.wait(600)
    player.call("tick")
    player = player.restarted(hidden=True)
    player.wait(400)
    assert player.clock == 1000
    player.win()
    assert "won 1 of 2" in player.text("figures")


def test_a_move_runs_the_clock_whatever_the_browser_said():
    player = Player(hidden=True)
    player.begin()
    player.wait(700)
    assert player.clock == 700


@pytest.mark.parametrize(("bbbv", "best_ms"), [(20, 46_000), (1, 0)])
def test_a_record_that_no_game_could_have_set_gives_way_to_the_history(bbbv, best_ms):
    player = Player()
    impossible = {"time_ms": 0, "speed": 0, "efficiency": 0.5}
    tables = {"small classic": impossible, "medium classic": impossible}
    records = {"version": 1, "best_score": 9999, "tables": tables, "counted": {}}
    player.storage.set("records", json.dumps(records))
    player.database.hold([line(1, "won", 46), line(2, "won", 0, bbbv=bbbv)])
    player = player.another_page()
    player.idle()
    assert {name: best["time_ms"] for name, best in player.tables.items()} == {
        "small classic": best_ms
    }
    assert player.screen["best"] <= 171


@pytest.mark.parametrize("link", ["daily=2026-03-10&race=zz", "b=1&m=!&race", "&race"])
@pytest.mark.parametrize("imported", [False, True])
def test_a_race_that_cannot_be_read_leaves_its_game(link, imported):
    player = Player(query="?daily")
    player.do("flag", 0, 0)
    key = "game." + player.screen["game"]
    if imported:
        document = json.loads(unchecked(exported(player)))
        document["games"][0]["link"] = link
        again = Player()
        take_in(again, json.dumps(document))
        again = again.another_page(query="?daily")
    else:
        player.storage.set(key, json.dumps(player.stored(key) | {"link": link}))
        again = player.another_page()
        assert again.notices == ["A saved race could not be read. Its game goes on without it."]
    assert (again.rows[0][0], again.view("rival")) == ("F", None)


@pytest.mark.parametrize("race", [True, False])
def test_the_menu_leaves_a_field_that_another_tab_has_only_opened(race):
    one = Player()
    one.win()
    query = f"?{game_query(one.app.session.replay())}&race" if race else link_to(["*...", "...."])
    one.new_game()
    two = one.another_page(query=query)
    one.press("menu")
    assert "1 unfinished game" in one.text()
    two.call("other_tab")
    assert two.another_page().screen["kind"] == ("Race" if race else "Practice")


@pytest.mark.parametrize(("minutes", "outcomes"), [(1, []), (11, ["lost"])])
def test_the_menu_leaves_an_offer_in_another_tab_for_as_long_as_an_ad_may_last(minutes, outcomes):
    one = Player()
    two = one.another_page()
    two.press("size")
    two.hit_a_mine()
    one.wait(minutes * 60_000)
    one.press("menu")
    assert [entry.outcome for entry in one.history] == outcomes


@pytest.mark.parametrize("on_screen", [True, False])
def test_an_older_copy_never_replaces_a_game_that_has_got_further(on_screen):
    player = Player()
    player.begin()
    older, game = exported(player), player.screen["game"]
    player.do("flag", *player.covered("*")[0])
    if not on_screen:
        player.menu("Daily", "Play today")
    assert take_in(player, older) == "Everything in that file was here already."
    assert len(player.app.saves.load(game).game.moves) == 2


def test_a_save_cannot_call_a_game_counted_that_has_not_ended():
    player = Player()
    player.begin()
    with pytest.raises(InputError, match="settled"):
        parse_save(player.stored("game." + player.screen["game"]) | {"settled": True})
