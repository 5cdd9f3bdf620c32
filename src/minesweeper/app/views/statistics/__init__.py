"""Statistics: records, charts and past games, for each size and kind of game."""

from minesweeper.app.views.statistics.screen import Statistics as Statistics
