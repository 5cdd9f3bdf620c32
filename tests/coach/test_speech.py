"""What is said of a square is true of the square that a listener would go to."""

import re

from minesweeper.coach.hint import hint, tell_square
from minesweeper.coach.places import where
from minesweeper.core.grid import grid_of, mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.core.size import Size
from minesweeper.solver.analysis import analyse
from tests.coach.games import lucky_game, stuck_positions

CLAIM = r"(?:squares?|one|those) ((?:at|above|below|to its) [^.]*?) (?:is|are) (safe|a mine|mines)"
NUMBER = r"[Tt]he (\d) at column (\d+), row (\d+)"
RUN = r"columns? (\d+)(?: to (\d+))?, rows? (\d+)(?: to (\d+))?"


def heard(grid, words, named):
    if not words.startswith("at"):
        _, x, y = map(int, named[-1])
        dx, dy = ("right" in words) - ("left" in words), ("below" in words) - ("above" in words)
        return 1 << grid.square(x - 1 + dx, y - 1 + dy)
    return mask_of(
        grid.square(x, y)
        for left, right, top, bottom in re.findall(RUN, words)
        for x in range(int(left) - 1, int(right or left))
        for y in range(int(top) - 1, int(bottom or top))
    )


def test_each_number_and_square_is_where_the_speech_says():
    ways = set()
    for seed in range(12):
        for position in stuck_positions(lucky_game(Size(9, 9, 20), seed)):
            grid = position.grid
            for _, spoken, marks in hint(position._replace(flags=0)).steps:
                assert len(spoken.split()) <= 90, spoken
                for number, x, y in re.findall(NUMBER, spoken):
                    assert position.rows()[int(y) - 1][int(x) - 1] == number
                for claim in re.finditer(CLAIM, spoken):
                    squares = heard(grid, claim[1], re.findall(NUMBER, spoken[: claim.start()]))
                    assert squares
                    assert not squares & ~(marks.safe if claim[2] == "safe" else marks.mines)
                    ways.add("at" if claim[1].startswith("at") else claim[1])
    assert ways > {"at"}


def test_each_neighbour_is_found_by_its_direction():
    grid = grid_of(3, 3)
    middle = grid.square(1, 1)
    for square in squares_of(grid.around(middle)):
        assert heard(grid, where(grid, 1 << square, middle), [(1, 2, 2)]) == 1 << square


def test_the_square_that_limits_a_number_is_named():
    position = Position.from_rows(["???????", "?21212?", "?10001?"], 4)
    assert "The square above it to the right can hold only 1 mine." in hint(position).text


def test_one_square_or_mine_is_never_spoken_of_as_several():
    several = {
        "mines": "they must be mines|the marked mines|each mine",
        "white": "the squares just marked|every square it has",
    }
    texts = set()
    for seed in range(12):
        for position in stuck_positions(lucky_game(Size(9, 9, 20), seed)):
            analysis, white = analyse(position._replace(flags=0)), 0
            for square in squares_of(position.covered & ~analysis.undecided & ~position.flags):
                for text, spoken, marks in tell_square(analysis, square):
                    before, white = white, marks.if_mines | marks.if_safe
                    for kind, squares in ("mines", marks.mines), ("white", white & ~before):
                        assert squares.bit_count() > 1 or not re.search(
                            several[kind], text + spoken
                        )
                    assert not re.search(r"(ringed|the) 1 [^.]*its mines", text + spoken)
                    texts.add(text)
    assert "The ringed number touches only one covered square, so that must be a mine." in texts
