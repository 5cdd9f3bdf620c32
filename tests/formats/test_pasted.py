"""Fields and positions as people and other programs write them."""

import json
from pathlib import Path

import pytest

import minesweeper
from minesweeper.core.errors import InputError
from minesweeper.core.position import Position
from minesweeper.formats import EXPORT_NAME
from minesweeper.formats.files import read, read_contents
from minesweeper.formats.position_link import position_query, read_position_link
from tests.formats.games import random_game, read_position

FOLDER = Path(__file__).with_name("pasted")
FIELD = [".....", ".....", "...*.", "*...*"]
SEEN = ["00000", "00111", "111F?", "?????"]
ROWS = "\n".join(SEEN)
CASES = list(map(json.loads, (FOLDER / "expected.jsonl").read_text("utf-8").splitlines()))
SAVINGS = {
    "as it is": str.encode,
    "by Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "indented": lambda text: ("\n\n  " + text.replace("\n", " \n  ")).encode("utf-8-sig"),
}


def files(kind):
    paths = sorted(FOLDER.glob(f"{kind}-*"))
    assert len(paths) >= 7
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@files("field")
@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_every_form_of_a_field(path, save):
    text = path.read_text("utf-8")
    assert read(save(text)).field.rows() == minesweeper.Field(text).rows == FIELD


@files("position")
@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_every_form_of_a_position(path, save):
    text = path.read_text("utf-8")
    position = read_position(save(text), 3)
    assert [row.replace("F", "?") for row in position.rows()] == [
        "00000",
        "00111",
        "111??",
        "?????",
    ]
    assert minesweeper.Position(text, 3).rows == position.rows()
    if any(form in path.name for form in ("board", "count", "jsminesweeper")):
        assert read_position(save(text)) == position
    else:
        assert read_position(save(text)).mine_count is None


@pytest.mark.parametrize(
    "text",
    [
        f"Is there a safe move? Mines: 3\n\n```text\n{ROWS}\n```\nThanks!",
        f"{ROWS}\n3 mines",
        f"Width: 5, height: 4, mines: 3\n{ROWS}",
        f"3 mines, start 0,0\n{ROWS}",
        f"[12:03] bob:\n3 mines\n{ROWS}",
        f"[1/2/26, 9:03:10 PM] bob: {ROWS}\n3 mines",
        f"3 mines\n{ROWS}\nHuh??",
        f"3 mines\nHm?\n{ROWS}",
        "- 3 mines\n- " + "\n- ".join(SEEN),
        "3 mines\n• " + "\n• ".join(map(" ".join, SEEN)),
        f"{ROWS}\n\n3",
        f"5 4 3\n{ROWS}",
        f"4 × 5\n3\n{ROWS}",
        f"Custom 5x4/3\n{ROWS}",
        "3\n" + "\n\n".join(SEEN),
        "> 3 mines\n> " + "\n> ".join(SEEN),
        "mines;3\n" + "\n".join(map(";".join, SEEN)),
        "3 mines\n|" + "|\n|-|-|-|-|-|\n|".join(map("|".join, SEEN)) + "|",
        f"# 3 mines\nrows = {SEEN}",
        "# mines=3\nnp.array([[0,0,0,0,0],[0,0,1,1,1],[1,1,1,11,10],[10,10,10,10,10]])",
        "3\n0 0 0 0 0\n0 0 1 1 1\n1 1 1 11 10\n10 10 10 10 10",
        "3\n[[0. 0. 0. 0. 0.]\n[0. 0. 1. 1. 1.]\n[1. 1. 1. 11. 10.]\n[10. 10. 10. 10. 10.]]",
        "Look: https://example.com/?position=5x4x3-0000000111111Ff.",
    ],
)
def test_a_position_among_other_lines(text):
    assert read_position(text.encode()) == Position.from_rows(SEEN, 3)


@pytest.mark.parametrize(
    "title",
    [
        "2 mines left",
        "2 mines, already flagged",
        "I flagged some, 2 mines",
        "Left,2 mines",
        "Left;2 mines",
        "Flagged mines: 2",
        "Mines: 2/3",
        "# Saved: 2018-11-25",
        "Game 7",
        "Mines 5x4",
        "Board:",
    ],
)
def test_other_numbers_are_not_taken_for_the_total(title):
    contents = read_contents(f"{title}\n{ROWS}".encode())
    assert (contents.position.rows(), contents.position.mine_count) == (SEEN, None)


@pytest.mark.parametrize("top", ["  111", "111  ", " 111 ", "1 111"])
def test_a_top_row_of_blanks_and_digits_is_not_the_total(top):
    contents = read_contents(f"{top}\n11111\n?????".encode())
    assert contents.position.rows() == [top.replace(" ", "0"), "11111", "?????"]
    assert contents.position.mine_count is None


