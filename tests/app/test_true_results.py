"""Records, streaks and races say only what is so."""

import json
from datetime import date

import pytest

from minesweeper.app.session.race_links import bare_query
from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.stored.learning import LEARNING
from minesweeper.app.views.challenge import challenge
from minesweeper.coach.exercises.topics import COURSE
from minesweeper.fields.daily import daily_field
from minesweeper.formats.link import field_query, game_query
from minesweeper.formats.position_link import position_query
from tests.app.player import ADDRESS, Player
from tests.app.test_links import race
from tests.app.viewing import viewing

TODAY = "2026-03-10"
CUT = "?daily=2026-03-01&race=52310-1d2a3c505a7890"


def challenge_of(player):
    session = player.app.session
    challenge(player.app.stage.placed["result"], session.replay(), session.daily)
    player.call("tick")
    return player.shared[-1]["url"].removeprefix(ADDRESS)


def with_undo(player):
    player.hit_a_mine()
    player.undo()


def with_hint(player):
    player.begin()
    player.app.owner.count_help()


def rehearsed(player):
    player.lose()
    player.click(player.buttons("result")[0], "Try again")


AIDS = {with_undo: "with the undo", with_hint: "with a hint", rehearsed: "on a known field"}


@pytest.mark.parametrize("aid", AIDS)
@pytest.mark.parametrize("query", ["", "?daily"])
def test_a_race_shows_the_rivals_aid_and_a_slower_unaided_clear_wins(aid, query):
    friend = Player(query=query)
    aid(friend)
    friend.do("open", *friend.covered(".")[0]) if friend.phase == "new" and query else None
    friend.win(pace_ms=10)
    player = race(challenge_of(friend), pace_ms=1000)
    assert AIDS[aid] in player.text("rival")
    assert player.text("result").startswith("You won the race")


@pytest.mark.parametrize("aid", ["undo", "second try", "watched"])
def test_a_quicker_game_with_an_aid_loses_the_race(aid):
    friend = Player()
    friend.win(pace_ms=1000)
    link = challenge_of(friend)
    player = Player(query=link.removesuffix("&race") if aid == "watched" else link)
    if aid == "second try":
        player.lose()
    player = player.another_page(query=link)
    if aid == "second try":
        player.click("Close")
    if aid == "undo":
        with_undo(player)
    player.win(pace_ms=10)
    assert player.text("result").startswith("Your friend won the race")


def test_a_race_that_comes_back_is_on_a_known_field():
    player = Player()
    player.win(pace_ms=2000)
    friend = race(challenge_of(player), pace_ms=1000)
    player = player.another_page(query=challenge_of(friend))
    player.click("Close")
    player.win(pace_ms=10)
    assert player.text("result").startswith("Your friend won the race")


def test_a_race_that_was_put_aside_is_spoilt_by_practice_on_its_field():
    friend = Player()
    friend.win(pace_ms=1000)
    link = challenge_of(friend)
    player = Player(query=link).another_page(query="?" + field_query(friend.app.session.game.field))
    player.lose()
    player = player.another_page(query=link)
    player.click("Close")
    player.win(pace_ms=10)
    assert player.text("result").startswith("Your friend won the race")


def test_a_race_sent_back_is_no_rehearsal():
    friend = Player()
    friend.win(pace_ms=1000)
    assert "·" not in Player(query=challenge_of(race(challenge_of(friend)))).text("rival")


@pytest.mark.parametrize("put_aside", [False, True])
def test_reopening_a_races_link_goes_on_with_it(put_aside):
    friend = Player()
    friend.win()
    link = challenge_of(friend)
    player = Player(query=link)
    player.begin()
    rows = player.rows
    if put_aside:
        player = player.another_page(query="?daily")
        player.menu("New game")
        assert "Small · Race" in player.text()
    assert player.another_page(query=link).rows == rows


