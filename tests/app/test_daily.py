import pytest

from minesweeper.app.game.choosing import play_daily
from tests.app.player import ADDRESS, Player
from tests.app.trees import find_all, text_of
from tests.languages import regions


def clear(player, day, *, today=None):
    player.today = today or day
    player.call("tick")
    play_daily(player.app, day)
    player.call("tick")
    player.win()


def streaks(player):
    player.menu("Daily")
    figures = tuple(int(text_of(figure)) for figure in find_all(player.view(), "dd"))
    player.click("Close")
    return figures


def test_it_begins_with_its_start_open_and_the_clock_waiting():
    player = Player(query="?daily", today="2026-12-25")
    assert (player.rows[14][3], player.screen["kind"]) == ("0", "Daily Dec 25, 2026")
    assert "29 squares opened" in player.first["said"]
    player.wait(9000)
    player.do("flag", 4, 0)
    player.wait(300)
    assert player.clock == 300


def test_the_first_try_counts_and_later_ones_are_practice():
    player = Player()
    player.press("today")
    assert (player.screen["daily"], player.screen["size"]) == ("Daily", "Medium")
    player.lose()
    best = player.screen["best"]
    clear(player, player.today)
    assert (player.screen["kind"], player.screen["best"], player.tables) == ("Practice", best, {})
    assert not player.screen["today"]["offered"]
    player.menu("Daily")
    assert "Mar 10, 2026: Lost" in player.buttons()


def test_leaving_and_coming_back_continues_the_first_try():
    player = Player(query="?daily")
    player.do("flag", *player.covered("*")[0])
    player.wait(4000)
    rows = player.rows
    player.new_game()
    player.win()
    player = player.another_page()
    player.menu("Daily", "Continue today’s daily")
    assert (player.rows, player.clock) == (rows, 4000)
    player.win()
    assert (player.screen["best"], sorted(player.tables)) == (
        262,
        ["medium daily", "small classic"],
    )


def test_a_hint_is_not_forgotten_by_leaving_before_the_first_move():
    player = Player(query="?daily")
    player.app.owner.count_help()
    player.new_game()
    clear(player, player.today)
    assert player.tables == {}


def test_asking_for_the_daily_during_its_offer_gives_no_second_try():
    player = Player(query="?daily")
    player.hit_a_mine()
    player.menu("Daily", "Continue today")
    assert player.screen["kind"] == "Practice"


def test_the_streak_follows_the_players_days_across_month_ends_and_daylight_saving():
    player = Player()
    for number, day in enumerate(
        ["2026-03-28", "2026-03-29", "2026-03-30", "2026-03-31", "2026-04-01"], 1
    ):
        clear(player, day)
        assert streaks(player) == (number, number)
    player.today = "2026-04-02"
    assert streaks(player) == (5, 5)
    player.today = "2026-04-03"
    assert streaks(player) == (0, 5)
    clear(player, "2026-04-02", today="2026-04-03")
    clear(player, "2026-04-03")
    assert streaks(player) == (1, 5)


def test_a_loss_ends_the_streak():
    player = Player()
    clear(player, "2026-03-09")
    player.today = "2026-03-10"
    player.menu("Daily", "Play today")
    player.lose()
    assert streaks(player) == (0, 1)


def test_a_try_begun_before_midnight_counts_for_its_own_day():
    player = Player(query="?daily")
    player.do("flag", *player.covered("*")[0])
    player.today = "2026-03-11"
    player.win()
    assert streaks(player) == (1, 1)
    player.new_game()
    assert player.screen["today"]["about"] == "1 day in a row"


def test_flying_west_repeats_no_daily_and_keeps_the_streak():
    player = Player()
    clear(player, "2026-03-10")
    clear(player, "2026-03-11")
    clear(player, "2026-03-10")
    assert (player.screen["kind"], streaks(player)) == ("Practice", (2, 2))


