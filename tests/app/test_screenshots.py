"""From a picture to the board. The reading of pixels has tests of its own, so here it is given."""

import json
import struct

import pytest

from minesweeper.core.errors import InputError
from minesweeper.pictures.scan import Scan
from tests.app.test_analysis_board import Analyst
from tests.app.trees import find, find_all


def png(width=40, height=30):
    """As much of one as the player's browser looks at."""
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height)


@pytest.fixture
def show(monkeypatch):
    """Drops a picture of these rows, in which like symbols look alike."""

    def drop(rows, *, cut=(), unsure=(), player=None, picture=None):
        def read(pixels):
            if not rows:
                raise InputError("No position.")
            height, width, _ = pixels.shape
            groups = tuple("".join(rows).encode())
            return Scan(tuple(rows), (0, 0, width, height), cut, unsure, groups)

        monkeypatch.setattr("minesweeper.pictures.reader.read_picture", read)
        player = player or Analyst()
        player.drop({"shot.png": picture or png()})
        return player

    return drop


def safe(player):
    return sorted(cell for cell, label in player.labels.items() if label.startswith("0%"))


def test_a_picture_opens_with_its_safe_squares_and_a_proof_a_tap_away(show):
    player = show(["?????", "11211"])
    assert (player.title, safe(player)) == ("Analysis board", [0, 2, 4])
    player.touch(4)
    assert "the framed square is safe" in player.text()
    panels = len(player.app.stage.panels)
    show(["1??", "1??"], player=player)
    assert (player.cells, len(player.app.stage.panels)) == ("1??1??", panels)
    assert "Without the mine total" in player.text()
    assert list(player.labels) == [1, 4]


def test_a_safe_square_has_a_tick_and_other_figures_are_explained(show):
    player = show(["0???1", "?????"])
    assert [odds["figure"] for odds in player.drawn["odds"]][:2] == ["✓", "33"]
    assert "per cent" not in player.text()
    assert "per cent chance of a mine" in show(["1???", "????"]).text()


def test_no_mark_hides_a_doubtful_square_of_the_picture(show):
    player = show(["?????", "11211"], unsure=((0, 0), (1, 0)))
    assert 0 in player.drawn["ifSafe"]
    player.click("Your picture")
    marked = {
        cell for kind in ("safe", "ifSafe", "mines", "ifMines") for cell in player.drawn[kind]
    }
    assert (player.drawn["unsure"], marked) == ([0, 1], {2, 4})


def test_the_picture_can_be_laid_over_the_squares(show):
    player = show(["?????", "11211"])
    assert 'url("blob:0")' in find(player.view(), id="analysis")["attributes"]["style"]
    player.click("Your picture")
    assert find_all(player.view(), **{"data-comparing": True})
    assert player.drawn["safe"] == [0, 2, 4]
    player.touch(0)
    assert not find_all(player.view(), **{"data-comparing": True})


def test_a_safe_square_that_rests_on_a_doubt_is_not_passed_off_as_sure(show):
    player = show(["0??????", "??????1"], unsure=((0, 0),))
    assert (player.drawn["unsure"], player.drawn["ifSafe"], safe(player)) == ([0], [1, 7, 8], [])
    assert "only if the doubtful squares were read right" in player.text()
    player.click("Show the easiest")
    assert "This holds only if" in player.text()
    while find_all(player.view(), id="coach-next"):
        assert not player.drawn["safe"]
        player.click("Next")
    assert "This holds only if" in player.text()
    player.click("Back to the odds", "Check the doubts", "0")
    assert (player.drawn["unsure"], safe(player)) == ([], [1, 7, 8])


def test_an_answer_that_changes_other_squares_says_so_before_the_next_doubt(show):
    player = show(["1???1??2", "????????"], unsure=((0, 0), (7, 0)))
    player.click("Check the doubts", "3")
    assert "1 other square like it was changed too. Only this one" in player.text()


def test_what_holds_whatever_the_doubtful_square_shows_is_sure(show):
    player = show(["0???1", "?????"], unsure=((4, 0),))
    assert (safe(player), player.drawn["ifSafe"]) == ([1, 5, 6], [])


def test_the_easiest_square_is_a_sure_one_if_there_is_any(show):
    player = show(["0???????", "??????11"], unsure=((0, 0),))
    player.click("Show the easiest")
    assert "This holds only if" not in player.text()


def test_one_answer_mends_all_that_look_alike_and_can_be_taken_back(show):
    player = show(["7?7?", "???4"], unsure=((0, 0), (2, 0), (3, 1)))
    assert "impossible" in player.text()
    assert player.drawn["clues"]
    player.touch(2)
    assert "1 other looks like it" in player.text()
    player.click("1")
    assert (player.cells, player.drawn["unsure"]) == ("1?1????4", [7])
    player.click("Check the doubts")
    assert player.drawn["click"] == [7]
    player.click("Back to the odds", "Step back")
    assert (player.cells, player.drawn["unsure"]) == ("7?7????4", [0, 2, 7])


def test_a_correction_while_asking_says_what_went_with_it_and_can_be_kept_to_one(show):
    player = show(["2?2?", "????"])
    player.touch(0)
    player.click("2")
    assert "changed too" not in player.text()
    player.touch(0)
    player.click("1")
    assert (player.cells, "1 other square like it was changed too" in player.text()) == (
        "1?1?????",
        True,
    )
    player.click("Only this one")
    assert player.cells == "1?2?????"
    player.touch(7, kind="hold")
    assert (player.cells, "Those too" in player.buttons()) == ("1?2????F", False)


