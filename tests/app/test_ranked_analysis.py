"""What a ranked player opens after playing: running figures, paths, rivals, the fewest clicks."""

import pytest

from minesweeper.app.stored.history import read_replay
from minesweeper.core.game import State
from minesweeper.core.replay import Pointer
from minesweeper.core.size import BEGINNER, EXPERT, SMALL
from minesweeper.formats.files import write
from minesweeper.metrics.bbbv import bbbv
from minesweeper.metrics.fewest import fewest_clicks
from tests.app.player import Player
from tests.app.replays import careless_loss, clairvoyant_win
from tests.app.test_links import race
from tests.app.test_true_results import challenge_of
from tests.app.trees import find, find_all, text_of
from tests.app.viewing import cells, part, slider, viewing


def options(player):
    return [
        text_of(one) for row in find_all(player.view(), "label") for one in find_all(row, "option")
    ]


def chart(player):
    return find(player.view(), **{"class": "plot"})["attributes"]["aria-label"]


def test_the_running_figures_follow_the_frame():
    player = viewing(careless_loss())
    player.click("Next move", "Next move", "Next move")
    total = bbbv(careless_loss().field)
    assert part(player, "running") == (
        f"Time 0.90 s 3BV solved 1/{total} 3BV/s 1.11 Estimated time {0.9 * total:.1f} s "
        "Opens 2 Flags 1 Chords 0"
    )


def test_the_whole_path_has_its_length_and_pauses():
    path = Pointer(0, 8, 8), Pointer(600, 56, 72), Pointer(690, 56, 88), Pointer(2900, 8, 88)
    player = viewing(careless_loss()._replace(pointer=path))
    player.key("End")
    assert part(player, "running").endswith("Path in squares 9 Pauses 2 Time in pauses 2.8 s")
    assert len(player.live("replay")["track"]["pauses"]) == 1
    player.click("Path")
    track = player.live("replay")["track"]
    assert (track["earlier"][0], len(track["pauses"])) == ([0.5, 0.5], 2)


def with_the_mouse(player, moves=None):
    player.do("click", 4, 4, [(900, 4.5, 4.5)])
    while player.phase == "playing" and moves != 0:
        player.wait(200)
        x, y = player.covered(".")[0]
        player.do("click", x, y, [(100, x, y), (0, x + 0.5, y + 0.5)])
        moves = moves and moves - 1


def stored_paths(player):
    return [read_replay(text).pointer for text in player.database.replays.values()]


def test_a_win_with_the_mouse_keeps_its_path_on_the_games_clock():
    player = Player()
    with_the_mouse(player)
    [path] = stored_paths(player)
    assert path[0] == (0, 72, 72)
    assert [point.time_ms for point in path] == list(range(0, player.clock + 1, 100))


def test_a_loss_shows_its_path_but_does_not_keep_it():
    player = Player()
    with_the_mouse(player, 2)
    player.lose()
    assert (len(player.app.session.replay().pointer), stored_paths(player)) == (5, [()])


def test_a_game_resumed_after_a_reload_has_no_half_path():
    player = Player()
    with_the_mouse(player, 2)
    player.call("visibility", hidden=True)
    player = player.another_page()
    with_the_mouse(player)
    assert stored_paths(player) == [()]


def test_a_game_is_compared_with_the_players_best_and_the_best_with_the_next():
    player, times = Player(), []
    for pace in (100, 900, 5):
        player.new_game()
        player.win(pace_ms=pace)
        times.append(f"{player.clock / 1000:.3f} s")
        player.click(player.buttons("result")[0], "Replay")
        expected = {100: [], 900: ["Your best · Small"], 5: [f"{times[0]} · Small"]}[pace]
        assert options(player) == expected
        assert chart(player).endswith(times[0])
        player.click("Close")


@pytest.mark.parametrize(("query", "measure"), [("", "3BV solved"), ("?daily", "Squares open")])
def test_the_sender_sees_both_results_when_a_race_comes_back(query, measure):
    sender = Player(query=query)
    sender.win(pace_ms=200)
    ours, own_link = sender.clock / 1000, challenge_of(sender)
    friend = race(own_link, pace_ms=100)
    theirs = friend.clock / 1000
    assert sender.another_page(query=own_link).title is None
    sender = sender.another_page(query=challenge_of(friend))
    assert part(sender, "race").startswith(
        f"Your friend won the race You {ours:.3f} s Cleared Your friend {theirs:.3f} s Cleared"
    )
    sender.click("Replay")
    assert (options(sender)[0], chart(sender).split(":")[0]) == ("Your friend", measure)


