"""Many replays at once."""

from datetime import date

import pytest

from minesweeper.app.stored.deck import DRILLS
from minesweeper.app.views.opening import table
from tests.app.player import Player
from tests.app.trees import find, find_all, text_of
from tests.formats.samples import WIN, avf, evf, evfs, rawvf, script, zipped


def slowed(factor):
    return [(kind, x, y, time * factor) for kind, x, y, time in WIN]


FILES = {
    "slow.avf": avf(slowed(3)),
    "lost.evf": evf(script("lc+lr@4,0 lc+lr@3,2")),
    "broken.evf": evf()[:60],
    "set.evfs": evfs(evf(), evf()[:-9], evf(slowed(2))),
    "field.txt": b"*.\n..",
    "again.rawvf": rawvf(),
}


@pytest.fixture
def player():
    player = Player()
    player.drop(FILES)
    return player


def lines(player):
    return [text_of(row) for row in find_all(find(player.view(), "tbody"), "tr")]


def names(player):
    return [line.split()[0] for line in lines(player)]


def test_each_game_has_a_line_and_a_bad_file_costs_only_its_own(player):
    assert "Games 5 Wins 4 Not read 3" in player.text()
    assert lines(player)[0] == "slow.avf Ann Won 9.900 s 5 × 4 / 3 10 1.01 91% Jun 4, 2021"
    assert lines(player)[5:] == [
        "broken.evf The EVF file is cut short.",
        "1.evf The EVF file is cut short.",
        "field.txt This is a field, not a played game.",
    ]
    assert player.history == []


def test_a_column_sorts_the_wins_first_and_again_in_reverse(player):
    player.click("Time")
    assert names(player)[:5] == ["0.evf", "again.rawvf", "2.evf", "slow.avf", "lost.evf"]
    player.click("Time")
    assert names(player)[:2] == ["lost.evf", "slow.avf"]
    player.click("3BV/s")
    assert text_of(find(player.view(), **{"aria-sort": "descending"})) == "3BV/s"
    player.click("File")
    assert names(player)[:3] == ["0.evf", "2.evf", "again.rawvf"]


@pytest.mark.parametrize(("name", "time"), [("slow.avf", "9.900 s"), ("2.evf", "6.600 s")])
def test_a_line_opens_its_game(player, name, time):
    player.click(name)
    assert (player.title != "Replays", time in player.text()) == (True, True)
    player.back()
    assert player.title == "Replays"


def test_kept_games_have_their_own_source_and_date_and_set_no_record(player):
    player.click("Keep as my games")
    assert "Kept 4 games. Skipped 1 duplicate." in player.text()
    assert [entry.source for entry in player.history] == ["imported"] * 4
    assert date(2021, 6, 4) in {entry.ended.date() for entry in player.history}
    again = player.another_page()
    again.idle()
    assert again.tables == {}
    again.drop(FILES)
    again.click("Keep as my games")
    assert "Skipped 5 duplicates." in again.text()
    assert len(again.history) == 4


def test_kept_games_are_found_again_under_analyse(player):
    player.click("Keep as my games", "Close")
    player.menu("Analyse", "Imported replays")
    assert "9.900 s" in player.text()


def test_games_that_could_not_be_stored_are_not_called_kept(player, monkeypatch):
    monkeypatch.setattr(player.database, "answer", lambda request: None)
    player.click("Keep as my games")
    assert ("history just now" in player.message, "Kept" in player.text()) == (True, False)
    monkeypatch.undo()
    player.click("Try again")
    assert "Kept" in player.text()


def test_drills_are_made_only_if_wanted(player):
    player.click("Keep as my games")
    assert not DRILLS.load(player.app.store).drills
    player.click("Make drills")
    count = len(DRILLS.load(player.app.store).drills)
    assert count > 0
    assert f"Games reviewed: 4. New drills under Learn: {count}." in player.text()


def test_one_set_opens_as_a_table_that_grows_on_request():
    player = Player()
    player.drop({"all.evfs": evfs(*[evf()] * 60)})
    assert len(lines(player)) == 50
    player.click("Show more")
    assert len(lines(player)) == 60


def test_a_zip_and_a_folder_open_as_a_table():
    player, games = Player(), {"a.avf": avf(), "b.evf": evf(slowed(2))}
    player.drop({"all/old.zip": zipped(games), "all/c.evf": evf(), "all/.DS_Store": b"?"})
    assert names(player) == ["c.evf", "a.avf", "b.evf"]
    player.click("b.evf")
    assert "Won in 6.600 s" in player.text()
    player.drop({"old.zip": zipped(games)})
    assert names(player) == ["a.avf", "b.evf"]


