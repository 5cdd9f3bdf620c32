"""Minesweeper: the rules, an exact solver, metrics and file formats.

The names in `__all__` are the public API. Squares are (x, y), from 0, from the top left.
"""

from typing import TYPE_CHECKING

__version__ = "3.0.0"
__all__ = [
    "Coaching",
    "Field",
    "Game",
    "Hint",
    "InputError",
    "MinesweeperError",
    "Move",
    "Position",
    "Puzzle",
    "Review",
    "Scan",
    "Solution",
    "Stats",
    "coaching",
    "daily",
    "generate",
    "hint",
    "puzzle",
    "read",
    "review",
    "scan",
    "solve",
    "stats",
    "write",
]

if TYPE_CHECKING:
    from minesweeper.core.errors import InputError, MinesweeperError
    from minesweeper.library.advice import Hint, Solution, hint, solve
    from minesweeper.library.fields import Stats, daily, generate, stats
    from minesweeper.library.games import Game, Move, read, write
    from minesweeper.library.puzzles import Puzzle, puzzle
    from minesweeper.library.reviews import Coaching, Review, coaching, review
    from minesweeper.library.screenshots import Scan, scan
    from minesweeper.library.values import Field, Position
else:
    # Resolved on first use: the page imports this package too, and needs none of them.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from minesweeper.core import errors
        from minesweeper.library import advice, fields, games, puzzles, reviews, screenshots, values

        # A module comes before those that import from it, so each name is found at its home.
        homes = (errors, values, fields, advice, puzzles, games, reviews, screenshots)
        return next(vars(home)[name] for home in homes if name in vars(home))

    def __dir__():
        return sorted({*globals(), *__all__})
