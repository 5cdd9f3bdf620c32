import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.coach import hint as hints
from minesweeper.coach.hint import explain_square, hint
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.places import place, places
from minesweeper.coach.proof import proof_of
from minesweeper.core.errors import InputError
from minesweeper.core.grid import grid_of, mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.core.size import EXPERT, Size
from minesweeper.solver.analysis import analyse
from tests.coach.games import lucky_game, stuck_positions
from tests.coach.truth import check_steps
from tests.solver.reference import all_layouts, scattered


def could_be_mine(position, clues, square, counting, mine=True):
    """Can just these numbers be satisfied with a mine on the square, or with none?"""
    grid, seen = position.grid, position.seen_mines

    def search(numbers, mines, free):
        if not numbers:
            return not counting or 0 <= position.mine_count - mines.bit_count() <= free.bit_count()
        number = min(numbers, key=lambda number: (grid.block(number) & free).bit_count())
        choices = grid.block(number) & free
        need = position.numbers[number] - (grid.block(number) & mines).bit_count()
        if not 0 <= need <= choices.bit_count():
            return False
        if not choices:
            return search(numbers - {number}, mines, free)
        bit = choices & -choices
        return search(numbers, mines | bit, free ^ bit) or search(numbers, mines, free ^ bit)

    free = position.covered & ~(seen | 1 << square)
    return search(set(squares_of(clues)), seen | mine << square, free)


def check_clues(position, found, mine=False):
    square, clues, counting = found.square, found.clues, found.uses_mine_count
    assert not clues & position.covered
    assert not could_be_mine(position, clues, square, counting, not mine)
    for clue in squares_of(clues):
        assert could_be_mine(position, clues ^ 1 << clue, square, counting, not mine)
    if counting:
        assert could_be_mine(position, clues, square, False, not mine)


@st.composite
def small_positions(draw):
    """With flags anywhere, and sometimes a mine seen through the undo."""
    width, height = draw(st.sampled_from([(4, 4), (5, 4), (6, 3), (8, 2), (14, 1)]))
    mines, opened = draw(st.integers(1, 5)), draw(st.integers(2, 8))
    position = scattered(width, height, mines, opened, draw(st.integers(0, 10**6)))
    flags = draw(st.integers(0, position.grid.all)) & position.covered
    layout = all_layouts(position)[0]
    seen = layout & -layout if draw(st.integers(0, 4)) == 4 else 0
    return position._replace(flags=flags | seen, seen_mines=seen)


@settings(max_examples=250)
@given(small_positions())
def test_hints_agree_with_brute_force(position):
    layouts = all_layouts(position)
    safe = position.covered
    for layout in layouts:
        safe &= ~layout
    found = hint(position)
    assert found.kind == ("safe" if safe else "guess")
    assert found.wrong_flags == safe & position.flags
    assert found.risk == sum(layout >> found.square & 1 for layout in layouts) / len(layouts)
    assert place(position.grid, found.square) in found.text
    check_steps(found.steps, layouts)
    if safe:
        check_clues(position, found)
        assert all(not step.marks.clues & ~found.clues for step in found.steps[1:])


@settings(max_examples=80)
@given(small_positions())
def test_any_covered_square_is_explained_truly(position):
    layouts, analysis = all_layouts(position), analyse(position)
    for square in squares_of(position.covered):
        steps = explain_square(position, square)
        check_steps(steps, layouts)
        mined = {layout >> square & 1 for layout in layouts}
        last = steps[-1].marks
        assert last.click == 1 << square
        assert (last.safe >> square & 1, last.mines >> square & 1) == (mined == {0}, mined == {1})
        assert bool(last.odds) == (len(mined) == 2)
        if len(mined) == 1 and not position.seen_mines >> square & 1:
            check_clues(position, proof_of(analysis, square), mine=mined == {1})


def test_clues_are_just_enough_in_real_games_for_every_pattern():
    met = set()
    for size, games in (EXPERT, 4), (Size(9, 9, 20), 100):
        for seed in range(games):
            for position in stuck_positions(replay := lucky_game(size, seed)):
                if analyse(position).safe:
                    position = position._replace(flags=0) if seed % 2 else position
                    found = hint(position)
                    check_clues(position, found)
                    check_steps(found.steps, [replay.field.mines])
                    met.add(found.pattern)
    assert met >= set(Pattern) - {Pattern.SINGLE}


@pytest.mark.parametrize(
    ("rows", "mines", "pattern"),
    [
        (["????", "11??"], 2, "1-1"),
        (["2?1?", "????"], 2, "1-2"),
        (["???????", "?21212?", "?10001?"], 4, "1-2-1"),
        (["???", "121"], 2, "1-2-1"),
        (["????", "1221"], 2, "1-2-2-1"),
        (["????????", "?212212?", "?100001?"], 6, "1-2-2-1"),
        (["?1?", "???", "???"], 1, "count"),
    ],
)
def test_patterns_are_named(rows, mines, pattern):
    found = hint(Position.from_rows(rows, mines))
    assert found.pattern == pattern
    assert found.steps[0].text.startswith(Pattern(pattern).label)


