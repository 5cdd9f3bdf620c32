import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.app.stored.saves import FORMAT, parse_save
from minesweeper.core.picture import picture_rows
from tests.app.player import Player, link_to

ROWS = ["*...", "....", "...*", "*..."]


def known(**options):
    return Player(query=link_to(ROWS, (3, 0)), **options)


def test_a_first_visit_is_small_and_the_button_goes_round_the_three_sizes():
    player = Player()
    names = [player.screen["size"]]
    names += [player.press("size")["screen"]["size"] for _ in range(4)]
    assert names == ["Small", "Medium", "Large", "Small", "Medium"]
    assert player.another_page().screen["size"] == "Medium"


@pytest.mark.parametrize("size", ["intermediate", "expert", "20x20/50"])
def test_the_button_goes_to_small_from_the_other_sizes(size):
    player = Player()
    player.new_game(size)
    assert player.press("size")["screen"]["size"] == "Small"


@pytest.mark.parametrize(
    ("flag_mode", "kind", "symbol"),
    [
        (False, "tap", "1"),
        (False, "click", "1"),
        (True, "click", "F"),
        (False, "hold", "F"),
        (False, "secondary", "F"),
        (True, "tap", "F"),
        (True, "hold", "1"),
        (True, "secondary", "1"),
        (True, "open", "1"),
        (False, "flag", "F"),
        (True, "flag", "F"),
        (False, "chord", "?"),
    ],
)
def test_what_an_intent_does_to_a_covered_square(flag_mode, kind, symbol):
    player = known()
    player.change(flag_mode=flag_mode)
    player.do(kind, 1, 0)
    assert player.rows[0][1] == symbol


@pytest.mark.parametrize("flag_mode", [False, True])
@pytest.mark.parametrize("kind", ["tap", "click", "hold", "open", "chord"])
def test_a_number_chords_in_either_mode(flag_mode, kind):
    player = known()
    player.do("open", 1, 0)
    player.do("flag", 0, 0)
    player.change(flag_mode=flag_mode)
    player.do(kind, 1, 0)
    assert player.rows[:2] == ["F100", "1111"]


def test_a_hold_that_would_open_takes_longer():
    player = Player()
    assert player.screen["input"] == {
        "holdMs": 250,
        "holdCoveredMs": 250,
        "onContact": False,
        "pointerKeys": False,
    }
    player.change(flag_mode=True)
    assert player.screen["input"]["holdCoveredMs"] == 450
    player.change(hold_ms=600)
    assert player.screen["input"]["holdCoveredMs"] == 600
    player.change(hold_ms=0)
    assert player.screen["input"]["holdCoveredMs"] == 0


def test_the_clock_starts_with_the_first_reveal_and_stops_at_the_end():
    player = known()
    player.do("flag", 0, 0)
    player.wait(5000)
    player.tap(3, 0)
    player.wait(1234)
    assert player.clock == 1234
    player.lose()
    player.wait(9000)
    assert player.clock == 1234


def test_an_event_stamped_before_the_last_one_still_plays():
    player = known()
    player.tap(3, 0)
    player.wait(500)
    player.do("flag", 0, 0)
    player.wait(-20)
    player.do("flag", 3, 2)
    player.call("visibility", hidden=True)
    assert player.stored("game." + player.screen["game"])["moves"].endswith("f0,0@500 f3,2@500")


def test_a_known_field_marks_its_start_until_the_first_reveal():
    player = known()
    assert (player.screen["picture"]["start"], player.screen["kind"]) == (3, "Practice")
    player.tap(3, 0)
    assert player.screen["picture"]["start"] is None


@pytest.mark.parametrize(
    ("kind", "chords"), [("click", False), ("chord", True), ("tap", True), ("open", True)]
)
def test_chording_by_a_click_can_be_turned_off_for_the_mouse_alone(kind, chords):
    player = known()
    player.change(click_chords=False)
    player.do("open", 1, 0)
    player.do("flag", 0, 0)
    player.do(kind, 1, 0)
    assert player.rows[0] == ("F100" if chords else "F1??")


def test_the_size_button_keeps_an_expert_player_one_press_from_expert():
    player = Player()
    player.new_game("expert")
    player.begin()
    player.press("size")
    player.click("Back to Expert")
    names = [player.press("size")["screen"]["size"] for _ in range(5)]
    assert names == ["Small", "Medium", "Large", "Expert", "Small"]
    player.begin()
    assert [player.press("size")["screen"]["size"] for _ in range(3)] == [
        "Medium",
        "Large",
        "Small",
    ]


@pytest.mark.parametrize(
    ("leave", "return_", "concealed"),
    [
        (
            lambda p: p.call("visibility", hidden=True),
            lambda p: p.call("visibility", hidden=False),
            False,
        ),
        (lambda p: p.press("pause"), lambda p: p.press("pause"), True),
        (lambda p: p.press("menu"), lambda p: p.back(), True),
    ],
)
def test_the_clock_stops_while_the_player_is_away(leave, return_, concealed):
    player = known()
    player.tap(3, 0)
    before = player.rows
    player.wait(700)
    leave(player)
    player.wait(60_000)
    if concealed:
        player.tap(0, 0)
        assert set("".join(player.rows)) == {"?"}
    return_(player)
    player.wait(50)
    assert (player.clock, player.rows) == (750, before)


def test_a_move_is_saved_by_the_clocks_next_second_or_on_hiding():
    player = known()
    player.tap(3, 0)
    player.wait(300)
    wake_ms = player.do("flag", 0, 0)["wakeMs"]
    player.wait(wake_ms)
    player.call("tick")
    assert (wake_ms, player.another_page().rows) == (700, player.rows)
    player.do("flag", 3, 2)
    player.call("visibility", hidden=True)
    assert player.another_page().rows == player.rows


def test_a_restarted_engine_has_the_moves_that_were_not_yet_saved():
    player = known()
    player.tap(3, 0)
    for x, y in [(0, 0), (3, 2)]:
        player.wait(100)
        player.do("flag", x, y)
    restarted = player.restarted()
    assert restarted.app.session.game.moves == player.app.session.game.moves
    assert (restarted.screen["running"], restarted.said) == (True, [])


def test_a_restarted_engine_leaves_the_offer_standing():
    player = Player()
    player.hit_a_mine()
    assert player.restarted().phase == "offer"


def test_a_win_that_was_saved_but_never_counted_is_counted_at_the_next_visit():
    player = Player()
    player.win()
    key = "game." + player.screen["game"]
    save = FORMAT.write(player.stored(key) | {"settled": False})
    stranded = Player()
    stranded.storage.texts = {key: save, "screen": player.storage.get("screen")}
    again = stranded.another_page()
    assert (again.phase, again.notices, list(again.tables)) == ("won", [], ["small classic"])


def test_the_warm_up_ends_and_leaves_no_trace():
    player = Player()
    before = dict(player.storage.texts)
    assert 3 < player.idle() < 200
    assert player.storage.texts == before


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(["tap", "hold"]), st.integers(0, 80)), min_size=15))
def test_the_patched_picture_is_the_picture_of_the_saved_game(intents):
    player = Player()
    for kind, cell in intents:
        player.wait(1000)
        player.call("intend", kind=kind, cell=cell, path=[])
        player.undo()
        saved = parse_save(player.stored("game." + player.screen["game"]))
        assert player.rows == picture_rows(saved.game)
