"""What a screen reader hears of an opening, and the list of keys."""

import re

import pytest

from minesweeper.app.views.keys import Keys
from tests.app.player import Player, link_to

NUMBER = re.compile(r"(\d) at column (\d+), row (\d+)\.")


@pytest.mark.parametrize("seed", range(1, 6))
def test_an_opening_names_the_nearest_numbers_that_have_covered_neighbours(seed):
    player = Player(seeds=iter([seed]))
    player.new_game("large")
    said = player.tap(6, 9)["said"]
    shown = {(x, y): s for y, row in enumerate(player.rows) for x, s in enumerate(row)}
    distances = {
        (x, y): max(abs(x - 6), abs(y - 9))
        for (x, y), symbol in shown.items()
        if symbol in "12345678"
        and any(shown.get((x + dx, y + dy)) == "?" for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    }
    named = {(int(x) - 1, int(y) - 1): number for number, x, y in NUMBER.findall(said)}
    assert [distances[place] for place in named] == sorted(distances.values())[:3]
    assert all(shown[place] == number for place, number in named.items())


def test_an_opening_walled_in_by_flags_names_no_number():
    player = Player(query=link_to(["....*.", "....*.", "....*."]))
    for y in range(3):
        player.do("flag", 4, y)
    assert player.tap(0, 0)["said"] == "12 squares opened, in columns 1 to 4, rows 1 to 3."


def test_the_list_of_keys_pairs_each_with_what_it_does():
    player = Player()
    player.open(Keys(player.app))
    assert re.search(r"J\s+K\s*Next or previous number", player.text())
