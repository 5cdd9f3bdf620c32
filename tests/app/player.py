"""A page without a browser: it talks to Python as the shim does, and reads views like a person."""

import json
from datetime import date
from itertools import count

from minesweeper.app import worker
from minesweeper.app.game.visit import DAY_MS, NO_BROWSER
from minesweeper.app.page import Page
from minesweeper.app.stored import history
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.memory import MemoryStorage
from minesweeper.core.field import Field
from minesweeper.core.grid import squares_of
from minesweeper.formats.link import field_query
from tests.app.database import MemoryDatabase
from tests.app.effects import Effects, Failure
from tests.app.trees import find, find_all, name_of, text_of

ADDRESS = "https://example.org/mines/"
NOON_MS = DAY_MS // 2


def link_to(rows, start=None):
    return "?" + field_query(Field.from_rows(rows, start))


class Player(Effects):
    """After each call it does all the work and effects that were asked for, unless `hasty`."""

    def __init__(
        self,
        storage=None,
        *,
        database=None,
        query="",
        today="2026-03-10",
        seeds=None,
        restart=None,
        hasty=False,
        now=1000.0,
        withheld=(),
        **surroundings,
    ):
        self.storage = MemoryStorage() if storage is None else storage
        self.database = database or MemoryDatabase()
        self.now, self.today, self.hasty = now, today, hasty
        self.notices, self.said, self.shared, self.saved, self.files = [], [], [], {}, []
        self.views, self.effects, self.marks, self.worker = {}, [], None, None
        self.memory = self.event = None
        self.withheld, self.held = set(withheld), []
        """The effects that get no answer, and those asked for so far."""
        self._seeds = seeds or count(1)
        self._page = Page(self.storage)
        seed = format(next(self._seeds), "x")
        usual = NO_BROWSER | {"seed": seed, "ads": "house", "address": ADDRESS}
        self.first = self.call(
            "start", surroundings=usual | surroundings, query=query, restart=restart
        )

    # The bridge

    def call(self, command, **arguments):
        reply = self._send(command, **arguments)
        if not self.hasty:
            self.finish_work()
        return reply

    def _send(self, command, **arguments):
        midnight = (date.fromisoformat(self.today) - date(1970, 1, 1)).days * DAY_MS
        moment = [self.now, midnight + NOON_MS + int(self.now), 0]
        reply = json.loads(self._page._answer(command, json.dumps(arguments | {"moment": moment})))
        self.reply, self.screen = reply, reply["screen"]
        self._wake_at = None if reply["wakeMs"] is None else self.now + reply["wakeMs"]
        self.memory = reply.get("memory", self.memory)
        self.event = reply.get("event", self.event)
        self.said += filter(None, [reply.get("said")])
        self.effects += reply.get("effects", [])
        self.marks = reply.get("marks", self.marks)
        self.worker = reply.get("worker", self.worker)
        for drawing in reply.get("drawings", []):
            if drawing["place"] == "notice" and drawing["root"]:
                self.notices.append(text_of(find(drawing["root"], tag="p")))
            self.views[drawing["view"]] = drawing
            if drawing["root"] is None:
                del self.views[drawing["view"]]
        return reply

    def finish_work(self):
        assert not all(self.one_step() for _ in range(100_000)), "The work never ends"

    def one_step(self):
        """False if nothing was left to do."""
        if self.reply["wakeMs"] == 0:
            self._send("tick")
        elif self.reply.get("workAfter") == "paint":
            self._send("work")
        elif self.effects:
            self.perform(self.effects.pop(0))
        elif job := self.worker and self.worker["job"]:
            answer = worker.run(job["text"], lambda fraction: None, self._decode(job["pixels"]))
            self._send("answered", wait=job["number"], answer=answer)
        else:
            return False
        return True

    def perform(self, asked):
        effect = asked["effect"]
        if effect["do"] in self.withheld:
            self.held.append(asked)
            return
        try:
            answer = getattr(self, "_do_" + effect["do"].replace("-", "_"))(effect)
        except Failure:
            self._send("failed", wait=asked["wait"], reason="")
        else:
            self._send("answered", wait=asked["wait"], answer=answer)

    def release(self):
        """What was withheld is answered at last."""
        self.withheld, self.held, self.effects = set(), [], self.held + self.effects
        self.finish_work()

    def stay(self, ms):
        """Let time pass with the page open, waking Python whenever it asks."""
        end = self.now + ms
        while self._wake_at is not None and self._wake_at <= end:
            self.now = max(self.now, self._wake_at)
            self.call("tick")
        self.now = end

    def idle(self):
        """Give Python the idle moments that it asks for, and say how many."""
        moments = 0
        while self.reply.get("workAfter") == "idle":
            self.call("work")
            moments += 1
        return moments

    def fire(self, handler, *values):
        owner, index = handler["handler"]
        return self.call("handle", owner=owner, index=index, values=values)

    @property
    def app(self):
        return self._page._app

    def another_page(self, **options):
        """A reload without warning, or a second tab."""
        usual = {"today": self.today, "seeds": self._seeds, "database": self.database}
        return Player(self.storage, **usual | options)

    def restarted(self, **options):
        """The same page with a new engine, as after a fault."""
        restart = {"unsaved": self.reply["unsaved"], "memory": self.memory}
        return self.another_page(restart=restart, **options)

    # Views

    def view(self, place=None):
        """The tree in a place, or else what the player is looking at. None if there is none."""
        for wanted in [place] if place else ["panel", "offer", "tool", "result", "intro", "notice"]:
            roots = [one["root"] for one in self.views.values() if one["place"] == wanted]
            if roots:
                return roots[-1]
        return None

    def text(self, place=None):
        return text_of(self.view(place) or "")

    @property
    def title(self):
        """Of the top panel, or None."""
        panel = self.view("panel")
        return panel and text_of(find(panel, tag="h2"))

    @property
    def message(self):
        line = find(self.view("panel"), role="status", **{"class": "message"})
        return text_of(line["children"][0] if line["children"] else "")

    def buttons(self, place=None):
        return [name_of(button) for button in find_all(self.view(place), tag="button")]

    def click(self, *names, place=None):
        """Press each button in turn, by its words or their beginning."""
        for name in names:
            button = self._named("button", name, place)
            assert "on" in button, f"{name} is disabled"
            self.fire(button["on"]["click"])

    def set(self, label, value):
        """Work the switch, list or slider with this label."""
        row = self._named("label", label, None)
        [control] = [*find_all(row, tag="input"), *find_all(row, tag="select")]
        if control["tag"] == "select":
            options = {text_of(option): option["attributes"] for option in control["children"]}
            value = options[value]["value"]
        text = ("on" if value else "") if isinstance(value, bool) else str(value)
        self.fire(control["on"].get("change") or control["on"]["input"], text)

    def submit(self, **values):
        self.fire(find(self.view(), tag="form")["on"]["submit"], values)

    def key(self, key):
        self.fire(self.view()["on"]["keys"][key])

    def back(self):
        self.fire(self.view("panel")["on"]["back"])

    def live(self, widget="field"):
        found = [node["live"] for node in find_all(self.view()) if "live" in node]
        return next(one for one in found if one["widget"] == widget)

    def chosen(self, files):
        """{name: content} as the page would describe it."""
        self.files += files.values()
        first = len(self.files) - len(files)
        return [
            {"number": number, "name": name, "size": len(content), "modified": 1_700_000_000_000}
            for number, (name, content) in enumerate(files.items(), first)
        ]

    def choose_files(self, files):
        self.fire(find(self.view(), type="file")["on"]["files"], self.chosen(files))

    def drop(self, files=None, text=""):
        self.call("receive", files=self.chosen(files or {}), text=text)

    def open(self, view):
        view.open()
        self.call("tick")

    def menu(self, *names):
        self.press("menu")
        self.click(*names)

    def _named(self, tag, name, place):
        named = [(name_of(node), node) for node in find_all(self.view(place), tag=tag)]
        found = [node for words, node in named if words == name]
        found += [node for words, node in named if words.startswith(name)]
        assert found, f"No {tag} “{name}” among {[words for words, _ in named]}"
        return found[0]

    # The game

    def press(self, control):
        return self.call("press", control=control)

    def change(self, **settings):
        self.app.change_settings(**settings)
        self.call("tick")

    def new_game(self, size=None):
        if size:
            self.app.change_settings(size=size)
        return self.press("new-game")

    def wait(self, ms):
        self.now += ms

    def do(self, kind, x, y, path=()):
        cell = y * self.screen["picture"]["width"] + x
        return self.call("intend", kind=kind, cell=cell, path=path)

    def tap(self, x, y):
        return self.do("tap", x, y)

    @property
    def phase(self):
        return self.screen["phase"]

    @property
    def rows(self):
        cells, width = self.screen["picture"]["cells"], self.screen["picture"]["width"]
        return [cells[at : at + width] for at in range(0, len(cells), width)]

    @property
    def clock(self):
        return self.call("tick")["screen"]["clockMs"]

    def stored(self, key):
        return json.loads(self.storage.get(key) or "null")

    def covered(self, symbol):
        """The covered squares that are mines (`*`) or safe (`.`), by peeking."""
        game = self.app.session.game
        squares = game.field.mines if symbol == "*" else game.field.safe
        squares &= ~(game.opened | game.flags | game.exploded)
        return [game.grid.xy(square) for square in squares_of(squares)]

    def begin(self):
        if self.phase == "new":
            self.do("open", 4, 4)

    def win(self, pace_ms=100):
        self.begin()
        while self.phase == "playing":
            self.wait(pace_ms)
            self.do("open", *self.covered(".")[0])
        assert self.phase == "won"

    def hit_a_mine(self):
        self.begin()
        return self.do("open", *self.covered("*")[0])

    def undo(self):
        """Accept the offer, if there is one, and watch the tip to its end."""
        self.press("accept-undo")
        if self.phase == "offer":
            self.stay(5000)

    def lose(self):
        self.hit_a_mine()
        self.press("decline-undo")
        assert self.phase == "lost"

    @property
    def history(self):
        """Ended games, in the database or on their way there."""
        waiting = {row["id"]: row["entry"] for row in history.waiting(self.app.store)}
        return [Entry.parse(line) for line in (self.database.entries | waiting).values()]

    @property
    def tables(self):
        return (self.stored("records") or {}).get("tables", {})


def veteran(**options):
    """A player with a document of every kind."""
    player = Player(query="?daily", **options)
    player.lose()
    player.press("new-game")
    player.win()
    player.press("size")
    player.begin()
    return player
