import pytest

from minesweeper.formats.link import game_query
from tests.app.player import ADDRESS, Player, link_to
from tests.app.trees import find

ROWS = ["*...", "....", "...*", "*..."]


def finished(won=True, pace_ms=1000, **options):
    player = Player(**options)
    player.win(pace_ms) if won else player.lose()
    return player


def race_link(player):
    return f"?{game_query(player.app.session.replay())}&race"


def race(link, won=True, pace_ms=1000):
    player = Player(query=link)
    game = player.app.session.game
    if player.phase == "new":
        player.tap(*game.grid.xy(game.field.start))
    player.win(pace_ms) if won else player.lose()
    return player


@pytest.mark.parametrize("query", ["?b=1&m=!!", "?daily&race=9-ff"])
def test_a_bad_link_gives_a_message_and_leaves_the_game_alone(query):
    player = Player()
    player.begin()
    linked = player.another_page(query=query)
    assert linked.notices[0].startswith("That link could not be opened.")
    assert (linked.rows, linked.first["query"]) == (player.rows, "")


def test_a_query_that_names_no_game_changes_nothing():
    player = Player()
    player.begin()
    again = player.another_page(query="?utm_source=x")
    assert (again.rows, again.notices) == (player.rows, [])


def test_a_link_that_may_be_cut_short_opens_with_a_warning():
    player = Player(query="?b=1216&m=832000024020020g1g4")
    assert (player.screen["counter"], "cut" in player.notices[0]) == (12, True)


@pytest.mark.parametrize("end", [".", ")"])
def test_the_end_of_a_sentence_is_not_part_of_a_link(end):
    assert Player(query=f"?daily=2026-03-01{end}").screen["kind"] == "Daily Mar 1, 2026"


def test_a_known_field_explains_its_start_or_warns_that_it_has_none():
    assert "Start on the marked square" in Player(query=link_to(ROWS, (3, 0))).text("intro")
    assert "may be a mine" in Player(query=link_to(ROWS)).text("intro")


def test_a_friends_game_survives_a_close_and_a_reload():
    player = Player(query=race_link(finished()).removesuffix("&race"))
    title = player.title
    player.click("Close")
    player = player.another_page()
    player.click("Watch the game")
    assert player.title == title is not None


def test_a_race_shows_the_time_and_the_progress_but_no_moves_and_survives_a_reload():
    friend = finished()
    player = Player(query=race_link(friend))
    assert (player.screen["kind"], player.title, player.buttons("intro")) == ("Race", None, [])
    assert player.text("rival") == f"Time to beat: {friend.clock // 1000}.000 s"
    assert find(player.view("rival"), "progress")["attributes"]["value"] == 0
    player.begin()
    player.wait(3500)
    player.call("tick")
    after_three = friend.app.session.replay().game(4).opened.bit_count()
    assert (
        find(player.another_page().view("rival"), "progress")["attributes"]["value"] == after_three
    )
    player.new_game()
    assert player.view("rival") is None


@pytest.mark.parametrize(
    ("theirs", "ours", "outcome"),
    [
        ({}, {"pace_ms": 900}, "You won the race"),
        ({}, {}, "The race is a tie"),
        ({}, {"pace_ms": 1100}, "Your friend won the race"),
        ({}, {"won": False}, "Your friend won the race"),
        ({"won": False}, {"pace_ms": 9000}, "You won the race"),
    ],
)
def test_who_wins_a_race(theirs, ours, outcome):
    player = race(race_link(finished(**theirs)), **ours)
    assert player.text("result").startswith(outcome)
    player.click("Race result")
    assert outcome in player.text()
    assert (player.tables, player.screen["best"]) == ({}, 0)


def test_of_two_losses_the_one_that_opened_more_wins():
    player = Player(query=race_link(finished(won=False)))
    player.begin()
    player.tap(*player.covered(".")[0])
    player.lose()
    assert player.text("result").startswith("You won the race")


def test_a_race_can_be_sent_back():
    player = race(race_link(finished()), pace_ms=500)
    player.click("Race result", "Send a race back")
    back = Player(query=player.shared[0]["url"].removeprefix(ADDRESS))
    assert back.text("rival") == f"Time to beat: {player.clock / 1000:.3f} s"


@pytest.mark.parametrize("short", [True, False])
def test_a_race_on_an_untried_daily_is_the_first_try(short):
    friend = finished(query="?daily")
    friend.click("Share", "Share")
    link = friend.shared[0]["url"].removeprefix(ADDRESS) if short else race_link(friend)
    player = race(link, pace_ms=500)
    assert player.text("result").startswith("You won the race")
    assert (list(player.tables), player.screen["today"]["offered"]) == (["medium daily"], False)
    assert player.another_page(query=link).screen["kind"] == "Race"
