"""Solving the exercise on the screen from what it shows, as a player would."""

import re

from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.patterns import Pattern
from minesweeper.core.grid import squares_of
from minesweeper.core.picture import index_of
from minesweeper.core.position import Position
from tests.app.trees import find_all


def cells(player):
    return player.live()["picture"]["cells"]


def marks(player):
    return player.live()["marks"]


def shown(player):
    width = player.live()["picture"]["width"]
    left = int(re.search(r"(\d+) mines? left", player.text())[1])
    rows = re.findall("." * width, cells(player))
    return Position.from_rows(rows, left + cells(player).count("F"))


def choices(player, topic=Pattern.SINGLE):
    """The cells that are right, and the unflagged ones that are wrong."""
    position, _, answers, _ = Exercise.of(shown(player), topic)
    wrong = position.covered & ~position.flags & ~answers
    return [[index_of(position.grid, at) for at in squares_of(part)] for part in (answers, wrong)]


def touch(player, cell, kind="tap"):
    player.fire(player.live()["onIntent"], {"kind": kind, "cell": cell})


def answer(player, right=True, topic=Pattern.SINGLE):
    cell = choices(player, topic)[not right][0]
    touch(player, cell)
    return cell


def pictured(player):
    """The words of the stars and the pips."""
    return [node["attributes"]["aria-label"] for node in find_all(player.view(), role="img")]