def test_a_row_after_a_total_is_kept_whatever_its_letters():
    assert read_position(b"2 mines, my board: 1F1\n???", 2).rows() == ["1F1", "???"]


def test_an_array_of_covered_squares_is_not_hex_mbf():
    assert read_position(b"10 10 10 10\n10 11 10 10", 1).rows() == ["????", "?F??"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_text_as_people_paste_it(case):
    data = (FOLDER / case["file"]).read_bytes()
    if case["file"] == "edge-row-letters.txt":
        with pytest.raises(InputError, match="Row 1 holds 'E'"):
            read_contents(data)
        return
    contents = read_contents(data)
    if "same_as" in case:
        assert contents == read_contents(case["same_as"].encode())
    elif contents.replay:
        field = contents.replay.field
        assert (field.rows(), field.size.mines) == (case["rows"], case["mines"])
    else:
        total = contents.position.mine_count
        assert (contents.position.rows(), total) == (case["rows"], case["mines"])


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("2 2\n? ?\n? ?", {"2 × 3": "22 ?? ??", "2 × 2 without “2 2”": "?? ??"}),
        ("2 2\n*.\n..", {"": "*. .."}),
        ("*1.\n11.", {"": "*.. ..."}),
        ("*1.\n1..", {"“.” is safe": "*.. ...", "“.” is covered": "F1? 1??"}),
        (".1F\n.11", {"“.” is safe": "01F 011", "“.” is covered": "?1F ?11"}),
        ("01..\n01..", {"“.” is covered": "01?? 01??", "“.” is safe": None}),
        ("0 1 -1\n0 1 -1", {"“-1” is covered": "01? 01?", "“-1” is a mine": None}),
        ("..x\n...", {"“x” is a mine": "..* ...", "“x” is covered": "00? 000"}),
        (",1,?\n,1,?", {"3 × 2": "01? 01?", "2 × 2": "1? 1?"}),
        ("0,,1,?\n0,,1,?", {"3 × 2": "01? 01?", "4 × 2": "001? 001?"}),
        (",,,\n,0,1,?\n,0,1,?\n,,,", {"": "01? 01?"}),
        ("1 ? ?\n2 ? ?\n3 ? ?", {"2 × 3 without “1 2 3”": "?? ?? ??", "3 × 3": "1?? 2?? 3??"}),
        ("111\n???\nHm?", {"3 × 2 without “Hm?”": "111 ???", "3 × 3": "111 ??? ?F?"}),
        ("- 1 ?\n- 1 ?", {"3 × 2": "01? 01?", "2 × 2 without “-”": "1? 1?"}),
        ("# 1 #\n# 1 #", {"": "?1? ?1?"}),
        ("why ???\n?1?", {"3 × 2": "??? ?1?", "3 × 1 without “???”": "?1?"}),
    ],
)
def test_text_that_reads_two_ways_carries_and_names_both(text, ways):
    contents = read_contents(text.encode())
    shown = [
        (one.reading, None if one.refusal else " ".join((one.position or one.replay.field).rows()))
        for one in contents.readings()
    ]
    assert shown == list(ways.items())
    assert all(reading in contents.warning for reading in ways)


def test_the_library_takes_the_reading_that_suits_and_warns_of_the_other():
    with pytest.warns(UserWarning, match="Read as: “.” is covered. .* “.” is safe"):
        assert minesweeper.Position("*1.\n1..", 2).rows == ["F1?", "1??"]
    with pytest.warns(UserWarning, match="Read as: “.” is safe. .* “.” is covered"):
        assert minesweeper.Field("*1.\n1..").mines == [(0, 0)]
    with pytest.raises(InputError, match="The 2 in row 1, column 2 does not match"):
        read(b"*2.\n11.")


def test_zeros_need_not_agree_with_the_mines():
    assert read(b"0M0\n000").field.rows() == [".*.", "..."]


def test_a_board_file_holds_both_its_field_and_its_view():
    contents = read_contents(b"[real]\n*10\n110\n[view]\nX10\n#10")
    assert contents.replay.field.rows() == ["*..", "..."]
    assert contents.as_position() == Position.from_rows(["?10", "?10"], 1)


def test_a_game_id_gives_its_start_also_in_an_address():
    field = read(b"https://example.org/puzzles/js/mines.html#5x4%3A1%2C0%2Cmd8718").field
    assert (field.rows(), field.grid.xy(field.start)) == (FIELD, (1, 0))


def test_jsminesweepers_numbers_get_their_marked_mines_back():
    # 12 x 1: a run of ten zeros in two digits, one more zero beside the mine, and the mine.
    for mine, shown in (("2", "F"), ("O", "?")):
        link = f"?analysis=amabaaabbb{mine}".encode()
        assert read_position(link).rows() == ["00000000001" + shown]


