import json

from minesweeper.app.stored.settings import SETTINGS
from minesweeper.words.catalogue import Catalogue
from tests.app.player import Player

GERMAN = Catalogue("de", {"Small": ["Klein"]})
LANGUAGES = [{"code": "de", "name": "Deutsch", "direction": "ltr", "page": "", "catalogue": ""}]
BROWSER = {"languages": LANGUAGES, "browserLanguage": "de"}


def in_german(**options):
    return Player(catalogue=json.dumps(GERMAN._asdict()), **BROWSER | options)


def test_a_first_visit_keeps_the_language_it_was_loaded_in_and_english_fills_the_gaps():
    player = in_german()
    assert (player.screen["size"], player.stored("screen")["language"]) == ("Klein", "de")
    assert "your language" not in player.text("intro")
    assert player.press("size")["screen"]["size"] == "Medium"


def test_someone_who_plays_in_english_is_offered_their_language_once():
    for answer in (lambda player: player.click("No thanks"), Player.begin):
        player = Player(**BROWSER)
        assert player.buttons("intro") == ["Deutsch", "No thanks"]
        answer(player)
        player.new_game()
        assert "Deutsch" not in player.another_page(**BROWSER).buttons("intro")
        assert not player.reloads


def test_a_choice_is_stored_for_the_first_paint_and_then_reloads():
    player = Player(**BROWSER)
    player.menu("Settings")
    player.click("Deutsch")
    assert player.reloads == 1
    assert SETTINGS.form.read(player.storage.get("settings"))["language"] == "de"
    assert player.stored("screen")["language"] == "de"
