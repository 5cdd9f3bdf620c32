"""What a release stored must open whole for ever. The fixtures in released/ are never edited."""

import json
from pathlib import Path

import pytest

from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.stored.experience import Experience
from minesweeper.app.stored.history import read_replay
from minesweeper.app.stored.learning import LEARNING
from minesweeper.app.stored.memory import MemoryStorage
from minesweeper.app.stored.targets import TARGETS
from tests.app.database import MemoryDatabase
from tests.app.player import Player

V1, V2, V3 = (
    json.loads((Path(__file__).parent / f"released/v{number}.json").read_text("utf-8"))
    for number in (1, 2, 3)
)
V1_ROWS = [
    "?????????",
    "F????????",
    "?????????",
    "???2111??",
    "??11001??",
    "??10012??",
    "??2001???",
    "??20012??",
    "??10001??",
]


def opened(fixture):
    storage, database = MemoryStorage(), MemoryDatabase()
    for key, text in fixture["localStorage"].items():
        storage.set(key.removeprefix("minesweeper:"), text)
    for drawer in fixture["indexedDB"]["entries"].values():
        database.entries |= drawer
    database.replays |= fixture["indexedDB"]["replays"]
    player = Player(storage, database=database, seeds=iter([99]))
    player.idle()
    return player


def imported(fixture):
    player = Player(seeds=iter([99]))
    player.menu("Settings")
    player.choose_files({"all.json": json.dumps(fixture["export"]).encode()})
    player.click("Close")
    return player


def assert_has_all_of_v1(player):
    assert (player.rows, player.clock, player.screen["best"]) == (V1_ROWS, 4200, 262)
    settings = player.app.settings
    assert (settings.look, settings.hold_ms, settings.sound) == ("flowers", 300, True)
    assert (settings.custom_size, player.app.experience.intro_seen) == ("10x8/12", True)
    assert player.tables["small no-guess"]["time_ms"] == 16800
    assert player.tables["medium daily"]["efficiency"] == 45 / 57
    assert player.app.records.no_flag == player.app.records.tables
    assert [drill.pattern for drill in DRILLS.load(player.app.store).queue()] == ["single"]

    entries = player.history
    assert sorted((entry.mode, entry.outcome, entry.help, entry.score) for entry in entries) == [
        ("classic", "lost", "", 52),
        ("classic", "won", "undo", 171),
        ("daily", "won", "", 262),
        ("no-guess", "abandoned", "", 41),
        ("no-guess", "won", "", 171),
    ]
    scores = [read_replay(player.database.replays[entry.id]).game().score for entry in entries]
    assert scores == [entry.score for entry in entries]

    assert player.hit_a_mine()["screen"]["phase"] == "lost"
    assert player.app.streaks() == (1, 1)
    player.menu("Daily", "Continue")
    assert (player.screen["counter"], player.screen["clockMs"]) == (29, 2500)
    assert player.notices == []


def test_version_1_storage():
    assert_has_all_of_v1(opened(V1))


def test_version_1_export():
    player = imported(V1)
    player.menu("New game", "Small · Standard")
    assert_has_all_of_v1(player)


@pytest.mark.parametrize("arrive", [opened, imported])
def test_version_2(arrive):
    player = arrive(V2)
    if arrive is imported:
        player.menu("New game", "Small · Fair")
    app = player.app
    assert (player.rows[1], player.clock, player.screen["best"]) == ("F20000000", 3100, 262)
    assert (app.session.kind.id, app.settings.scheme, app.settings.square_size) == (
        "fair",
        "dark",
        24,
    )
    times = {table: bests["time_ms"] for table, bests in player.tables.items()}
    assert times == {"medium daily": 22000, "small tournament": 4200, "small fair": 5400}
    assert sorted(app.records.no_flag) == ["medium daily", "small fair"]
    assert app.dailies.results["2026-03-09"].progress == (77, 84, 91, 103, 110, 139, 155, 162)
    assert (len(DRILLS.load(app.store).drills), LEARNING.load(app.store).best_streak) == (1, 6)

    entries = {(entry.source or entry.mode, entry.outcome): entry for entry in player.history}
    assert {game: entry.flags for game, entry in entries.items()} == {
        ("classic", "lost"): 0,
        ("daily", "won"): 0,
        ("fair", "abandoned"): 0,
        ("fair", "won"): 0,
        ("imported", "won"): 0,
        ("tournament", "won"): 1,
    }
    replays = {game: read_replay(player.database.replays[entries[game].id]) for game in entries}
    assert all(replays[game].game().score == entries[game].score for game in entries)
    assert replays["fair", "won"].fair
    kept = replays["imported", "won"]
    assert (kept.player, kept.mines_moved, kept.pointer[1]) == ("Ann", True, (90, -4, 8))
    assert player.notices == []


@pytest.mark.parametrize("arrive", [opened, imported])
def test_version_3(arrive):
    player = arrive(V3)
    if arrive is imported:
        player.menu("New game", "Expert · Standard")
    app, store = player.app, player.app.store
    assert (player.screen["counter"], player.clock, app.settings.look) == (98, 2000, "contrast")
    assert app.experience == Experience(home_size="expert", intro_seen=True, lessons_seen=1)
    times = {table: bests["time_ms"] for table, bests in player.tables.items()}
    assert times == {"medium daily": 23100, "small tournament": None, "small classic": 3800}
    assert app.dailies.results["2026-03-10"].progress == (41, 51, 60, 75, 110, 126, 141, 162)
    assert (TARGETS.load(store), len(DRILLS.load(store).drills)) == ({"small": 9}, 1)
    assert list(LEARNING.load(store).practised) == ["1-2"]
    assert len(player.stored("seen")["fields"]) == 2

    entries = {(entry.source or entry.mode, entry.help): entry for entry in player.history}
    replays = {game: read_replay(player.database.replays[entries[game].id]) for game in entries}
    assert {game: replay.game().score for game, replay in replays.items()} == {
        ("daily", ""): 262,
        ("tournament", "pause"): 171,
        ("classic", ""): 171,
        ("classic", "undo"): 41,
        ("imported", ""): 131,
    }
    assert replays["classic", ""].pointer
    assert replays["imported", ""].player == "Ann"
    if arrive is opened:  # an export leaves out the analysis board
        player.menu("Analyse", "Analysis board")
        assert player.live()["picture"]["cells"] == "1??1?????"
    assert player.notices == []


@pytest.mark.parametrize("arrive", [opened, imported])
def test_progress_that_was_kept_among_the_settings_outlasts_a_change_of_them(arrive):
    met = {"home_size": "expert", "intro_seen": True, "coach_explained": True, "lessons_seen": 7}
    settings = V2["export"]["settings"] | met
    stored = V2["localStorage"] | {"minesweeper:settings": json.dumps(settings)}
    player = arrive(V2 | {"localStorage": stored, "export": V2["export"] | {"settings": settings}})
    player.change(sound=True)
    assert player.another_page(seeds=iter([7])).app.experience == Experience(**met)
