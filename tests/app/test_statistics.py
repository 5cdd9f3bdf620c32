import csv
import io
import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.app.stored import entries
from minesweeper.app.stored.documents import unchanged
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.lines import Lines
from minesweeper.app.stored.records import Bests
from minesweeper.app.views.statistics import Statistics
from minesweeper.app.views.statistics.scales import histogram, progress_plot
from minesweeper.app.views.statistics.spreadsheet import PAGE_GAMES
from tests.app.player import Player, veteran
from tests.app.trees import find, find_all, text_of
from tests.metrics.histories import improving_player, line


def looking_at(lines, player=None):
    player = player or Player()
    player.database.hold(lines)
    player.menu("Statistics")
    return player


def totals(player):
    names, values = (map(text_of, find_all(player.view(), tag)) for tag in ("dt", "dd"))
    return dict(zip(names, values, strict=True))


def records(player):
    rows = find_all(player.view(), "tr")[1:]
    return [[text_of(cell) for cell in row["children"]] for row in rows]


def listed(player):
    return find(player.view(), **{"class": "games"})["children"]


def times(player):
    return [float(text_of(game).split()[0]) for game in listed(player)]


def tables(player):
    return [text_of(option) for option in find(player.view(), "select")["children"]]


def spreadsheet(player):
    player.click("Export all games as CSV")
    return player.saved["minesweeper-2026-03-10.csv"].decode()


def test_an_empty_history():
    player = looking_at([])
    assert tables(player) == ["Small"]
    assert list(totals(player).values()) == ["0", "0", "–", "0", "0"]
    assert "No games here yet" in player.text()
    assert (records(player), find_all(player.view(), "figure")) == ([], [])


def test_streaks_follow_the_order_of_play_and_not_of_storage():
    outcomes = ["won", "won", "won", "abandoned", "won", "lost", "won", "won"]
    lines = sorted(line(number, outcome) for number, outcome in enumerate(outcomes))
    assert totals(looking_at(lines)) == {
        "Games": "8",
        "Wins": "6",
        "Win rate": "75%",
        "Wins in a row": "2",
        "Most in a row": "3",
    }


def test_most_wins_in_100_games_running():
    lines = list(improving_player(260))
    won = [Entry.parse(text).outcome == "won" for text in lines]
    for games in (100, 260):
        most = max(sum(won[start : start + 100]) for start in range(games - 99))
        assert totals(looking_at(sorted(lines[:games])))["Most wins in 100"] == str(most)


def test_bests_and_averages_take_only_unaided_wins():
    lines = [line(number, seconds=40 - number) for number in range(12)]
    lines += [line(12, seconds=1, help="undo"), line(13, seconds=1, help="hint")]
    lines += [line(14, "lost", seconds=1), line(15, seconds=1, mode="no-guess")]
    player = looking_at(lines)
    assert records(player) == [
        ["Time", "29.000 s", "31.000 s", "34.500 s"],
        ["3BV/s", "0.69", "0.65", "0.59"],
        ["Efficiency", "80%", "80%", "80%"],
    ]
    assert "2 wins used" in player.text()
    player.set("Sort by", "Time")
    assert times(player) == [*range(29, 41), 1, 1, 1]
    assert records(looking_at(lines[:11]))[0][3] == "–"


def test_the_no_flag_filter_has_records_of_its_own():
    lines = [line(0, seconds=5, flags=3), line(1, seconds=9, flags=0), line(2, "lost", flags=0)]
    player = looking_at([*lines, line(3, seconds=7)])
    player.set("Only games without flags", True)
    assert (totals(player)["Games"], records(player)[0][1]) == ("2", "9.000 s")
    assert times(player) == [10, 9]


def test_an_open_screen_follows_the_counting_of_flags_in_older_games():
    player = Player()
    player.win()
    [entry] = player.history
    player.database.entries[entry.id] = entry._replace(flags=entries.UNKNOWN).line()
    player = looking_at([], player.another_page())
    player.set("Only games without flags", True)
    assert totals(player)["Games"] == "0"
    player.idle()
    assert totals(player)["Games"] == "1"


def test_past_games_are_filtered_and_sorted():
    player = looking_at(
        [
            line(0, seconds=10, bbbv=30, solved_bbbv=30, clicks=60),
            line(1, seconds=8, bbbv=10, solved_bbbv=10, clicks=20),
            line(2, "lost", seconds=1, bbbv=50, solved_bbbv=9, clicks=1),
            line(3, seconds=20, bbbv=40, solved_bbbv=40, clicks=30),
        ]
    )
    orders = {
        "Latest": [20, 1, 8, 10],
        "Oldest": [10, 8, 1, 20],
        "Time": [8, 10, 20, 1],
        "3BV/s": [10, 20, 8, 1],
        "Efficiency": [20, 8, 10, 1],
        "3BV": [20, 10, 8, 1],
    }
    for order, expected in orders.items():
        player.set("Sort by", order)
        assert times(player) == expected
    player.set("Show", "Lost")
    assert re.match("1.000 s Lost .* 3BV 9/50 · 9.00/s · 900%", text_of(listed(player)[0]))
    player.set("Show", "Abandoned")
    assert "No games match" in player.text()


