"""Picking a look, and light or dark."""

from tests.app.player import Player


def test_a_look_and_its_scheme_are_picked_and_kept():
    player = Player()
    player.menu("Settings")
    player.click("Classic", "Dark")
    screen = player.another_page().screen
    assert (screen["look"], screen["scheme"]) == ("classic", "dark")


def test_light_or_dark_is_offered_only_for_a_look_that_has_both():
    player = Player()
    player.menu("Settings")
    offered = {}
    for look in ("Modern", "Classic", "Flowers", "Christmas", "Halloween", "High contrast"):
        player.click(look)
        offered[look] = "Light" in player.buttons()
    assert [look for look in offered if not offered[look]] == ["Halloween", "High contrast"]
