"""Seeded games with every kind of move, wise and foolish."""

from minesweeper.core.field import Field
from minesweeper.core.game import Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.move import NOWHERE, Action, Move
from minesweeper.core.replay import Replay
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.formats.files import read_contents


def random_game(seed, size=None, undo=False):
    """Won, lost or unfinished. Only with `undo` does it go on after a mine."""
    rng = Rng(seed)
    size = size or Size(5 + rng.below(8), 5 + rng.below(8), 3 + rng.below(10))
    field = Field.random(size, size.grid.square(2, 2), rng)
    game = Game(field)

    def one_of(squares):
        members = squares_of(squares or field.grid.all)
        return members[rng.below(len(members))]

    for _ in range(5 + rng.below(150)):
        delay = rng.below((1, 400, 400, 400, 90_000)[rng.below(5)])
        time_ms = 0 if game.state is State.NEW else game.time_ms + delay
        if undo and game.can_undo:
            game.play(Move(Action.UNDO, NOWHERE, time_ms))
        if game.over:
            break
        action = (Action.OPEN, Action.FLAG, Action.CHORD)[rng.below(3)]
        wise = {Action.OPEN: field.safe, Action.FLAG: field.mines, Action.CHORD: game.opened}
        roll = rng.below(20)
        square = NOWHERE if roll == 0 else one_of(0 if roll < 4 else wise[action])
        game.play(Move(action, square, time_ms))
    idle = rng.below(2000) if game.state is State.PLAYING else 0
    return Replay.of(game)._replace(time_ms=game.time_ms + idle)


def read_position(data, mines=None):
    return read_contents(data).as_position(mines)
