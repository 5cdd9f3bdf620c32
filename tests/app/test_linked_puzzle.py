"""The library's links, followed in the page."""

import pytest

import minesweeper
from minesweeper.library.puzzles import PATTERNS
from tests.app.player import ADDRESS, Player

PUZZLE = minesweeper.puzzle("1-2-1", seed=1)
QUERY = "?" + minesweeper.write(PUZZLE, "link")


def answer(player, puzzle, square):
    x, y = square
    player.fire(player.live()["onIntent"], {"kind": "tap", "cell": y * puzzle.position.width + x})


@pytest.mark.parametrize("pattern", PATTERNS)
def test_each_patterns_link_is_an_exercise_that_takes_its_answers(pattern):
    puzzle = minesweeper.puzzle(pattern, seed=1)
    player = Player(query="?" + minesweeper.write(puzzle, "link"))
    assert "Open a square that must be safe." in player.text()
    answer(player, puzzle, puzzle.safe[-1])
    assert "Right: that had to be safe." in player.text()
    assert player.storage.get("learning") is None


def test_a_wrong_answer_is_refuted_and_the_lesson_follows():
    player = Player(query=QUERY)
    answer(player, PUZZLE, next(at for at in PUZZLE.position.covered if at not in PUZZLE.safe))
    assert "fits every number" in player.text()
    player.click("More puzzles")
    assert [type(panel).__name__ for panel in player.app.stage.panels] == ["Lesson"]
    assert player.title == "The 1-2-1 pattern"


def test_a_pasted_link_does_not_give_the_answers_away():
    player = Player()
    player.drop(text=f"Try {ADDRESS}{QUERY}.")
    assert player.title == "The 1-2-1 pattern"


@pytest.mark.parametrize(
    "query",
    [
        QUERY[:-3],
        "?puzzle=1-2-1",
        QUERY.replace("1-2-1", "odds"),
        "?puzzle=single&position=3x1-1b",  # no total
        "?puzzle=single&position=2x2x1-1c",  # nothing safe
        "?puzzle=single&position=2x1x1-8a",  # impossible
    ],
)
def test_a_bad_link_is_told_and_opens_nothing(query):
    player = Player(query=query)
    assert "That link could not be opened." in player.notices[-1]
    assert not player.app.stage.panels


def test_a_puzzle_made_of_the_game_in_play_counts_as_help():
    player = Player()
    player.begin()
    link = minesweeper.write(minesweeper.Position(player.rows, 10), "link")
    player.drop(text=f"?puzzle=single&{link}")
    assert "it now sets no record" in player.text()


def test_the_links_of_a_field_and_a_position_open():
    field = minesweeper.generate("small", (4, 4), seed=1)
    player = Player(query="?" + minesweeper.write(field, "link"))
    assert player.app.session.game.field.rows() == field.rows
    player = Player(query="?" + minesweeper.write(PUZZLE.position, "link"))
    assert player.title == "Analysis board"