def test_a_hint_names_the_pattern_and_then_draws_the_argument():
    steps = hint(Position.from_rows(["????", "11??"], 2)).steps
    assert [step.text for step in steps] == [
        "The 1-1 pattern: a square in the outlined area is safe.",
        "The ringed 1 needs 1 mine. So the striped squares hold exactly 1 mine.",
        "The ringed 1 needs 1 mine. The striped squares hold exactly 1 mine. "
        "So the ticked squares are safe.",
    ]
    assert [[group.badge for group in step.marks.groups] for step in steps] == [[], ["=1"], ["=1"]]
    assert [bool(step.marks.safe) for step in steps] == [False, False, True]
    assert steps[1].spoken == (
        "The 1 at column 1, row 2 needs 1 mine. "
        "So the squares at columns 1 to 2, row 1 hold exactly 1 mine."
    )


def test_mines_that_one_number_proves_take_one_step_between_them():
    most, games = 0, [lucky_game(Size(9, 9, 20), seed) for seed in range(30)]
    for position in (p for game in games for p in stuck_positions(game)):
        steps = hint(position._replace(flags=0)).steps
        assert not any(re.search(r"needs \d mines?. It has only", step.text) for step in steps)
        known = [step.marks.clues for step in steps if "just enough covered" in step.text]
        assert len(known) <= 1
        most = max(most, sum(known).bit_count())
    assert most > 1


def test_the_last_move_breaks_ties_and_no_more():
    twins = Position.from_rows(["1?1?????1?1"], 3)
    assert [hint(twins, last).square for last in (0, 10)] == [3, 7]
    unequal = Position.from_rows(["1?1???????", "111?????11"], 3)
    assert hint(unequal, unequal.grid.square(9, 1)).pattern is Pattern.SINGLE


def test_a_right_flag_shortens_the_text_but_not_the_clues():
    bare, flagged = (hint(Position.from_rows([row], 2)) for row in ("1?1???", "1F1???"))
    assert flagged.clues == bare.clues == 0b101
    assert len(flagged.steps) < len(bare.steps)


def test_a_wrong_flag_is_pointed_out():
    own = hint(Position.from_rows(["1?1F??"], 2))
    assert "The flag at column 4, row 1 is on a safe square" in own.text
    assert "flag" not in own.with_flags(0).text
    elsewhere = hint(Position.from_rows(["1?1????F??", "111?????11"], 3))
    assert elsewhere.pattern is Pattern.SINGLE
    assert elsewhere.steps[-1].marks.wrong == 1 << 7


def test_a_fifty_fifty_is_called_one():
    found = hint(Position.from_rows(["??", "11"], 1))
    assert (found.kind, found.risk, found.fifty_fifty) == ("guess", 0.5, True)
    assert "true 50/50" in found.text


def test_a_guess_comes_with_its_odds():
    found = hint(Position.from_rows(["1?", "??"], 1))
    assert not found.fifty_fifty
    assert "chance of a mine is 33%" in found.text


def test_before_the_first_move_it_suggests_a_start():
    assert "Nothing is open yet" in hint(Position.from_rows(["????"] * 4, 3)).text


@pytest.mark.parametrize(("rows", "mines"), [(["1?"], 1), (["00"], 0), (["2?"], 1), (["1??"], 3)])
def test_a_finished_or_impossible_position_is_refused(rows, mines):
    with pytest.raises(InputError):
        hint(Position.from_rows(rows, mines))


def test_a_position_too_hard_to_count_gets_simple_logic_or_an_honest_estimate(monkeypatch):
    monkeypatch.setattr(hints, "analyse", lambda position: analyse(position, budget=0))
    assert hint(Position.from_rows(["????", "11??"], 2)).pattern is Pattern.ONE_ONE
    found = hint(Position.from_rows(["????", "1???"], 2))
    assert (found.kind, found.risk) == ("guess", None)
    assert "too tangled" in found.steps[0].text


@pytest.mark.parametrize(
    ("squares", "text"),
    [
        ([(0, 0)], "column 1, row 1"),
        ([(1, 2), (2, 2), (3, 2)], "columns 2 to 4, row 3"),
        ([(0, 0), (0, 2), (1, 3)], "column 1, row 1; column 1, row 3; column 2, row 4"),
    ],
)
def test_places_count_from_one(squares, text):
    grid = grid_of(5, 5)
    assert places(grid, mask_of(grid.square(*xy) for xy in squares)) == text
