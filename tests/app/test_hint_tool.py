import pytest

from tests.app.player import Player, link_to
from tests.app.trees import find, find_all, text_of

# Opening the bottom leaves a 1-2-1 under the top row.
ONE_TWO_ONE = [".*.*.", ".....", ".....", "....."]
FIFTY_FIFTY = ["*.", "..", "..", ".."]


def opened(rows, **options):
    player = Player(query=link_to(rows), **options)
    player.tap(0, 3)
    return player


def said_on_screen(player):
    return text_of(find(player.view("tool"), id="coach"))


def to_the_end(player):
    for _ in range(20):
        if not find_all(player.view("tool"), id="coach-next"):
            return
        player.click("Next")
    raise AssertionError("The steps never end")


def odds(player):
    return {cell: each["chance"] for each in player.marks["odds"] for cell in each["cells"]}


def test_a_concealed_field_gives_nothing_away():
    player = opened(ONE_TWO_ONE)
    player.press("hint")
    cells, marks = player.screen["picture"]["cells"], player.marks
    player.press("pause")
    assert (player.screen["picture"]["cells"], player.marks) == ("?" * 20, None)
    player.press("pause")
    assert (player.screen["picture"]["cells"], player.marks) == (cells, marks)
    assert marks["clues"]


def test_a_hint_comes_in_steps_that_end_on_a_safe_square():
    player = opened(ONE_TWO_ONE)
    player.press("hint")
    assert said_on_screen(player).startswith("The 1-1 pattern")
    assert "column" in player.said[-1]
    assert not player.marks["safe"]
    assert player.marks["cursor"] in player.marks["clues"]
    player.press("hint")
    assert [group["badge"] for group in player.marks["groups"]] == ["=1"]
    to_the_end(player)
    assert player.marks["cursor"] in player.marks["safe"]
    assert set(player.marks["safe"]) <= {0, 2, 4}
    player.click("Step before")
    assert not player.marks["safe"]


def test_the_first_hint_that_costs_something_waits_for_a_second_press():
    player = Player()
    player.press("hint")
    assert player.text("tool") == "The first square is always safe."
    player.begin()
    player.press("hint")
    assert "sets no record" in player.text("tool")
    assert (player.marks, player.screen["concealed"], player.screen["scored"]) == (
        None,
        False,
        True,
    )
    player.click("Close")
    player.press("hint")
    player.wait(900)
    player.press("hint")
    assert player.screen["scored"]
    player.wait(100)
    player.press("hint")
    assert said_on_screen(player)
    assert not player.another_page().screen["scored"]
    player.new_game()
    player.begin()
    player.press("hint")
    assert said_on_screen(player)


def test_a_hint_follows_the_flags_and_goes_when_a_square_opens():
    player = opened(ONE_TWO_ONE)
    player.do("flag", 0, 0)
    player.press("hint")
    to_the_end(player)
    assert ("take it off" in said_on_screen(player), player.marks["wrong"]) == (True, [0])
    player.do("flag", 0, 0)
    assert said_on_screen(player).endswith("is safe.")
    assert (player.marks["wrong"], player.marks["safe"]) == ([], [2])
    player.tap(2, 0)
    assert (player.text("tool"), player.marks) == ("", None)
    player.press("hint")
    assert said_on_screen(player).startswith("One number")


@pytest.mark.parametrize("tool", ["Next", "Odds"])
def test_nothing_shows_while_the_clock_is_stopped(tool):
    player = opened(ONE_TWO_ONE)
    player.press("hint")
    player.click(tool)
    shown = player.text("tool"), player.marks
    for stop, go_on in (lambda: player.press("pause"),) * 2, (player.menu, player.back):
        stop()
        assert (player.text("tool"), player.marks) == ("", None)
        go_on()
        assert (player.text("tool"), player.marks) == shown


def test_a_long_search_for_a_guess_is_left_to_the_worker():
    player = Player(query=link_to([".*.....", *["......."] * 3, ".*.*.*."]), hasty=True)
    player.tap(0, 0)
    player.press("hint")
    assert player.worker["job"]
    assert "Working it out" in player.text("tool")
    player.finish_work()
    to_the_end(player)
    assert player.marks["guess"]


def test_in_a_fair_game_a_forced_guess_is_given_no_risk():
    player = Player()
    player.app.remember(coach_explained=True)
    player.change(kind="fair")
    player.new_game("9x9/40")
    player.begin()
    for _ in range(41):
        player.press("hint")
        to_the_end(player)
        if player.marks["guess"]:
            break
        player.tap(*divmod(player.marks["cursor"], 9)[::-1])
    assert "Fair rules spare a guess" in said_on_screen(player)


def test_the_odds_of_a_fair_game_say_what_a_guess_would_do():
    player = Player()
    player.app.remember(coach_explained=True)
    player.change(kind="fair")
    player.new_game("9x9/40")
    player.begin()
    player.press("hint")
    player.click("Odds")
    while safe := [cell for cell, risk in odds(player).items() if risk == 0]:
        assert "above 0 loses" in player.text()
        player.do("open", safe[0] % 9, safe[0] // 9)
    assert "shows a chance is safe" in player.text()
    worst = max((cell for cell, risk in odds(player).items() if risk < 1), key=odds(player).get)
    player.do("open", worst % 9, worst // 9)
    assert player.phase == "playing"


def test_the_odds_follow_the_game_and_stay_on_across_an_undo():
    player = opened(FIFTY_FIFTY)
    player.press("hint")
    player.click("Odds")
    assert odds(player) == {0: 0.5, 1: 0.5}
    player.hit_a_mine()
    assert (player.phase, player.marks) == ("offer", None)
    player.undo()
    assert odds(player) == {0: 1, 1: 0}
    player.tap(1, 0)
    assert (player.view("tool"), player.marks) == (None, None)


def test_the_odds_of_a_huge_field_come_from_the_worker_and_are_never_outdated():
    player = Player()
    player.app.remember(coach_explained=True)
    player.new_game("40x40/300")
    player.begin()
    player.press("hint")
    player.hasty = True
    player.click("Odds")
    player.tap(*player.covered(".")[0])
    assert (player.marks, bool(player.worker["job"])) == (None, True)
    player.finish_work()
    assert sum(odds(player).values()) == pytest.approx(300)
    assert len(odds(player)) == "".join(player.rows).count("?")


def test_the_analysis_board_counts_as_a_hint():
    player = Player()
    player.begin()
    rows = player.rows
    player.press("hint")
    player.click("Hint", "Odds", "Analyse")
    assert player.live()["picture"]["cells"] == "".join(rows)
    assert not player.screen["scored"]
