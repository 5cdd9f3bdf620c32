"""What a loss teaches: the drill that it leaves, and the tip that buys an undo."""

import json
from pathlib import Path

import pytest

from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.views.learn.drills import Drills
from tests.app.learner import answer, cells, choices, marks, touch
from tests.app.player import Player, link_to
from tests.app.trees import find, find_all, text_of

RELEASED = json.loads((Path(__file__).parent / "released/v1.json").read_text("utf-8"))


def drilling(size="small", ending="decline-undo"):
    player = Player()
    player.new_game(size)
    player.hit_a_mine()
    player.press(ending)
    player.open(Drills(player.app))
    return player


@pytest.mark.parametrize("ending", ["decline-undo", "new-game", "size"])
def test_a_loss_that_missed_a_safe_move_leaves_a_drill(ending):
    assert "1 drill is due" in drilling(ending=ending).text()


def test_a_page_closed_during_the_offer_leaves_its_drill_at_the_next_visit():
    before = Player()
    before.hit_a_mine()
    player = before.another_page()
    player.open(Drills(player.app))
    assert "1 drill is due" in player.text()


def test_a_released_drill_opens():
    player = Player()
    stored = next(part for part in RELEASED.values() if "minesweeper:drills" in part)
    player.storage.set("drills", stored["minesweeper:drills"])
    player.open(Drills(player.app))
    assert cells(player).startswith("????1001?")
    answer(player)
    assert "Right" in player.text()


@pytest.mark.parametrize("kind", ["hold", "secondary", "flag"])
def test_a_hold_is_a_flag_and_no_answer(kind):
    player = drilling()
    cell = choices(player)[1][0]
    touch(player, cell, kind)
    touch(player, cell)
    assert cells(player)[cell] == "F"
    assert player.stored("drills")["drills"][0]["tries"] == 0


def test_a_drill_says_when_it_comes_back():
    player = drilling()
    player.click("Show me")
    assert "Due in 10 minutes" in player.text()
    player.click("Next drill")
    assert "That is all of them for now. Due in 10 minutes" in player.text()
    player.click("Practise anyway")
    answer(player)
    player.click("Next drill", "Done")
    player.wait(600_000)
    player.call("tick")
    player.open(Drills(player.app))
    answer(player)
    assert "Due in 1 day" in player.text()


@pytest.mark.parametrize("size", ["expert", "60x60/700"])
def test_a_drill_on_a_big_field_closes_in_on_a_safe_square(size):
    player = drilling(size)
    focus = marks(player)["focus"]
    assert len(focus) <= 100
    assert set(focus) & set(choices(player)[0])
    cell = answer(player, right=False)
    assert cell in marks(player)["focus"]
    assert cell in marks(player)["ifMines"]


MEDIUM = "?b=2&m=0448gg22k042080940c8018809100gg02000c2282202i1800800&s=8,8"


def mistaken(player, after_ms):
    player.tap(8, 8)
    player.wait(after_ms)
    player.tap(7, 14)
    player.press("decline-undo")
    return player


def test_a_drill_on_a_big_field_outlines_the_mistake_and_the_square_that_was_taught():
    player = mistaken(Player(query=MEDIUM), 1000)
    player.press("hint")
    while steps := find_all(player.view(), id="coach-next"):
        player.fire(steps[0]["on"]["click"])
    taught, mistake, clue = 10 * 16 + 6, 14 * 16 + 7, 8 * 16 + 7
    assert taught in player.live("replay")["marks"]["safe"]
    player.back()
    player.open(Drills(player.app))
    assert {taught, mistake} <= set(marks(player)["area"]) & set(marks(player)["focus"])
    assert marks(player)["click"] == [mistake]
    assert player.live()["picture"]["start"] == marks(player)["cursor"] == clue
    assert player.said[-1].endswith("You played the square at column 8, row 15.")
    player.click("Show me", "Why?")
    assert marks(player)["click"] == [taught]


def test_repeating_a_mistake_brings_its_drill_back_and_reviewing_it_does_not():
    player = mistaken(Player(query=MEDIUM), 1000)
    player.open(Drills(player.app))
    answer(player)
    player.back()
    player.press("hint")
    assert not DRILLS.load(player.app.store).due(player.app.moment.unix_ms // 1000)
    player = mistaken(player.another_page(query=MEDIUM), 1700)
    player.open(Drills(player.app))
    assert "1 drill is due" in player.text()


def test_with_no_drills_it_says_how_they_come():
    player = Player()
    player.open(Drills(player.app))
    assert "No drills yet" in player.text()
    assert "Practise anyway" not in player.buttons()


def tipped(player=None):
    player = player or Player()
    player.hit_a_mine()
    player.press("accept-undo")
    return player


def watch(player, seconds):
    for _ in range(2 * seconds):
        player.wait(500)
        player.call("tick")


def test_the_tip_buys_the_undo_after_five_seconds_in_view():
    player = tipped()
    assert "*" not in "".join(player.rows)
    watch(player, 4)
    player.call("visibility", hidden=True)
    watch(player, 60)
    player.call("visibility", hidden=False)
    assert text_of(find(player.view(), role="timer")) == "Your undo comes in 1 second"
    watch(player, 1)
    assert (player.title, player.phase) == (None, "playing")


@pytest.mark.parametrize("close", [Player.back, lambda player: player.click("Close without")])
def test_a_tip_closed_early_is_a_loss_and_the_next_is_another(close):
    player = tipped()
    first = cells(player)
    watch(player, 4)
    close(player)
    watch(player, 2)
    assert (player.phase, len(player.history)) == ("lost", 1)
    player.new_game()
    assert cells(tipped(player)) != first


def blunder(rows, start, square, **options):
    player = Player(query=link_to(list(rows), start), **options)
    player.tap(*start)
    player.tap(*square)
    return player


CORNERED = ("*....", ".....", ".....", "...**", "...*.")


def test_the_tip_says_why_that_square_was_a_mine_and_shows_no_other():
    player = blunder(CORNERED, (4, 0), (0, 0))
    player.press("accept-undo")
    assert "The ringed 1 has just enough covered squares" in player.text()
    drawn = {name: on for name, on in player.live()["marks"].items() if on}
    assert (cells(player), drawn) == ("?10110", {"clues": [1], "click": [0]})
    assert (player.live()["upright"], player.live()["turnsAs"]) == (False, [5, 5])


def test_a_move_that_was_undone_leaves_its_drill_and_the_next_is_judged_anew():
    player = Player()
    player.hit_a_mine()
    player.undo()
    assert (player.phase, len(DRILLS.load(player.app.store).drills)) == ("playing", 1)
    player.do("open", *player.covered(".")[0])
    player.hit_a_mine()
    [task] = player.app.verdicts.values()
    assert task.result.position == player.app.session.replay().game(-1).position()


def test_the_drill_of_the_game_in_play_counts_as_help():
    player = Player()
    player.hit_a_mine()
    player.undo()
    player.open(Drills(player.app))
    assert (player.screen["scored"], "sets no record" in player.message) == (False, True)


def test_the_tip_is_a_pattern_when_the_reason_is_not_ready():
    player = blunder(CORNERED, (4, 0), (0, 0), hasty=True)
    player.press("accept-undo")
    assert player.live()["marks"]["safe"] or player.live()["marks"]["mines"]
    assert "Row 3: 1, 2, 1, 1, 0." in player.live()["label"]
