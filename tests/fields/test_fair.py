from collections import Counter

import pytest

import minesweeper
from minesweeper.core.field import Field
from minesweeper.core.game import Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.move import NOWHERE, Action, Move, read_moves
from minesweeper.core.picture import picture_rows
from minesweeper.core.replay import Replay
from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT, Size
from minesweeper.fields import fair
from minesweeper.fields.fair import Ruling, rule_on
from minesweeper.solver.analysis import certain
from tests.solver.reference import all_layouts


def play(game, action, square, rng):
    ruling = rule_on(game, action, square, rng)
    game.play(Move(action, square))
    return ruling


def after(rows, moves):
    field = Field.from_rows(rows)
    return Game.replay(field, read_moves(moves, field.grid))


def by_the_table(position, targets):
    """The layouts that the rules leave, by enumeration, and the ruling."""
    layouts = every = all_layouts(position)
    covered = squares_of(position.covered)
    provable = [square for square in covered if not any(mines >> square & 1 for mines in every)]
    ruling = Ruling.NOTHING
    for square in squares_of(targets):
        if square in provable:
            continue
        without = [mines for mines in layouts if not mines >> square & 1]
        if not without:
            return layouts, Ruling.NOTHING
        if provable:
            return [mines for mines in layouts if mines >> square & 1], Ruling.PUNISHED
        layouts, ruling = without, Ruling.SPARED
    return layouts, ruling


def test_random_play_follows_the_table_and_replays_on_the_last_field():
    rng, seen = Rng(3), Counter()
    for seed in range(250):
        game = Game(Field.random(Size(5, 3, 4), 0, Rng(seed), opening=False))
        play(game, Action.OPEN, 0, rng)
        while not game.over or game.can_undo:
            if game.over:
                assert play(game, Action.UNDO, NOWHERE, rng) is Ruling.NOTHING
                continue
            action = (Action.OPEN, Action.FLAG, Action.FLAG, Action.CHORD, Action.CHORD)[
                rng.below(5)
            ]
            among = game.opened if action is Action.CHORD else game.position().covered
            (square,) = rng.sample(squares_of(among), 1)
            before, targets = game.field, game.targets(action, square)
            allowed, ruling = by_the_table(game.position(), targets) if targets else ([], None)
            assert play(game, action, square, rng) is (ruling or Ruling.NOTHING)
            if targets:
                assert game.field.mines in allowed
                assert game.field is before or before.mines not in allowed
                seen[action, ruling, bool(game.undone)] += 1
        assert picture_rows(Replay.of(game).game()) == picture_rows(game)
    assert len(seen) == 12  # opens and chords, with each ruling, before the undo and after it


def test_a_field_that_disagrees_is_laid_again_uniformly():
    rows, rng, drawn = ["..*.*", "*....", "....*"], Rng(4), Counter()
    start = after(rows, "o1,1@0")
    allowed, ruling = by_the_table(start.position(), 1 << 2)
    assert ruling is Ruling.SPARED
    for _ in range(10 * len(allowed)):
        game = after(rows, "o1,1@0")
        play(game, Action.OPEN, 2, rng)
        drawn[game.field.mines] += 1
    freedom = len(allowed) - 1
    assert (
        sum((drawn[mines] - 10) ** 2 / 10 for mines in allowed) < freedom + 4 * (2 * freedom) ** 0.5
    )


@pytest.mark.parametrize(("size", "games"), [(EXPERT, 8), (Size(8, 8, 25), 40)])
def test_a_perfect_reasoner_wins_every_game(size, games):
    spared = 0
    for seed in range(games):
        game, rng = Game(size, seed), Rng(seed)
        play(game, Action.OPEN, 0, rng)
        while not game.over:
            position = game.position()
            safe, mines = certain(position)
            for square in squares_of(safe) or rng.sample(squares_of(position.covered & ~mines), 1):
                if not game.over:
                    spared += play(game, Action.OPEN, square, rng) is Ruling.SPARED
        assert game.state is State.WON
    assert spared > games


def test_a_position_too_hard_to_count_leaves_the_field_standing(monkeypatch):
    monkeypatch.setattr(fair, "BUDGET", 1)
    game = after(["*....", "..*..", "....."], "o1,1@0")
    field = game.field
    assert play(game, Action.OPEN, 0, Rng(1)) is Ruling.TOO_HARD
    assert game.field is field
    assert game.state is State.LOST


def test_the_library_plays_fair_and_shows_the_field_as_it_stands():
    def guessed(**options):
        game = minesweeper.Game(minesweeper.Field(["*....", "....*"], start=(3, 0)), **options)
        game.open((0, 1), time_ms=5)
        with pytest.raises(minesweeper.InputError):
            game.open((0, 0), time_ms=4)
        assert (0, 0) in game.field.mines
        game.open((0, 0))
        return game

    assert guessed().over
    game = guessed(fair=True, seed=7)
    assert not game.over
    assert (0, 0) not in game.field.mines
    assert game.field == guessed(fair=True, seed=7).field
    assert len({guessed(fair=True, seed=seed).field for seed in range(30)}) > 3
    assert minesweeper.read(minesweeper.write(game, "rawvf")).field == game.field