def test_a_position_link_reads_back():
    assert position_query(Position.from_rows(SEEN, 3)) == "position=5x4x3-0000000111111Ff"
    for position in (random_game(seed).game().position() for seed in range(40)):
        assert read_position_link(f"?utm=1&{position_query(position)}&x") == position
    assert read_position_link("?b=43&m=g88") is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("010\n000", "The 1 in row 1, column 2 does not match"),
        ("*2\n11", "The 2 in row 1, column 2 does not match"),
        ("2 mines\n*..\n...", "stated as 2, but here it is 1"),
        ("2 mines\n1??\nMines: 1", "stated as 2, but here it is 1"),
        ("3 3\n*...\n....", "stated as 3 × 3, but the rows are 4 × 2"),
        ("?????\n11111\n11", "Row 3 has 2 squares"),
        ("00000 \n1111 \n????? ", "Row 2 has 4 squares"),
        (f'```json\n{{"format": "{EXPORT_NAME}",\n"link": "?b=43&m=g88"}}\n```', "is an export"),
        (f'// my backup\n{{"format": "{EXPORT_NAME}", "games": [[1], [2]]}}', "is an export"),
        ("n/a,0,0,0\n0,0,0,0", "Row 1 holds 'n/a'"),
        ("00ab0\n00000", "Row 1 holds 'a'"),
        ("*.Z\n...\n...", "Row 1 holds 'Z'"),
        ("*..\n...\nor this\n..*\n...", "break off after row 2"),
        ("*..\n...\n=====\n..*\n...", "break off after row 2"),
        ("*,.\n.,.\n,\n.,*\n.,.", "break off after row 2"),
        ("12,?\n12,?", "Row 1 holds '12'"),
        ("---\n--11\n--1?", "Row 2 has 4 squares"),
        ("SAVEFILE:41:Simon Tatham's\nPARAMS  :5:5x5n3\nDESC    :5:r3,u,", "game id"),
        ("[[0, 9], [0, 0]]", "'9'"),
        ("rows: 3\ncolumns: 2\n[view]\n1U\nUU", "stated as 2 × 3"),
        ("mines: many\n[view]\n1U", "“mines” cannot be used"),
        ("5x4:0,0,md871", "game id is cut short"),
        ("?analysis=afaeaaadhq", "cut short"),
        ("?analysis=afaeaaadhqYhh", "damaged"),
        ("?analysis=acabaaab92", "too many flags"),
        ("?position=5x4x3-0000", "cut short"),
        ("?position=5x4x3-z", "damaged"),
        ("https://minesweeper.online/game/123456", "This address holds no field"),
        ("https://example.org/mines.html#9x9n10%23123", "This address holds no field"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_contents(text.encode())


def test_a_given_total_must_agree_with_a_stated_one():
    with pytest.raises(InputError, match="stated as 3, but here it is 4"):
        read_position(f"3\n{ROWS}".encode(), 4)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("3 mines\n?????\n112??\n  111\n     \n", ["?????", "112??", "00111", "00000"]),
        ("     \n **  \n     \n*    \n", [".....", ".**..", ".....", "*...."]),
        ("*2   \n*2   \n22   \n*1   \n", ["*....", "*....", ".....", "*...."]),
        ("  * *  \n*     *\n    *  \n", [".**.", "*..*", "..*."]),
        (" ".join(FIELD), FIELD),
        ("????? 11211 00000", ["?????", "11211", "00000"]),
        ("1-2-1\n?????\n11211\n00000", ["?????", "11211", "00000"]),
        (f"5 x 4 with 3 mines\n{ROWS}", SEEN),
        (
            ",A,B,C\n" + "".join(f"{y},*,,*\n" for y in range(1, 12)) + "12,,,\n",
            [*["*.*"] * 11, "..."],
        ),
    ],
)
def test_blank_edges_run_together_rows_and_titles_lose_no_square(text, rows):
    found = read_contents(text.encode()).readings()
    assert rows in [(one.replay.field if one.replay else one.position).rows() for one in found]


@pytest.mark.parametrize(
    ("title", "total"),
    [
        ("Mines: 1,200", 1200),
        ("1.200 Minen", 1200),
        ("1 200 mines", 1200),
        ("50x50 200 mines", 200),
        ("2-3 mines", None),
    ],
)
def test_a_total_is_read_with_its_thousands(title, total):
    assert read_position("\n".join([title, *["?" * 50] * 50]).encode()).mine_count == total


@pytest.mark.parametrize("text", ["0\n11111\n?????\n?????", ",,,,\n,,,*,\n*,,,*\n*,*"])
def test_a_row_that_a_spreadsheet_shortened_is_named(text):
    with pytest.raises(InputError, match=r"Row \d has"):
        read_contents(text.encode())


def test_a_list_of_links_is_not_read_as_its_first():
    link = "https://example.org/?b=43&m=g88"
    assert read(f"{link}.\n> {link}".encode()).field.size.mines == 3
    with pytest.raises(InputError, match="several games"):
        read(f"{link}\n{link}&s=1,1".encode())
