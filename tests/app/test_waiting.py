"""Every wait ends, Python keeps the time, and one thing at a time shows under the field."""

import pytest

from minesweeper.app.stored import importing
from tests.app.player import Player, veteran
from tests.app.storages import FullStorage
from tests.app.test_backup import NAME, exported
from tests.app.test_language import BROWSER
from tests.app.trees import find, text_of

DOCK = {"offer", "tool", "failure", "notice", "result", "intro"}


def dock(player):
    return [view["place"] for view in player.views.values() if view["place"] in DOCK]


def importing_a_file(player):
    content = exported(veteran()).encode()
    player.menu("Settings")
    player.choose_files({NAME: content})


WAITS = {
    "history": (lambda player: player.menu("Statistics"), "Reading your games", "Win rate"),
    "read-file": (importing_a_file, "Importing", "Imported 2 past games"),
    "draft-file": (lambda player: player.menu("Settings", "Export"), "Exporting", "downloads"),
    "load-runtime": (lambda player: player.menu("Settings"), "Downloading", "Language"),
}


@pytest.mark.parametrize("effect", WAITS)
@pytest.mark.parametrize("ending", ["fails", "hangs"])
def test_a_wait_that_gets_no_answer_says_so_and_can_be_tried_again(effect, ending):
    begin, meanwhile, at_last = WAITS[effect]
    player = Player(withheld=[effect], wholeRuntime=effect != "load-runtime")
    begin(player)
    assert meanwhile in player.text()
    if ending == "fails":
        player.call("failed", wait=player.held[-1]["wait"], reason="")
    else:
        player.stay(60_000)
        assert "It took too long." in player.text()
    assert meanwhile not in player.text()
    player.release()
    assert at_last not in player.text()
    player.click("Try again")
    assert at_last in player.text()


def test_a_worker_that_never_answers_is_ended_but_not_one_that_reports_progress():
    player = Player(hasty=True)
    player.change(kind="no-guess")
    player.new_game("12x12/40")
    player.tap(6, 5)
    for _ in range(3):
        player.stay(200_000)
        player.call("progressed", wait=player.worker["job"]["number"], fraction=0.1)
    player.stay(300_000)
    assert (player.worker["job"], "It took too long." in player.text()) == (None, True)
    player.click("Try again")
    player.finish_work()
    assert player.phase == "playing"


def test_time_spent_hidden_is_no_time_out():
    player = Player(withheld=["history"])
    player.menu("Statistics")
    player.call("visibility", hidden=True)
    player.wait(3_600_000)
    player.call("visibility", hidden=False)
    player.call("tick")
    player.release()
    assert "Win rate" in player.text()


def test_an_answer_for_a_view_that_has_closed_does_nothing():
    player = Player(withheld=["load-runtime"], wholeRuntime=False)
    player.begin()
    player.menu("Settings")
    player.wait(9000)
    player.click("Close")
    player.release()
    assert (player.title, player.clock) == (None, 0)


def test_a_hint_that_waits_for_the_runtime_is_dropped_by_the_next_move():
    player = Player(withheld=["load-runtime"], wholeRuntime=False)
    player.app.remember(coach_explained=True)
    player.begin()
    player.press("hint")
    assert player.buttons("tool") == ["Cancel"]
    player.tap(*player.covered(".")[0])
    player.release()
    assert (player.view("tool"), player.screen["scored"]) == (None, True)


def test_a_hint_that_arrives_late_does_not_end_a_pause():
    player = Player(withheld=["load-runtime"], wholeRuntime=False)
    player.begin()
    player.press("hint")
    player.press("pause")
    player.release()
    assert (player.view("tool"), player.screen["paused"]) == (None, True)


def test_the_undo_counts_down_and_cannot_be_had_after_its_time():
    player = Player()
    player.hit_a_mine()
    player.stay(4100)
    assert text_of(find(player.view("offer"), tag="b")) == "1"
    player.wait(3_600_000)
    player.press("accept-undo")
    assert (player.phase, player.title) == ("lost", None)


@pytest.mark.parametrize(
    ("has_ad", "watches", "phase"),
    [(True, True, "playing"), (True, False, "lost"), (False, True, "lost")],
)
def test_a_real_ad_buys_the_undo_only_if_there_is_one_and_it_is_watched(has_ad, watches, phase):
    player = Player(ads="google")
    player.has_ad, player.watches_ad = has_ad, watches
    player.hit_a_mine()
    assert (player.view("offer") is not None) == has_ad
    player.press("accept-undo")
    assert player.phase == phase


def test_a_notice_goes_after_twelve_seconds_in_view():
    player = Player()
    player.press("menu")
    player.call("field_cramped")
    player.stay(60_000)
    player.back()
    player.stay(11_900)
    assert dock(player) == ["notice"]
    player.stay(200)
    assert dock(player) == ["intro"]


def test_a_hint_comes_before_a_notice_and_its_marks_never_show_without_its_words():
    player = Player()
    player.app.remember(coach_explained=True)
    player.begin()
    player.call("field_cramped")
    player.press("hint")
    assert (dock(player), player.marks is not None) == (["tool"], True)
    player.call("part_missing", part="look", reason="")
    player.stay(60_000)
    assert dock(player) == ["tool"]
    player.press("close-tool")
    assert player.text("notice") == "The look did not arrive. Try again"


def test_a_language_is_not_changed_during_an_import():
    player = Player(withheld=["history"], **BROWSER)
    importing_a_file(player)
    player.click("Deutsch")
    assert player.message.startswith("Wait until the export or import")
    assert (player.reloads, player.screen["language"]) == (0, "en")


def test_nor_when_a_reload_would_lose_the_game():
    player = Player(FullStorage(), **BROWSER)
    player.begin()
    player.menu("Settings")
    player.click("Deutsch")
    assert "would lose what is unsaved" in player.message
    assert (player.reloads, player.screen["language"]) == (0, "en")


def test_a_language_that_did_not_arrive_is_named_and_can_be_tried_again():
    player = Player(**BROWSER)
    player.call("part_missing", part="language", reason="")
    assert player.notices == ["The words in Deutsch did not arrive."]
    player.click("Try again", place="notice")
    assert (player.reloads, player.stored("screen")["language"]) == (1, "de")


@pytest.mark.parametrize("cut_by", [Player.another_page, Player.restarted])
def test_an_import_that_was_cut_off_is_said_to_be_unfinished_once(cut_by, monkeypatch):
    monkeypatch.setattr(importing, "PIECE_BYTES", 500)
    player = Player(withheld=["history"])
    importing_a_file(player)
    again = cut_by(player)
    assert again.notices[0].startswith(f"The import of {NAME} is unfinished.")
    importing_a_file(again)
    assert again.another_page().notices == []
