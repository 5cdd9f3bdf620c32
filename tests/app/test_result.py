import re

import pytest

from minesweeper import Field, stats
from minesweeper.app.game.choosing import practise
from tests.app.player import Player, link_to
from tests.app.trees import find, find_all, text_of

ROWS = ["*...", "....", "...*", "*..."]


def next_step(player):
    return [text_of(button) for button in find_all(player.view("result"), id="next")]


def figures(player):
    found = find_all(player.view("figures"), "dd")
    named = [node for node in found if "data-figure" in node["attributes"]]
    return {node["attributes"]["data-figure"]: text_of(node) for node in named}


def card(player):
    return text_of(find(player.view("result"), id="summary"))


def won(player, time_ms):
    """The card and the event of a Small game won in this time."""
    player.new_game()
    player.begin()
    player.wait(time_ms)
    while player.phase == "playing":
        player.do("open", *player.covered(".")[0])
    return card(player), player.event


def test_a_win_leads_with_the_one_thing_that_matters():
    player = Player()
    assert [won(player, ms) for ms in (90_999, 95_000, 80_000, 70_000, 23_456)] == [
        ("1:30 · Goal reached 171 points · ✓ Win a game", "milestone"),
        ("You won in 1:35 171 points", "win"),
        ("1:20 · New best time 171 points · ✓ Win 3 games", "milestone"),
        ("1:10 · New best time 171 points", "record"),
        (
            "23.4 s · New best time 171 points · ✓ Win on Small in under 1:00",
            "milestone",
        ),
    ]
    assert player.said[-1].startswith("23.4 s · New best time. 171 points.")
    assert card(player.another_page()) == card(player)


def test_the_click_goal_and_the_milliseconds_are_one_tap_away():
    player = Player()
    won(player, 63_250)
    player.click("1:03")
    assert player.title == "Small · Standard · Mar 10, 2026"
    assert re.search(
        r"Won in 63.250 s \d+ clicks. The click goal for this field is \d+.", player.text()
    )


def test_a_loss_is_one_card_that_rings_its_number_and_leads_to_the_reasons():
    player = Player(query=link_to(["*....", ".....", ".....", "...**", "...*."], (4, 0)))
    player.tap(4, 0)
    player.tap(0, 0)
    player.press("decline-undo")
    assert player.buttons("result") == ["That 1 showed it was a mine. 20 points · See why"]
    assert player.marks == {"clues": [1], "cursor": 1}
    player.click("That 1")
    assert "has to be a mine" in text_of(find(player.view(), id="coach"))


def test_a_two_click_loss_gets_no_praise():
    player = Player()
    player.lose()
    assert card(player).endswith(f". {player.screen['best']} points · See why")


def test_a_score_that_a_hint_added_to_is_not_called_the_best():
    player = Player()
    player.begin()
    player.app.owner.count_help()
    player.win()
    assert "New best" not in player.text("result")


def test_the_next_step_is_the_daily_and_at_every_third_win_a_larger_size():
    player, steps = Player(), []
    for _ in range(6):
        player.new_game()
        player.win()
        steps += next_step(player) + ["daily"] * player.screen["today"]["offered"]
    assert steps == ["daily", "daily", "Try Medium"] * 2
    player.click("Try Medium")
    player.win()
    for _ in range(3):
        player.new_game("small")
        player.win()
        assert next_step(player) == []


def test_the_best_time_stands_in_where_the_best_score_cannot_move():
    player = Player()
    assert player.screen["bestTime"] == ""
    player.new_game("intermediate")
    assert player.screen["bestTime"] == "–"
    player.win()
    time_ms = player.clock
    player.new_game()
    assert player.screen["bestTime"] == f"{time_ms / 1000:.1f} s"


def test_the_figures_of_a_game_stay_until_the_same_field_is_played_again():
    player = Player(query=link_to(ROWS, (3, 0)))
    player.tap(3, 0)
    player.wait(2000)
    player.lose()
    assert figures(player) == {
        "time": "2.000 s",
        "estimate": "16.000 s",
        "3bv": "1/8",
        "3bv-per-second": "0.50",
        "efficiency": "50%",
        "clicks": "2",
        "goal": str(stats(Field(ROWS, (3, 0))).mhzini),
    }
    player.new_game()
    player.begin()
    assert figures(player)["3bv"] == "1/8"
    player.drop(text=link_to(ROWS))
    assert figures(player) == {}


def test_the_figures_compare_with_the_best_before_and_list_the_sitting():
    player = Player()
    player.win(pace_ms=1000)
    first = figures(player)["time"]
    player.new_game()
    player.lose()
    player.new_game()
    player.win(pace_ms=10)
    assert f"best {first}" in player.text("figures")
    assert "won 2 of 3" in player.text("figures")
    assert len(find_all(player.view("figures"), "tr")) == 4
    player.new_game("medium")
    player.win()
    assert "won 1 of 1 · Medium" in player.text("figures")


def test_the_figures_are_of_a_loss_that_was_left_during_the_offer():
    player = Player()
    player.win()
    player.new_game()
    player.hit_a_mine()
    player.press("new-game")
    assert "Last game: Small · Lost" in player.text("figures")


def test_a_move_draws_no_view_again():
    player = Player()
    player.win()
    player.new_game()
    player.begin()
    assert set(player.do("flag", *player.covered("*")[0])) <= {
        *("screen", "wakeMs", "unsaved", "event", "said", "workAfter")
    }


def test_playing_the_last_move_of_a_replay_is_not_a_win_of_ones_own():
    friend = Player()
    friend.win()
    replay = friend.app.session.replay()
    player = Player()
    practise(player.app, replay, len(replay.moves) - 1)
    player.call("tick")
    player.win()
    assert player.text("result").startswith("You cleared the rest")
    assert (player.history, player.view("figures"), player.another_page().history) == ([], None, [])


@pytest.mark.parametrize("then", ["tick", "new game", "reload", "fault"])
def test_a_win_is_painted_before_it_is_counted_and_counts_once_whatever_follows(then):
    player = Player()
    player.begin()
    player.hasty = True
    while player.phase == "playing":
        player.now += 100
        x, y = player.covered(".")[0]
        player.call("intend", kind="click", cell=9 * y + x, path=[])
    assert (player.phase, player.app.records.wins, player.reply["wakeMs"]) == ("won", {}, 0)
    player.hasty = False
    if then in ("reload", "fault"):
        player = player.another_page() if then == "reload" else player.restarted()
    elif then == "new game":
        player.press("new-game")
    player.call("tick")
    assert "Last game: Small · Won" in player.text("figures")
    again = player.another_page()
    assert (again.app.records.wins, [game.outcome for game in again.history]) == (
        {"small": 1},
        ["won"],
    )
