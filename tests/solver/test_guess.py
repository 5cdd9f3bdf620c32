from functools import reduce
from itertools import combinations
from operator import or_

import pytest

from minesweeper.core.errors import InputError
from minesweeper.core.grid import squares_of
from minesweeper.core.position import Position
from minesweeper.core.size import EXPERT, PRESETS, Size
from minesweeper.solver import guess as guessing
from minesweeper.solver.analysis import analyse
from minesweeper.solver.bot import field_for, turns
from minesweeper.solver.fifty_fifty import fifty_fifties
from minesweeper.solver.guess import best_guess
from minesweeper.solver.lookahead import is_dead
from minesweeper.solver.ranking import rank_guesses
from tests.solver.reference import all_layouts, chances_of_winning, scattered


@pytest.fixture(scope="module")
def stuck():
    """Small positions with nothing safe, each with the true worth of every move."""
    shapes = [(4, 3, 3, 3), (5, 2, 3, 2), (4, 4, 5, 7), (6, 2, 4, 3), (3, 3, 2, 1), (5, 3, 6, 6)]
    positions = [scattered(*shapes[seed % 6], seed) for seed in range(400)]
    return [
        (position, chances_of_winning(position))
        for position in positions
        if (analysis := analyse(position)).classes and not analysis.safe
    ]


def test_the_guess_is_perfect_in_small_positions(stuck):
    bolder = 0
    for position, chances in stuck:
        guess = best_guess(position)
        assert chances[guess.square] == max(chances.values()), position
        assert guess.win_chance in (None, chances[guess.square]), position
        analysis = analyse(position)
        assert guess.risk == analysis.probability(guess.square)
        bolder += analysis.weight(guess.square) > analysis.classes[0][0]
    assert bolder, "some of these positions should need a guess that is not the safest"


def test_looking_ahead_wins_more_than_taking_the_safest_square(stuck, monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LAYOUTS", 0)
    ours = safest = perfect = 0
    for position, chances in stuck:
        ours += chances[best_guess(position).square]
        safest += chances[squares_of(analyse(position).classes[0][1])[0]]
        perfect += max(chances.values())
    assert safest < ours <= perfect


def test_a_fifty_fifty_has_a_twin_for_every_layout_that_no_other_square_tells_apart(stuck):
    found = 0
    for position, _ in stuck:
        grid, layouts = position.grid, all_layouts(position)
        even = fifty_fifties(analyse(position))
        found += bool(even)
        for mines in layouts if even else ():
            assert mines ^ even in layouts, position
            for square in squares_of(grid.all & ~mines & ~even):
                block = grid.block(square)
                assert (block & mines).bit_count() == (block & (mines ^ even)).bit_count()
    assert found


def test_every_pair_that_is_a_fifty_fifty_is_found():
    pairs = 0
    for seed in range(600):
        position = scattered(5, 3, 6, 6, seed)
        analysis, grid = analyse(position), position.grid
        halves = [at for at in range(grid.span) if 2 * analysis.weight(at) == analysis.total]
        for one, other in combinations(halves, 2):
            pair = 1 << one | 1 << other
            walled_in = not (grid.block(one) ^ grid.block(other)) & ~analysis.mines
            if walled_in and grid.spread(pair) & position.opened:
                counts = {(mines & pair).bit_count() for mines in all_layouts(position)}
                pairs += counts == {1}
                assert (fifty_fifties(analysis) & pair == pair) == (counts == {1}), position
    assert pairs


def test_a_dead_square_can_show_only_one_number(stuck):
    dead = 0
    for position, _ in stuck:
        analysis, layouts = analyse(position), all_layouts(position)
        for square in squares_of(analysis.undecided):
            if is_dead(analysis, square):
                dead += 1
                block = position.grid.block(square)
                shown = {(mines & block).bit_count() for mines in layouts if ~mines >> square & 1}
                assert len(shown) == 1, position
    assert dead


def test_a_fifty_fifty_is_taken_before_safer_squares():
    position = Position.from_rows(["?" * 32, "13" + "?" * 30], 8)
    guess = best_guess(position)
    assert (position.grid.xy(guess.square), guess.risk, guess.fifty_fifty) == ((0, 0), 0.5, True)


def test_even_odds_that_a_later_number_can_settle_are_no_fifty_fifty():
    position = Position.from_rows(["?1" + "?" * 30], 8)
    assert analyse(position).probability(0) == 0.5
    assert not best_guess(position).fifty_fifty


@pytest.mark.parametrize("size", [*PRESETS.values(), Size(100, 100, 2000)], ids=str)
def test_an_untouched_field_is_opened_in_a_corner(size):
    position = Position.from_rows(["?" * size.width] * size.height, size.mines)
    assert best_guess(position)[:3] == (0, size.mines / (size.width * size.height), False)


def test_a_safe_square_needs_no_guess_even_under_a_flag():
    assert best_guess(Position.from_rows(["1?1F??"], 2))[:3] == (3, 0, False)


def test_a_cleared_field_has_no_guess():
    with pytest.raises(InputError, match="already open"):
        best_guess(Position.from_rows(["1?"], 1))


def test_running_out_of_steps_still_gives_a_guess_with_its_exact_risk(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_STEPS", 0)
    monkeypatch.setattr(guessing, "LOOKAHEAD_STEPS", 0)
    risks = []
    for seed in range(10):
        for position, _ in turns(field_for(EXPERT, seed)):
            analysis = analyse(position)
            guess = best_guess(position, analysis)
            assert guess.risk == analysis.probability(guess.square) < 1
            risks.append(guess.risk)
    assert any(risks)


def test_ranked_guesses_are_in_order_and_their_figures_exact(stuck):
    for position, chances in stuck:
        grid, layouts = position.grid, all_layouts(position)
        ranked = rank_guesses(analyse(position))
        assert ranked[0].square == best_guess(position).square
        wins = [chances[guess.square] for guess in ranked]
        assert [guess.win_chance for guess in ranked] == wins == sorted(wins, reverse=True)
        for guess in ranked:
            by_number = {}
            for mines in layouts:
                if not mines >> guess.square & 1:
                    number = (mines & grid.block(guess.square)).bit_count()
                    by_number.setdefault(number, []).append(mines)
            others = position.covered ^ 1 << guess.square
            helpful = [part for part in by_number.values() if others & ~reduce(or_, part)]
            assert guess.progress == sum(map(len, helpful)) / len(layouts)
