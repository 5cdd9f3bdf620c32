import pytest

from minesweeper.metrics.bbbv import bbbv
from tests.app.player import Player
from tests.app.trees import find, find_all, text_of


@pytest.fixture
def player():
    player = Player(surveys={"small": {"lowest": 3, "counts": [1] * 100}})
    player.menu("New game", "Find a field")
    return player


def typed(player):
    return [box["attributes"]["value"] for box in find_all(player.view(), "input")]


def test_a_found_field_is_played_as_practice(player):
    assert player.worker == {"numpy": True, "detector": False, "job": None}
    player.submit(low=" 25", high="25 ")
    assert player.message == "Found a field with 3BV 25."
    player.click("Play it")
    field = player.app.session.game.field
    assert (bbbv(field), player.screen["kind"], player.worker) == (25, "Practice", None)
    assert field.zeros >> field.start & 1


@pytest.mark.parametrize("text", ["", "ten", "-1", "2.5", "1e3", "²", "9" * 5000])
def test_a_bound_must_be_a_whole_number(player, text):
    player.submit(low="1", high=text)
    assert "whole numbers" in player.message


def test_each_size_and_measure_suggests_a_range(player):
    assert (typed(player), "from 7 to 97" in player.text()) == (["1", "7"], True)
    player.click("Best efficiency")
    assert typed(player) == ["160", "250"]


def test_the_custom_size_in_use_is_on_offer():
    player = Player()
    player.new_game("20x20/80")
    player.menu("New game", "Find a field")
    assert text_of(find(player.view(), selected=True)) == "20 × 20 / 80"
    assert typed(player) == ["", ""]


def test_a_search_can_be_cancelled_and_a_new_range_forgets_its_field(player):
    player.submit(low="20", high="25")
    player.set("From", "21")
    assert "Play it" not in player.buttons()
    player.hasty = True
    player.submit(low="21", high="25")
    assert "Cancel" in player.buttons()
    player.submit(low="21", high="25")
    assert (player.message, player.worker["job"]) == ("The search was cancelled.", None)


def test_a_range_that_is_too_rare_or_impossible_gets_a_plain_answer(player, monkeypatch):
    monkeypatch.setattr("minesweeper.survey.finder._default_budget", lambda *_: 2000)
    player.submit(low="60", high="68")
    assert player.message.startswith("That range is too rare. Fields tried: 2,000")
    player.submit(low="70", high="80")
    assert player.message == "No such field exists. It cannot be under 1 or over 68."


def serving(player):
    player.submit(low="25", high="26")
    player.click("Play it")
    return player


def test_new_game_serves_such_fields_also_after_a_reload_and_piles_none_up(player):
    player, fields = serving(player), set()
    for round_ in range(6):
        player = player.another_page() if round_ == 3 else player
        field = player.app.session.game.field
        fields.add(field.mines)
        player.do("open", *field.grid.xy(field.start))
        player.do("open", *player.covered(".")[0])
        player.press("new-game")
        assert bbbv(player.app.session.game.field) in (25, 26)
    assert (len(fields), len(player.app.owner.unfinished()) <= 1) == (6, True)
    player.menu("New game", "Find a field")
    assert typed(player) == ["25", "26"]


@pytest.mark.parametrize("way", ["stop", "size", "menu", "kind"])
def test_the_series_ends_when_the_player_chooses_otherwise(player, way):
    serving(player)
    {
        "stop": lambda: player.click("Stop"),
        "size": lambda: player.press("size"),
        "kind": lambda: player.menu("New game", "Standard", "Close"),
        "menu": lambda: player.menu("New game", "Small"),
    }[way]()
    player.press("new-game")
    assert (player.app.session.game.field, player.worker) == (None, None)


def test_a_late_field_does_not_replace_one_that_is_being_played(player):
    player = serving(player).another_page(hasty=True)
    field = player.app.session.game.field
    player.press("new-game")
    assert "Searching" in player.text("tool")
    player.do("open", *field.grid.xy(field.start))
    player.finish_work()
    assert player.app.session.game.field == field
