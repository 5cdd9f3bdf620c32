import csv as csv_module
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.app.panels.statistics import csv, overview, past, stored_replay
from minesweeper.app.panels.statistics_charts import histogram, progress_plot
from minesweeper.app.panels.statistics_rows import History
from minesweeper.app.state import App
from minesweeper.app.stored.history import Entry, write_replay
from minesweeper.app.stored.memory import MemoryStorage
from minesweeper.app.stored.packing import unpack_replay
from minesweeper.app.stored.records import Bests, Records
from minesweeper.app.stored.store import Store
from minesweeper.core.field import Field
from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Replay
from tests.metrics.histories import improving_player, line


@pytest.fixture
def app():
    return App(Store(MemoryStorage()))


def totals(shown):
    return {total["key"]: total["value"] for total in shown["totals"]}


def test_an_empty_history(app):
    shown = overview(app, [])
    assert shown["tables"] == [{"table": "small classic", "name": "Small"}]
    assert list(totals(shown).values()) == ["0", "0", "–", "0", "0"]
    assert (shown["form"], shown["histogram"], shown["past"]["games"]) == ([], None, [])


def test_streaks_follow_the_order_of_play_and_not_of_storage(app):
    outcomes = ["won", "won", "won", "abandoned", "won", "lost", "won", "won"]
    lines = sorted(line(number, outcome) for number, outcome in enumerate(outcomes))
    assert totals(overview(app, lines)) == {
        "games": "8",
        "wins": "6",
        "win_rate": "75%",
        "streak": "2",
        "best_streak": "3",
    }


def test_bests_and_averages_take_only_unaided_wins(app):
    lines = [line(number, seconds=40 - number) for number in range(12)]
    lines += [line(12, seconds=1, help="undo"), line(13, seconds=1, help="hint")]
    lines += [line(14, "lost", seconds=1), line(15, seconds=1, mode="no-guess")]
    shown = overview(app, lines)
    assert shown["form"] == [
        ["time", "29.000 s", "31.000 s", "34.500 s"],
        ["speed", "0.69", "0.65", "0.59"],
        ["efficiency", "80%", "80%", "80%"],
    ]
    assert [game["time"] for game in shown["fastest"]] == [f"{s}.000 s" for s in range(29, 34)]
    assert shown["notes"][0].startswith("2 wins used")
    assert overview(app, lines[:11])["form"][0][3] == "–"


def test_practice_sets_no_records(app):
    shown = overview(app, [line(n, mode="practice") for n in range(3)], "small practice")
    assert totals(shown)["wins"] == "3"
    assert (shown["form"], shown["fastest"], shown["histogram"]) == ([], [], None)


def test_a_record_outlives_its_game(app):
    records = Records()
    records.enter("small classic", Bests.of(4000, 20, 16))
    records.save(app.store)
    assert [row[1] for row in overview(app, [line(0)])["form"]] == ["4.000 s", "5.00", "125%"]


def test_a_win_in_one_click_has_a_time_but_no_speed(app):
    shown = overview(app, [line(n, seconds=0, bbbv=1, solved_bbbv=1, clicks=1) for n in range(5)])
    assert shown["form"][:2] == [["time", "0.000 s", "0.000 s", "–"], ["speed", "–", "–", "–"]]
    assert shown["histogram"]["counts"] == [5]


def test_tables_are_in_order_and_the_fullest_stands_in_for_an_empty_one(app):
    tables = [("9x9/80", "practice"), ("expert", "classic"), ("medium", "daily")]
    tables += [("medium", "no-guess"), ("expert", "classic")]
    shown = overview(app, [line(n, size=s, mode=m) for n, (s, m) in enumerate(tables)])
    names = [table["name"] for table in shown["tables"]]
    assert names == ["Medium, no-guess", "Daily", "Expert", "9 × 9 with 80 mines, practice"]
    assert shown["table"] == "expert classic"


def test_pages_list_every_game_once_newest_first(app):
    lines = sorted(improving_player(45))
    pages = [
        overview(app, lines)["past"],
        *(past(app, lines, "small classic", n) for n in (20, 40)),
    ]
    assert [page["more"] for page in pages] == [True, True, False]
    listed = [game["id"] for page in pages for game in page["games"]]
    assert listed == [Entry.parse(text).id for text in improving_player(45)][::-1]


def test_the_quick_reader_agrees_with_the_careful_one():
    lines = list(improving_player(30))
    assert History(sorted(lines)).games("small classic").entries() == list(map(Entry.parse, lines))


def test_unreadable_lines_are_counted_and_reach_no_spreadsheet(app):
    good = line(0)
    bad = ["", good[:30], "9" + good[1:], line(1, size="=1+1"), line(2, size="0x9/1"), None]
    shown = overview(app, [*bad, good])
    assert totals(shown)["games"] == "1"
    assert shown["notes"] == ["6 stored games could not be read, and are left out."]
    assert csv(app, [*bad, good]) == csv(app, [good])


def test_csv(app):
    lines = [
        line(1, "lost", 2.5, size="20x20/80", solved_bbbv=5, help="hint"),
        line(0, seconds=0),
        line(2, ended_at=10**15 - 1),
    ]
    first, second, third = csv_module.DictReader(io.StringIO(csv(app, lines)))
    assert (first["ended_utc"], first["3bv_per_second"]) == ("2017-01-01 00:00:00", "")
    assert ",".join(second.values()) == (
        "2017-01-01 01:00:00,20x20/80,classic,lost,hint,2.500,171,20,5,25,2.000,20"
    )
    assert third["ended_utc"].startswith("9999")


TIMES = st.lists(st.integers(0, 10**9).map(lambda ms: ms / 1000), min_size=2, max_size=250)


@given(TIMES)
def test_each_time_is_in_the_bar_that_claims_it(times):
    chart = histogram(times)
    edges = [*chart["edges"][:-1], float("inf") if chart["open"] else chart["edges"][-1]]
    assert len(edges) <= 17
    assert sum(chart["counts"]) == len(times)
    for at, count in enumerate(chart["counts"]):
        assert count == sum(edges[at] <= time < edges[at + 1] for time in times)


def test_one_very_slow_game_does_not_flatten_the_histogram():
    chart = histogram([*range(10, 22), 3600])
    assert (chart["counts"], chart["open"]) == ([1] * 13, True)


@given(TIMES)
def test_the_plot_has_room_for_every_dot(times):
    plot = progress_plot(times)
    assert 2 <= len(plot["ticks"]) <= 7
    assert plot["ticks"][0] - 1e-3 <= min(plot["dots"])
    assert max(plot["dots"] + plot["trend"]) <= plot["ticks"][-1] + 1e-3


def test_one_very_slow_game_does_not_flatten_the_plot():
    plot = progress_plot([*range(10, 22), 3600])
    assert plot["dots"][-1] == plot["ticks"][-1] == 25
    assert plot["pinned"]


def test_a_long_history_is_plotted_in_groups():
    plot = progress_plot(range(201))
    assert (plot["group"], len(plot["dots"]), plot["dots"][-1]) == (3, 67, 199)
    assert plot["trend"][-1] == sum(range(165, 201)) / 36


def test_a_past_game_remembers_which_moves_were_the_players_own(app):
    replay = Replay(Field.from_rows(["..*"]), (Move(Action.OPEN, 0),))
    packed = stored_replay(app, write_replay(replay, own_from=1))
    assert (unpack_replay(packed), packed["own_from"]) == (replay, 1)
