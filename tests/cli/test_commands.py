import re
from datetime import date
from pathlib import Path

import pytest

import minesweeper
from minesweeper.core.field import Field
from minesweeper.core.size import Size
from minesweeper.fields.daily import daily_field
from minesweeper.fields.no_guess import grade_of
from minesweeper.metrics.fewest import first_bound
from minesweeper.solver.bot import game_seed, play
from tests.formats.samples import ROWS, avf, evf, evfs, script

FIELD = b"*...\n..*.\n...*\n"
POSITION = b"01??\n01F?\n12??\n????\n"


def test_generate(run):
    line = "generate --size 12x7/20 --start 11,0 --seed 5 --json --count "
    made = run(line + "3").objects
    assert made[:2] == run(line + "2").objects
    assert len({tuple(each["rows"]) for each in made}) == 3
    for each in made:
        assert each["start"] == [11, 0]
        assert Field.from_rows(each["rows"]).size == (12, 7, 20)
        assert each["rows"][0][-2:] == each["rows"][1][-2:] == ".."


def test_generate_gives_the_seed_that_it_drew(run):
    line = "--json generate --size expert --start 3,3"
    [first], [second] = run(line).objects, run(line).objects
    assert first["rows"] != second["rows"]
    assert run(f"{line} --seed {first['seed']}").objects == [first]


def test_generate_no_guess(run):
    made = run("generate --size large --start 0,0 --seed 1 --count 5 --no-guess --json").objects
    assert len(made) == 5
    for each in made:
        assert grade_of(Field.from_rows(each["rows"]), 0) == each["grade"]


def test_daily(run):
    days = [date(2026, 12, 25), date(2024, 2, 29)]
    shown = run("daily --json 2026-12-25 2024-02-29").objects
    for day, each in zip(days, shown, strict=True):
        field = daily_field(day)
        assert (each["date"], each["rows"]) == (str(day), field.rows())
        assert field.grid.square(*each["start"]) == field.start
    before, [today], after = date.today(), run("daily --json").objects, date.today()
    assert today["date"] in (str(before), str(after))


def test_a_drawn_field_reads_back_with_its_start(run):
    [made] = run("daily 2026-12-25 --json").objects
    drawn = run("daily 2026-12-25").out.encode()
    plain = "\n".join(made["rows"]).encode()
    expected = run("stats - --json --start {},{}".format(*made["start"]), stdin=plain).objects
    assert run("stats - --json", stdin=drawn).objects == expected
    assert run("stats --json", made["link"]).objects == expected


def test_solve(run):
    first, second = run("solve a - --mines 4 --json", a=POSITION, stdin=b"????\n?4??").objects
    assert (first["safe"], first["mines"]) == ([[2, 2]], [])
    assert first["probabilities"] == [
        [None, None, 0.4, 0.4],
        [None, None, 0.6, 0.4],
        [None, None, 0.0, 0.4],
        [0.5, 0.5, 0.4, 0.4],
    ]
    assert second["safe"] == [[3, 0], [3, 1]]


def test_solve_for_people(run):
    lines = run("solve a --mines 4", a=POSITION).out.splitlines()
    assert lines[3].split() == ["2", "1", "2", "S", "40%"]


def test_without_a_total_and_with_cut_sides(run):
    [whole] = run("solve a --json", a=POSITION).objects
    assert whole["safe"] == [[2, 2]]
    assert whole["probabilities"][3] == [0.5, 0.5, None, None]
    assert run("hint a --json").objects[0]["square"] == [2, 2]
    part = run("solve a --cut top,left --mines 4 --json")
    assert ('"safe": []' in part.out, "--mines is not used" in part.err) == (True, True)
    assert run("solve --cut none --mines 1 --json", "?position=3x1xL-1b").objects[0]["safe"]