def test_the_player_chooses_whose_games_to_keep_and_leaves_one_out():
    player = Player()
    games = {f"{n}.evf": evf(slowed(n), player=b"Ann" if n < 4 else b"Bob") for n in range(1, 6)}
    player.drop(games)
    player.set("Whose games", "Ann (3)")
    box = find(player.view(), **{"aria-label": "Keep as my game: 2.evf"})
    player.fire(box["on"]["change"], "")
    player.click("Keep as my games")
    assert sorted(entry.time_ms for entry in player.history) == [3300, 9900]
    player.set("Whose games", "Bob (2)")
    player.click("Keep as my games")
    assert len(player.history) == 4


def test_a_doubtful_game_says_so_and_is_never_kept():
    player = Player()
    player.drop({"good.evf": evf(slowed(2)), "odd.evf": evf(time_ms=9000)})
    assert "Won Doubtful" in lines(player)[1]
    player.click("Keep as my games")
    assert [entry.time_ms for entry in player.history] == [6600]
    player.click("odd.evf")
    assert "it states 9.000 s" in player.text()
    assert "Keep as my game" not in player.buttons()


def test_games_of_other_rules_are_kept_apart():
    player = Player()
    player.drop({f"{mode}.evf": evf(slowed(mode + 1), mode=mode) for mode in (0, 1, 2, 4, 5, 10)})
    player.click("Keep as my games", "Close")
    player.menu("Statistics")
    games = {"": 2, " · No-guess": 1, " · Mines could move": 1, " · Practice": 2}
    for kind, count in games.items():
        player.set("Size and kind", f"5 × 4 / 3 · Imported{kind}")
        assert player.text().count("3BV 10 ·") == count


def test_a_replay_opened_alone_is_kept_and_removed_again():
    player = Player()
    player.drop({"a.avf": avf()})
    player.click("Keep as my game", "Close")
    assert [entry.ended.date() for entry in player.history] == [date(2021, 6, 4)]
    player.menu("Analyse", "Imported replays", "3.300 s", "Remove from my games")
    assert (player.history, player.database.replays) == ([], {})
    player.click("Keep as my game")
    assert len(player.history) == 1


def test_a_kept_replay_is_known_when_its_file_is_opened_again():
    player = Player()
    player.drop({"a.avf": avf()})
    player.click("Keep as my game", "Close")
    player.drop({"copy.evf": evf()})
    assert "Keep as my game" not in player.buttons()
    player.click("Remove from my games")
    assert player.history == []


def test_keeping_a_game_that_another_tab_has_kept_adds_nothing():
    player, other = Player(), Player()
    player.drop({"a.avf": avf()})
    other.drop({"a.avf": avf()})
    other.click("Keep as my game")
    assert "Kept 1 game." in other.text()
    vars(player.database).update(vars(other.database))
    player.click("Keep as my game")
    assert "Skipped 1 duplicate." in player.text()
    assert len(player.history) == 1


def test_a_workbook_is_refused_by_name():
    player = Player()
    player.drop({"book.xlsx": zipped({"[Content_Types].xml": b"<", "xl/workbook.xml": b"<"})})
    assert "book.xlsx: XLSX files cannot be read. Save as CSV" in player.text()


def test_a_table_of_kept_games_is_removed_on_a_second_press(player):
    player.click("Keep as my games", "Close")
    player.menu("Analyse", "Imported replays", "Remove from my games")
    assert len(player.history) == 4
    player.click("Remove 4 games")
    assert player.history == []
    assert "No games here yet" in player.text()


def test_reading_one_more_file_does_not_go_through_the_others(monkeypatch):
    player, looks = Player(), []
    monkeypatch.setattr(table, "_PAGE_LINES", 1)
    read = property(lambda game: looks.append(game) or game[2])
    monkeypatch.setattr(table._Game, "read", read)
    player.drop({f"{number}.evf": evf() for number in range(60)})
    assert 0 < len(looks) < 5 * 60


def test_progress_shows_and_closing_stops_the_reading():
    player = Player(hasty=True)
    player.drop(FILES)
    assert "Reading…" in player.text()
    assert "Keep as my games" not in player.buttons()
    player.click("Close")
    player.finish_work()
    assert (player.title, player.worker, player.notices) == (None, None, [])