def test_practice_and_imported_games_set_no_records():
    lines = [line(n, mode="practice") for n in range(3)]
    imported = [line(5, source="imported"), line(6, source="imported")]
    player = looking_at([*lines, *imported, line(7, mode="fair", source="imported")])
    assert (totals(player)["Wins"], records(player)) == ("3", [])
    player.open(Statistics(player.app, imported=True))
    assert (totals(player)["Wins"], records(player)[0]) == ("2", ["Time", "10.000 s", "–", "–"])
    assert "Imported games have bests of their own" in player.text()
    assert spreadsheet(player).count(",small,imported,") == 2
    assert ",small,fair-imported," in spreadsheet(player)


def test_a_record_outlives_its_game():
    player = Player()
    for table in ("small classic", "expert classic", "junk"):
        player.app.records.enter(table, Bests.of(4000, 20, 16))
    assert [row[1] for row in records(looking_at([line(0)], player))] == ["4.000 s", "5.00", "125%"]
    assert tables(player) == ["Small", "Expert"]


def test_a_win_in_one_click_has_a_time_but_no_speed():
    player = looking_at([line(n, seconds=0, bbbv=1, solved_bbbv=1, clicks=1) for n in range(5)])
    assert records(player)[:2] == [["Time", "0.000 s", "0.000 s", "–"], ["3BV/s", "–", "–", "–"]]
    assert any(text_of(bar).startswith("0.0 to 0.1 s: 5") for bar in find_all(player.view(), "li"))


def test_tables_are_in_order_and_the_fullest_stands_in_for_an_empty_one():
    played = [("9x9/80", "practice"), ("expert", "classic"), ("medium", "daily")]
    played += [("medium", "no-guess"), ("expert", "classic"), ("expert", "tournament")]
    player = looking_at([line(n, size=s, mode=m) for n, (s, m) in enumerate(played)])
    assert tables(player) == [
        *("Medium · No-guess", "Daily", "Expert", "Expert · Tournament"),
        "9 × 9 / 80 · Practice",
    ]
    assert totals(player)["Games"] == "2"


def test_pages_list_every_game_once_newest_first():
    player = looking_at(sorted(improving_player(45)))
    assert len(listed(player)) == 20
    player.click("Show more", "Show more")
    assert "Show more" not in player.buttons()
    newest_first = [Entry.parse(text).id for text in improving_player(45)][::-1]
    assert [game["key"] for game in listed(player)] == newest_first


def test_the_charts_follow_the_measure():
    player = looking_at([line(0, seconds=10), line(1, seconds=5)])
    player.click("3BV/s")
    label = find(player.view(), role="img")["attributes"]["aria-label"]
    assert label == "3BV/s: the average goes from 2.00 to 3.00."


def test_the_quick_reader_agrees_with_the_careful_one(monkeypatch):
    games = [Entry.parse(text)._replace(flags=n) for n, text in enumerate(improving_player(30))]
    quick = Lines("\n".join(game.line() for game in games)).tables["small classic"]
    monkeypatch.setattr(entries.VERSIONS, "migrations", (*entries.VERSIONS.migrations, unchanged))
    careful = Lines("\n".join(game.line() for game in games)).tables["small classic"]
    assert [columns[1:] for columns in quick] == [columns[1:] for columns in careful]


def test_unreadable_lines_are_counted_and_reach_no_spreadsheet():
    good = line(0)
    bad = [line(3)[:30], "9" + line(4)[1:], line(1, size="=1+1"), line(2, size="0x9/1"), "x\tx"]
    player = looking_at([*bad, good])
    assert totals(player)["Games"] == "1"
    assert "5 stored games could not be read" in player.text()
    assert spreadsheet(player) == spreadsheet(looking_at([good]))


def test_csv():
    lines = [
        line(1, "lost", 2.5, size="20x20/80", solved_bbbv=5, help="hint"),
        line(0, seconds=0),
        line(2, ended_at=10**15 - 1),
    ]
    first, second, third = csv.DictReader(io.StringIO(spreadsheet(looking_at(lines))))
    assert ",".join(first) == (
        "ended_utc,size,mode,outcome,help,seconds,score,3bv,solved_3bv,clicks,3bv_per_second,"
        "efficiency"
    )
    assert (first["ended_utc"], first["3bv_per_second"]) == ("2017-01-01 00:00:00", "")
    assert ",".join(second.values()) == (
        "2017-01-01 01:00:00,20x20/80,classic,lost,hint,2.500,171,20,5,25,2.000,20"
    )
    assert third["ended_utc"].startswith("9999")