def test_no_cut_of_a_daily_race_silently_turns_a_win_into_a_loss():
    whole = CUT + "a2"
    assert Player(query=whole).text("rival") == "Time to beat: 52.310 s"
    for end in range(whole.index("race=") + 6, len(whole)):
        assert "cut" in Player(query=whole[:end]).notices[0], whole[:end]
    assert Player(query="?daily=2026-03-01&race=52310-a2").notices == []


@pytest.mark.parametrize(
    "end", ["!", "%21", "),", "%22%3E", "%E3%80%82", "%20look", "...", "_", "._", "?utm_source=x"]
)
def test_an_address_is_read_as_a_pasted_link_is(end):
    friend = Player()
    friend.win()
    link = challenge_of(friend)
    assert Player(query="?daily" + end).screen["kind"] == "Daily Mar 10, 2026"
    for query in (link + end, link.replace("&", "&amp;")):
        player = Player(query=query)
        assert (player.screen["kind"], player.title) == ("Race", None)


def test_a_game_keeps_an_underscore_that_ends_it():
    assert bare_query("?b=43&m=g88&g=1a_.") == "?b=43&m=g88&g=1a_"


def test_a_daily_played_by_its_field_is_its_first_try():
    player = Player(query="?" + field_query(daily_field(date.fromisoformat(TODAY))))
    player.lose()
    player = player.another_page(query="?daily")
    player.win()
    assert (player.tables, player.app.streaks()) == ({}, (0, 0))


@pytest.mark.parametrize("begun", [False, True])
def test_a_daily_that_was_watched_is_practice(begun):
    friend, player = Player(query="?daily"), Player(query="?daily" * begun)
    friend.win()
    if begun:
        player.do("flag", 0, 0)
        player.do("flag", 0, 0)
    viewing(friend.app.session.replay(), player=player).click("Close")
    player = player.another_page(query="?daily")
    player.win()
    assert (player.tables, player.app.streaks(), player.screen["kind"]) == ({}, (0, 0), "Practice")


def test_a_link_to_a_friends_daily_says_what_watching_costs_and_asks_if_a_try_is_under_way():
    friend, player = Player(query="?daily"), Player(query="?daily")
    friend.win()
    link = "?" + game_query(friend.app.session.replay())
    assert "only practice" in Player(query=link).message
    player.do("flag", 0, 0)
    player = player.another_page(query=link)
    assert (player.title, player.screen["kind"]) == (None, "Daily Mar 10, 2026")
    player.click("Watch the game", place="notice")
    assert "only practice" in player.message


def test_removing_a_daily_does_not_erase_its_hint():
    player = Player(query="?daily")
    player.app.owner.count_help()
    player.press("new-game")
    player.menu("New game", "Remove Daily")
    assert "abandoned" not in player.text()
    player.click("Close")
    player = player.another_page(query="?daily")
    player.win()
    assert player.tables == {}


@pytest.mark.parametrize("put_aside", [False, True])
@pytest.mark.parametrize("same", [True, False])
def test_analysing_the_game_in_play_counts_as_the_odds(put_aside, same):
    player, other = Player(), Player(seeds=iter([50]))
    player.begin()
    other.begin()
    game, position = player.screen["game"], (player if same else other).app.session.game.position()
    if put_aside:
        player.menu("Daily", "Play today")
    player.drop(text="?" + position_query(position))
    assert ("sets no record" in player.message) == same
    player.click("Close")
    if put_aside:
        player.app.owner.resume(game)
        player.call("tick")
    player.win()
    assert bool(player.tables) != same


STOPS = {
    "pause": lambda player: [player.press("pause") for _ in range(2)],
    "menu": lambda player: player.menu("Close"),
    "hidden": lambda player: [player.call("visibility", hidden=to) for to in (True, False)],
    "taken back": lambda player: [player.press(key) for key in ("new-game", "take-back")],
    "reload": Player.another_page,
}


