"""Games played by logic, for tests and benchmarks. It imports nothing that Pyodide lacks."""

from minesweeper.core.field import Field
from minesweeper.core.game import Game
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action, Move, read_moves
from minesweeper.core.replay import Replay
from minesweeper.core.rng import Rng
from minesweeper.solver.analysis import analyse, certain
from minesweeper.solver.deduce import by_one_number, needs_of


def lucky_game(size, seed, slips=0):
    """A win with a flag on every mine, and a lucky guess when stuck or `slips` times in 100."""
    rng = Rng(seed)
    field = Field.random(size, size.grid.square(3, 3), rng)
    game = Game(field)

    def play(action, squares):
        for square in squares_of(squares):
            if not game.over and not game.opened >> square & 1:
                game.play(Move(action, square, 400 * len(game.moves)))

    play(Action.OPEN, 1 << field.start)
    while not game.over:
        steps = list(by_one_number(needs_of(game.position(), game.flags)))
        for step in steps:
            play(Action.FLAG, step.mines & ~game.flags)
            play(Action.OPEN, step.safe)
        if not game.over and (not steps or rng.below(100) < slips):
            safe = 0 if steps else analyse(game.position()).safe
            choices = squares_of(safe or field.safe & ~game.opened)
            play(Action.OPEN, 1 << choices[rng.below(len(choices))])
    return Replay.of(game)


def stuck_positions(replay):
    """The positions in which single numbers give no safe square, where a player asks for a hint."""
    game = Game(replay.field)
    for move in replay.moves:
        if game.opened and not any(by_one_number(needs_of(game.position(), game.flags))):
            yield game.position()
        game.play(move)


def played(rows, moves, start=None):
    field = Field.from_rows(rows, start)
    return Replay.of(Game.replay(field, read_moves(moves, field.grid)))


def careless_game(size, seed):
    """Random reveals, flags and chords along the border, until the game ends."""
    rng = Rng(seed)
    game = Game(size, seed)
    game.play(Move(Action.OPEN, 0))
    while not game.over:
        action = (Action.OPEN, Action.FLAG, Action.CHORD, Action.CHORD)[rng.below(4)]
        among = game.grid.spread(game.opened) & ~game.opened
        squares = squares_of(game.opened if action is Action.CHORD else among)
        game.play(Move(action, squares[rng.below(len(squares))]))
    return Replay.of(game)


def steady_game(size, seed):
    """A win as a person plays it: the nearest sound flag or chord, and a lucky guess if none."""
    grid, rng = size.grid, Rng(seed)
    field = Field.random(size, grid.square(3, 3), rng)
    game = Game.replay(field, [Move(Action.OPEN, field.start)])

    def nearest(squares):
        reach = 1 << game.last_square
        while not reach & squares:
            reach = grid.spread(reach)
        return squares_of(reach & squares)[0]

    def play(action, square):
        game.play(Move(action, square, game.time_ms + 80 + rng.below(400)))

    safe = mines = seen = 0
    memo = {}
    while not game.over:
        if seen != game.opened:
            safe, mines = certain(game.position(), mines, memo=memo)
            seen = game.opened
        proved = safe | mines & ~game.flags
        border = field.safe & ~game.opened & grid.spread(game.opened)
        square = nearest(proved or border or field.safe & ~game.opened)
        chords = [n for n in grid.neighbours(square) if game.chord_targets(n)]
        if mines >> square & 1:
            play(Action.FLAG, square)
        else:
            play(*((Action.CHORD, chords[0]) if chords else (Action.OPEN, square)))
    return Replay.of(game)
