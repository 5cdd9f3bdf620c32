"""The keys for a screen reader, and what hints and losses say to one."""

import re

import pytest

from minesweeper.app.views.learn.lesson import Lesson
from minesweeper.app.views.learn.practice import Practice
from minesweeper.coach.exercises.topics import TOPICS
from minesweeper.coach.waits import OtherKind
from tests.app.learner import answer, marks
from tests.app.player import Player, link_to
from tests.app.trees import find, text_of
from tests.coach.truth import MARK_NAMES

CORNERED = ["*....", ".....", ".....", "...**", "...*."]


def reading(rows, what, cell):
    picture = {"width": len(rows[0]), "height": len(rows), "cells": "".join(rows)}
    reply = Player().call("read", what=what, picture=picture, cell=cell, pointed=None)
    return reply.get("said"), reply.get("cursor")


def test_keys_read_the_neighbours_and_the_row():
    rows = ["01F?", "12??", "????"]
    assert reading(rows, "around", 1)[0] == (
        "1 covered and 1 flagged around. Left: empty. Right: flagged. "
        "Below left: 1. Below: 2. Below right: covered."
    )
    assert reading(rows, "row", 5) == ("Row 2: 1 at 1; 2 at 2; covered from 3 to 4.", None)


@pytest.mark.parametrize(
    ("what", "cell", "found"),
    [
        ("next", 0, ("Covered: Right.", 2)),
        # The 1 that begins the second row comes just after a covered square, but is not beside it.
        ("next", 3, ("Covered: Above right.", 6)),
        ("previous", 2, ("Covered: Above.", 7)),
        ("pointed", 2, ("No hint is pointing at a square.", None)),
    ],
)
def test_keys_jump_between_numbers_and_say_what_is_covered(what, cell, found):
    assert reading(["F11?", "1111", "0000"], what, cell) == found


def test_a_jump_counts_the_flags_or_says_that_there_is_nowhere_to_go():
    assert reading(["F1?"], "next", 0) == ("Covered: Right. It has 1 flag.", 1)
    assert reading(["F2F"], "next", 0) == ("No number has a covered neighbour.", None)


def begun(rows, start):
    player = Player(query=link_to(rows, start))
    player.tap(*start)
    return player


def test_one_key_goes_to_the_answer_of_a_hint():
    player = begun(["....", "*...", "....", "*..."], (3, 0))
    player.do("flag", 0, 1)
    reply = player.press("answer")
    assert reply["cursor"] == 0
    assert reply["said"] == (
        "The 1 at column 2, row 1 already has its mine, so the square to its left is safe. "
        "Open column 1, row 1."
    )


def test_one_key_reads_the_mines_left_and_the_time():
    player = begun(CORNERED, (4, 0))
    player.wait(12_500)
    assert player.press("status")["said"] == "4 mines left. 12 seconds played."


def test_a_loss_is_located_and_the_hint_key_explains_it():
    player = begun(CORNERED, (4, 0))
    player.tap(0, 0)
    player.press("hint")
    assert player.title is None  # a panel would cost the undo
    player.press("decline-undo")
    assert "That 1 showed it was a mine" in player.text("result")
    assert player.said[-1].startswith(
        "The 1 at column 2, row 1 has just enough covered squares, so the one to its left is a mine"
    )
    assert player.said[-1].endswith("Press H to hear why.")
    player.press("hint")
    assert player.said[-1].startswith("The square at column 1, row 1 is a mine.")


def test_words_that_arrive_with_a_panel_describe_it():
    player = begun(CORNERED, (4, 0))
    player.lose()
    reply = player.press("hint")
    [panel] = [one["root"] for one in reply["drawings"] if one["place"] == "panel"]
    region = find(panel, id=panel["attributes"]["aria-describedby"])
    assert (region["attributes"]["class"], "is a mine" in reply["said"]) == ("live unseen", True)


def test_a_loss_is_explained_while_the_odds_are_on():
    player = begun(CORNERED, (4, 0))
    player.press("hint")
    player.click("Odds")
    player.tap(0, 0)
    player.press("decline-undo")
    player.press("hint")
    assert player.said[-1].startswith("The square at column 1, row 1 is a mine.")


def test_the_tip_is_spoken_with_the_places_of_the_whole_field():
    player = begun([row[::-1] for row in CORNERED], (0, 0))
    player.tap(4, 0)
    player.press("accept-undo")
    assert text_of(find(player.view(), id="card-text")) == (
        "The 1 at column 4, row 1 has just enough covered squares, "
        "so the one to its right is a mine."
    )


@pytest.mark.parametrize("topic", TOPICS)
def test_no_lesson_or_puzzle_speaks_of_a_mark(topic):
    player = Player()
    player.open(Lesson(player.app, topic))
    while "Try one" not in player.buttons():
        player.click("Next")
    player.click("Try one")
    for right in False, True:
        answer(player, right, TOPICS[topic])
        assert player.said[-1].startswith("Right" if right else "Wrong")
        player.click("Next puzzle")
    player.click("Show me")
    assert "column" in player.said[-1]
    assert not re.search(MARK_NAMES, " ".join(player.said))


def test_the_practice_of_moving_on_locates_the_last_move():
    player = Player()
    player.open(Practice(player.app, OtherKind.MOVING))
    player.click("Start")
    y, x = divmod(*marks(player)["click"], player.live()["picture"]["width"])
    assert player.said[-1].startswith(f"You played the square at column {x + 1}, row {y + 1}.")
