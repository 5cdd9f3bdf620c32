import pickle
from itertools import pairwise, product
from statistics import fmean

import pytest
from hypothesis import given, settings

from minesweeper.core.field import Field
from minesweeper.core.game import State
from minesweeper.core.move import Action
from minesweeper.core.replay import Replay
from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT, INTERMEDIATE, Size
from minesweeper.metrics import chord_choices, chord_sweep, fewest
from minesweeper.metrics.clicks import play_and_count
from minesweeper.metrics.fewest import fewest_clicks, first_bound, improve, rounds
from minesweeper.metrics.zini import eight_way_zini
from tests.metrics.fewest_cases import KNOWN
from tests.metrics.samples import odd_fields, random_fields


def assert_wins_without_waste(field, found):
    game, clicks = play_and_count(Replay(field, found.path))
    assert game.state is State.WON
    assert (clicks.total, clicks.wasted) == (found.clicks, 0)


def scattered(width, height, mines, rng):
    laid = rng.sample(list(product(range(width), range(height))), mines)
    return ["".join(".*"[(x, y) in laid] for x in range(width)) for y in range(height)]


def brute_force(rows):
    """Breadth first over every left click, flag on a mine, and chord. Shares no code with ours."""
    squares = list(product(range(len(rows[0])), range(len(rows))))
    mines = {(x, y) for x, y in squares if rows[y][x] == "*"}
    safe = set(squares) - mines
    block = {
        (x, y): {(a, b) for a, b in squares if abs(a - x) < 2 and abs(b - y) < 2}
        for x, y in squares
    }

    def revealed(starts):
        shown = set(starts)
        while more := {n for s in shown if not block[s] & mines for n in block[s]} - shown:
            shown |= more
        return shown

    def bits(members):
        return sum(1 << squares.index(square) for square in members)

    clicks = [(0, bits([mine])) for mine in mines] + [(0, bits(revealed([s]))) for s in safe]
    clicks += [(bits(block[s] & mines | {s}), bits(revealed(block[s] & safe))) for s in safe]
    reached, seen, won, made = {0}, set(), bits(safe), 0
    while not any(at & won == won for at in reached):
        seen |= reached
        reached = {at | adds for at in reached for needs, adds in clicks if at & needs == needs}
        reached -= seen
        made += 1
    return made


@pytest.mark.parametrize("shape", [(12, 1), (7, 2), (3, 3), (3, 5), (4, 4)])
def test_agrees_with_brute_force(shape):
    rng = Rng(1)
    for trial in range(20):
        rows = scattered(*shape, 1 + trial % 5, rng)
        field = Field.from_rows(rows)
        found = fewest_clicks(field)
        assert (found.clicks, found.proved) == (brute_force(rows), True), rows
        assert_wins_without_waste(field, found)


def test_pruning_loses_nothing(monkeypatch):
    rng = Rng(2)
    fields = [Field.from_rows(scattered(10, 5, 4 + trial % 10, rng)) for trial in range(40)]
    monkeypatch.setattr(chord_sweep, "_RIVALS", 5)
    pruned = [fewest_clicks(field) for field in fields]
    monkeypatch.setattr(chord_sweep, "_unbeaten", lambda states, _: iter(states))
    monkeypatch.setattr(chord_choices, "_is_needless", lambda *_: False)
    monkeypatch.setattr(fewest, "_BUDGET", 10**9)
    for field, found in zip(fields, pruned, strict=True):
        whole = improve(field, first_bound(field), 10**9)
        assert (found.clicks, found.proved, whole.proved) == (whole.clicks, True, True), field


@pytest.mark.parametrize("case", range(42))  # the benchmark has the other Expert fields
def test_proves_the_best_known(case):
    field, known = KNOWN[case]
    found = fewest_clicks(field)
    assert (found.clicks, found.proved) == (known, True)
    assert_wins_without_waste(field, found)


def test_a_narrow_round_claims_no_false_proof_and_loses_nothing():
    missed = 0
    for field, known in KNOWN[20:40]:
        first = first_bound(field)
        for width in (1, 4, 30):
            found = improve(field, first, width)
            assert known <= found.clicks <= first.clicks
            assert found.clicks == known or not found.proved
            assert_wins_without_waste(field, found)
            missed += found.clicks > known
    assert missed


def test_a_spent_budget_ends_the_proof(monkeypatch):
    field, _ = KNOWN[40]
    monkeypatch.setattr(fewest, "_BUDGET", 500)
    found = fewest_clicks(field)
    assert not found.proved
    assert_wins_without_waste(field, found)


@settings(max_examples=60, deadline=None)
@given(odd_fields())
def test_any_shape_and_its_mirror_image(field):
    first, found = first_bound(field), fewest_clicks(field)
    assert found.clicks <= first.clicks <= eight_way_zini(field).clicks
    assert not first.proved
    assert_wins_without_waste(field, first)
    assert_wins_without_waste(field, found)
    turned = Field.from_rows(["".join(line) for line in zip(*field.rows(), strict=True)][::-1])
    assert fewest_clicks(turned).clicks == found.clicks


def test_a_wide_field_improves_in_bands_but_is_not_proved():
    field = next(random_fields(Size(30, 30, 180), 1, seed=1))
    first, found = first_bound(field), fewest_clicks(field)
    assert found.clicks < first.clicks
    assert not found.proved
    assert_wins_without_waste(field, found)


@pytest.mark.parametrize("mines", [0, 100, 400, 8000, 9900])
def test_the_largest_fields(mines):
    field = next(random_fields(Size(100, 100, mines), 1, seed=1))
    assert list(rounds(field)) == sorted(set(rounds(field)))
    assert_wins_without_waste(field, improve(field, first_bound(field), rounds(field)[0]))


def test_the_path_travels_along_the_field_with_flags_just_before_their_chord():
    field = next(random_fields(EXPERT, 1, seed=1))
    grid, path = field.grid, improve(field, first_bound(field), 100).path
    for at, move in enumerate(path):
        if move.action is Action.FLAG:
            then = next(later for later in path[at:] if later.action is not Action.FLAG)
            assert then.action is Action.CHORD
            assert grid.distance(move.square, then.square) == 1
    columns = [grid.xy(move.square)[0] for move in path]
    assert fmean(columns[:20]) < 10 < 20 < fmean(columns[-20:])
    assert fmean(grid.distance(one.square, other.square) for one, other in pairwise(path)) < 3


@pytest.mark.parametrize("size", [Size(5, 5, 0), INTERMEDIATE, Size(24, 24, 125)])
def test_progress_rises_to_one_and_the_answer_pickles(size):
    shares = []
    found = fewest_clicks(next(random_fields(size, 1, seed=1)), shares.append)
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] == 1
    assert pickle.loads(pickle.dumps(found)) == found
