"""The review looks only where a move was made, and must find what the whole field would show."""

import pytest

from minesweeper.coach.review import review
from minesweeper.coach.simple import SimpleLogic
from minesweeper.coach.waits import waits_of
from minesweeper.core.size import Size
from minesweeper.solver.deduce import Known
from minesweeper.solver.following import Follower
from tests.app.replays import clairvoyant_win
from tests.coach.games import careless_game, lucky_game, steady_game

SIZE = Size(16, 24, 80)


@pytest.mark.parametrize("play", [steady_game, lucky_game, careless_game, clairvoyant_win])
def test_verdicts_misses_and_waits_are_those_of_the_whole_field(play, monkeypatch):
    replays = [play(SIZE, seed) for seed in range(3)]
    found = [(review(replay), waits_of(replay)) for replay in replays]
    monkeypatch.setattr(Follower, "nearby", lambda *_: Known(0, 0))
    monkeypatch.setattr(SimpleLogic, "_pairs_near", lambda self, _: self.position.grid.all)
    assert found == [(review(replay), waits_of(replay)) for replay in replays]


def test_sound_moves_seldom_need_the_whole_field_counted(monkeypatch):
    counted, whole = [], Follower.whole
    monkeypatch.setattr(Follower, "whole", lambda *given: counted.append(1) or whole(*given))
    replay = steady_game(Size(40, 40, 320), 1)
    review(replay)
    waits_of(replay)
    assert 0 < len(counted) < len(replay.moves) / 40
