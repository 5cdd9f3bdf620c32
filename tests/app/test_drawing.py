"""Drawing changes nothing, on any screen."""

import pkgutil
from importlib import import_module

import pytest

from minesweeper.app import views
from minesweeper.app.bridge.stage import Stage, View
from minesweeper.app.views.main_screen.screen import screen_of
from minesweeper.formats.link import game_query
from minesweeper.formats.rawvf import write_rawvf
from tests.app.player import Player, veteran
from tests.app.snapshot import snapshot
from tests.site import tour


@pytest.fixture
def drawn(monkeypatch):
    """Draws each view twice before the stage does, and notes its class."""
    classes, drawings = set(), Stage.drawings

    def checked(stage):
        for view in stage.views:
            if view.place == "panel" and view is not stage.panels[-1]:
                continue
            before = snapshot(view.app)
            for _ in range(2):
                view.marks(), view.stamp(), screen_of(view.app)
                if view.in_sight:
                    view.draw()
            assert snapshot(view.app) == before, type(view)
            classes.add(type(view))
        return drawings(stage)

    monkeypatch.setattr(Stage, "drawings", checked)
    return classes


def screens(base=View):
    """The views that are not only something to build on."""
    for module in pkgutil.walk_packages(views.__path__, f"{views.__name__}."):
        import_module(module.name)
    below = base.__subclasses__()
    return {leaf for child in below for leaf in screens(child)} if below else {base}


def the_screens_that_no_button_leads_to():
    player = veteran()
    player.press("hint")
    player.click("Hint", "Odds")
    player.do("flag", *player.covered("*")[0])
    player.do("open", *player.covered(".")[0])
    player.hit_a_mine()
    player.undo()
    player.lose()
    replay = player.app.session.replay()
    player.click(player.buttons("result")[0], "Share", "Close")
    player.call("faulted", details="")
    player.call("field_cramped")
    player.menu("New game", "Find a field")
    player.menu("Analyse", "Analysis board", "9 × 9", "Draw a field")
    player.fire(player.live()["onIntent"], {"kind": "tap", "cell": 0})
    player.share_outcome, player.save_outcome = "failed", "needs-a-tap"
    player.menu("Daily", "Share")
    player.menu("Settings", "Export everything")
    player.drop({"one.rawvf": write_rawvf(replay._replace(moves=replay.moves[:1]), 1), "2": b"?"})
    player.drop({"all.json": b'{"format":"minesweeper-export"}'})
    player.drop(text="1?\n??")
    player.drop(text="[real]\n*.\n..\n[view]\n??\n?1")

    player = Player(query=f"?{game_query(replay)}&race")
    player.press("hint")
    player.do("open", *player.covered("*")[0])
    player.press("decline-undo")
    player.click("Race result", "Replay", "Figures", "Watch", "Summary", "Watch their game")

    player = Player()
    player.menu("New game", "Find a field")
    player.submit(low="1", high="99")
    player.hasty = True
    player.click("Play it")
    player.press("new-game")
    player.finish_work()

    player = veteran()
    player.do("flag", *player.covered("*")[0])
    player.app.keeping.persistent = False
    player.new_game()
    player.begin()
    player.new_game()

    player = Player(hasty=True)
    player.change(kind="no-guess", grade="deep")
    player.new_game("3x3/0")
    player.tap(1, 1)
    player.finish_work()

    Player(query="?puzzle=single&position=3x1x1-1b")

    player = Player(wholeRuntime=False, withheld=["load-runtime"])
    player.press("hint")
    player.press("keys")


def test_drawing_twice_changes_no_state_storage_or_job(drawn):
    tour.every_screen()
    the_screens_that_no_button_leads_to()
    assert screens() - drawn == set()


@pytest.mark.parametrize("place", ["Daily", "New game", "Learn", "Statistics"])
def test_it_does_not_even_set_damaged_data_aside(drawn, place):
    player = veteran()
    for key in ("drills", "learning", "game.0123"):
        player.storage.set(key, "damaged")
    player.menu(place)
    assert player.title == place
