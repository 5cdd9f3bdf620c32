"""The screens are imported ahead of the first tap on them, in short steps."""

import json
import subprocess
import sys

from minesweeper.app.warm_up import SCREEN_PARTS
from tests.app.player import Player
from tests.pyodide import WORKSPACE

COUNT_IMPORTS = """
import json, sys
from tests.app.player import Player

def added(act):
    before = set(sys.modules)
    act()
    return [name for name in sys.modules.keys() - before if name.startswith("minesweeper")]

def look_round():
    for name in ("Daily", "New game", "Learn", "Analyse", "Statistics", "Settings"):
        player.menu(name, "Close")

player, steps = Player(), []
while player.reply.get("workAfter") == "idle":
    steps.append(len(added(lambda: player.call("work"))))
print(json.dumps([max(steps), added(look_round)]))
"""


def test_no_step_is_long_and_the_menus_screens_need_no_more():
    printed = subprocess.check_output([sys.executable, "-c", COUNT_IMPORTS], cwd=WORKSPACE.root)
    most, late = json.loads(printed)
    assert (most <= 25, late) == (True, [])


def test_none_is_imported_while_the_clock_runs():
    player = Player()
    player.begin()
    player.idle()
    player.press("pause")
    assert player.idle() == len(SCREEN_PARTS)