def test_the_calendar_tells_a_late_win_from_one_that_counts_for_the_streak():
    player = Player()
    clear(player, "2028-02-25")
    clear(player, "2028-02-26", today="2028-02-27")
    player.menu("Daily")
    assert [name[4:] for name in player.buttons()[-5:]] == [
        "25, 2028: Won on the day",
        "26, 2028: Won later",
        "27, 2028: Not played",
        "28, 2028: Not out yet",
        "29, 2028: Not out yet",
    ]
    player.click("Earlier month", "Jan 31, 2028")
    assert (player.screen["kind"], player.title) == ("Daily Jan 31, 2028", None)


def test_the_panel_left_open_past_midnight_shows_the_new_day():
    player = Player(query="?daily")
    player.win()
    player.menu("Daily")
    assert "Practise it" in player.buttons()
    player.today = "2026-03-11"
    player.call("tick")
    assert player.text().startswith("Daily Mar 11, 2026 · next in 12 h 0 min Play today’s daily")


def test_practising_under_a_past_days_result_opens_that_days_field():
    player = Player(query="?daily=2026-03-01")
    field = player.app.session.game.field
    player.win()
    player.click("Share", "Practise it")
    assert (player.screen["kind"], player.app.session.game.field) == ("Practice", field)


@pytest.mark.parametrize(
    ("day", "cause"),
    [("2026-03-12", "not out yet"), ("2026-02-30", "not a date"), ("20260301", "not a date")],
)
def test_impossible_days_are_refused(day, cause):
    assert cause in Player(query=f"?daily={day}").notices[0]


def test_the_shared_result_spoils_nothing_and_its_link_is_a_short_race():
    player = Player(query="?daily")
    player.win(pace_ms=1000)
    time_ms = player.clock
    player.click("Share", "Share")
    [shared] = player.shared
    title, picture, *rest = shared["text"].splitlines()
    assert (title, rest) == (
        "Minesweeper daily 2026-03-10",
        [f"Cleared in {time_ms // 60_000}:{time_ms // 1000 % 60}", "1 day in a row"],
    )
    assert (len(picture), picture[-1], picture[:-1].strip("🟩🟨⬜")) == (9, "🏁", "")
    query = shared["url"].removeprefix(ADDRESS)
    assert query.startswith(f"?daily=2026-03-10&race={time_ms}-")
    assert len(query) < 50


@pytest.mark.parametrize(("outcome", "told"), [("copied", "Copied"), ("shared", "")])
def test_sharing_says_only_what_happened(outcome, told):
    player = Player(query="?daily")
    player.lose()
    player.share_outcome = outcome
    player.menu("Daily", "Share")
    assert player.message[:6] == told


def test_a_share_that_went_nowhere_can_be_copied():
    player = Player(query="?daily")
    player.lose()
    player.share_outcome = "aborted"
    player.menu("Daily", "Share")
    assert player.message.startswith("It was not shared.")
    player.click("Try again")
    assert player.message == "Copied to the clipboard."


def test_text_that_cannot_be_copied_is_shown():
    player = Player(query="?daily")
    player.lose()
    player.share_outcome = "failed"
    player.menu("Daily", "Share")
    assert ADDRESS + "?daily=2026-03-10" in player.text()


@pytest.mark.parametrize(("tag", "heading"), [("en-GB", "M T W T F S S"), ("en", "S M T W T F S")])
def test_the_calendar_begins_on_the_players_first_weekday(tag, heading):
    player = Player(regions=regions(), browserTags=[tag])
    player.menu("Daily")
    assert f"March 2026 {heading} 1 2 3" in player.text()


def test_the_calendar_marks_no_day_but_the_chosen_one():
    def marked():
        days = find_all(player.view(), "button")
        return [text_of(day) for day in days if day["attributes"].get("aria-pressed")]

    player = Player()
    clear(player, "2026-03-09")
    player.menu("Daily")
    assert marked() == []
    player.click("Mar 9")
    assert marked() == ["9"]
