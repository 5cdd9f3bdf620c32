"""The summary and the figures."""

import pytest

from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.views.viewer import Viewer
from minesweeper.app.views.viewer.hardness import standing
from minesweeper.core.field import Field
from minesweeper.core.mode import Mode
from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.metrics.hardness import shares
from tests.app.player import Player
from tests.app.replays import careless_loss, clairvoyant_win, scripted
from tests.app.trees import find, find_all, text_of
from tests.app.viewing import cells, frame, part, slider, viewing

LOSS = careless_loss()
LONE = [".*...", ".....", ".*..."]
RING = ["...", ".*.", "..."]
TABLES = {"5x3/2": {"lowest": 4, "counts": [1, 1, 8]}}


def test_the_review_names_the_ending_the_mistakes_and_the_luck():
    player = viewing(LOSS, "Summary")
    text = player.text()
    assert "How it ended Move 5: Certain mine" in text
    assert "Mistakes Move 4: Needless guess" in text
    assert "0% Accuracy Moves that took no needless risk: 0 of 2." in text
    assert "83% Luck The chance of surviving 1 guess." in text
    assert "Lost after 3.000 s 81% of the field was cleared." in text
    assert "Wasted click" not in text
    player.click("Learn this")
    assert player.title == "Two overlapping numbers"  # which is what showed the mine


def test_a_flawless_game_says_so():
    text = viewing(scripted("o0,0@0 o1,3@1 o2,3@2"), "Summary").text()
    assert "100% Accuracy" in text
    assert "no luck was needed" in text
    assert "None: no move took more risk" in text
    assert "% Accuracy" not in viewing(scripted("o0,0@0"), "Summary").text()


def test_luck_is_not_reported_where_mines_could_move():
    assert "– Luck Luck plays no part" in viewing(LOSS._replace(mode=Mode.FAIR), "Summary").text()
    assert "luck means little" in viewing(LOSS._replace(mode=Mode.FORGIVING), "Summary").text()


def test_the_seconds_are_split_and_the_longest_waits_lead_to_their_arguments():
    wall = [".......", ".......", "*.*..*.", "......."]
    moves = "o0,0@0 f0,2@4700 o1,2@4800 f5,2@5500 o4,2@5700"
    player = viewing(scripted(moves, wall), "Summary")
    assert (
        part(player, "terms shares")
        == "The 1-2-1 pattern 4.7 s Finding the next place 0.7 s One number 0.3 s"
    )
    waits = [name for name in player.buttons() if name.startswith("Move")]
    assert waits[0] == "Move 2: The 1-2-1 pattern 4.7 s"
    assert len(waits) == 3
    player.click(waits[0])
    assert (frame(player), player.live("replay")["marks"]["click"]) == (1, [14])


@pytest.mark.parametrize(("own_from", "kept"), [(None, 0), (0, 1), (3, 1), (5, 0)])
def test_only_the_players_own_misses_become_drills_and_only_once(own_from, kept):
    player = viewing(LOSS, "Summary", own_from)
    assert ("added to your drills" in player.text()) == kept
    viewing(LOSS, "Summary", own_from, player)
    assert "added to your drills" not in player.text()
    assert len(DRILLS.load(player.app.store).drills) == kept


def test_a_mistake_is_explained_on_the_position_before_it():
    player = viewing(LOSS, "Summary")
    player.click("Move 4")
    assert (frame(player), player.live("replay")["marks"]["click"]) == (3, [30])
    while find_all(player.view(), id="coach-next"):
        player.fire(find(player.view(), id="coach-next")["on"]["click"])
    assert player.live("replay")["marks"]["safe"]
    player.click("Done")
    assert (frame(player), find_all(player.view(), id="coach")) == (4, [])
    player.click("Previous move")
    assert "Why?" not in player.buttons()  # a wasted click


def test_a_loss_is_explained_without_waiting_for_the_review():
    player = Player(hasty=True)
    Viewer(player.app, LOSS).explain_loss()
    player.call("tick")
    assert (frame(player), bool(text_of(find(player.view(), id="coach")))) == (4, True)
    assert "Reviewing the moves" in player.text()


def test_a_review_that_failed_can_be_tried_again():
    player = viewing(LOSS, "Summary", hasty=True)
    player.call("failed", wait=player.worker["job"]["number"], reason="No memory.")
    assert "No memory." in player.text()
    player.click("Try again")
    player.finish_work()
    assert "Accuracy" in player.text()


