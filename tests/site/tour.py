"""Visits that are recorded in CPython, for Pyodide to go through again."""

import json
import random
import re
from itertools import count
from unittest.mock import patch

from minesweeper.app.page import Page
from minesweeper.app.session.kinds import CHOICES
from minesweeper.formats.link import game_query
from minesweeper.formats.position_link import position_query
from minesweeper.words.catalogue import Catalogue
from tests.app.player import Player, link_to
from tests.app.trees import find_all, name_of
from tests.languages import regions
from tests.pyodide import run_in_pyodide

BUTTONS_A_SCREEN = 14
# Like the small runtime, it imports little and never collects garbage.
AGAIN = """
import gc, json
from minesweeper.app.page import connect
from minesweeper.app.stored.memory import MemoryStorage

gc.disable()
for stored, command, arguments in json.loads(CALLS):
    if command == "start":
        storage = MemoryStorage()
        for key, text in stored.items():
            storage.set(key, text)
        call = connect(storage)
    reply = call(command, arguments)
    print(reply)
    job = (json.loads(reply).get("worker") or {"numpy": True})
    if not job["numpy"] and job["job"]:
        __import__("minesweeper.app.worker").app.worker.run(job["job"]["text"], lambda part: None)
"""


def recorded(tour):
    """The calls of a tour that uses one page at a time, and CPython's replies."""
    calls, replies, answer = [], [], Page._answer

    def noting(page, command, arguments):
        keys = page._storage.names() if command == "start" else []
        calls.append([{key: page._storage.get(key) for key in keys}, command, arguments])
        replies.append(answer(page, command, arguments))
        return replies[-1]

    with patch.object(Page, "_answer", noting):
        tour()
    return calls, list(map(comparable, replies))


def in_pyodide(calls, **options):
    printed = run_in_pyodide(AGAIN.replace("CALLS", ascii(json.dumps(calls))), **options)
    return [comparable(line) for line in printed.split("\n")[:-1]]


def comparable(reply):
    """Python 3.12 changed how `sum` rounds, and each version pickles a job in its own way."""
    reply = re.sub(r'("number":\d+,"text":)"[^"]*"', r"\1null", reply)
    return json.loads(reply, parse_float=lambda number: round(float(number), 6))


def main_screen():
    """All that the small runtime is meant for."""
    player = Player(wholeRuntime=False)
    player.idle()
    player.begin()
    for kind in ("flag", "flag", "flag"):
        player.do(kind, *player.covered("*")[0])
    for kind in ("chord", "tap", "click"):
        player.do(kind, 4, 4)
    for what in ("next", "previous", "pointed", "row", "around"):
        player.call("read", what=what, picture=player.screen["picture"], cell=40, pointed=None)
    for control in ("status", "pause", "pause", "mode", "mode", "menu"):
        player.wait(1100)
        player.press(control)
    player.back()
    player.call("resize_squares", pixels=40)
    for hidden in (True, False):
        player.call("visibility", hidden=hidden)
    player.call("other_tab")
    player = player.another_page(wholeRuntime=False)
    player.idle()
    player.win()
    link = "?" + game_query(player.app.session.replay())
    for _ in range(3):
        player.press("size")
        player.win(pace_ms=700)
    player.press("new-game")
    player.hit_a_mine()
    player.stay(1500)
    player.undo()
    player.press("new-game")
    player.hit_a_mine()
    player.stay(20_000)

    player = Player(wholeRuntime=False)
    player.database.room = 0
    player.idle()
    player.win()
    player = Player(withheld=["history"], wholeRuntime=False)
    player.idle()
    player.stay(20_000)

    for kind in CHOICES:
        player = Player()
        player.app.change_settings(kind=kind.id, size="medium")
        player = player.another_page(wholeRuntime=False)
        player.press("new-game")
        player.idle()
        player.begin()
        while player.phase == "playing":
            player.do("open", *player.covered(".")[0])
    huge = link_to(["*." * 50, *["." * 100] * 98, ".*" * 50])
    for query in ("?daily", "?daily=2026-03-01", f"{link}&race", huge):
        Player(query=query).do("open", 3, 3)
    coming_back()
    # A safe square is left, so the page judges this loss without the worker.
    player = Player(query=link_to(["..*..", ".....", "....."], (0, 2)))
    player.do("open", 0, 2)
    player.do("open", 2, 0)
    player.press("decline-undo")
    texts = {"Small": ["小さい 💣"], "Cleared in {time}": ["Пройдено за {time}"], "Menu": ["Menü"]}
    words = json.dumps(Catalogue("ru", texts, decimal_mark=",", group_mark="\xa0")._asdict())
    player = Player(catalogue=words, browserLanguage="ru")
    player.win()
    player.press("menu")
    for tags in (["en-IN", "hi"], ["de_ch@euro"], ["es-419", "en-DE"]):
        Player(query="?daily", regions=regions(), browserTags=tags).win()
    what_waits_for_the_whole_runtime()
    for query in (
        "?b=9&m=%ff",
        "?daily=2026-02-30",
        "?size=x&kind=x&look=x&lang=x",
        "?size=5x5/99",
    ):
        Player(query=query)
    player = Player(query="?size=8x8%2F10&kind=fair&look=Classic&lang=en-GB")
    player.begin()
    while player.phase == "playing":
        x, y = player.covered(".")[0]
        player.wait(137)
        player.do("click", x, y, [(90, -0.25, 3), (0, x + 0.5, y + 0.125)])
    player.press("size")