def test_hint(run):
    [safe] = run("hint a --mines 4 --json", a=POSITION).objects
    assert (safe["kind"], safe["square"], safe["uses_mine_count"]) == ("safe", [2, 2], False)
    assert sorted(safe["clues"]) == [[1, 0], [1, 1]]
    assert " ".join(run("hint a --mines 4").out.split()).endswith(safe["text"])
    assert run("hint - --mines 1 --json", stdin=b"1?\n1?").objects[0]["kind"] == "guess"


def test_a_hint_in_json_names_squares_from_zero(run):
    [data] = run("hint - --mines 2 --json", stdin=b"????\n11??").objects
    assert (data["kind"], data["square"], data["clues"]) == ("safe", [2, 0], [[0, 1], [1, 1]])
    assert data["uses_mine_count"] is False
    assert data["text"] == " ".join(step["text"] for step in data["steps"])
    assert data["steps"][-1]["safe"] == [[2, 0], [2, 1]]


def test_a_hint_for_people_counts_only_from_1(run):
    shown = run("hint a --mines 4", a=POSITION).out
    assert shown.split()[:5] == ["1", "2", "3", "4", "1"]
    assert "S is safe: column 3, row 3." in shown
    assert not re.search("[0-9],[0-9]", shown)
    assert "at column 1, row 1" in run("hint b", b=b"8?").err
    assert "at (0, 0)" in run("hint b --json").err


def test_stats(run):
    plain, played = run("stats a b --json", a=FIELD, b=avf()).objects
    keys = "3bv", "openings", "islands", "zini", "zini8", "hzini", "mhzini"
    assert [plain[key] for key in keys] == [6, 1, 1, 5, 5, 5, None]
    assert played == run("stats - --start 4,0 --json", stdin="\n".join(ROWS).encode()).objects[0]
    assert played["mhzini"] >= played["zini8"]
    assert run("stats a").out.splitlines()[1].split() == ["a", "4x3/3", *"611555-"]


def test_the_fewest_clicks_clear_the_field(run):
    field = minesweeper.generate("small", (4, 4), seed=2)
    [found] = run("stats a --fewest --json", a=str(field).encode()).objects
    game = minesweeper.Game(field)
    for action, x, y in found["clicks"]:
        getattr(game, action)((x, y))
    assert (game.won, found["proved"]) == (True, True)
    assert len(game.moves) == found["fewest"] <= found["zini8"]
    assert minesweeper.stats(field, fewest=True).clicks == [*map(tuple, found["clicks"])]
    assert run("stats a --fewest").out.endswith(f" {found['fewest']}, proved\n")
    assert "fewest" not in run("stats a --json").objects[0]


def test_an_unproved_count_is_shown_as_a_bound(run, monkeypatch):
    monkeypatch.setattr("minesweeper.library.fields.fewest_clicks", lambda on, _: first_bound(on))
    assert run("stats a --fewest", a=FIELD).out.endswith(" at most 5\n")


def test_the_bot_wins_the_same_games_on_any_number_of_cores(run):
    wins = sum(play(Size(5, 4, 7), game_seed(7, index)) for index in range(30))
    assert 0 < wins < 30
    for jobs in (1, 3):
        [result] = run(f"bot --size 5x4/7 --games 30 --seed 7 --jobs {jobs} --json").objects
        assert (result["games"], result["wins"]) == (30, wins)
    assert f"Won {wins} of 30" in run("bot --size 5x4/7 --games 30 --seed 7").out


def test_review(run):
    loss = evf(script("lc+lr@4,0 lc+lr@3,2"))
    won, lost = run("review a b --json", a=avf(), b=loss).objects
    keys = "rows", "won", "time_ms", "left", "right", "chord"
    assert [won[key] for key in keys] == [ROWS, True, 3300, 7, 2, 2]
    assert won["solved_3bv"] == won["3bv"] > lost["solved_3bv"]
    assert [move["verdict"] for move in won["moves"]][3] == "wasted"
    assert (lost["won"], lost["moves"][-1]["fatal"]) == (False, True)
    shown = run("review b").out
    assert "Lost after 0.300 s" in shown
    assert ("open 3,2" in shown, "open 4,0" in shown) == (True, False)
    assert "open 4,0" in run("review b --all").out