def test_long_lists_come_a_page_at_a_time():
    player = viewing(clairvoyant_win(Size(20, 20, 150)), "Summary")
    assert len(find_all(player.view(), **{"class": "row"})) == 5 + 3
    player.click("Show more (42 left)")
    assert len(find_all(player.view(), **{"class": "row"})) == 47 + 3


def test_lost_clicks_are_named_tagged_and_shown_a_cheaper_way():
    moves = "o1,0@0 o2,0@1 o2,0@2 o0,0@3 o0,1@4 o2,1@5 o0,2@6 o1,2@7 o2,2@8"
    player = viewing(scripted(moves, RING, (1, 0)), "Figures")
    goal = 5
    assert part(player, "goal").startswith("9 clicks, goal 5 4 clicks over the goal.")
    assert "A click that opened nothing +1" in player.text()
    tags = player.live("replay")["tags"]
    assert {"cell": 2, "text": "+2", "good": False} in tags
    assert sum(int(tag["text"].replace("−", "-")) for tag in tags) == 9 - goal

    player.click("Move 2: A chord missed")
    marks = player.live("replay")["marks"]
    assert (frame(player), marks["click"], marks["mines"], marks["clues"]) == (1, [2], [4], [1])
    assert "Flag each marked mine. Chord each ringed square" in player.text()
    player.click("Done", "Next move", "Why?")
    assert "leaves this click out" in player.text()


def test_the_goal_plays_on_the_same_field_until_the_tab_changes():
    player = viewing(scripted("o4,0@0 o0,0@1 o1,0@3000", LONE, None), "Figures")
    assert "not cleared" in part(player, "goal")
    lost = cells(player)
    player.click("Watch the goal", "Next move")
    assert slider(player)["aria-valuetext"].endswith("row 1. Open this square.")
    player.key("End")
    assert (frame(player), "?" in cells(player)) == (5, False)
    player.click("Replay")
    assert (frame(player), cells(player)) == (3, lost)


def figures_of(moves):
    return viewing(scripted(moves, LONE, None), "Figures", surveys=TABLES)


def test_the_figures_of_a_win_have_the_goal_in_front_and_the_zinis_folded():
    player = figures_of("o4,0@0 o4,0@1 o0,0@2 o0,1@3 o0,2@4 o1,1@2000")
    assert part(player, "goal").startswith("6 clicks, goal 5")
    for figure in ("3BV 5 ", "3BV/s 2.50", "Efficiency 83%", "Easier than 80%", "Opens 5 1"):
        assert figure in player.text()
    folded = " ".join(map(text_of, find_all(player.view(), "details")))
    assert folded.count("ZiNi") == player.text().count("ZiNi") > 4
    assert "Estimated" not in player.text()


def test_the_figures_of_a_loss():
    text = figures_of("o4,0@0 o0,0@1 o1,0@3000").text()
    assert "3BV 2/5" in text
    assert "Estimated time 7.500 s" in text
    assert "3BV/s –" in figures_of("o1,0@0").text()


@pytest.mark.parametrize(
    ("bbbv", "text"),
    [(38, "Easier than 81%"), (39, "About usual"), (40, "Harder than 55%"), (2, "Easier than 99%")],
)
def test_hardness(bbbv, text):
    assert standing(*shares({"lowest": 38, "counts": [19, 36, 45]}, bbbv)).startswith(text)


def test_a_custom_size_is_surveyed_unless_it_is_too_full_to_lay():
    assert "About usual" in viewing(clairvoyant_win(Size(4, 4, 0)), "Figures").text()
    full = Replay(Field.from_rows(["**", "*."]), (Move(Action.OPEN, 4),))
    assert "of this size" not in viewing(full, "Figures").text()


@pytest.mark.parametrize("tab", ["Summary", "Replay", "Figures"])
def test_a_game_without_moves_opens_too(tab):
    player = viewing(Replay(Field.from_rows(LONE)), tab, calm=False, surveys=TABLES)
    player.call("tick")
    assert part(player, "standing") == "0.000 s Move 0 of 0 2 mines left"


def test_on_a_huge_field_the_tab_in_front_does_not_wait_for_the_others():
    field = Field.random(Size(40, 40, 100), 0, Rng(1))
    player = viewing(Replay(field, (Move(Action.OPEN, 0),)), hasty=True)
    reviewing = player.worker["job"]["number"]
    player.click("Figures")
    assert player.worker["job"]["number"] != reviewing
    player.finish_work()
    assert "1 click, goal" in player.text()
    player.click("Summary")
    player.finish_work()
    assert "Luck" in player.text()