def test_a_long_history_is_written_out_by_the_worker():
    player = looking_at(improving_player(PAGE_GAMES + 1))
    player.hasty = True
    player.click("Export all games as CSV")
    assert player.worker["job"]
    player.finish_work()
    [content] = player.saved.values()
    assert len(content.splitlines()) == 1 + PAGE_GAMES + 1


def test_with_a_failing_database_the_records_still_show():
    player = veteran()
    player.database.room = 0
    player.new_game("small")
    looking_at([], player)
    assert "does not let the game use its history" in player.message
    player.set("Size and kind", "Small")
    assert (len(records(player)), totals(player)) == (3, {})


def test_a_game_on_its_way_to_the_database_is_counted_once():
    player = Player()
    player.win()
    [entry] = player.history
    player.database.hold([entry._replace(outcome="abandoned").line()])
    row = {"version": 1, "entry": entry.line(), "replay": ""}
    player.storage.set(f"outbox.{entry.id}", json.dumps(row))
    assert list(totals(looking_at([], player)).values())[:2] == ["1", "1"]


def test_a_past_game_opens_in_the_viewer_unless_its_moves_are_gone():
    player = veteran()
    looking_at([line(-1)], player)
    player.fire(listed(player)[1]["on"]["click"])
    assert player.message == "That game’s moves are no longer stored."
    player.fire(listed(player)[0]["on"]["click"])
    assert type(player.app.stage.panels[-1]).__name__ == "Viewer"


def test_a_target_time_shows_the_speed_that_it_needs():
    surveys = {"small": {"lowest": 14, "counts": [1, 0, 1]}}
    player = looking_at([line(1), line(2, seconds=20)], Player(surveys=surveys))
    player.set("Target time", "6")
    assert "A usual field needs 2.50 3BV/s. Yours is 1.50." in player.text()
    player.set("Target time", "soon")
    assert "whole seconds" in player.message
    player.set("Target time", "1:00")
    assert "needs 0.25 3BV/s" in looking_at([], player.another_page(surveys=surveys)).text()
    player.set("Target time", "")
    assert "needs" not in player.text()


def test_too_few_wins_are_made_up_by_games_that_got_far_and_marked():
    far = [line(n, "lost", seconds=10, solved_bbbv=10, clicks=10) for n in range(4)]
    near = line(8, "lost", seconds=1, solved_bbbv=9)
    player = looking_at([*far, near, line(9, seconds=10)])
    assert records(player)[:2] == [
        ["Time", "10.000 s", "≈18.000 s", "–"],
        ["3BV/s", "2.00", "≈1.20", "–"],
    ]
    assert "≈ also counts losses" in player.text()


TIMES = st.lists(st.integers(0, 10**9).map(lambda ms: ms / 1000), min_size=2, max_size=250)


@settings(max_examples=30, derandomize=True)
@given(TIMES)
def test_each_time_is_in_the_bar_that_claims_it(times):
    chart = histogram(times)
    edges = [*chart.edges[:-1], float("inf") if chart.endless else chart.edges[-1]]
    assert len(edges) <= 17
    assert sum(chart.wins) == len(times)
    for at, count in enumerate(chart.wins):
        assert count == sum(edges[at] <= time < edges[at + 1] for time in times)


def test_one_very_slow_game_does_not_flatten_the_histogram():
    chart = histogram([*range(10, 22), 3600])
    assert (chart.wins, chart.endless) == ([1] * 13, True)


@settings(max_examples=30, derandomize=True)
@given(TIMES)
def test_the_plot_has_room_for_every_dot(times):
    plot = progress_plot(times)
    assert 2 <= len(plot.ticks) <= 7
    assert plot.ticks[0] - 1e-3 <= min(plot.dots)
    assert max(plot.dots + plot.trend) <= plot.ticks[-1] + 1e-3


def test_one_very_slow_game_does_not_flatten_the_plot():
    plot = progress_plot([*range(10, 22), 3600])
    assert plot.dots[-1] == plot.ticks[-1] == 25
    assert plot.pinned


def test_a_long_history_is_plotted_in_groups():
    plot = progress_plot(range(201))
    assert (plot.group, len(plot.dots), plot.dots[-1]) == (3, 67, 199)
    assert plot.trend[-1] == sum(range(165, 201)) / 36
