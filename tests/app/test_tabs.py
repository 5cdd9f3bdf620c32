from tests.app.player import Player


def test_two_tabs_with_their_own_games_both_count():
    one = Player()
    two = one.another_page()
    two.press("size")
    one.begin()
    two.win()
    one.win()
    assert sorted(one.tables) == ["medium classic", "small classic"]
    assert (len(one.history), one.another_page().screen["best"]) == (2, 262)


def test_two_tabs_on_one_game_follow_each_other_to_one_outcome():
    one = Player()
    one.begin()
    two = one.another_page()
    one.lose()
    two.call("other_tab")
    assert two.rows == one.rows
    assert [entry.outcome for entry in two.history] == ["lost"]


def test_a_tab_that_slept_through_the_end_cannot_count_the_game_again():
    one = Player()
    one.begin()
    two, three = one.another_page(), one.another_page()
    one.lose()
    one.new_game()
    assert two.call("visibility", hidden=False)["screen"]["phase"] == "new"
    three.call("tick")
    three.win()
    assert ([entry.outcome for entry in three.history], three.tables) == (["lost"], {})


def test_a_game_abandoned_in_one_tab_and_won_in_the_other_is_one_win():
    one = Player()
    one.begin()
    one.another_page().new_game()
    one.call("visibility", hidden=False)
    one.win()
    assert [entry.outcome for entry in one.history] == ["won"]


def test_a_tab_forgotten_for_many_games_does_not_bring_an_ended_one_back():
    one = Player()
    one.begin()
    two = one.another_page()
    for _ in range(60):
        one.wait(1000)
        one.lose()
        one.new_game()
    assert two.call("visibility", hidden=False)["screen"]["phase"] == "new"


def test_an_ending_replaces_abandoning_and_nothing_replaces_an_ending():
    player = Player()
    player.win()
    [won] = player.history
    later = won._replace(ended_at=won.ended_at + 1)
    abandoned = won._replace(outcome="abandoned", ended_at=0)

    assert won.supersedes(abandoned)
    assert not any(entry.supersedes(won) for entry in (abandoned, later, won))


def test_two_fields_begun_from_one_new_game_are_two_games():
    one = Player()
    two = one.another_page()
    one.begin()
    one.new_game()
    two.call("visibility", hidden=False)
    two.win()
    assert sorted(entry.outcome for entry in two.history) == ["abandoned", "won"]


def test_the_clock_and_the_pause_follow_the_player_from_tab_to_tab():
    one = Player()
    one.begin()
    one.call("visibility", hidden=True)
    two = one.another_page()
    two.wait(60_000)
    two.call("press", control="pause")
    screen = one.call("visibility", hidden=False)["screen"]
    assert (screen["clockMs"], screen["paused"]) == (60_000, True)


def test_an_offer_in_another_tab_stands_until_the_player_turns_away_from_it():
    one = Player()
    one.begin()
    two, three = one.another_page(), one.another_page()
    one.hit_a_mine()
    assert two.call("other_tab")["screen"]["phase"] == "offer"
    assert three.call("visibility", hidden=False)["screen"]["phase"] == "lost"


def test_closing_a_background_tab_does_not_choose_the_next_visits_game():
    one = Player()
    one.call("visibility", hidden=True)
    two = one.another_page()
    two.press("size")
    two.begin()
    one.call("visibility", hidden=True)
    assert two.another_page().rows == two.rows


def test_a_win_keeps_its_praise_if_another_tab_stores_something_just_then():
    player = Player()
    player.begin()
    player.hasty = True
    player.win()
    player.hasty = False
    player.call("other_tab")
    assert "Goal reached" in player.text("result")
    assert player.another_page().text("result") == player.text("result")


def test_an_offer_that_runs_out_as_another_tab_stores_something_is_saved_as_a_loss():
    player = Player()
    player.hit_a_mine()
    player.wait(60_000)
    player.call("other_tab")
    assert (player.phase, player.app.saves.load(player.screen["game"]).settled) == ("lost", True)