def test_the_figures_beside_the_field_name_their_game_and_can_be_chosen():
    player = Player()
    player.new_game(str(BEGINNER))
    player.win()
    player.new_game("expert")
    assert player.text("figures").startswith("Last game: Beginner · Won Time")
    player.menu("Settings")
    for name, on in (("STNB", True), ("Clicks", False), ("Goal", False)):
        player.set(name, on)
    shown = [one["attributes"].get("data-figure") for one in find_all(player.view("figures"), "dd")]
    assert [*filter(None, shown)] == ["time", "3bv", "3bv-per-second", "efficiency", "stnb"]


def test_the_fewest_clicks_are_proved_and_played_out():
    replay = clairvoyant_win(SMALL)
    count = fewest_clicks(replay.field).clicks
    player = viewing(replay, "Figures")
    assert part(player, "fewest") == f"Fewest: {count} clicks Proved: no way is shorter. Watch"
    player.click("Watch")
    player.key("End")
    assert slider(player)["aria-valuemax"] == count
    assert sum(cell.isdigit() for cell in cells(player)) == 71


def test_a_stopped_search_keeps_its_best_and_claims_no_minimum():
    player = viewing(clairvoyant_win(EXPERT)._replace(moves=(), time_ms=0), "Summary")
    player.hasty = True
    player.click("Figures")
    while "Fewest found" not in player.text():
        assert player.one_step()
    player.click("Stop")
    stopped = part(player, "fewest")
    player.finish_work()
    assert (part(player, "fewest"), "Not proved" in stopped) == (stopped, True)
    player.click("Watch", "Go on")
    player.finish_work()
    assert part(player, "standing").startswith("A short way")
    assert part(player, "fewest").endswith("Proved: no way is shorter. Watch")
    player.click("Watch")
    assert part(player, "standing").startswith("Fewest clicks")
    player.key("Escape")
    assert part(player, "standing").startswith("0.000 s")


def test_the_analysis_board_plays_the_fewest_and_forgets_them_on_a_change():
    player = Player()
    player.menu("Analyse", "Analysis board", "Draw a field")
    for cell in (10, 12, 40):
        player.fire(player.live()["onIntent"], {"kind": "tap", "cell": cell})
    player.click("Fewest clicks", "Watch")
    player.stay(20_000)
    assert sum(cell.isdigit() for cell in player.live()["picture"]["cells"]) == 78
    assert "Proved" in player.text()
    player.click("Done")
    player.fire(player.live()["onIntent"], {"kind": "tap", "cell": 0})
    assert "Proved" not in player.text()


def folder():
    def evf(size, seed, name, flags=True):
        game = clairvoyant_win(size, seed)._replace(player=name)
        moves = tuple(move for move in game.moves if flags or move.action != "f")
        assert game._replace(moves=moves).game().state is State.WON
        return game._replace(moves=moves)

    games = [evf(BEGINNER, seed, "AB"[seed % 2], seed > 2) for seed in range(1, 7)]
    games.append(evf(SMALL, 1, "A"))
    player = Player()
    player.drop({f"{at}.evf": write(game, "evf") for at, game in enumerate(games)})
    return player, games[:6]


def best_of(games):
    return f"Beginner: {min(game.time_ms for game in games) / 1000:.3f} s {len(games)} win"


def test_a_folders_bests_follow_its_filters_and_so_does_what_is_kept():
    player, games = folder()
    assert best_of(games) in player.text()
    fastest = {bbbv(g.field): g.time_ms for g in sorted(games, key=lambda g: -g.time_ms)}
    assert part(player, "by-bbbv") == " ".join(
        f"3BV {work} {fastest[work] / 1000:.3f} s" for work in sorted(fastest)
    )
    player.set("Whose games", "B (3)")
    assert best_of(games[::2]) in player.text()
    player.set("Only games without flags", True)
    assert best_of(games[:1]) in player.text()
    player.set("Whose games", "All games")
    player.set("Size", "Small (1)")
    assert "Games 0 Wins 0" in player.text()
    player.set("Size", "Beginner (6)")
    player.click("Keep as my games")
    assert (len(player.history), player.tables) == (2, {})


def test_a_folders_game_is_compared_with_each_players_fastest():
    player, _ = folder()
    player.click("Beginner:", "Replay")
    assert sorted(name[-1] for name in options(player)) == ["A", "B"]