def test_in_a_conflict_a_covered_square_can_be_corrected_and_no_total_is_offered(show):
    player = show(["0?" + "?" * 7, "3?" + "?" * 7, *["?" * 9] * 7])
    assert "Choose a misread square" in player.text()
    assert "Assume 10 mines" not in player.buttons()
    player.touch(80)
    player.click("1")
    assert (player.cells.count("1"), "Those too" in player.buttons()) == (1, True)


def test_the_brush_mends_numbers_together_but_opens_one_covered_square(show):
    player = show(["2?2?", "????"])
    player.click("Edit", "1")
    player.touch(0)
    assert player.cells == "1?1?????"
    player.click("Only this one")
    assert player.cells == "1?2?????"
    player.touch(7)
    assert player.cells == "1?2????1"
    player.click("3")
    player.touch(7, 2)
    assert player.cells == "1?3????3"
    player.click("Flag")
    player.touch(1)
    player.click("Those too")
    assert player.cells == "1F3FFFF3"


def test_a_correction_outlasts_a_reload_and_no_way_back_is_offered(show):
    player = show(["2?2", "???"])
    player.click("Edit", "1")
    player.touch(0)
    player = Analyst(storage=player.storage)
    assert (player.cells, "Only this one" in player.buttons()) == ("1?1???", False)
    assert "on" not in find(player.view(), **{"aria-label": "Step back"})


def test_doubts_and_cut_sides_outlast_a_reload(show):
    player = Analyst(storage=show(["0??", "???"], cut=("top",), unsure=((0, 0),)).storage)
    assert (player.drawn["unsure"], safe(player)) == ([0], [])
    assert "3 × 2, part of a field" in player.buttons()
    player.storage.set("board", json.dumps(player.stored("board") | {"unsure": "0" * 6 + "1"}))
    assert Analyst(storage=player.storage).cells == "?" * 81


def test_a_cut_side_shows_and_can_be_changed(show):
    player = show(["???", "11?"], cut=("left",))
    assert safe(player) == []
    assert find_all(player.view(), **{"class": "board cut-left"})
    player.click("3 × 2", "Left")
    assert safe(player) == [2, 5]


def test_a_proof_that_reaches_past_a_cut_side_shows_that_line(show):
    player = show(["0??", "???"], cut=("left", "top"))
    player.touch(1)
    assert player.live()["picture"] == {
        "width": 4,
        "height": 3,
        "cells": "?????0??????",
        "origin": [-1, -1],
    }
    assert (player.drawn["click"], player.drawn["beyond"]) == ([6], [0, 1, 2, 3, 4, 8])
    player.touch(0, 9)
    assert player.drawn["click"] == [9]
    player.click("Back to the odds")
    assert player.cells == "0?????"


@pytest.mark.parametrize(("cut", "offered"), [((), True), (("left",), False)])
def test_the_usual_total_is_offered_but_never_assumed(show, cut, offered):
    player = show(["1" + "?" * 15] + ["?" * 16] * 29, cut=cut)
    assert 100 not in player.labels
    assert ("Assume 99 mines" in player.buttons()) == offered
    if offered:
        player.click("Assume 99 mines")
        assert player.labels[100] == "21% chance of a mine"
        player.click("16 × 30")
        player.submit(width="16", height="30", mines=" ")
        assert 100 not in player.labels


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (png(9000, 8000), "more than 64 million pixels"),
        (png()[:14], "damaged"),
        (b"GIF89a" + bytes(20), "must be a PNG, JPEG or WebP"),
        (b"BM\x36\x10" + bytes(20), "must be a PNG, JPEG or WebP"),
        (b"\0\0\0\x18ftypheic" + bytes(20), "must be a PNG, JPEG or WebP"),
    ],
)
def test_a_huge_damaged_or_foreign_picture_is_refused_without_the_worker(picture, cause):
    player = Analyst()
    player.decoded = None
    player.drop({"shot.png": picture})
    assert (player.title, player.decoded) == ("Analyse", None)
    assert cause in player.message


def test_a_large_picture_is_scaled_and_one_with_no_position_is_refused(show):
    player = show([], picture=png(8000, 2000))
    assert (player.decoded, player.message) == ((6000, 1500), "shot.png: No position.")


def test_several_pictures_are_not_taken_for_replays():
    player = Analyst()
    player.drop({"one.png": png(), "two.JPG": png()})
    assert player.message == "Choose one picture at a time."


def turned(rows):
    return ["".join(row) for row in zip(*rows[::-1], strict=True)]


@pytest.mark.parametrize(
    ("seen", "counts"),
    [
        (lambda rows: rows, True),
        (turned, True),
        (lambda rows: [row.replace("?", "F") for row in rows], True),
        (lambda rows: turned([row[1:] for row in rows[:-2]]), True),
        (lambda rows: [*rows[:-3], *["?" * 12] * 3], True),
        (lambda rows: [row[::-1] for row in rows], False),
        (lambda rows: [row[3:6] for row in rows[2:4]], False),
    ],
)
def test_a_picture_of_the_game_in_play_counts_as_using_the_odds(show, seen, counts):
    player = Analyst()
    player.click("Close")
    player.new_game("medium")
    player.begin()
    for square in player.covered(".")[::4]:
        player.do("open", *square)
    show(seen(player.rows), player=player)
    assert player.app.session.coached == counts == ("sets no record" in player.message)


def test_a_doubtful_square_does_not_hide_the_game_in_play(show):
    player = Analyst()
    player.click("Close")
    player.begin()
    show(["8" + player.rows[0][1:], *player.rows[1:]], unsure=((0, 0),), player=player)
    assert player.app.session.coached
