"""Settings that an address asks for, and the results that an embedding page is told of."""

import pytest

from tests.app.player import Player, link_to

ASKED = "?size=expert&kind=tournament&look=flowers&lang=en"


def shown(player):
    return tuple(player.screen[part] for part in ("size", "kind", "look"))


def test_they_hold_for_the_visit_and_its_reloads_and_none_is_stored():
    player = Player(query=ASKED)
    assert (shown(player), [*player.storage.names()]) == (("Expert", "Tournament", "flowers"), [])
    player.lose()
    player.press("new-game")
    player.begin()
    for again in (player.restarted(), player.another_page(query=ASKED)):
        assert (shown(again), again.rows) == (shown(player), player.rows)
    plain = player.another_page()
    plain.press("new-game")
    assert shown(plain) == ("Small", "", "modern")
    assert plain.app.settings == Player().app.settings


def test_the_players_own_game_waits_for_their_next_plain_visit():
    player = Player()
    player.begin()
    visit = player.another_page(query="?size=12x12%2F20")
    assert (visit.phase, len(visit.rows)) == ("new", 12)
    visit.begin()
    assert player.another_page().rows == player.rows


def test_a_look_alone_goes_on_with_the_game():
    player = Player()
    player.win()
    assert player.another_page(query="?look=classic").rows == player.rows


def test_what_the_player_then_chooses_is_theirs_and_leaves_the_address():
    player = Player(query="?size=medium&kind=standard&look=classic")
    assert player.press("size")["query"] == "?kind=standard&look=classic"
    assert shown(player.another_page(query="?look=classic")) == ("Large", "", "classic")


def test_a_link_leaves_the_address_and_they_stay():
    player = Player(query=link_to(["*..", "..."]) + "&look=contrast")
    assert (player.first["query"], player.rows) == ("?look=contrast", ["???", "???"])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("size=huge", "“huge” is not a size"),
        ("size=5x5/99", "takes 0 to 16 mines"),
        ("kind=daily", "standard, no-guess, fair, tournament"),
        ("lang=xx", "“xx” is none of these: en"),
    ],
)
def test_a_bad_value_is_named_and_the_others_hold(bad, cause):
    player = Player(query=f"?{bad}&look=Classic")
    assert (cause in player.notices[0], shown(player)) == (True, ("Small", "", "classic"))


def test_each_result_is_told_once_and_only_when_it_is_final():
    player, results = Player(query="?size=beginner"), []
    send = player._send
    player._send = lambda *a, **k: results.append((reply := send(*a, **k)).get("result")) or reply
    player.hit_a_mine()
    assert not any(results)
    player.undo()
    player.win()
    won = player.history[0]
    player.press("new-game")
    player.begin()
    player.press("new-game")
    player.lose()
    first, second = filter(None, results)
    assert first == {
        "type": "minesweeper:result",
        "won": True,
        "size": "8x8/10",
        "kind": "standard",
        "daily": None,
        "helped": True,
    } | {key: getattr(won, key) for key in ("time_ms", "score", "clicks", "bbbv", "solved_bbbv")}
    assert (second["won"], second["helped"]) == (False, False)
    assert "result" not in player.another_page(query="?size=beginner").first