def coming_back():
    player = Player(query="?daily")
    player.win()
    for today in ("2026-03-11", "2026-03-12", "2026-04-20"):
        player = player.another_page(today=today, wholeRuntime=False)
        player.idle()
        player.press("today")
        player.win()
    player.new_game()
    player.begin()
    x, y = player.covered(".")[0]
    player.do("flag", x, y)
    for cell in range(81):  # sooner or later a chord trusts that flag
        player.call("intend", kind="chord", cell=cell, path=[])
    player.undo()


def at_random(seed):
    rng = random.Random(seed)
    moves = [("open", "."), ("flag", "*"), ("open", "*")]
    controls = ["new-game", "size", "take-back", "take-back", "mode", "pause", "decline-undo"]
    seeds = count(rng.getrandbits(60))
    player = Player(seeds=seeds, query="?daily", wholeRuntime=False, withheld=["load-runtime"])
    for _ in range(1500):
        now = round(player.now + rng.expovariate(1 / 400), rng.choice((0, 1)))
        player.now = int(now) if now.is_integer() else now  # as JavaScript writes it
        if player.phase == "playing" and rng.random() < 0.9:
            kind, symbol = rng.choices(moves, (60, 10, 1))[0]
            player.do(kind, *rng.choice(player.covered(symbol) or [(4, 4)]))
        elif player.phase == "new" and rng.random() < 0.7:
            player.begin()
        else:
            player.press(rng.choice(controls))


def what_waits_for_the_whole_runtime():
    """It never comes. Every way out of the main screen is tried, and given up."""

    def stranded(**options):
        return Player(wholeRuntime=False, withheld=["load-runtime"], **options)

    def try_every_button():
        for name in player.buttons():
            view = player.view()
            if (
                name in player.buttons()
                and name != "Close"
                and "on" in player._named("button", name, None)
            ):
                player.click(name)
            while player.view("panel") and player.view() != view:
                player.stay(61_000)
                player.back()

    player = stranded()
    try_every_button()
    player.press("menu")
    try_every_button()
    player.back()
    player.begin()
    player.press("hint")
    player.call("progressed", wait=player.held[-1]["wait"], fraction=0.5)
    player.call("failed", wait=player.held[-1]["wait"], reason="No.")
    player.click("Try again", "Cancel")
    player.press("answer")
    player.click("Cancel")
    player.press("keys")
    player.back()
    player.drop(text="1?")
    player.back()
    for part in ("look", "runtime"):
        player.call("part_missing", part=part, reason="")
        player.click("Try again", place="notice")
    player.call("faulted", details="Traceback")
    player.click("Dismiss", place="failure")
    for end in (player.lose, player.win):
        end()
        link = "?" + game_query(player.app.session.replay())
        try_every_button()
        player.press("new-game")
    for query in ("?learn", link, "?" + position_query(player.app.session.game.position())):
        stranded(query=query).back()
    player = stranded(ads="google")
    player.hit_a_mine()
    player.undo()


def every_screen():
    """Presses the buttons that the menu, a hint and a result lead to, each once for its words."""
    player, pressed = Player(), set()

    def screen():
        return player.view() and player.view()["attributes"].get("class")

    def buttons():
        found = find_all(player.view(), tag="button")
        return {name_of(one): one["on"]["click"] for one in found if "click" in one.get("on", {})}

    def explore(reach):
        """`reach` leads to a screen from anywhere."""
        here = screen()
        for _ in range(BUTTONS_A_SCREEN):
            if screen() != here and player.view("panel"):
                player.back()
            if screen() != here:
                reach()
            # Days and past games are many, and alike.
            names = [name for name in buttons() if (here, re.sub(r"\d", "", name)) not in pressed]
            name = next((name for name in names if name not in ("Back", "Close")), None)
            if screen() != here or name is None:
                return
            pressed.add((here, re.sub(r"\d", "", name)))
            player.fire(buttons()[name])
            if screen() and screen() != here and screen() not in pressed:
                pressed.add(screen())
                explore(lambda name=name: (reach(), name in buttons() and player.click(name)))

    def begin(*steps):
        def reach():
            while player.view("panel"):
                player.back()
            for step in steps:
                player.press(step) if isinstance(step, str) else step()

        reach()
        explore(reach)

    begin("new-game", player.win)
    begin("new-game", player.hit_a_mine, "decline-undo")
    begin("new-game", player.begin, "hint")
    begin("menu")