@pytest.mark.parametrize("stop", STOPS)
def test_a_tournament_game_whose_clock_stopped_sets_only_an_efficiency_record(stop):
    player = Player()
    player.change(kind="tournament")
    player.begin()
    player.wait(1000)
    player.do("open", *player.covered(".")[0])
    player = after if isinstance(after := STOPS[stop](player), Player) else player
    player.win()
    assert "No time record" in player.text("result")
    assert "New best time" not in player.text("result")
    stored = player.tables
    assert [(best["time_ms"], best["efficiency"] > 0) for best in stored.values()] == [(None, True)]
    player.storage.remove("records")
    player = player.another_page()
    player.idle()
    assert player.tables == stored
    player.menu("Statistics")
    assert "clock stopped" in player.text()
    player.click("Close")
    player.new_game()
    player.win()
    assert "New best time" in player.text("result")


@pytest.mark.parametrize("stored_by_version_2", [False, True])
def test_a_right_click_that_places_nothing_is_no_flag(stored_by_version_2):
    player = Player()
    player.begin()
    player.do("secondary", 4, 4)
    player.win()
    if stored_by_version_2:
        [entry] = player.history
        player.database.entries[entry.id] = "2" + entry._replace(flags=1).line()[1:]
        player.storage.remove("records")
        player = player.another_page()
        player.idle()
    assert list(player.stored("records")["no_flag"]) == ["small classic"]


def test_the_best_score_waits_for_a_move_and_keeps_its_place_after_a_hint():
    player = Player(query="?daily")
    assert player.screen["best"] == 0
    player.new_game()
    player.win()
    player.new_game()
    with_hint(player)
    player.call("tick")
    assert (player.screen["best"], player.screen["bestTime"]) == (171, "")


def test_playing_on_from_a_fair_game_keeps_its_rule():
    player = Player()
    player.change(kind="fair")
    player.new_game("expert")
    player.lose()
    viewing(player.app.session.replay(), player=player)
    player.key("Home")
    player.key("ArrowRight")
    player.click("Play on")
    player = player.another_page()
    assert (player.screen["kind"], player.app.session.kind.fair) == ("Practice · Fair", True)


def win_daily(player, day):
    player = player.another_page(today=day, query="?daily")
    player.win()
    return player


def test_the_streak_stands_while_yesterdays_first_try_is_unfinished():
    player = win_daily(Player(), "2026-03-09").another_page(today=TODAY, query="?daily")
    player.do("open", *player.covered(".")[0])
    player = player.another_page(today="2026-03-11")
    assert player.app.streaks() == (1, 1)
    player.win()
    assert "2 days in a row" in player.text("result")


def test_a_clock_that_ran_a_year_ahead_leaves_nothing_stuck():
    player = win_daily(Player(), "2027-03-10")
    player.new_game()
    player.lose()
    store, then = player.app.store, player.app.moment.unix_ms // 1000
    progress = LEARNING.load(store)
    for _ in range(5):
        progress = progress.answered(COURSE[0], True, then)
    LEARNING.save(store, progress)
    assert DRILLS.load(store).drills

    player = win_daily(win_daily(player, "2026-03-09"), TODAY)
    assert player.app.streaks() == (2, 2)
    player.new_game()
    player.win()
    player.menu("Statistics")
    assert "Wins in a row 1 " in player.text()
    player.click("Back", "Learn")
    assert "1 drill is due" in player.text()
    assert "Due now" in player.text()


def test_a_daily_opens_once_its_date_has_begun_anywhere_and_counts_for_it():
    player = win_daily(Player(), TODAY).another_page(query="?daily=2026-03-11")
    player.win()
    assert player.app.streaks() == (2, 2)
    early = Player(query="?daily=2026-03-12")
    assert ("not out yet" in early.notices[0], "query" in early.first) == (True, False)


def test_a_released_game_link_still_races():
    friend = Player()
    friend.win()
    link = game_query(friend.app.session.replay())
    assert "k=" not in link
    assert json.dumps(Player(query=f"?{link}&race").text("rival")).startswith('"Time to beat')