@pytest.mark.parametrize("extension", ["evf", "RAWVF"])
def test_convert_keeps_the_game(run, extension):
    assert run(f"convert a b.{extension}", a=avf()).status == 0
    before, after = run(f"review a b.{extension} --json").objects
    assert before | {"program": ""} == after | {"program": ""}


def test_convert_does_not_write_over_what_it_reads(run):
    outcome = run("convert a ./a --to evf", a=avf())
    assert (outcome.status, Path("a").read_bytes()) == (2, avf())


def test_convert_a_field(run):
    assert run("convert - a.mbf --json", stdin=FIELD).objects == [{"file": "a.mbf", "bytes": 10}]
    assert Path("a.mbf").read_bytes().hex(" ") == "04 03 00 03 00 00 02 01 03 02"
    assert run("convert a.mbf - --to txt").out == FIELD.decode()


def test_convert_says_what_it_left_out(run):
    outcome = run("convert b=43&m=g88&s=1,1&g=1TgGnABYBZ_wACIuOZAPLpA a.evf")
    assert outcome.status == 0
    assert "no undo" in outcome.err


def test_serve_passes_on_its_port(run, monkeypatch):
    ports = []
    monkeypatch.setattr("minesweeper.site.serve.serve_installed", ports.append)
    assert (run("serve").status, run("serve --port 0").status, ports) == (0, 0, [8000, 0])


def test_a_puzzles_safe_squares_are_those_that_solve_finds(run):
    puzzles = run("puzzle --pattern 1-2-1 --count 2 --seed 1 --json").objects
    assert [puzzle["pattern"] for puzzle in puzzles] == ["1-2-1"] * 2
    for puzzle in puzzles:
        text = "\n".join([f"{puzzle['mine_count']} mines", *puzzle["rows"]])
        assert run("solve a --json", a=text.encode()).objects[0]["safe"] == puzzle["safe"]


def test_the_librarys_puzzle_is_the_commands_first(run):
    [first] = run("puzzle --pattern 1-1 --seed 4 --json").objects
    made = minesweeper.puzzle("1-1", seed=4)
    assert (first["rows"], first["safe"]) == (made.position.rows, [*map(list, made.safe)])
    assert first["link"] == minesweeper.write(made, "link")


def test_answers_come_only_when_asked_for_and_then_last(run):
    line = "puzzle --pattern 1-1 --count 2 --seed 1 --url https://example.org/?lang=de"
    made, asked = run(f"{line} --json").objects, run(line).out
    assert not re.search("[0-9],[0-9]", asked)
    assert all(f"https://example.org/?lang=de&{each['link']}\n" in asked for each in made)
    answers = [answer.split()[1:] for answer in run(f"{line} --answers").out.splitlines()[-2:]]
    assert answers == [[f"{x},{y}" for x, y in each["safe"]] for each in made]


def test_a_sheet_has_its_answers_at_the_end(run):
    line = 'puzzle --pattern 1-1 --count 3 --seed 1 --sheet s.html --json --url http://a/"><b>'
    made = run(line).objects
    questions, answers = Path("s.html").read_text(encoding="utf-8").split("<h2>Answers")
    tick = "#4be07f"
    assert (questions.count("<svg"), answers.count("<svg"), questions.count(tick)) == (3, 3, 0)
    assert answers.count(tick) == sum(len(each["safe"]) for each in made)
    assert all(each["link"].replace("&", "&amp;") in questions for each in made)
    assert "<b>" not in questions


def test_a_set_is_reviewed_game_by_game(run):
    games = run("review a --json", a=evfs(evf(), evf(script("lc+lr@4,0 lc+lr@0,0")))).objects
    assert [game["won"] for game in games] == [True, False]
