"""Learn's advice from the history, and the timed practice that it leads to."""

import pytest

from minesweeper.app.stored.habits import HABITS
from minesweeper.app.stored.imported import row_of
from minesweeper.core.grid import squares_of
from minesweeper.core.picture import index_of
from minesweeper.core.size import EXPERT, INTERMEDIATE
from tests.app.learner import cells, touch
from tests.app.player import Player, link_to
from tests.coach.paced import paced_game

NOW_MS = 1_773_000_000_000


def keep(player, seeds, at=NOW_MS, size=INTERMEDIATE, **slowed):
    for seed in seeds:
        row = row_of(paced_game(size, seed, **slowed), at + seed)
        player.database.entries[row["id"]] = row["entry"]
        player.database.replays[row["id"]] = row["replay"]
    return player


def test_learn_says_how_many_games_it_needs_and_then_what_to_practise():
    player = keep(Player(), range(3), moving=3)
    player.menu("Learn")
    assert "Play about 2 more games of one size" in player.text()
    keep(player, range(3, 6), moving=3).menu("Learn")
    assert "Finding the next place costs you about" in player.text()
    assert "Intermediate · From 6 games, beside players a little faster." in player.text()
    player.click("Practise it", "Start")
    assert player.title == "Finding the next place"


def test_each_game_is_gone_through_once_and_learn_opens_on_what_was_kept():
    player = keep(Player(), range(5))
    player.menu("Learn")
    again = player.another_page(hasty=True)
    again.menu("Learn")
    assert "Quicker plain steps would save you" in again.text()
    player.database.replays.clear()
    again.finish_work()
    assert "Quicker plain steps would save you" in again.text()
    player.database.entries.popitem()
    player.menu("Learn")
    assert "Play about 1 more game" in player.text()


def test_own_games_count_with_their_input_and_known_fields_do_not():
    phone = Player(touch=True)
    phone.win()
    known = phone.another_page(query=link_to(["*.*", "...", "..."], (1, 2)))
    known.tap(1, 2)
    known.win(pace_ms=2000)
    desk = phone.another_page()
    desk.menu("Learn")
    assert [one.habits.by_touch for one in HABITS.load(desk.app.store).values()] == [True]


def test_the_mistakes_that_end_games_lead_to_their_practice():
    player = Player()
    for _ in range(3):
        player.new_game()
        player.begin()
        player.wait(2000)
        player.do("open", *player.covered("*")[-1])
        player.press("decline-undo")
    player.menu("Learn")
    row = next(name for name in player.buttons() if name.endswith("of your last 3 losses"))
    player.click(row)
    assert player.title != "Learn"


def respond(player, right=True):
    position, _, answers, _ = player.app.stage.panels[-1].attempt.exercise
    squares = answers if right else position.covered & ~position.flags & ~answers
    touch(player, index_of(position.grid, squares_of(squares)[0]))


def practising(name, player=None):
    player = player or Player()
    player.menu("Learn", "Timed practice")
    player.set("Practise", name)
    player.click("Start")
    return player


def a_minute(player, each_ms=2500):
    while player.title != "Timed practice":
        respond(player)
        player.stay(each_ms)


@pytest.mark.parametrize(
    "name", ["Plain steps and chords", "Finding the next place", "The 1-2 pattern"]
)
def test_a_minute_counts_its_steps_and_keeps_the_most(name):
    player = practising(name)
    player.stay(90_000)  # reading the first puzzle
    a_minute(player, 3500)
    assert (
        "17 steps in a minute. A step here 3.50 s In your games – Most in a minute 17"
        in player.text()
    )
    player.click("Another minute")
    a_minute(player, 25_000)
    assert "2 steps in a minute." in player.text()
    assert "Most in a minute 17" in player.text()


def test_the_minute_waits_for_a_mistake_and_for_a_hidden_page():
    player = practising("The 1-1 pattern")
    respond(player)
    player.stay(10_000)
    respond(player, right=False)
    player.stay(70_000)
    player.click("Next puzzle")
    player.call("visibility", hidden=True)
    player.stay(70_000)
    player.call("visibility", hidden=False)
    assert "0 50 s" in player.text()


def test_mixed_patterns_resume_on_their_puzzle_and_a_mistake_starts_them_over():
    player = practising("Mixed patterns")
    for _ in range(3):
        respond(player)
        player.stay(1000)
    waiting = cells(player)
    player = practising("Mixed patterns", player.another_page())
    assert cells(player) == waiting
    respond(player, right=False)
    player.menu("Learn", "Timed practice")
    assert "Right in a row 0 Most in a row 3" in player.text()


@pytest.mark.parametrize(("later", "told"), [(3, "no clear change"), (1, "have gone from 2.")])
def test_practice_says_later_whether_real_games_improved(later, told):
    player = practising("Finding the next place", keep(Player(), range(6), moving=3))
    a_minute(player, 25_000)
    assert "Play some games" in player.text()
    player.today = "2026-03-12"
    keep(player, range(6, 12), at=NOW_MS + 3 * 86_400_000, moving=later)
    player.menu("Learn", "Timed practice")
    player.set("Practise", "Finding the next place")
    assert told in player.text()


def test_games_of_another_size_say_nothing_of_improvement():
    player = practising("Finding the next place", keep(Player(), range(6), moving=3))
    a_minute(player, 25_000)
    player.today = "2026-03-12"
    keep(player, range(6, 12), at=NOW_MS + 3 * 86_400_000, size=EXPERT)
    player.menu("Learn", "Timed practice")
    player.set("Practise", "Finding the next place")
    assert "Play some games" in player.text()


def test_a_double_tap_does_not_answer_the_next_puzzle():
    player = practising("Mixed patterns")
    panel = player.app.stage.panels[-1]
    for _ in range(4):
        position, _, answers, _ = panel.attempt.exercise
        cell = index_of(position.grid, squares_of(answers)[0])
        touch(player, cell)
        unseen = panel.attempt
        touch(player, cell)
        assert (panel.attempt, unseen.outcome) == (unseen, None)
        player.stay(1000)


def test_a_drill_is_help_in_its_game_even_after_that_has_gone_on():
    player = Player(query="?daily")
    player.do("open", *player.covered("*")[0])
    player.undo()
    player.do("open", *player.covered(".")[0])
    player.menu("Learn", "Your mistakes")
    assert player.app.session.coached
