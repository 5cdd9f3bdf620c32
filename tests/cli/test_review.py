import minesweeper
from minesweeper.core.field import Field
from minesweeper.core.game import Game
from minesweeper.core.mode import Mode
from minesweeper.core.move import read_moves
from minesweeper.core.replay import Replay
from minesweeper.core.size import INTERMEDIATE
from minesweeper.formats.files import write
from minesweeper.formats.link import game_query
from tests.coach.paced import paced_game


def link(moves, **kind):
    field = Field.from_rows(["...", ".*.", "..."], (1, 0))
    return game_query(Replay.of(Game.replay(field, read_moves(moves, field.grid)), **kind))


ONE_BY_ONE = "o1,0@0 o2,0@1 o0,0@2 o0,1@3 o2,1@4 o0,2@5 o1,2@6 o2,2@7"


def test_each_move_of_a_win_has_its_lost_clicks(run):
    won, lost = run(f"review {link(ONE_BY_ONE)} {link('o1,0@0 o1,1@5')} --json").objects
    assert sum(move["lost_clicks"] for move in won["moves"]) == won["left"] - won["mhzini"] > 0
    assert (won["moves"][0]["square"], won["moves"][0]["verdict"]) == ([1, 0], "proved")
    assert won["moves"][1]["waste"] == "missed_chord"
    assert "lost_clicks" not in lost["moves"][0]
    shown = run(f"review {link(ONE_BY_ONE)}").out
    assert "A chord missed" in shown
    assert "flag 1,1, chord 1,0" in shown


def test_the_library_reviews_as_the_command_does(run):
    for moves in (ONE_BY_ONE, "o1,0@0 o1,1@5"):
        [printed] = run(f"review {link(moves)} --json").objects
        figures = minesweeper.review(minesweeper.read(link(moves)))._asdict()
        for move, line in zip(figures.pop("moves"), printed["moves"], strict=True):
            assert move._replace(square=list(move.square)) == tuple(map(line.get, move._fields))
        assert figures == {name: printed[name.replace("bbbv", "3bv")] for name in figures}


def test_a_fair_game_reports_no_luck(run):
    fair = link(ONE_BY_ONE, mode=Mode.FAIR)
    assert run(f"review {fair} --json").objects[0]["luck"] is None
    assert "none, in a Fair game" in run(f"review {fair}").out


def test_coach_gives_one_line_for_all_the_games(run):
    games = [paced_game(INTERMEDIATE, seed, moving=3) for seed in range(5)]
    files = {f"{at}.evf": write(game, "evf") for at, game in enumerate(games)}
    [found] = run("coach --json .", **files).objects
    assert (found["games"], found["advice"][0]["kind"]) == (5, "moving")
    assert round(1000 * sum(found["seconds"].values())) == sum(game.time_ms for game in games)
    coached = minesweeper.coaching(map(minesweeper.read, files.values()))
    assert (coached.seconds, coached.advice[0][0]) == (found["seconds"], "moving")
    assert "Finding the next place costs you about" in run("coach .").out
    assert "Play about 4 more games" in run("coach 0.evf").out
    assert run("coach field.txt", **{"field.txt": b"*.\n.."}).status == 2
