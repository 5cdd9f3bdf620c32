"""The viewer's frame and its playback."""

import pytest

from minesweeper.app.views.viewer.film import Film
from minesweeper.core.picture import picture_rows
from minesweeper.core.replay import Pointer
from minesweeper.core.size import INTERMEDIATE
from tests.app.player import Player
from tests.app.replays import careless_loss, clairvoyant_win, scripted
from tests.app.trees import find, find_all
from tests.app.viewing import cells, frame, part, slider, viewing
from tests.formats.games import random_game

LOSS = careless_loss()


def after(moves):
    return "".join(picture_rows(LOSS.game(moves)))


def play_out(player):
    """Tick whenever asked to, and give the time at which each frame came."""
    began, came = player.now, {}
    while "Pause" in player.buttons():
        player.wait(player.reply["wakeMs"])
        player.call("tick")
        came.setdefault(frame(player), player.now - began)
    return came


@pytest.mark.parametrize(
    "replay", [clairvoyant_win(INTERMEDIATE), *(random_game(seed, undo=True) for seed in range(12))]
)
def test_every_frame_is_the_game_after_that_many_moves_in_any_order(replay):
    film, length = Film(replay), len(replay.moves)
    for made in [*range(length, -1, -3), *range(length + 1)]:
        rows = picture_rows(replay.game(made), show_mines=made == length)
        assert film.picture(made)["cells"] == "".join(rows)


def test_a_loss_that_was_undone_gives_no_other_mine_away():
    film = Film(scripted("o0,0@0 o0,3@100 u@100 o1,3@200"))
    assert [film.picture(made)["cells"][18:22] for made in (2, 3)] == ["X???", "F???"]


def test_playback_keeps_the_pace_but_hurries_through_a_long_wait():
    player = viewing(scripted("o0,0@0 o1,3@250 o2,3@600000 o2,4@600100"), calm=False)
    came = play_out(player)
    assert [came[made] for made in (1, 2, 3, 4)] == pytest.approx([400, 650, 3650, 3750], abs=31)
    assert part(player, "standing") == "600.100 s Move 4 of 4 4 mines left"


def test_moves_without_times_come_one_by_one():
    assert Film(scripted("o0,0@0 o1,3@0 o2,3@0")).cues == [0, 400, 900, 1400]


def test_it_waits_for_a_calm_player_plays_at_any_speed_and_starts_over_at_the_end():
    player = viewing(LOSS)
    assert (frame(player), player.title) == (0, "6 × 6 / 4 · Standard")
    player.fire(find(player.view(), "select")["on"]["change"], "4")
    player.key(" ")
    assert play_out(player)[5] == pytest.approx(3400 / 4, abs=31)
    assert cells(player) == after(5)
    player.click("Play")
    assert frame(player) == 0


def test_playback_stops_for_a_hidden_page_and_under_another_panel():
    player = viewing(LOSS, calm=False)
    player.call("visibility", hidden=True)
    player.wait(9000)
    player.call("tick")
    player.call("visibility", hidden=False)
    player.click("Play", "Share")
    player.wait(9000)
    player.back()
    assert (frame(player), "Pause" in player.buttons()) == (0, False)


def test_keys_step_and_jump_between_guesses():
    player = viewing(LOSS)
    keys = ("ArrowRight", 1), ("PageDown", 4), ("End", 5), ("PageUp", 4), ("ArrowLeft", 3)
    for key, made in keys:
        player.key(key)
        assert (frame(player), cells(player)) == (made, after(made))
    spoken = "Move 3 of 5. Click at column 1, row 1. Wasted click. This click changed nothing."
    assert player.said[-1] == slider(player)["aria-valuetext"] == spoken
    player.key("Home")
    player.click("Previous move")
    assert frame(player) == 0


def test_a_press_near_a_sign_lands_on_it_but_a_drag_does_not():
    moves = "o0,0@0" + " o0,0@1" * 48 + " o0,5@2" + " o0,0@3" * 50
    player = viewing(scripted(moves))
    assert find_all(player.view(), "svg", x="50.00%", **{"class": "sign needless_guess mistake"})
    for share, landing, made in ((0.52, True, 50), (0.52, False, 52), (1.4, False, 100)):
        player.fire(player.live("scrubber")["onTouch"], {"share": share, "landing": landing})
        assert frame(player) == made


def test_the_odds_follow_the_replay():
    player = viewing(LOSS)

    def sure_mines():
        odds = player.live("replay")["marks"]["odds"]
        return [cell for each in odds if each["chance"] == 1 for cell in each["cells"]]

    player.click("Odds")
    assert sure_mines() == []
    player.click("Next move")
    assert sure_mines() == [18, 21]
    player.key("End")
    assert sure_mines() == []


def test_the_pointer_is_drawn_with_its_latest_path():
    path = Pointer(0, 8, 8), Pointer(600, 32, 40), Pointer(690, 56, 56), Pointer(2390, 8, 88)
    player = viewing(LOSS._replace(pointer=path))
    player.click("Next move", "Next move")
    assert player.live("replay")["track"]["trail"] == [[0.5, 0.5], [2, 2.5], [3.5, 3.5]]
    player.click("Next move", "Next move")
    assert player.live("replay")["track"]["trail"] == [[3.5, 3.5], [0.5, 5.5]]


def test_play_on_and_try_again_are_practice():
    player = viewing(LOSS)
    player.click("Next move", "Next move", "Play on")
    assert (player.title, "".join(player.rows), player.screen["kind"]) == (
        None,
        after(2),
        "Practice",
    )
    unmarked = LOSS._replace(field=LOSS.field.with_start(None))
    viewing(unmarked, "Figures", player=player).click("Replay")
    with pytest.raises(AssertionError, match="disabled"):
        player.click("Play on")
    player.click("Try again")
    assert (player.phase, player.screen["picture"]["start"]) == ("new", 0)


def test_analysing_a_fatal_move_starts_from_just_before_it():
    player = viewing(LOSS)
    player.key("End")
    player.click("Analyse")
    assert player.live()["picture"]["cells"].replace("F", "?") == after(4).replace("F", "?")
    player.back()
    assert frame(player) == 5


def test_a_game_in_progress_waits_beneath_it():
    player = Player(calm=True)
    player.begin()
    before, clock = player.rows, player.clock
    viewing(LOSS._replace(player="<b>Ann</b>", program="Arbiter"), "Summary", player=player)
    assert "<b>Ann</b> · Arbiter" in player.text()
    player.wait(5000)
    player.click("Close")
    assert (player.rows, player.clock, player.worker) == (before, clock, None)
