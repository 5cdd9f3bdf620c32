import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.app.stored.deck import DRILLS
from minesweeper.coach import drills
from minesweeper.coach.drills import DECK_SIZE, Deck, Drill
from minesweeper.coach.patterns import Pattern
from minesweeper.core.errors import InputError
from minesweeper.core.move import Action, Move
from minesweeper.core.position import Position

DAY = 24 * 60 * 60


def position(number=0):
    """A 1-1 pattern, which differs for each number."""
    width, height = 4 + number % 20, number // 20
    return Position.from_rows(["?" * width] * height + ["?" * width, "11".ljust(width, "?")], 2)


ONE = Deck().adding(position(), Pattern.ONE_ONE, now=100)
((ID, DRILL),) = ONE.drills.items()
(STORED,) = DRILLS.dump(ONE)["drills"]


def test_any_provably_safe_square_is_right():
    assert DRILL.exercise().answers == 1 << 2 | 1 << 7


def test_right_answers_put_a_drill_off_and_a_wrong_one_brings_it_back():
    deck, now, waits = ONE, 100, []
    for right in True, True, True, False, True:
        assert len(deck.due(now)) == 1
        deck = deck.answering(DRILL, right, now)
        assert not deck.due(now)
        waits.append(deck.drills[ID].due - now)
        now += waits[-1]
    assert waits == [DAY, 3 * DAY, 7 * DAY, 600, DAY]


def test_practice_ahead_of_time_does_not_lengthen_the_wait():
    deck = ONE.answering(DRILL, True, 100)
    assert deck.answering(DRILL, True, 200).drills[ID].due == deck.drills[ID].due


def test_reviewing_a_game_again_adds_nothing():
    deck = ONE.answering(DRILL, False, 100)
    flagged = position()._replace(flags=1)
    assert deck.adding(flagged, Pattern.ONE_ONE, 999).queue() == deck.queue()


def test_mistakes_in_any_order_of_time_survive_json_and_are_known_again():
    deck, moves = ONE, [Move(Action.OPEN, 0, 9000), Move(Action.OPEN, 1, 2000)]
    for move in moves:
        deck = deck.answering(DRILL, True, 100).adding(position(), Pattern.ONE_ONE, 100, 4, move)
        assert len(deck.due(100)) == 1
    again = DRILLS.parse(json.loads(json.dumps(DRILLS.dump(deck))))
    assert again.queue() == deck.queue()
    assert again.adding(position(), Pattern.ONE_ONE, 500, 4, moves[0]) is again


def test_the_oldest_drills_make_room():
    deck = Deck(Drill(position(n), Pattern.ONE_ONE, n, n) for n in range(DECK_SIZE))
    deck = deck.adding(position(DECK_SIZE), Pattern.ONE_ONE, DECK_SIZE)
    assert [drill.added for drill in deck.queue()] == list(range(1, DECK_SIZE + 1))


def test_a_position_without_a_safe_square_is_not_kept():
    assert not Deck().adding(Position.from_rows(["???", "1??"], 2), Pattern.ONE_ONE, 0).drills


def test_only_the_newest_few_huge_positions_are_kept():
    deck = ONE
    for n in range(8):
        huge = Position.from_rows(["?" * 100] * (20 + n) + ["11" + "?" * 98], 2)
        deck = deck.adding(huge, Pattern.ONE_ONE, 200 + n)
    assert [drill.added for drill in deck.queue()] == [100, 203, 204, 205, 206, 207]


few = st.integers(0, 3)
played = st.lists(st.builds(Move, st.just(Action.OPEN), few, few), max_size=1).map(tuple)
records = st.lists(
    st.builds(Drill, st.integers(0, 5).map(position), st.sampled_from(Pattern), *[few] * 6, played),
    max_size=6,
)


@given(records, records)
def test_a_merge_is_the_same_either_way_round_and_when_repeated(first, second):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(drills, "DECK_SIZE", 3)
        mine, theirs = Deck(first), Deck(second)
        merged = mine.merged(theirs)
        for again in theirs.merged(mine), merged.merged(theirs), merged.merged(merged):
            assert DRILLS.dump(again) == DRILLS.dump(merged)


def test_a_merge_keeps_the_practice():
    practised = ONE.answering(DRILL, True, 100)
    assert ONE.merged(practised).drills == practised.drills


def test_a_deck_survives_json():
    seen = Position.from_rows(["F?", "11"], 1)._replace(seen_mines=1)
    deck = ONE.answering(DRILL, False, 100).adding(seen, Pattern.SINGLE, 5)
    again = DRILLS.parse(json.loads(json.dumps(DRILLS.dump(deck))))
    assert len(again.drills) == 2
    assert again.queue() == deck.queue()


@pytest.mark.parametrize(
    "damage",
    [
        {"rows": "????"},
        {"rows": [1]},
        {"rows": []},
        {"rows": ["?*", "11"]},
        {"mines": -1},
        {"seen": [[9, 9]]},
        {"seen": [[0, 1]]},
        {"seen": [3]},
        {"taught": [[9, 9]]},
        {"taught": 3},
        {"mistakes": "nonsense"},
        {"mistakes": 3},
        {"pattern": "1-9"},
        {"pattern": []},
        {"due": 1.5},
        {"tries": True},
        {"streak": None},
    ],
)
def test_a_damaged_drill_is_refused(damage):
    with pytest.raises(InputError):
        DRILLS.parse({"drills": [STORED | damage]})


@pytest.mark.parametrize(
    "change", [{"rows": ["????", "81??"]}, {"rows": ["????", "1???"]}, {"mines": 10**9}]
)
def test_a_drill_that_is_impossible_or_has_no_answer_is_not_usable(change):
    (changed,) = DRILLS.parse({"drills": [STORED | change]}).drills.values()
    assert DRILL.usable
    assert not changed.usable


@pytest.mark.parametrize("data", [None, {}, [None], [{}], [STORED] * (DECK_SIZE + 1)])
def test_what_is_not_a_deck_is_refused(data):
    with pytest.raises(InputError):
        DRILLS.parse({"drills": data})


def test_an_answer_to_a_drill_that_another_tab_dropped_still_counts():
    assert Deck().answering(DRILL, True, 100).drills[ID].streak == 1
